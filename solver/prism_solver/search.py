"""The two searches, on the backend that this process uses."""

import os

from prism_solver.budget import Budget
from prism_solver.rules import Board, Pour
from prism_solver.table import Survey


def _choose_backend() -> str:
    if os.environ.get("PRISM_SOLVER") == "python":
        return "python"
    try:
        import prism_solver.native  # noqa: F401
    except ImportError:
        return "python"
    return "native"


BACKEND = _choose_backend()

if BACKEND == "native":
    from prism_solver.native import solve as _solve
    from prism_solver.native import survey as _survey
else:
    from prism_solver.reference import solve as _solve
    from prism_solver.reference import survey as _survey

_DEFAULT_BUDGET = Budget()


def solve(board: Board, budget: Budget = _DEFAULT_BUDGET) -> list[Pour] | None:
    """A shortest list of pours that sorts the board, or None when it is proven that none does.

    Raises BoardError for what is not a board, and OverBudgetError if the budget runs out first.
    """
    return _solve(board, budget)


def survey(board: Board, budget: Budget = _DEFAULT_BUDGET) -> Survey:
    """A table of the least number of pours from every position that the board can reach. Raises as `solve` does."""
    return _survey(board, budget)
