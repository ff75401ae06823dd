"""The work that solver processes do."""

import random
import time

from prism_protocol.fields import Size
from prism_server import limits
from prism_server.logic.difficulty import daily_band
from prism_solver import SIZES, Board, Budget, OverBudgetError, Pour, Survey, shuffle_deal, solve, sorted_tubes, survey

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


def table(deal: Board) -> Survey:
    return survey(deal)


def fresh_deal(size: Size) -> tuple[Board, int]:
    while True:
        deal = shuffle_deal(SIZES[size], _RNG)
        if not sorted_tubes(deal) and (line := solve(deal)):
            return deal, len(line)


def daily_deal(size: Size, harder: bool) -> tuple[Board, int, float]:
    """A deal, its par and its par chance, which is in the band for that day."""
    least, most = daily_band(size, harder=harder)
    while True:
        deal, par = fresh_deal(size)
        chance = survey(deal).par_chance
        if least <= chance < most:
            return deal, par, chance
