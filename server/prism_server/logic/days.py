"""The calendar of dailies. A day is its ISO date in UTC, so days compare as text."""

import re
from datetime import date, timedelta
from functools import lru_cache

from prism_protocol import RefusedError
from prism_protocol.fields import Size

DAY_MS = 86_400_000
GRACE_MS = 3_600_000
# Past days are dealt when first asked for; this bounds how many there can be.
FIRST_DAY = "2020-01-01"

_EPOCH = date(1970, 1, 1)
_RAMP: tuple[Size, ...] = ("easy", "easy", "medium", "medium", "hard", "hard", "expert")


def day_of(now: int) -> str:
    return (_EPOCH + timedelta(days=now // DAY_MS)).isoformat()


@lru_cache(maxsize=64)
def start_of(day: str) -> int:
    return (date.fromisoformat(day) - _EPOCH).days * DAY_MS


def ranks_until(day: str) -> int:
    """A game begun on `day` counts for it until this moment."""
    return start_of(day) + DAY_MS + GRACE_MS


def open_days(now: int) -> list[str]:
    """The days whose dailies can still be ranked: today, and in its first hour yesterday."""
    return sorted({day_of(now - GRACE_MS), day_of(now)})


def shift(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days=days)).isoformat()


def monday_of(day: str) -> str:
    return shift(day, -date.fromisoformat(day).weekday())


def size_of(day: str) -> Size:
    return _RAMP[date.fromisoformat(day).weekday()]


def is_harder_day(day: str) -> bool:
    """True on the last day of each size."""
    return size_of(shift(day, 1)) != size_of(day)


def parse_day(text: str, now: int) -> str:
    """Today or a past day."""
    try:
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
            raise ValueError(text)
        date.fromisoformat(text)
    except ValueError:
        raise RefusedError("bad_frame", "A day is a real date, written YYYY-MM-DD.") from None
    if text > day_of(now):
        raise RefusedError("not_found", "That day has not come yet.")
    if text < FIRST_DAY:
        raise RefusedError("not_found", f"There are no dailies before {FIRST_DAY}.")
    return text
