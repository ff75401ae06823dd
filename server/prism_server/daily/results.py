"""What a daily game's start and finish mean: one game a day, a ranked result, a streak and share text."""

from collections.abc import Sequence

from prism_server.daily import rules, standings, store
from prism_server.daily.share import share_text
from prism_server.daily.streak import streak_on
from prism_server.games import store as game_store
from prism_server.games.hooks import Start, Win
from prism_server.games.lifecycle import new_game
from prism_server.games.rules import Deal, Header
from prism_server.platform import days
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store
from prism_server.players.rules import Profile


def new_daily(player: str, state: rules.PlayerDay, deal: Deal, now: int, race: str | None = None) -> Start:
    """For a player who has no game of the deal's day yet."""
    return new_game(player, "daily", deal, now, first_look=not state.revealed, race=race)


async def has_seen(db: Reader, player: str, deal: Deal) -> bool:
    if deal.day is not None and (await store.player_day(db, player, deal.day)).seen:
        return True
    return await game_store.has_played(db, player, deal.tubes)


async def record_starts(tx: Tx, starts: Sequence[Start]) -> None:
    await store.set_games(tx, [start.info for start in starts if start.info.kind == "daily"])
    for start in starts:
        if start.info.deal.day is not None:
            tx.touch(player_store.player_topic(start.info.player))


async def record_wins(tx: Tx, wins: Sequence[Win]) -> None:
    for win in wins:
        if win.info.deal.day is not None:
            await _record_win(tx, win, win.info.deal.day)


async def fill_header(db: Reader, header: Header) -> None:
    info, day = header.info, header.info.deal.day
    if day is None:
        return
    if info.kind != "daily":
        header.unranked = "late" if days.day_of(info.started_at) > day else "practice"
        return
    revealed, removed = await store.ranking_state(db, info.player, day)
    header.ranks_until = None if revealed else rules.ranks_until(day)
    header.has_result = removed is False
    header.unranked = "revealed" if revealed else "removed" if removed else None


async def remove_result(tx: Tx, profile: Profile, day: str) -> bool:
    """Take a result off the leaderboards. False if the player has none on that day."""
    if (game_id := await store.mark_removed(tx, profile.id, day)) is None:
        return False
    await game_store.leave_ghost_pool(tx, game_id)
    await standings.update_day_and_week(tx, profile, day)
    tx.touch(player_store.player_topic(profile.id))
    return True


async def _record_win(tx: Tx, win: Win, day: str) -> None:
    """Any game on the day's board can keep the streak, and only the first run of the daily itself can rank."""
    info, finish = win.info, win.finish
    before, counts = await store.player_day(tx, info.player, day), finish.at < rules.counts_until(day)
    if counts:
        on_par = finish.moves == info.deal.par and not finish.hints
        await store.mark_finished(tx, info.player, day, finish.at, on_par=on_par)
    keeps_streak, is_first_daily_run = counts and not before.finished, info.kind == "daily" and not finish.run
    if not (keeps_streak or is_first_daily_run):
        return
    profile, finished = await player_store.load(tx, info.player), await store.finished_days(tx, info.player)
    deal = info.deal._replace(size=rules.size_of(day))
    win.share = share_text(deal, finish, streak_on(days.day_of(finish.at), finished))
    win.ranked = is_first_daily_run and rules.can_still_rank(before, day, finish.at)
    if keeps_streak:
        await standings.update_streak(tx, profile, finished)
    if win.ranked:
        figures = finish.moves, finish.pours, finish.hints, finish.time_ms
        result = rules.Result(day, info.player, info.id, info.deal.par, *figures, await store.next_serial(tx, day))
        await store.insert_result(tx, result, flagged=rules.is_too_fast(finish.pours, finish.time_ms))
        await standings.update_day_and_week(tx, profile, day)
        if finish.departure is not None:
            await store.count_departure(tx, day, finish.departure)
