"""The time that ranks a daily, which may be more than its player took."""

from collections.abc import Iterable

from prism_cli.platform import words
from prism_protocol.replies import Leaderboard, Row, SeasonRow

_NOTE = "* Sorted faster, but counted as this: a quicker time needs a better Rush."


def _is_counted_as_more(row: Row | SeasonRow) -> bool:
    return row.counted_ms is not None and words.clock(row.counted_ms) != words.clock(row.time_ms)


def clock(row: Row | SeasonRow) -> str:
    return f"{words.clock(row.counted_ms)}*" if _is_counted_as_more(row) else words.clock(row.time_ms)


def note(rows: Iterable[Row | SeasonRow]) -> str | None:
    """What the mark means, if one of these has it."""
    return _NOTE if any(map(_is_counted_as_more, rows)) else None


def rush_offer(page: Leaderboard, today: str) -> str | None:
    """If my time ranks as more than it was, and a Rush can still lower it."""
    if not (page.me and page.rush_to_beat) or page.day != today:
        return None
    return f"Quick! It counts as {words.clock(page.me.counted_ms)} until you beat {page.rush_to_beat} in a Rush."
