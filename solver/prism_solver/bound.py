"""The bound: colour changes inside tubes, plus each colour's floors beyond its first. It is 0 only on a won board."""

from itertools import pairwise

from prism_solver.rules import CAPACITY, Board


def bound(board: Board) -> int:
    """No fewer pours sort the board."""
    floors = [tube[0] for tube in board if tube]
    return sum(lower != upper for tube in board for lower, upper in pairwise(tube)) + len(floors) - len(set(floors))


def is_gain(board: Board, src: int, dst: int) -> bool:
    """Whether a legal pour lowers the bound, by one. Any other is a waste, and leaves it as it is."""
    source, target = board[src], board[dst]
    colour = source[-1]
    under_run = source.rstrip(colour)
    if len(source) - len(under_run) > CAPACITY - len(target):
        return False
    if under_run and target:
        return True
    floors = sum(tube.startswith(colour) for tube in board)
    return floors > 1 if target else floors == 0
