"""The winning pour, with all that follows from it: result, streak, share text, place and rating."""

from prism_server import topics
from prism_server.logic import days, ranking
from prism_server.logic.game import Action, Finish, GameInfo
from prism_server.logic.race import LONGEST_MS, Progress
from prism_server.logic.share import share_text
from prism_server.logic.streak import streak_on
from prism_server.logic.views import colours_in
from prism_server.storage import actions, dailies, finishes, games, players
from prism_server.storage.transaction import Tx
from prism_server.transactions import racing, standings


async def store_win(tx: Tx, info: GameInfo, action: Action, finish: Finish) -> games.Header | None:
    """None if another action took the number first."""
    if await actions.insert(tx, [(info.id, action)]):
        return None
    race, first_look = await games.mark_finished(tx, info.id)
    share = ghost_pool = None
    if info.kind == "daily" and info.deal.day is not None:
        share, ranked = await _count_daily(tx, info, info.deal.day, finish)
        ghost_pool = info.deal.day if ranked else None
    elif first_look and info.deal.day is None:
        ghost_pool = info.deal.size
    await finishes.insert(tx, info, finish, share, ghost_pool if _makes_a_fair_ghost(finish) else None)
    if race is not None:
        progress = Progress(finish.moves, finish.pours, finish.moves, colours_in(info.deal.tubes))
        await racing.place_finish(tx, race, info.player, progress, finish.at)
    tx.touch(topics.player(info.player))
    return await games.header(tx, info.id)


async def _count_daily(tx: Tx, info: GameInfo, day: str, finish: Finish) -> tuple[str | None, bool]:
    """Give the share text, if this is the first finish, and whether it is ranked."""
    in_time = finish.at < days.ranks_until(day)
    if in_time:
        on_par = finish.moves == info.deal.par and not finish.hints
        await dailies.mark_finished(tx, info.player, day, finish.at, on_par=on_par)
    if finish.run:
        return None, False
    profile = await players.load(tx, info.player)
    finished = await dailies.finished_days(tx, info.player)
    ranked = in_time and not (await dailies.player_day(tx, info.player, day)).revealed
    if in_time:
        await standings.restate_streak(tx, profile, finished)
    if ranked:
        figures = finish.moves, finish.pours, finish.hints, finish.time_ms
        result = ranking.Result(day, info.player, info.id, info.deal.par, *figures, await dailies.next_serial(tx, day))
        await finishes.insert_result(tx, result, flagged=ranking.is_too_fast(finish.pours, finish.time_ms))
        await standings.restate_result(tx, profile, day)
        if finish.departure is not None:
            await finishes.count_departure(tx, day, finish.departure)
    return share_text(info.deal, finish, streak_on(days.day_of(finish.at), finished)), ranked


def _makes_a_fair_ghost(finish: Finish) -> bool:
    in_a_race_s_time = finish.time_ms <= LONGEST_MS and not ranking.is_too_fast(finish.pours, finish.time_ms)
    return finish.run == 0 and not finish.hints and in_a_race_s_time
