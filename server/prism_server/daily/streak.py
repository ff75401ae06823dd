"""Streaks of finished dailies."""

from collections.abc import Collection

from prism_server.platform.days import shift


def streak_on(day: str, finished: Collection[str]) -> int:
    """A streak is still alive on a day whose daily has yet to be finished."""
    return _run_back_from(day if day in finished else shift(day, -1), finished)


def best_streak(finished: Collection[str]) -> int:
    return max((_run_back_from(day, finished) for day in finished if shift(day, 1) not in finished), default=0)


def _run_back_from(day: str, finished: Collection[str]) -> int:
    length = 0
    while shift(day, -length) in finished:
        length += 1
    return length
