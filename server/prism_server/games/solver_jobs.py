"""The work that solver processes do for games."""

import random
import time
from contextlib import suppress
from functools import cache

from prism_server.games import limits
from prism_solver import (
    SIZES,
    Board,
    Budget,
    OverBudgetError,
    Pour,
    legal_pours,
    pour,
    shuffle_deal,
    solve,
    sorted_tubes,
)
from prism_solver.mistakes import PoursLeft, RunsOut, where_room_runs_out
from prism_solver.routine import routine_chance

# From the operating system: nothing in the source, and no earlier deal, tells what a later one will be.
_RNG = random.SystemRandom()


def best_line(board: Board, max_bytes: int | None) -> list[Pour] | None:
    return solve(board, Budget() if max_bytes is None else Budget(max_bytes=max_bytes))


def first_best_pours(board: Board, most: int) -> list[Pour]:
    """The start of the line that a survey's `best_pour` would give."""
    line: list[Pour] = []
    left = pours_left(board) or 0
    for left_after in reversed(range(max(0, left - most), left)):
        line.append(next(move for move in legal_pours(board) if pours_left(pour(board, *move)) == left_after))
        board = pour(board, *line[-1])
    return line


def pours_left(board: Board) -> int | None:
    return None if (line := solve(board)) is None else len(line)


def timed_best_line(board: Board, max_seconds: float) -> tuple[list[Pour] | None, bool, float]:
    """The line, whether the search finished, and the seconds that it took."""
    began = time.monotonic()
    try:
        return solve(board, Budget(limits.SLOW_SOLVE_BYTES, max_seconds)), True, time.monotonic() - began
    except OverBudgetError:
        return None, False, time.monotonic() - began


def fresh_deal(size: str, rng: random.Random | None = None) -> tuple[Board, int]:
    return deal_with_chance(SIZES[size], rng)[:2]


def deal_with_chance(colours: int, rng: random.Random | None = None) -> tuple[Board, int, float]:
    """A deal on which routine play can fail, its par, and its routine chance."""
    while True:
        deal = shuffle_deal(colours, rng or _RNG)
        if not sorted_tubes(deal) and (line := solve(deal)) and (chance := routine_chance(deal, len(line))) < 1:
            return deal, len(line), chance


def metered_pours_left() -> PoursLeft:
    """For one job of many searches, on boards that may be anybody's. It raises OverBudgetError in time for the pool."""
    deadline = time.monotonic() + limits.COACHING_SEARCH_S

    @cache
    def of_position(position: Board) -> int | None:
        line = solve(position, Budget(limits.SLOW_SOLVE_BYTES, max(0, deadline - time.monotonic())))
        return None if line is None else len(line)

    return lambda board: of_position(tuple(sorted(board)))


def continuations(blocks: list[tuple[Board, Pour]]) -> list[RunsOut]:
    """Of the first ones, as far as the time allows."""
    found, left = [], metered_pours_left()
    with suppress(OverBudgetError):
        for board, move in blocks:
            found.append(where_room_runs_out(board, move, left))
    return found
