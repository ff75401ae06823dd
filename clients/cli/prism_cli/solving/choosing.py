"""Which reading of a text is the one meant.

A board carries its own check: four balls of each colour. So every way to cut the text is tried, and the one
that comes closest to that is taken. Nothing is repaired here: a faulty board is chosen too, so that the message
about it can name the real fault.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from prism_cli.solving.padding import is_doubtfully_empty
from prism_cli.solving.splitting import BALL_SPLITTERS, TUBE_SEPARATORS, Cells, Splitter, cut_tubes
from prism_cli.solving.words import TUBE_WORDS, colour_key, is_empty_mark, quoted
from prism_solver import CAPACITY, BoardError

USUAL_SPARES = 2

_MOST_LINES_ABOVE = 8
_MOST_LINES_BELOW = 3
_SPARES_WORD = re.compile(r"\b(?:empt|spare)", re.IGNORECASE)
_HEADING_WORD = re.compile(
    rf"\b(?:level|stage|easy|hard|{TUBE_WORDS}|slot|ball|colou?r|layer|top|bottom)s?(?![a-z])", re.IGNORECASE
)


@dataclass(frozen=True)
class _Row:
    line: str
    tubes: list[Cells]
    # Each tube's colours. What may be padding or a colour, such as 0, is left out.
    colours: list[list[str]]

    @property
    def balls(self) -> list[str]:
        return [ball for tube in self.colours for ball in tube]

    @property
    def is_bare(self) -> bool:
        """A spreadsheet's blank row, which may be an empty tube or only a gap."""
        return not self.line.strip(',;|\t "')


@dataclass(frozen=True)
class _Reading:
    above: list[_Row]
    rows: list[_Row]
    below: list[_Row]
    counts: Counter[str]
    separator: str | None

    def misfit(self) -> tuple[bool, int, int]:
        """Lower is better. Looking like no board at all is worst, then miscounted balls, then skipped lines."""
        return self.is_misshapen(), self.miscounted(), len(self.above) + len(self.below)

    def miscounted(self) -> int:
        return sum(abs(count - CAPACITY) for count in self.counts.values())

    def is_misshapen(self) -> bool:
        tubes = [tuple(tube) for row in self.rows for tube in row.colours if tube]
        if not tubes or not 1.5 <= self.counts.total() / len(tubes) <= CAPACITY + 1.5:
            return True
        if self.separator is None:
            return False
        # A stray space or comma in one line of many does not make that line two tubes.
        is_cut = [len(row.tubes) > 1 for row in self.rows if row.balls]
        if sum(is_cut) < len(is_cut) / 2:
            return True
        # `red, pink, red, pink` could be cut into tubes of letters, but real tubes do not repeat like that.
        return self.separator != "/" and len(set(tubes)) <= len(tubes) / 2


def choose_tubes(layouts: list[list[str]]) -> tuple[list[Cells], list[str]]:
    """The tubes as written, and a note for each line that was skipped."""
    best = min(_readings(layouts), key=_Reading.misfit, default=None)
    if best is None:
        return [], []
    for row in best.below:
        if _SPARES_WORD.search(row.line):
            raise BoardError(f"Cannot tell which tubes {quoted(row.line)} means. Write - for each empty tube.")
    rows = best.rows
    surplus = sum(len(row.tubes) for row in rows) - len(best.counts) - USUAL_SPARES
    # A blank row under a title is a gap, unless the board has its usual spares only with it.
    if best.above and surplus != 0 and (rows[0].is_bare or rows[0].line.startswith("---")):
        rows, surplus = rows[1:], surplus - 1
    if surplus > 0 and not best.miscounted() and any(row.is_bare for row in rows):
        raise BoardError(
            f"Rows with nothing in them would give this board {surplus + USUAL_SPARES} spare tubes. "
            "Write - for each empty tube, and delete the rows that are only gaps."
        )
    notes = [f"Skipped {quoted(row.line)}, which is not a tube." for row in best.above + best.below if not row.is_bare]
    return [tube for row in rows for tube in row.tubes], notes


def _readings(layouts: list[list[str]]) -> Iterator[_Reading]:
    for lines in layouts:
        separators = [separator for separator in TUBE_SEPARATORS if any(separator in line for line in lines)]
        for separator, splitter in product([None, *separators], BALL_SPLITTERS):
            rows = [_read_row(line, separator, splitter) for line in lines]
            for start in _margins(rows, _MOST_LINES_ABOVE):
                for cut in _margins(rows[start:][::-1], _MOST_LINES_BELOW):
                    end = len(rows) - cut
                    counts = Counter(ball for row in rows[start:end] for ball in row.balls)
                    # One word after the board is more likely an empty tube, in a language not known here.
                    is_lone_word = any(row.line.isalpha() for row in rows[end:])
                    if not is_lone_word and _are_prose(rows[:start] + rows[end:], counts):
                        yield _Reading(rows[:start], rows[start:end], rows[end:], counts, separator)


def _read_row(line: str, separator: str | None, splitter: Splitter) -> _Row:
    tubes = [splitter(tube) for tube in cut_tubes(line, separator)]
    keys = [[colour_key(cell) for cell in tube if not is_empty_mark(cell)] for tube in tubes]
    colours = [[] if is_doubtfully_empty(tube) else [key for key in tube if key != "0"] for tube in keys]
    return _Row(line, tubes, colours)


def _margins(rows: list[_Row], most: int) -> Iterator[int]:
    """How many of the first rows could be a heading. It never takes in an empty tube, nor ends on a blank row."""
    yield 0
    for count, row in enumerate(rows[: min(most, len(rows) - 1)], 1):
        if row.balls:
            yield count
        elif not (row.is_bare or row.line.startswith("---")):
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
