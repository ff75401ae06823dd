"""Streaks of finished dailies."""

from collections.abc import Mapping
from typing import NamedTuple

from prism_server.platform.days import shift

# The day of its last finish, the next, and the day on which that one can be caught up.
DAYS_ALIVE = 3


class FinishedDay(NamedTuple):
    """When a daily was finished, and the length of the run of days that ends with it."""

    at: int
    streak: int


FinishedDays = dict[str, FinishedDay]


def alive_since(day: str) -> str:
    """The earliest of the days that `streak_on` needs."""
    return shift(day, 1 - DAYS_ALIVE)


def streak_on(day: str, finished: FinishedDays) -> int:
    """The run that ends with the latest finish, if it is still alive on that day."""
    return next((each.streak for back in range(DAYS_ALIVE) if (each := finished.get(shift(day, -back)))), 0)


def changed_by(day: str, at: int, finished: FinishedDays) -> FinishedDays:
    """If that day is finished too: it, and the days that it joins to its run."""
    changed = {day: FinishedDay(at, _streak_before(day, finished) + 1)}
    while (day := shift(day, 1)) in finished:
        changed[day] = FinishedDay(finished[day].at, _streak_before(day, changed) + 1)
    return changed


def counted(times: Mapping[str, int], since: str) -> FinishedDays:
    """From when every one of a player's days was finished."""
    finished: FinishedDays = {}
    for day in sorted(times):
        finished[day] = FinishedDay(times[day], _streak_before(day, finished) + 1)
    return {day: each for day, each in finished.items() if day >= since}


def _streak_before(day: str, finished: FinishedDays) -> int:
    before = finished.get(shift(day, -1))
    return before.streak if before else 0
