"""Boards of another kind or layout. They are named for what they are, and never converted."""

import re
from collections import Counter

from prism_protocol import Refusal
from prism_reader.splitting import Cells
from prism_reader.text_lines import MAX_CHARACTERS
from prism_reader.words import colour_key, is_empty_mark, is_hidden_mark, quoted, refused
from prism_solver import CAPACITY

_ONE_WORD = re.compile(r"^[-* \t]*([^\s,;|/-]+)(?: [x×]?[0-9])?[ \t\r]*$", re.MULTILINE)


def check_text(text: str) -> None:
    # Tubes hardly ever repeat, and balls must.
    words = [
        word for word in _ONE_WORD.findall(text[:MAX_CHARACTERS]) if any(map(str.isalnum, word)) or not word.isascii()
    ]
    if len(words) >= max(2 * CAPACITY, 2 * len(set(words))) and not text.lstrip().startswith(("[", "{")):
        raise refused(Refusal.BALL_A_LINE)


def check_cells(cells: list[Cells]) -> None:
    balls = [[colour_key(cell) for cell in tube if not is_empty_mark(cell)] for tube in cells]
    for number, tube in enumerate(cells, 1):
        if hidden := next(filter(is_hidden_mark, tube), None):
            raise refused(Refusal.HIDDEN_BALLS, tube=number, word=quoted(hidden))
    counts, longest = Counter(ball for tube in balls for ball in tube), max(map(len, balls), default=0)
    height = min(counts.values()) if len(counts) > 1 and len(set(counts.values())) == 1 else CAPACITY
    if counts.total() >= 2 * CAPACITY and longest in (1, counts.total()):
        raise refused(Refusal.FLAT_LIST)
    if height == longest != CAPACITY:
        raise refused(Refusal.OTHER_HEIGHT, height=height, most=CAPACITY)
    if _are_columns(cells, balls, height):
        raise refused(Refusal.TUBES_IN_COLUMNS)
    places = max((sum(map(bool, tube)) for tube, filled in zip(cells, balls, strict=True) if filled), default=0)
    if longest <= CAPACITY < places:
        raise refused(Refusal.OTHER_HEIGHT, height=places, most=CAPACITY)


def _are_columns(rows: list[Cells], balls: list[list[str]], height: int) -> bool:
    """A row for each level, and at most a floor line. The rows are too long for tubes, or share an empty column."""
    too_long = sum(
        len(row) > CAPACITY + 1 or len(full) > CAPACITY for row, full in zip(rows, balls, strict=True) if full
    )
    marked = {tuple(place for place, cell in enumerate(row) if cell and is_empty_mark(cell)) for row in rows}
    has_levels = 1 < height == sum(map(bool, balls)) >= len(rows) - 1
    return has_levels and (too_long >= height - 1 or (len(marked) == 1 and marked != {()}))
