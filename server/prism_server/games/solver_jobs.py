"""The work that solver processes do for games."""

import random
import time

from prism_server.platform import limits
from prism_solver import SIZES, Board, Budget, OverBudgetError, Pour, shuffle_deal, solve, sorted_tubes

# From the operating system: nothing in the source, and no earlier deal, tells what a later one will be.
_RNG = random.SystemRandom()


def best_line(board: Board, max_bytes: int | None) -> list[Pour] | None:
    return solve(board, Budget() if max_bytes is None else Budget(max_bytes=max_bytes))


def timed_best_line(board: Board, max_seconds: float) -> tuple[list[Pour] | None, bool, float]:
    """The line, whether the search finished, and the seconds that it took."""
    began = time.monotonic()
    try:
        return solve(board, Budget(limits.SLOW_SOLVE_BYTES, max_seconds)), True, time.monotonic() - began
    except OverBudgetError:
        return None, False, time.monotonic() - began


def fresh_deal(size: str) -> tuple[Board, int]:
    while True:
        deal = shuffle_deal(SIZES[size], _RNG)
        if not sorted_tubes(deal) and (line := solve(deal)):
            return deal, len(line)
