"""What a pour does, and when a board is won."""

from string import ascii_uppercase

from prism_solver.errors import ExplainedError

# A tube is its balls as letters from floor to top, "" when it is empty.
Board = tuple[str, ...]
# Source and target, counted from 0.
Pour = tuple[int, int]

CAPACITY = 4

_SORTED = frozenset(letter * CAPACITY for letter in ascii_uppercase)


class IllegalPourError(ExplainedError):
    """The rules forbid this pour. The message is for the player, so it counts tubes from 1."""


def pour(board: Board, src: int, dst: int) -> Board:
    """The board after as much of the source's top run as fits has moved to the target."""
    if not (0 <= src < len(board) and 0 <= dst < len(board)):
        message = f"There is no such tube: they are numbered 1 to {len(board)}."
        raise IllegalPourError(message, "no_such_tube", count=len(board))
    if src == dst:
        raise IllegalPourError(f"Tube {src + 1} cannot be poured into itself.", "same_tube", src=src + 1)
    source, target = board[src], board[dst]
    if not source:
        raise IllegalPourError(f"Tube {src + 1} is empty.", "source_empty", src=src + 1)
    if len(target) >= CAPACITY:
        raise IllegalPourError(f"Tube {dst + 1} is full.", "target_full", dst=dst + 1)
    colour = source[-1]
    run = len(source) - len(source.rstrip(colour))
    if not target:
        if run == len(source):
            message = f"Tube {src + 1} holds a single colour, so it may not go into an empty tube."
            raise IllegalPourError(message, "single_colour", src=src + 1)
    elif target[-1] != colour:
        message = f"Tubes {src + 1} and {dst + 1} have different colours on top."
        raise IllegalPourError(message, "colours_differ", src=src + 1, dst=dst + 1)
    moved = min(run, CAPACITY - len(target))
    tubes = list(board)
    tubes[src], tubes[dst] = source[:-moved], target + colour * moved
    return tuple(tubes)


def legal_pours(board: Board) -> list[Pour]:
    """Every pour that the rules allow, each empty target apart, ordered by source and then target."""
    open_tops = [(dst, tube[-1:]) for dst, tube in enumerate(board) if len(tube) < CAPACITY]
    return [
        (src, dst)
        for src, source in enumerate(board)
        if source
        for dst, top in open_tops
        if (top == source[-1] and src != dst if top else source.rstrip(source[-1]))
    ]


def sorted_tubes(board: Board) -> int:
    """How many tubes hold four balls of one colour."""
    return sum(map(_SORTED.__contains__, board))


def is_won(board: Board) -> bool:
    return all(tube == tube[:1] * CAPACITY for tube in board)
