"""From cells to balls: which cells are only empty places."""

from bisect import bisect

from prism_cli.solving.splitting import Cells
from prism_cli.solving.words import colour_key, is_empty_mark
from prism_solver import CAPACITY, BoardError

# Colours on some boards, and the mark of an empty tube on others.
_DOUBTFUL_MARKS = ("e", "x", "⬜", "⚪", "⬛", "⚫")


def strip_padding(written: list[Cells], top_first: bool) -> tuple[list[list[str]], list[str]]:
    """Each tube's balls from floor to top, and a note for each doubtful mark that was taken as padding."""
    tubes = _without_blank_margins(written)
    if top_first:
        tubes = [tube[::-1] for tube in tubes]
    keys = [["" if is_empty_mark(cell) else colour_key(cell) for cell in tube] for tube in tubes]
    marks = [mark for mark in _DOUBTFUL_MARKS if _marks_empty_tubes(mark, keys)]
    if any("0" in tube for tube in keys) and not _is_zero_a_colour(keys):
        marks.append("0")

    filled = [[place for place, key in enumerate(tube) if key and key not in marks] for tube in keys]
    # An overfull tube is the likelier mistake, so it is reported in place of the gaps.
    if all(len(places) <= CAPACITY for places in filled):
        _check_no_gaps(filled, top_first)
    balls = [[tube[place] for place in places] for tube, places in zip(tubes, filled, strict=True)]
    return balls, [f"Took '{mark}' for an empty place." for mark in marks]


def _check_no_gaps(filled: list[list[int]], top_first: bool) -> None:
    for number, places in enumerate(filled, 1):
        if places and places[-1] >= len(places):
            direction = "floor first, leave out --top-first" if top_first else "top first, add --top-first"
            advice = f" If the tubes are written {direction}." if places[-1] - places[0] < len(places) else ""
            raise BoardError(f"Tube {number} has an empty place under a ball.{advice}")


def _without_blank_margins(tubes: list[Cells]) -> list[Cells]:
    """A spreadsheet's unused cells: those after a tube's last, and the columns that no tube uses."""
    used = [[place for place, cell in enumerate(tube) if cell] for tube in tubes]
    columns = sorted({place for places in used for place in places})
    return [
        [tube[column] for column in columns[: bisect(columns, places[-1])]] if places else []
        for tube, places in zip(tubes, used, strict=True)
    ]


def is_doubtfully_empty(keys: list[str]) -> bool:
    return len(keys) in (1, CAPACITY) and len(set(keys)) == 1 and keys[0] in _DOUBTFUL_MARKS


def _marks_empty_tubes(mark: str, tubes: list[list[str]]) -> bool:
    """Only if it cannot be a colour: it stands alone or fills whole tubes, and not four times."""
    marked = [tube for tube in tubes if mark in tube]
    return sum(map(len, marked)) not in (0, CAPACITY) and all(map(is_doubtfully_empty, marked))


def _is_zero_a_colour(tubes: list[list[str]]) -> bool:
    """Programs number colours from 0, or from 1 with 0 for an empty place."""
    zeros = sum(tube.count("0") for tube in tubes)
    if not any("1" in tube for tube in tubes) or zeros >= 2 * CAPACITY:
        return False
    is_buried = any(set(tube[tube.index("0") :]) - {"0", ""} for tube in tubes if "0" in tube)
    if is_buried or zeros != CAPACITY:
        return is_buried
    # Four zeros, none under a ball. Other empty places written in another way show that 0 is not how they are.
    has_other_padding = any(len(tube) < CAPACITY or "" in tube for tube in tubes)
    if has_other_padding != (["0"] * CAPACITY in tubes):
        return has_other_padding
    raise BoardError("0 could be a colour or an empty place here. Number the colours from 1, and write - for empty.")
