"""The work that solver processes do for the daily."""

from prism_server.games.solver_jobs import fresh_deal
from prism_solver import Board, survey


def deal_in_band(size: str, least: float, most: float) -> tuple[Board, int, float]:
    """A deal, its par and its par chance."""
    while True:
        deal, par = fresh_deal(size)
        chance = survey(deal).par_chance
        if least <= chance < most:
            return deal, par, chance
