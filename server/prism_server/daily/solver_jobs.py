"""The work that solver processes do for the daily."""

from prism_server.games.solver_jobs import deal_with_chance
from prism_solver import SIZES, Board


def deal_in_band(size: str, least: float, most: float) -> tuple[Board, int] | None:
    """One try. If its routine chance is in the band: the deal and its par."""
    deal, par, chance = deal_with_chance(SIZES[size])
    return (deal, par) if least <= chance < most else None
