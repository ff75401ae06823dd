"""The searches on the C core. Importing this fails where the core was not built."""

from dataclasses import dataclass, field

import prism_solver._core as _core
from prism_solver.budget import Budget, out_of_memory, out_of_time
from prism_solver.notation import BoardError, check_board
from prism_solver.rules import Board, Pour
from prism_solver.table import Survey, UnknownPositionError

# Status in core/meter.h, and NOT_IN_TABLE in core/table.h.
_OUT_OF_MEMORY, _OUT_OF_TIME = 1, 2
_NOT_IN_TABLE = -1


def solve(board: Board, budget: Budget) -> list[Pour] | None:
    status, pours, _ = _core.solve(board, budget.max_bytes, budget.max_seconds)
    if status:
        raise _explain(status, board, budget)
    return pours


@dataclass(frozen=True, eq=False)
class NativeSurvey(Survey):
    """A survey held as the C core's table."""

    _table: bytes = field(repr=False)

    @property
    def nbytes(self) -> int:
        return len(self._table)

    def fewest(self, board: Board) -> int | None:
        left = _core.look_up(self._table, board)
        if left == _NOT_IN_TABLE:
            check_board(board)
            raise UnknownPositionError
        return left


def survey(board: Board, budget: Budget) -> Survey:
    status, positions, finishable, table = _core.survey(board, budget.max_bytes, budget.max_seconds)
    if status:
        raise _explain(status, board, budget)
    return NativeSurvey(positions, finishable, table)


def routine_chance(board: Board, wastes: int, budget: Budget) -> float:
    status, chance = _core.routine_chance(board, budget.max_bytes, budget.max_seconds, wastes)
    if status:
        raise _explain(status, board, budget)
    return chance


def _explain(status: int, board: Board, budget: Budget) -> Exception:
    if status == _OUT_OF_MEMORY:
        return out_of_memory(budget)
    if status == _OUT_OF_TIME:
        return out_of_time(budget)
    # The core checks every board before it searches, far faster than Python could; Python words the refusal.
    check_board(board)
    return BoardError("The solver's core cannot read this board.")
