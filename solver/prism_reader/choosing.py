"""Which reading of a text is the one meant.

A board carries its own check: four balls of each colour. So every way to cut the text is tried, and the one
that comes closest to that is taken. Nothing is repaired here: a faulty board is chosen too, so that the message
about it can name the real fault.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from prism_protocol import Refusal
from prism_reader.splitting import BALL_SPLITTERS, TUBE_SEPARATORS, Cells, Splitter, cut_tubes
from prism_reader.words import DOUBTFUL_MARKS, TUBE_WORDS, colour_key, is_empty_mark, quoted, refused
from prism_solver import CAPACITY

_MOST_LINES_ABOVE = 8
_MOST_LINES_BELOW = 3
_HEADING_WORD = re.compile(
    rf"\b(?:level|stage|easy|hard|{TUBE_WORDS}|slot|ball|colou?r|layer|top|bottom)s?(?![a-z])", re.IGNORECASE
)


class Cut(NamedTuple):
    """The tubes as they are written, the lines that were skipped, and any other text that was not read."""

    tubes: list[Cells]
    skipped: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    has_blank_rows: bool = False


class _Row(NamedTuple):
    line: str
    tubes: list[Cells]
    # The colours of each tube that has some. What may be padding or a colour, such as 0, is left out.
    colours: list[tuple[str, ...]]
    balls: list[str]
    # A spreadsheet's blank row, which may be an empty tube or only a gap.
    is_blank: bool


class _Reading(NamedTuple):
    # Lower is better. Looking like no board at all is worst, then miscounted balls, then skipped lines.
    misfit: tuple[bool, float, int]
    rows: list[_Row]
    skipped: list[_Row]
    has_title: bool


def choose_tubes(layouts: list[list[str]], empty: str | None) -> Cut:
    if not (readings := sorted(_readings(layouts, empty), key=lambda reading: reading.misfit)):
        return Cut([])
    best = readings[0]
    skipped = tuple(row.line for row in best.skipped if not row.is_blank)
    for rival in readings:
        # Lone words that happen to make up a colour, and without which the board is just as whole.
        doubted = [row for row in rival.skipped if not row.is_blank and row.line not in skipped]
        if not any(rival.misfit[:2]) and doubted and all(row.balls == [row.line.casefold()] for row in doubted):
            raise refused(Refusal.HEADING_OR_TUBES, lines=", ".join(quoted(row.line) for row in doubted))
    rows = best.rows[1:] if best.has_title and _is_gap(best.rows[0]) else best.rows
    return Cut([tube for row in rows for tube in row.tubes], skipped, (), any(row.is_blank for row in best.rows))


def _readings(layouts: list[list[str]], empty: str | None) -> Iterator[_Reading]:
    for lines in layouts:
        separators = [separator for separator in TUBE_SEPARATORS if any(separator in line for line in lines)]
        for separator, splitter in product([None, *separators], BALL_SPLITTERS):
            rows = [_read_row(line, separator, splitter, colour_key(empty or "0")) for line in lines]
            for start in _margins(rows, _MOST_LINES_ABOVE):
                for end in (len(rows) - cut for cut in _margins(rows[start:][::-1], _MOST_LINES_BELOW)):
                    kept, skipped = rows[start:end], rows[:start] + rows[end:]
                    counts = Counter(ball for row in kept for ball in row.balls)
                    # One word after the board is more likely an empty tube, in a language not known here.
                    if not any(row.line.isalpha() for row in rows[end:]) and _are_prose(skipped, counts):
                        yield _Reading((*_misfit(kept, counts, separator), len(skipped)), kept, skipped, start > 0)


def _read_row(line: str, separator: str | None, splitter: Splitter, padding: str) -> _Row:
    tubes = [splitter(tube) for tube in cut_tubes(line, separator)]
    keys = [
        tuple(key for cell in tube if not is_empty_mark(cell) and (key := colour_key(cell)) != padding)
        for tube in tubes
    ]
    colours = [
        tube for tube in keys if tube and not (tube[0] in DOUBTFUL_MARKS and tube in (tube[:1], tube[:1] * CAPACITY))
    ]
    return _Row(line, tubes, colours, [ball for tube in colours for ball in tube], not line.strip(',;|\t "'))


def _misfit(rows: list[_Row], counts: Counter[str], separator: str | None) -> tuple[bool, float]:
    if not (tubes := [tube for row in rows for tube in row.colours]):
        return True, 0
    height, longest = max(counts.values()), max(map(len, tubes))
    # A whole board with tubes of another height, or in columns, comes just after a whole one of ours.
    is_other_shape = height == longest != CAPACITY or (height == len(tubes) and longest > CAPACITY)
    if is_other_shape and height == min(counts.values()) > 2:
        return False, 0.5
    is_misshapen = not 1.5 <= counts.total() / len(tubes) <= CAPACITY + 1.5
    if separator is not None:
        # A stray space or comma in one line of many does not make that line two tubes.
        is_cut = [len(row.tubes) > 1 for row in rows if row.balls]
        # `red, pink, red, pink` could be cut into tubes of letters, but real tubes do not repeat like that.
        is_misshapen |= sum(is_cut) < len(is_cut) / 2 or (separator != "/" and len(set(tubes)) <= len(tubes) / 2)
    return is_misshapen, sum(abs(count - CAPACITY) for count in counts.values())


def _is_gap(row: _Row) -> bool:
    return row.is_blank or row.line.startswith("---")


def _margins(rows: list[_Row], most: int) -> Iterator[int]:
    """How many of the first rows could be a heading. It never takes in an empty tube, nor ends on a blank row."""
    yield 0
    for count, row in enumerate(rows[: min(most, len(rows) - 1)], 1):
        if row.balls:
            yield count
        elif not _is_gap(row):
            return


def _are_prose(skipped: list[_Row], colours: Counter[str]) -> bool:
    """False if one looks like a tube: mostly in the board's colours, or with most of a colour that it lacks."""
    repeats: Counter[str] = Counter()
    for row in skipped:
        if not row.balls or _HEADING_WORD.search(row.line):
            continue
        known = sum(ball in colours for ball in row.balls)
        is_short = len(row.balls) <= CAPACITY
        # `Niveau 3` is half made of the colours 1, 2 and 3.
        is_numbered_title = re.fullmatch(r"[^\W\d]+ ?[0-9]+", row.line) is not None
        if known == len(row.balls) or (is_short and known >= len(row.balls) / 2 and not is_numbered_title):
            return False
        words = re.findall(r"\w+", row.line.casefold())
        repeats += Counter(row.balls if is_short else []) | Counter(words if len(words) <= CAPACITY else [])
    return max(repeats.values(), default=0) < CAPACITY - 1
