"""The work that solver processes do for Rush."""

import random

from prism_solver import Board, shuffle_deal, solve, sorted_tubes
from prism_solver.routine import routine_chance

ROUTINE_CHANCES = 0.3, 0.8
# From the operating system, so that no board tells what a later one will be.
_RNG = random.SystemRandom()


def rush_deal(colours: int) -> tuple[Board, int]:
    least, most = ROUTINE_CHANCES
    while True:
        deal = shuffle_deal(colours, _RNG)
        if not sorted_tubes(deal) and (line := solve(deal)) and least <= routine_chance(deal, len(line)) <= most:
            return deal, len(line)
