"""Both searches in plain Python: the specification that the C core is tested against, and its stand-in.

Nothing is pruned here, so that the core's pruning has something independent to agree with.
"""

import sys
import time
from dataclasses import dataclass, field

from prism_solver.bound import is_gain
from prism_solver.budget import Budget, out_of_memory, out_of_time
from prism_solver.notation import check_board
from prism_solver.rules import Board, Pour, is_won, legal_pours, pour
from prism_solver.table import Survey, UnknownPositionError

# Python cannot count its own allocations cheaply, so a search is charged by what it keeps.
# These are upper estimates for 18 tubes, and a test holds them against tracemalloc.
_BYTES_A_POSITION = 400
_BYTES_A_WAITING_POUR = 160
_BYTES_A_LINK = 16

# The pours that led to a position, newest first, sharing their tails.
_Trail = tuple[Pour, "_Trail"] | None


def solve(board: Board, budget: Budget) -> list[Pour] | None:
    """Search in layers, depth first within each: a position in layer n takes n wastes to reach.

    A win in layer n is the bound plus n pours long, so the first win found is a shortest one.
    """
    check_board(board)
    meter = _Meter(budget)
    closed: set[str] = set()
    # A waiting pour is kept with the board it is made on, since all its siblings share that one.
    layer: list[tuple[Board, _Trail]] = [(board, None)]
    while layer:
        next_layer: list[tuple[Board, _Trail]] = []
        while layer:
            before, trail = layer.pop()
            here = pour(before, *trail[0]) if trail else before
            # Closed only now: a position that waits in the next layer may yet be reached in this one.
            if (key := _key(here)) in closed:
                continue
            closed.add(key)
            pours = legal_pours(here)
            meter.spend(_BYTES_A_POSITION + _BYTES_A_WAITING_POUR * len(pours))
            if not pours and is_won(here):
                return _unwind(trail)
            for move in pours:
                (layer if is_gain(here, *move) else next_layer).append((here, (move, trail)))
        layer = next_layer
    return None


@dataclass(frozen=True, eq=False)
class ReferenceSurvey(Survey):
    """A survey held as a dict."""

    _pours_left: dict[str, int | None] = field(repr=False)

    @property
    def nbytes(self) -> int:
        any_key = next(iter(self._pours_left))
        return sys.getsizeof(self._pours_left) + self.positions * sys.getsizeof(any_key)

    def fewest(self, board: Board) -> int | None:
        try:
            # The count rules out a tube with a slash in it, which would pass for two.
            if isinstance(board, tuple) and (key := _key(board)).count("/") == len(board) - 1:
                return self._pours_left[key]
        except (KeyError, TypeError):
            pass
        check_board(board)
        raise UnknownPositionError


def survey(board: Board, budget: Budget) -> Survey:
    """List every reachable position, then walk back from the won one, breadth first."""
    check_board(board)
    meter = _Meter(budget)
    keys = [_key(board)]
    numbers = {keys[0]: 0}
    parents: list[list[int]] = [[]]
    won = []
    for number, key in enumerate(keys):
        here = tuple(key.split("/"))
        pours = legal_pours(here)
        meter.spend(_BYTES_A_LINK * len(pours))
        if not pours and is_won(here):
            won.append(number)
        for move in pours:
            child = _key(pour(here, *move))
            if child not in numbers:
                meter.spend(_BYTES_A_POSITION)
                numbers[child] = len(keys)
                keys.append(child)
                parents.append([])
            parents[numbers[child]].append(number)

    pours_left = dict.fromkeys(won, 0)
    queue = won.copy()
    for number in queue:
        meter.spend(0)
        for parent in parents[number]:
            if parent not in pours_left:
                pours_left[parent] = pours_left[number] + 1
                queue.append(parent)
    table = {key: pours_left.get(number) for number, key in enumerate(keys)}
    return ReferenceSurvey(len(keys), len(queue), table)


class _Meter:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._bytes = 0
        self._deadline = time.monotonic() + budget.max_seconds

    def spend(self, nbytes: int) -> None:
        self._bytes += nbytes
        if self._bytes > self._budget.max_bytes:
            raise out_of_memory(self._budget)
        if time.monotonic() >= self._deadline:
            raise out_of_time(self._budget)


def _key(board: Board) -> str:
    """The whole position, without its tube order."""
    return "/".join(sorted(board))


def _unwind(trail: _Trail) -> list[Pour]:
    pours = []
    while trail:
        move, trail = trail
        pours.append(move)
    return pours[::-1]
