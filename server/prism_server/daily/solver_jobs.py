"""The work that solver processes do for the daily."""

from prism_server.games.solver_jobs import fresh_deal
from prism_solver import Board, survey


def surveyed_deal(size: str) -> tuple[Board, int, float]:
    """A deal, its par and its par chance."""
    deal, par = fresh_deal(size)
    return deal, par, survey(deal).par_chance
