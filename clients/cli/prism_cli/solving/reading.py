"""From a command-line argument to a board."""

import os
import sys
from pathlib import Path

from prism_solver import Board, parse_board


def read_board_argument(argument: str, *, top_first: bool = False) -> Board:
    """The board in the argument itself, in the file that it names, or on standard input for `-`."""
    if argument == "-":
        argument = sys.stdin.read()
    elif os.path.isfile(argument):
        argument = Path(argument).read_text(encoding="utf-8-sig", errors="replace")
    board = parse_board(argument.strip())
    return tuple(tube[::-1] for tube in board) if top_first else board
