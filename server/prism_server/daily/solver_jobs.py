"""The work that solver processes do for the daily."""

from prism_server.games.solver_jobs import fresh_deal
from prism_solver import Board
from prism_solver.routine import routine_chance


def deal_in_band(size: str, least: float, most: float) -> tuple[Board, int] | None:
    """One try. If its routine chance is in the band: the deal and its par."""
    deal, par = fresh_deal(size)
    return (deal, par) if least <= routine_chance(deal, par) < most else None
