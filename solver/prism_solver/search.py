"""The two searches, on the backend that this process uses."""

from prism_solver import reference as _backend
from prism_solver.budget import Budget
from prism_solver.rules import Board, Pour
from prism_solver.table import Survey

BACKEND: str = "python"

_DEFAULT_BUDGET = Budget()


def solve(board: Board, budget: Budget = _DEFAULT_BUDGET) -> list[Pour] | None:
    """A shortest list of pours that sorts the board, or None when it is proven that none does.

    Raises BoardError for what is not a board, and OverBudgetError if the budget runs out first.
    """
    return _backend.solve(board, budget)


def survey(board: Board, budget: Budget = _DEFAULT_BUDGET) -> Survey:
    """A table of the least number of pours from every position that the board can reach. Raises as `solve` does."""
    return _backend.survey(board, budget)
