"""How many spare tubes a board has. Where the text leaves that in doubt, the person is asked."""

import re

from prism_protocol import Refusal
from prism_reader.choosing import Cut
from prism_reader.words import SPARES_WORD, colour_key, quoted, refused
from prism_solver import CAPACITY

USUAL_SPARES = 2

_TITLE = re.compile(r"(?:level|stage|day|puzzle|\bid)\W{0,4}[0-9]+", re.IGNORECASE)
# `0 = empty` explains a mark, and counts nothing.
_LEGEND = re.compile(r"(?:=|\bfor|\bmeans|\bis) ?(?:an )?empt", re.IGNORECASE)


def spares_for(tubes: list[list[str]], cut: Cut) -> int | None:
    """Those that are written. None if there are none, and nothing speaks against the usual two."""
    colours = sum(map(len, tubes)) // CAPACITY
    spares = len(tubes) - colours
    if cut.has_blank_rows and spares not in (0, USUAL_SPARES) and (spares > USUAL_SPARES or cut.skipped):
        raise refused(Refusal.BLANK_ROWS, count=spares)
    for line in cut.skipped if spares else cut.skipped + cut.unread:
        if SPARES_WORD.search(_LEGEND.sub("", line)) or (not spares and _may_count_tubes(line, colours)):
            raise refused(Refusal.SPARES_UNCLEAR, words=quoted(line))
    for number, tube in enumerate([] if spares else tubes, 1):
        if len(set(map(colour_key, tube))) == 1:
            raise refused(Refusal.EMPTY_OR_COLOUR, tube=number, word=quoted(tube[0]))
    return spares or None


def _may_count_tubes(line: str, colours: int) -> bool:
    """Whether it may say that there are other than two spare tubes. A row of many numbers heads columns."""
    numbers = [int(number) for number in re.findall(r"\b[0-9]{1,2}\b", _TITLE.sub("", line))]
    bare = () if any(map(str.isalpha, line)) else (1, 3)
    counts = {colours + 1, colours + 3, colours + 4, *bare} - {colours}
    return len(numbers) < CAPACITY and not counts.isdisjoint(numbers)
