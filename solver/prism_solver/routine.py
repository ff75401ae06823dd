"""The routine player, who never looks ahead. A deal's difficulty is the chance that this player is on par."""

from functools import cache

from prism_solver.bound import bound, is_gain
from prism_solver.rules import Board, Pour, is_won, legal_pours, pour


def routine_pours(board: Board) -> list[Pour]:
    """Those that the player picks evenly among: gains onto a colour, else gains into an empty tube, else all."""
    legal = legal_pours(board)
    gains = [move for move in legal if is_gain(board, *move)]
    return [(src, dst) for src, dst in gains if board[dst]] or gains or legal


def routine_chance(deal: Board, par: int) -> float:
    """Exact, and 1.0 only if routine play cannot fail."""

    @cache
    def chance(board: Board, wastes_left: int) -> float:
        if not (after := _after_routine_pours(board, wastes_left)):
            return float(is_won(board))
        return sum(chance(*each) for each in after) / len(after)

    return chance(deal, par - bound(deal))


def routine_can_fail(deal: Board, par: int) -> bool:
    """Whether `routine_chance` is below 1. It is far quicker, since one miss settles it."""
    waiting = [(deal, par - bound(deal))]
    seen = set(waiting)
    while waiting:
        board, wastes_left = waiting.pop()
        after = _after_routine_pours(board, wastes_left)
        if not after and not is_won(board):
            return True
        waiting += set(after) - seen
        seen.update(after)
    return False


def _after_routine_pours(board: Board, wastes_left: int) -> list[tuple[Board, int]]:
    """Each position, without its tube order, and the wastes that par still allows. Empty if the player is off par."""
    pours = routine_pours(board)
    # They are all gains, or all wastes.
    if pours and not is_gain(board, *pours[0]):
        wastes_left -= 1
    return [(tuple(sorted(pour(board, *move))), wastes_left) for move in pours if wastes_left >= 0]
