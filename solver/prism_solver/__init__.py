"""The rules of Prism Sort, and searches that prove the least number of pours.

>>> len(solve(parse_board("ABCA/BBCA/CABC/-/-")))
10

Public: parse_board, format_board, solve, survey, Budget, BoardError, OverBudgetError and BACKEND.
The other names serve the server and the clients, and may change.
"""

from prism_solver.budget import Budget, OverBudgetError
from prism_solver.dealing import SIZES, shuffle_deal
from prism_solver.notation import BoardError, format_board, parse_board
from prism_solver.rules import CAPACITY, Board, IllegalPourError, Pour, is_won, legal_pours, pour, sorted_tubes
from prism_solver.sameness import is_same_deal
from prism_solver.search import BACKEND, solve, survey
from prism_solver.table import Survey, UnknownPositionError

__all__ = [
    "BACKEND",
    "CAPACITY",
    "SIZES",
    "Board",
    "BoardError",
    "Budget",
    "IllegalPourError",
    "OverBudgetError",
    "Pour",
    "Survey",
    "UnknownPositionError",
    "format_board",
    "is_same_deal",
    "is_won",
    "legal_pours",
    "parse_board",
    "pour",
    "shuffle_deal",
    "solve",
    "sorted_tubes",
    "survey",
]
