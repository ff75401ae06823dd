"""Streaks of finished dailies."""

from collections.abc import Collection

from prism_server.platform.days import shift

# The day of its last finish, the next, and the day on which that one can be caught up.
DAYS_ALIVE = 3


def streak_on(day: str, finished: Collection[str]) -> int:
    """The run that ends with the latest finish, if it is still alive on that day."""
    last = next((shift(day, -back) for back in range(DAYS_ALIVE) if shift(day, -back) in finished), day)
    return _run_back_from(last, finished)


def best_streak(finished: Collection[str]) -> int:
    return max((_run_back_from(day, finished) for day in finished if shift(day, 1) not in finished), default=0)


def _run_back_from(day: str, finished: Collection[str]) -> int:
    length = 0
    while shift(day, -length) in finished:
        length += 1
    return length
