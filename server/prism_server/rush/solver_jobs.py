"""The work that solver processes do for Rush."""

from prism_server.games.solver_jobs import deal_with_chance
from prism_solver import Board

_LEAST_CHANCE, _MOST_CHANCE = 0.3, 0.8


def rush_deal(colours: int) -> tuple[Board, int]:
    while True:
        deal, par, chance = deal_with_chance(colours)
        if _LEAST_CHANCE <= chance <= _MOST_CHANCE:
            return deal, par
