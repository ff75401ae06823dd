"""The reader as the command line uses it: from an argument or a file, with advice that names the options."""

import os
import re

from prism_cli.solving.source import read_text
from prism_reader import Options, TypedBoard, read_board
from prism_reader.words import quoted
from prism_solver import BoardError

_FILE_NAME = re.compile(r"[^\n,;]*\.[A-Za-z]\w{1,4}|(?:\.{0,2}/|~)[^\n,;]*")
_GIVE_SPARES = "Give the number of spare tubes with --spares N."
_GIVE_END = "Add --layout columns-floor-first if the first row is the bottom, or else --layout columns."
_ADVICE = {
    "says_top_first": "Add --top-first, or delete those words if they are wrong.",
    "says_floor_first": "Leave out --top-first, or delete those words if they are wrong.",
    "upside_down": "If the tubes are written from their other end, {turn} --top-first.",
    "empty_or_colour": "If it is an empty place, add --empty {word}. If it is a colour, add --empty - and --spares N.",
    "stray_word": "Or add --empty {word}.",
    "spares_unclear": _GIVE_SPARES,
    "blank_rows": _GIVE_SPARES,
    "rows_or_columns": "Add --layout rows or --layout columns, or columns-floor-first if the bottom row is first.",
    "columns_upside_down": _GIVE_END,
    "columns_which_end": _GIVE_END,
    "several_boards": "Pick one with --level N, from 1 to {count}.",
}


def read_typed_argument(argument: str, options: Options = Options()) -> TypedBoard:
    """The board in the argument itself, in the file that it names, or on standard input for `-`."""
    text = read_text(argument)
    try:
        return read_typed(text, options)
    except BoardError:
        if text == argument and _FILE_NAME.fullmatch(argument) and not os.path.exists(argument):
            raise BoardError(f"There is no file {quoted(argument, 200)}, and that is not a board either.") from None
        raise


def read_typed(text: str, options: Options = Options()) -> TypedBoard:
    try:
        return read_board(text, options)
    except BoardError as error:
        advice = _ADVICE.get(error.reason, "").format(turn="leave out" if options.top_first else "add", **error.params)
        raise BoardError(f"{error} {advice}".rstrip(), error.reason, **error.params) from None
