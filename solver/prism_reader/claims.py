"""What a text says of its own board. It is never acted on, but a reading that it contradicts is refused."""

import re

from prism_protocol import Refusal
from prism_reader.cutting import Cut
from prism_reader.words import TUBE_WORDS, Cells, Options, quoted, refused
from prism_solver import CAPACITY
from prism_solver.dealing import SPARE_TUBES

_END = "(top|bottom|floor)"
_DIRECTION = re.compile(
    rf"\b(?:from the {_END}|first\b[\w ]{{0,30}}\b{_END}|{_END}(?:[- ](?:first|down|up)\b|[,;\t] ?2\b"
    rf"|\b.{{0,60}}?\b(?!\3)(?:top|bottom|floor)))\b(\W{{0,4}}false)?"
)
_HEIGHT = re.compile(
    rf"(?:height|capacit\w+|volume|(?:{TUBE_WORDS}) (?:size|depth|holds)|per (?:{TUBE_WORDS}))"
    r"\W{1,5}([1-9](?:, ?[1-9])*)\b"
)
# `Level 4` is a title and `0 = empty` explains a mark. Neither counts tubes.
_NO_COUNT = re.compile(r"(?:level|stage|day|puzzle|\bid)\W{0,4}[0-9]+|(?:=|\bfor|\bmeans|\bis) ?(?:an )?empt")
_SPARES = re.compile(rf"empt|spare|(?:helper|buffer)s?:|(?:extra|free|helper) (?:{TUBE_WORDS})")
_COLUMN_HEADS = re.compile(rf"(?i)\W*(?:(?:(?:t|{TUBE_WORDS}) ?[0-9]+\W*){{3,}}|1\W+2\W+3\W+4\W+5[\W0-9]*)")
_MORE = re.compile(r"\b(?:more|plus|another|extra)\b")


def check_direction_and_height(text: str, *, top_first: bool) -> bool:
    """A board that is read upside down, or in tubes too short, is still a board. True if it says floor first."""
    words = _in_words(text)
    said = _DIRECTION.search(words)
    if said and ("top" in said.group(1, 2, 3)) ^ bool(said[4]) ^ top_first:
        raise refused(Refusal.SAYS_FLOOR_FIRST if top_first else Refusal.SAYS_TOP_FIRST, words=quoted(said[0]))
    if heights := set(re.findall("[1-9]", " ".join(_HEIGHT.findall(words)))) - {str(CAPACITY)}:
        raise refused(Refusal.OTHER_HEIGHT, height=int(min(heights)), most=CAPACITY)
    return bool(said) and not top_first


def spares_for(tubes: list[Cells], cut: Cut, options: Options) -> tuple[int, bool]:
    """Those that are given or written, or else the usual two if nothing speaks against it. True if they are assumed."""
    # Where spaces stand for empty places, the balls no longer lie under their tubes' numbers.
    for line in filter(_COLUMN_HEADS.fullmatch, () if options.layout == "rows" else cut.skipped):
        if not cut.is_columns or len(re.findall("[0-9]+", line)) != len(tubes):
            raise refused(Refusal.NOT_COLUMNS)
    if options.spares is not None:
        return options.spares, False
    colours = sum(map(len, tubes)) // CAPACITY
    spares = len(tubes) - colours
    if cut.has_blank_rows and spares not in (0, SPARE_TUBES) and (spares > 1 or cut.skipped or cut.is_columns):
        raise refused(Refusal.BLANK_ROWS, count=spares)
    doubted = (line for line in cut.skipped + cut.unread if _may_say_otherwise(line, colours, spares, tubes.count([])))
    if words := cut.unclear or next(doubted, ""):
        raise refused(Refusal.SPARES_UNCLEAR, words=quoted(words))
    for number, tube in enumerate([] if spares else tubes, 1):
        if len(set(tube)) == 1:
            raise refused(Refusal.EMPTY_OR_COLOUR, tube=number, word=quoted(tube[0]))
    return spares or SPARE_TUBES, not spares


def _may_say_otherwise(line: str, colours: int, spares: int, empties: int) -> bool:
    """Whether it may give another number of spare tubes than are written or, with none, assumed."""
    line = _NO_COUNT.sub("", _HEIGHT.sub("", _in_words(line)))
    numbers = {int(number) for number in re.findall(r"\b[0-9]{1,2}\b", line)}
    if _SPARES.search(line):
        if not empties:
            return numbers != {0 if spares else SPARE_TUBES}
        counts_others = len(numbers) > 1 or re.search(f"[0-9] (?:{TUBE_WORDS}|colo)", line)
        fitting = {spares, empties, colours, colours + spares} if counts_others else {spares, empties}
        return bool(_MORE.search(line) or numbers - fitting)
    counts = {colours + other for other in range(1, 5) if other != (spares or SPARE_TUBES)}
    counts |= set() if any(map(str.isalpha, line)) else {1, 3} - {colours}
    # Beside written spares a bare number is a level's, and a row of many heads columns.
    is_a_count = len(numbers) < CAPACITY and (not spares or re.search(TUBE_WORDS, line) is not None)
    return is_a_count and not counts.isdisjoint(numbers)


def _in_words(text: str) -> str:
    """`tubeSize` and `TUBE_SIZE` become `tube size`."""
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", text).lower()
