"""From what a person wrote to a board: text, then lines, cells, balls and a checked board."""

import os
import re

from prism_cli.solving.choosing import choose_tubes
from prism_cli.solving.json_board import read_json_tubes
from prism_cli.solving.padding import strip_padding
from prism_cli.solving.source import read_text
from prism_cli.solving.splitting import Cells
from prism_cli.solving.text_lines import layouts
from prism_cli.solving.typed_board import TypedBoard, build_board
from prism_cli.solving.words import normalise, quoted
from prism_solver import CAPACITY, Board, BoardError, parse_board

_FILE_NAME = re.compile(r"[^\n,;]*\.[A-Za-z]\w{1,4}|(?:\.{0,2}/|~)[^\n,;]*")
_DIRECTION = re.compile(
    r"\b(top|bottom|floor)(?:[-_ ](?:first|down|up)\b|\b.{0,60}?\b(?!\1)(?:top|bottom|floor)\b)", re.IGNORECASE
)


def read_board_argument(argument: str, *, top_first: bool = False) -> Board:
    """The board in the argument itself, in the file that it names, or on standard input for `-`."""
    return read_typed_argument(argument, top_first=top_first).board


def read_typed_argument(argument: str, *, top_first: bool = False) -> TypedBoard:
    text = read_text(argument)
    try:
        return read_typed(text, top_first=top_first)
    except BoardError:
        if text == argument and _FILE_NAME.fullmatch(argument) and not os.path.exists(argument):
            raise BoardError(f"There is no file {quoted(argument, 200)}, and that is not a board either.") from None
        raise


def read_typed(text: str, *, top_first: bool = False) -> TypedBoard:
    text = normalise(text)
    _check_direction(text, top_first)
    cells, skipped = _read_cells(text)
    try:
        _check_not_in_columns(cells)
        tubes, assumed = strip_padding(cells, top_first)
        return build_board(tubes, skipped + assumed)
    except BoardError as error:
        # The message counts tubes, so it has to say which lines were not counted.
        raise BoardError(" ".join([str(error), *skipped])) from None


def _read_cells(text: str) -> tuple[list[Cells], list[str]]:
    try:
        return [list(tube) for tube in parse_board(text.strip())], []
    except BoardError:
        tubes = read_json_tubes(text)
    return choose_tubes(layouts(text)) if tubes is None else (tubes, [])


def _check_not_in_columns(cells: list[Cells]) -> None:
    lengths = {len(row) for row in cells}
    if len(cells) == CAPACITY and len(lengths) == 1 and min(lengths) > CAPACITY and any(row[CAPACITY] for row in cells):
        raise BoardError(
            f"There are {CAPACITY} rows of {min(lengths)} places, but a tube holds {CAPACITY} balls. "
            "If the tubes are drawn as columns, write each one as a line instead."
        )


def _check_direction(text: str, top_first: bool) -> None:
    """A board read upside down is still a board, so a heading that says which way it runs must not be ignored."""
    said = _DIRECTION.search(text)
    if said and (said[1].lower() == "top") != top_first:
        advice = "Leave out --top-first" if top_first else "Add --top-first"
        raise BoardError(f"The text says {quoted(said[0])}. {advice}, or delete those words if they are wrong.")
