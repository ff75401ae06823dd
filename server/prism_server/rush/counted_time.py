"""Counted time. A daily's answer can be learnt as another guest, so speed counts only as far as a Rush bears it out."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol import replies
from prism_server.daily import standings
from prism_server.daily import store as daily_store
from prism_server.daily.rules import GRACE_MS
from prism_server.leaderboards import store as leaderboard_store
from prism_server.platform import days
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.rush import store

# Two thirds of a Rush's time, so that a daily may be half as fast again as its player's best pace there.
_PACE_MS = 120_000
_LEAST_RUSH = 60


class Recount(NamedTuple):
    """The counted time of a day's result, before and after."""

    day: str
    from_ms: int
    to_ms: int


def least_ms(par: int, best_rush: int) -> int:
    """No daily of this par counts as quicker."""
    return math.ceil(par * _PACE_MS / max(_LEAST_RUSH, best_rush))


async def least_times(db: Reader, players: Sequence[str], par: int) -> dict[str, int]:
    return {player: least_ms(par, best) for player, best in (await store.bests(db, players, of_bots=False)).items()}


def add_rush_to_beat(page: replies.Leaderboard) -> None:
    """Times are shown in whole seconds, so less than that would read as no change."""
    me = page.me if page.board == "day" else None
    if me and me.counted_ms and page.par and not me.mark and me.counted_ms // 1000 > (me.time_ms or 0) // 1000:
        page.rush_to_beat = round(page.par * _PACE_MS / me.counted_ms)


async def recount(tx: Tx, players: Sequence[str], now: int) -> dict[str, Recount]:
    """The days that are still open, for players whose best Rush may have changed. Gives the latest change of each."""
    best_rushes = await store.bests(tx, players, of_bots=False)
    recounts: dict[str, Recount] = {}
    for day in sorted({days.day_of(now - GRACE_MS), days.day_of(now)}):
        changes = {
            player: Recount(day, was, new)
            for player, par, time_ms, was in await daily_store.counted_times(tx, players, day)
            if (new := max(time_ms, least_ms(par, best_rushes[player]))) != was
        }
        await daily_store.set_counted_times(tx, day, {player: change.to_ms for player, change in changes.items()})
        await leaderboard_store.put(tx, await standings.of_day_and_week(tx, list(changes), day))
        recounts |= changes
    return recounts
