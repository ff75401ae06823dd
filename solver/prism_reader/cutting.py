"""Cuts lines into tubes and balls.

A board carries its own check: four balls of each colour. So every way to cut the text is tried, and the one
that comes closest to that is taken. Nothing is repaired here: a faulty board is chosen too, so that the message
about it can name the real fault.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, product
from typing import NamedTuple

import regex

from prism_protocol import Refusal
from prism_reader.words import TUBE_WORDS, Cells, Options, colour_key, may_be_mark, quoted, refused
from prism_solver import CAPACITY

_TUBE_SEPARATORS = ("/", ";", "|", ",", "\t", " - ", "  ", " ")
_DELIMITER = re.compile(r" *(?:[,;|/\t、،>→]|->) *|  +")
_FRAMED = re.compile(r"^\|(.*)\|$")
_QUOTES = "\"'`‘’“”„«»"
_WRAPPING = "][(){}【】" + _QUOTES
_SHADES = "light|dark|pale|bright|deep|hot|sky|baby|neon"
# What one ball may look like. Where two fit equally well, the one that cuts less is meant.
_BALL_PATTERNS = (
    r".+",  # sea green
    rf"(?i)[{_QUOTES}].*?[{_QUOTES}]|(?:(?:{_SHADES}) )?\S+",  # red light blue "sea green"
    r"\S+",  # red blue green
    r"[^-]+",  # red-blue-green
    rf"\S+(?= )|(?<= )\S+|(?![{_WRAPPING} ])\X",  # RBG or 🔴🔵🟢, unless spaces part the balls
)
# `Niveau 3` is a title even where 3 is a colour.
_HEADING = re.compile(
    rf"(?i)\b(?:level|stage|easy|hard|{TUBE_WORDS}|slot|ball|colou?r|layer|top|bottom)s?(?![a-z])|^[^\W\d]+ ?[0-9]+$"
)
_LAYER_LABEL = re.compile(r"(?im)^\W*(?:top|bottom|floor|layer)[ 0-9]*:")
_BLANK = re.compile(r'[,;|\t "]+')


class Cut(NamedTuple):
    """The tubes as they are written, the lines that were skipped, and any other text that was not read."""

    tubes: list[Cells]
    skipped: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    # Text that may stand for empty tubes, such as `[[]] * 2`.
    unclear: str = ""
    # A spreadsheet's blank row may be an empty tube or only a gap.
    has_blank_rows: bool = False
    is_columns: bool = False
    # Bare rows of text. Read as columns, their first row is most likely the top.
    is_drawing: bool = False


def best_cuts(layouts: list[list[str]], text: str, options: Options) -> list[Cut]:
    """The best reading as rows and the best as columns, if they fit as well or a layout is given."""
    groups = (group for lines in layouts for group in _cuts(lines, text, options))
    # The same cells fit alike, whichever way their tubes lie.
    fits = [(min(_misfit(each, options.empty) for each in group), cut) for group in groups for cut in group]
    fits.sort(key=lambda fit: (fit[0], len(fit[1].skipped)))
    best: dict[bool, Cut] = {}
    for misfit, cut in (fit for fit in fits if options.layout or fit[0] == fits[0][0]):
        chosen = best.setdefault(cut.is_columns, cut)
        # Lone words that happen to make up a colour, and without which the board is just as whole.
        doubted = [line for line in cut.skipped if line not in chosen.skipped]
        if not any(misfit) and doubted and not re.search(r"[\s,;|/]", "".join(doubted)):
            raise refused(Refusal.HEADING_OR_TUBES, lines=", ".join(map(quoted, doubted)))
    return list(best.values())


def rows_and_columns(cut: Cut, text: str, options: Options) -> list[Cut]:
    """Four rows of equal length may be columns too. The likelier is first."""
    # A long rule under columns is their floor.
    rows = [row for row in cut.tubes if not re.match("---.{9}", " ".join(row))]
    # A spreadsheet's top row may be blank, and then be left out.
    if len(rows) == CAPACITY - 1 and rows[0].count("") > rows[-1].count(""):
        rows.insert(0, [""] * len(rows[0]))
    if len(rows) != CAPACITY or len(set(map(len, rows))) > 1 or len(rows[0]) < 2:
        return [cut]
    columns = [list(column) for column in zip(*rows, strict=True)]
    # In `|r| |b| |g|`, every other column is a gap.
    columns = columns if any(map(any, columns[1::2])) else columns[::2]
    tubes = [[cell or "-" for cell in column] for column in columns]
    turned = cut._replace(tubes=tubes, is_columns=True, has_blank_rows=not all(map(any, columns)))
    if sum(map(any, columns)) > CAPACITY or len(_LAYER_LABEL.findall(text)) > 1:
        return [turned, cut]
    # Rows with labels or brackets are tubes if the text speaks of tubes, or if every place is filled.
    are_tubes = re.search(TUBE_WORDS, text.lower()) or not any(may_be_mark(c, options.empty) for c in chain(*rows))
    return [cut, turned] if cut.is_drawing or options.layout or not are_tubes else [cut]


def _cuts(lines: list[str], text: str, options: Options) -> Iterator[list[Cut]]:
    """For each way to cut the lines: the tubes as rows and, where they can be, as columns."""
    bare_lines = {line for line in text.splitlines() if not set("[({") & set(line)}
    separators = [separator for separator in _TUBE_SEPARATORS if any(separator in line for line in lines)]
    # A space that parts the same two words four times lies within a name, such as `sea green`.
    if CAPACITY in Counter(re.findall(r"\b(\w+) (?!\1\b)(?=(\w+))", "\n".join(lines).casefold())).values():
        separators.remove(" ")
    for separator, ball in product([None, *separators], _BALL_PATTERNS):
        table = {line: [_cut_balls(tube, ball) for tube in _cut_tubes(line, separator)] for line in lines}
        balls = {line: list(chain(*_colours(tubes, options.empty))) for line, tubes in table.items()}
        kept, skipped = _without_prose(lines, balls)
        # A label above a tube is no tube. One above a mere remark is an empty one.
        kept = [*filter(None, kept[:-1]), *kept[-1:]]
        tubes, filled = [tube for line in kept for tube in table[line]], [line for line in kept if balls[line]]
        cut = Cut(tubes, skipped, has_blank_rows=any(map(_BLANK.fullmatch, kept)))
        if separator is None:
            yield rows_and_columns(cut._replace(is_drawing=bare_lines.issuperset(kept)), text, options)
            yield list(_flat_cuts(cut, kept[0], options.empty)) if len(filled) == 1 else []
        # A stray space or comma in one line of many does not make that line two tubes. And
        # `red, pink, red, pink` could be cut into tubes of letters, but real tubes do not repeat like that.
        elif sum(len(table[line]) > 1 for line in filled) >= len(filled) / 2:
            colours = _colours(tubes, options.empty)
            if separator == "/" or len(colours) <= 2 or len(set(colours)) > len(colours) / 2:
                yield [cut]


def _cut_tubes(line: str, separator: str | None) -> list[str]:
    if separator is None or not line.strip(",;|\t "):
        return [line]
    if separator in (" ", "  "):
        return [tube for tube in line.split(separator) if tube.strip()]
    tubes = _FRAMED.sub(r"\1", line).split(separator)
    # One separator after the last tube only closes it. Several stand around empty tubes.
    return tubes[:-1] if len(tubes) > 1 and not tubes[-1].strip() and tubes[-2].strip() else tubes


def _cut_balls(tube: str, ball: str) -> Cells:
    """The pattern cuts only where no punctuation has: `1, 12` and `red, dark green` are two balls. Blanks stay."""
    cells = _DELIMITER.split(tube := _FRAMED.sub(r"\1", tube.strip(" ")).strip(" "))
    if sum(map(bool, _DELIMITER.split(re.sub(" +", " ", tube)))) < 2:
        cells = [each for c in cells for each in (regex.findall(ball, c) if colour_key(c.strip(_WRAPPING)) else [c])]
    return [re.sub(r"(?<=\w)\.$", "", cell.strip(_WRAPPING + " ")) for cell in cells]


def _flat_cuts(cut: Cut, line: str, empty: str | None) -> Iterator[Cut]:
    """One list of all the places, tube by tube or row by row. Not if a gap is unlike the rest: a tube may end there."""
    cells, *others = cut.tubes
    gaps = re.split("|".join(map(re.escape, sorted(set(cells) - {""}, key=len, reverse=True))), line)[1:-1]
    if len(cells) < 2 * CAPACITY or len({gap.strip(" ") or gap for gap in gaps}) > 1:
        return
    # Marks that cannot all be places are each an empty tube.
    is_tube = {cell for cell in set(cells) if may_be_mark(cell, empty) and cells.count(cell) % CAPACITY}
    places = [place for cell in cells for place in [cell] * (CAPACITY if cell in is_tube else 1)]
    yield cut._replace(tubes=[places[floor : floor + CAPACITY] for floor in range(0, len(places), CAPACITY)] + others)
    width, left_over = divmod(len(cells), CAPACITY)
    # Four zeros at the end are an empty tube, and never a colour that lies along the floor.
    if not (left_over or cells[-CAPACITY:].count("0") == cells.count("0") == CAPACITY):
        yield cut._replace(tubes=[cells[column::width] for column in range(width)], is_columns=True)


def _colours(tubes: list[Cells], empty: str | None) -> list[tuple[str, ...]]:
    """Those of each tube that has some. What may be padding, such as 0 or a lone x, is left out."""
    keys = (tuple(key for key in map(colour_key, tube) if key not in ("", colour_key(empty or "0"))) for tube in tubes)
    return [tube for tube in keys if tube and not (len(set(tube)) == 1 and may_be_mark(tube[0]))]


def _misfit(cut: Cut, empty: str | None) -> tuple[bool, float]:
    """Lower is better. Looking like no board at all is worse than any number of miscounted balls."""
    tubes = _colours(cut.tubes, empty)
    counts = Counter(chain(*tubes)).values()
    if tubes and CAPACITY != max(map(len, tubes)) == min(counts) == max(counts) > 2:
        return False, 0.5  # A whole board of another height is nearer than a miscounted one.
    places = sum(sum(map(bool, tube)) for tube in cut.tubes if _colours([tube], empty))
    is_shaped = 0 < 1.5 * len(tubes) <= sum(counts) <= places <= (CAPACITY + 1.5) * len(tubes)
    return not is_shaped, sum(abs(count - CAPACITY) for count in counts)


def _without_prose(lines: list[str], balls: dict[str, list[str]]) -> tuple[list[str], tuple[str, ...]]:
    """The lines between any heading and any remark below, and those that this leaves out."""
    counts = Counter(ball for line in lines for ball in balls[line])
    prose = [index for index, line in enumerate(lines) if _is_prose(line, balls[line], counts)]
    gaps = [index for index, line in enumerate(lines) if _BLANK.fullmatch(line) or re.fullmatch("---[- ]*", line)]
    board = [index for index in range(len(lines)) if index not in prose + gaps] or [0]
    start = max((index + 2 if index + 1 in gaps else index + 1 for index in prose if index < board[0]), default=0)
    # One word after the board is more likely an empty tube, in a language not known here. So is a last dash.
    last = max(board + [index for index in prose if lines[index].isalpha() or lines[index].endswith(" -")])
    end = min((index for index in prose if index > last), default=len(lines))
    kept, skipped = lines[start:end], tuple(line for line in lines[:start] + lines[end:] if balls[line])
    # Short lines that repeat a word are tubes after all, which this cut has failed to part.
    words = [re.findall(r"\w+", line.casefold()) for line in skipped if not _HEADING.search(line)]
    repeats = Counter(word for each in words if len(each) <= CAPACITY for word in each)
    is_sound = any(map(balls.get, kept)) and max(repeats.values(), default=0) < CAPACITY - 1
    return (kept, skipped) if is_sound else (lines, ())


def _is_prose(line: str, balls: list[str], counts: Counter[str]) -> bool:
    """Not if it is mostly in the board's colours, or is a lone sign such as +, which may be an empty tube."""
    known = [ball for ball in balls if counts[ball] >= CAPACITY - 1]
    if known == balls or re.fullmatch(r"\W{1,2}", line):
        return False
    # A long line that repeats no colour is prose or the columns' numbers, unless it has just one wrong ball.
    is_typo = len(known) == len(balls) - 1 and not re.search("1234|abcd", "".join(balls))
    is_varied = len(balls) > CAPACITY and len(set(known)) == len(known) and not is_typo
    return is_varied or len(known) < len(balls) / 2 or _HEADING.search(line) is not None
