"""Boards as text: `ABCA/BBCA/CABC/-/-`."""

from collections import Counter

from prism_solver.errors import ExplainedError
from prism_solver.rules import CAPACITY, Board

COLOUR_LETTERS = "ABCDEFGHIJKLMNO"
MAX_COLOURS = len(COLOUR_LETTERS)
MAX_TUBES = 18


class BoardError(ExplainedError):
    """This is not a board. The message names the cause and is safe to show to a person."""


def parse_board(text: str) -> Board:
    """Read the notation strictly: tubes parted by `/`, balls `A` to `O` from floor to top, `-` for an empty tube."""
    if not isinstance(text, str):
        raise BoardError(f"A board is written as text, not as {type(text).__name__}.")
    if not text:
        raise BoardError("The board is blank. Write it like ABCA/BBCA/CABC/-/-.", "board_blank")
    _check_tube_count(text.count("/") + 1)
    written = text.split("/")
    if "" in written:
        number = written.index("") + 1
        raise BoardError(f"Tube {number} is blank. Write - for an empty tube.", "tube_blank", tube=number)
    board = tuple("" if tube == "-" else tube for tube in written)
    check_board(board)
    return board


def format_board(board: Board) -> str:
    return "/".join([tube or "-" for tube in board])


def check_board(board: Board) -> None:
    """Raise BoardError unless this is a board that can be searched."""
    if not isinstance(board, tuple):
        raise BoardError(f"A board is a tuple of tubes, as parse_board gives, not {type(board).__name__}.")
    _check_tube_count(len(board))
    for number, tube in enumerate(board, 1):
        _check_tube(number, tube)
    counts = Counter("".join(board))
    if not counts:
        raise BoardError("The board has no balls.", "no_balls")
    if wrong := [(colour, count) for colour, count in sorted(counts.items()) if count != CAPACITY]:
        raise BoardError(
            f"Each colour needs {CAPACITY} balls, but {', '.join(f'{colour} has {count}' for colour, count in wrong)}.",
            "wrong_ball_counts",
            needed=CAPACITY,
            counts=", ".join(f"{count} × {colour}" for colour, count in wrong),
        )


def _check_tube_count(count: int) -> None:
    if count > MAX_TUBES:
        message = f"The board has {count} tubes; the most is {MAX_TUBES}."
        raise BoardError(message, "too_many_tubes", count=count, most=MAX_TUBES)


def _check_tube(number: int, tube: str) -> None:
    if not isinstance(tube, str):
        raise BoardError(f"Tube {number} must be a string of letters, not {type(tube).__name__}.")
    if strangers := tube.lstrip(COLOUR_LETTERS):
        stranger = strangers[0]
        shown = f"'{stranger}'" if stranger.isprintable() else f"U+{ord(stranger):04X}"
        described = shown if stranger.isprintable() else f"the character {shown}"
        raise BoardError(
            f"Tube {number} holds {described}, but balls are the capital letters A to {COLOUR_LETTERS[-1]} "
            f"({MAX_COLOURS} colours at most).",
            "not_a_ball",
            tube=number,
            character=shown,
            last=COLOUR_LETTERS[-1],
        )
    if len(tube) > CAPACITY:
        message = f"Tube {number} has {len(tube)} balls, but a tube holds {CAPACITY}."
        raise BoardError(message, "too_many_balls", tube=number, count=len(tube), most=CAPACITY)
