"""The time that ranks a daily, which may be more than its player took."""

from collections.abc import Iterable

from prism_cli.games.mode import ask_modes
from prism_cli.platform import words
from prism_protocol.replies import Row, SeasonRow


def _is_counted_as_more(row: Row | SeasonRow) -> bool:
    return row.counted_ms is not None and words.clock(row.counted_ms) != words.clock(row.time_ms)


def clock(row: Row | SeasonRow) -> str:
    return f"{words.clock(row.counted_ms)}*" if _is_counted_as_more(row) else words.clock(row.time_ms)


def note(rows: Iterable[Row | SeasonRow]) -> str | None:
    """What the mark means, if one of these has it."""
    return ask_modes(lambda mode: mode.counted_time_note) if any(map(_is_counted_as_more, rows)) else None
