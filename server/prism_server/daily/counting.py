"""Counted time. A daily's answer can be learnt as another guest, so speed counts only as far as a Rush bears it out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from prism_server.daily import standings, store
from prism_server.daily.rules import GRACE_MS, counted_ms
from prism_server.leaderboards import store as leaderboard_store
from prism_server.platform import days
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.hooks import Hook

# By player, their best Rush that has no mark.
BestRushes = Hook[[Reader, Sequence[str]], dict[str, int]]


class Recount(NamedTuple):
    """The counted time of a day's result, before and after."""

    day: str
    from_ms: int
    to_ms: int


async def recount(tx: Tx, best_rushes: Mapping[str, int], now: int) -> dict[str, Recount]:
    """The days that are still open, for players whose best Rush may have changed. Gives the latest change of each."""
    recounts: dict[str, Recount] = {}
    for day in sorted({days.day_of(now - GRACE_MS), days.day_of(now)}):
        changes = {
            player: Recount(day, was, new)
            for player, par, time_ms, was in await store.counted_times(tx, list(best_rushes), day)
            if (new := counted_ms(par, time_ms, best_rushes[player])) != was
        }
        await store.set_counted_times(tx, day, {player: change.to_ms for player, change in changes.items()})
        await leaderboard_store.put(tx, await standings.of_day_and_week(tx, list(changes), day))
        recounts |= changes
    return recounts
