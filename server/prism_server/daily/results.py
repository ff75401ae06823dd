"""What a daily game's start and finish mean: one game a day, a ranked result, a streak and share text."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol import replies
from prism_server.daily import day_totals, rules, share, standings, store
from prism_server.daily.hooks import LeastTimes
from prism_server.daily.streak import alive_since, changed_by, streak_on
from prism_server.games import holds, totals
from prism_server.games.lifecycle import new_game
from prism_server.games.mode import Start, Win
from prism_server.games.rules import Deal, Header
from prism_server.leaderboards import store as leaderboard_store
from prism_server.platform import days
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store


class CountsUntil(NamedTuple):
    """A game's label: until when a finish keeps the streak. A game that ranks has no need to say."""

    moment: int

    def add_to(self, frame: replies.Game) -> None:
        if frame.unranked:
            frame.counts_until = self.moment


def new_daily(player: str, state: rules.PlayerDay, deal: Deal, now: int) -> Start:
    """For a player who has no game of the deal's day yet."""
    return new_game(player, "daily", deal, now, first_look=not state.revealed)


async def record_starts(tx: Tx, starts: Sequence[Start]) -> None:
    await store.set_games(tx, [start.info for start in starts if start.info.kind == "daily"])
    for start in starts:
        if start.info.deal.day is not None:
            tx.touch(player_store.player_topic(start.info.player))


async def record_wins(tx: Tx, wins: Sequence[Win], least_times: LeastTimes) -> None:
    by_day: dict[str, list[Win]] = {}
    for win in wins:
        if (day := win.info.deal.day) is not None and (_counts(win, day) or _is_first_daily_run(win)):
            by_day.setdefault(day, []).append(win)
    for day, days_wins in by_day.items():
        await _record_wins_of_day(tx, day, days_wins, least_times)
    if on_days := [(win.info.player, win.info.id) for win in wins if win.info.deal.day is not None]:
        await totals.outdate(tx, day_totals.NAME, on_days, wins[0].finish.at)


async def fill_headers(db: Reader, headers: Sequence[Header]) -> None:
    dailies: dict[str, list[Header]] = {}
    for header in headers:
        info, day = header.info, header.info.deal.day
        if day is None:
            continue
        header.labels += (CountsUntil(rules.counts_until(day)),)
        if info.kind == "daily":
            dailies.setdefault(day, []).append(header)
        else:
            header.unranked = "late" if days.day_of(info.started_at) > day else "practice"
    for day, days_headers in dailies.items():
        states = await store.ranking_states(db, [header.info.player for header in days_headers], day)
        for header in days_headers:
            revealed, removed = states[header.info.player]
            header.ranks_until = None if revealed else rules.ranks_until(day)
            header.has_result = removed is False
            header.unranked = "revealed" if revealed else "removed" if removed else None
    finished = [header for header in headers if header.is_finished and header.info.deal.day is not None]
    shared = await store.stories(db, [header.info.id for header in finished])
    for header in finished:
        if header.info.id in shared:
            header.labels += (share.share_of(header.info.deal, *shared[header.info.id]),)


async def set_removed(tx: Tx, player: str, day: str, *, removed: bool) -> None:
    """Take a result off the leaderboards, or put it back."""
    await store.set_removed(tx, player, day, removed=removed)
    await standings.enter_again(tx, player, day)
    tx.touch(player_store.player_topic(player))


def _counts(win: Win, day: str) -> bool:
    return win.finish.at < rules.counts_until(day) and not win.finish.head_start


def _is_first_daily_run(win: Win) -> bool:
    return win.info.kind == "daily" and not win.finish.run


async def _record_wins_of_day(tx: Tx, day: str, wins: Sequence[Win], least_times: LeastTimes) -> None:
    """Any game on the day's board can keep the streak, and only the first run of the daily itself can rank."""
    players = [win.info.player for win in wins]
    before = await store.player_days(tx, players, day)
    # A clock that has been set back may be before the board's day.
    since = alive_since(min(day, *(days.day_of(win.finish.at) for win in wins)))
    finished, on_streaks, new_standings = await store.finished_days_of(tx, players, since), {}, []
    stories, mended = {}, []
    for player, win in zip(players, wins, strict=True):
        keeps_streak = _counts(win, day) and not before[player].finished
        if keeps_streak:
            on_streaks[player] = changed_by(day, win.finish.at, finished[player])
            finished[player] |= on_streaks[player]
        if keeps_streak or _is_first_daily_run(win):
            today = days.day_of(win.finish.at)
            stories[win.info.id] = story = share.story_of(win.finish, streak_on(today, finished[player]))
            if any(other != day and at >= days.start_of(today) for other, (at, _) in finished[player].items()):
                mended.append((player, days.start_of(today), story.streak))
        win.ranked = _is_first_daily_run(win) and rules.can_still_rank(before[player], day, win.finish.at)
    await store.mark_finished(tx, on_streaks)
    await store.set_story_streaks(tx, mended)
    await store.insert_stories(tx, stories)
    if ranked := [win for win in wins if win.ranked]:
        await _store_results(tx, day, ranked, least_times)
        new_standings += await standings.of_day_and_week(tx, [win.info.player for win in ranked], day)
    for player, held in (await store.held_days(tx, list(on_streaks))).items():
        new_standings += standings.of_streak(player, finished[player], held)
    await leaderboard_store.put(tx, new_standings)


async def _store_results(tx: Tx, day: str, wins: Sequence[Win], least_times: LeastTimes) -> None:
    results, floors = [], await least_times.run(tx, [win.info.player for win in wins], wins[0].info.deal.par)
    for win, serial in zip(wins, await store.next_serials(tx, day, len(wins)), strict=True):
        info, finish = win.info, win.finish
        counted_ms = max([finish.time_ms, *(least[info.player] for least in floors)])
        figures = finish.moves, finish.pours, finish.hints, finish.time_ms, counted_ms
        results.append(rules.Result(day, info.player, info.id, info.deal.par, *figures, serial))
    await store.insert_results(tx, results)
    await holds.hold_inhuman(tx, wins)
    departures = [win.finish.departure for win in wins if not (win.bot or win.held)]
    await store.count_departures(tx, day, [departure for departure in departures if departure is not None])
