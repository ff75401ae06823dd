"""The routine player, who never looks ahead. A deal's difficulty is the chance that this player is on par."""

from functools import cache, reduce
from operator import add

from prism_solver.bound import bound, is_gain
from prism_solver.budget import Budget
from prism_solver.rules import Board, Pour, is_won, legal_pours, pour
from prism_solver.search import BACKEND

if BACKEND == "native":
    from prism_solver import native

# Of 3,800 random deals of 12 colours, none needed over 4 MiB.
_BUDGET = Budget(max_bytes=64 * 1024**2)


def routine_pours(board: Board) -> list[Pour]:
    """Those that the player picks evenly among: gains onto a colour, else gains into an empty tube, else all."""
    legal = legal_pours(board)
    gains = [move for move in legal if is_gain(board, *move)]
    return [(src, dst) for src, dst in gains if board[dst]] or gains or legal


def routine_chance(deal: Board, par: int) -> float:
    """Exact, and 1.0 only if routine play cannot fail. Both backends give the same float."""
    wastes = par - bound(deal)
    return native.routine_chance(deal, wastes, _BUDGET) if BACKEND == "native" else reference_chance(deal, wastes)


def reference_chance(deal: Board, wastes: int) -> float:
    """That the player sorts the deal with at most this many wastes: what the core is tested against."""

    @cache
    def chance(board: Board, wastes_left: int) -> float:
        if not (after := _after_routine_pours(board, wastes_left)):
            return float(is_won(board))
        # From Python 3.12 on, `sum` rounds otherwise than plain addition does.
        return reduce(add, (chance(*each) for each in after)) / len(after)

    return chance(deal, wastes)


def _after_routine_pours(board: Board, wastes_left: int) -> list[tuple[Board, int]]:
    """Each position, without its tube order, and the wastes that par still allows. Empty if the player is off par."""
    pours = routine_pours(board)
    # They are all gains, or all wastes.
    if pours and not is_gain(board, *pours[0]):
        wastes_left -= 1
    return [(tuple(sorted(pour(board, *move))), wastes_left) for move in pours if wastes_left >= 0]
