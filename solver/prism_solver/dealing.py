"""The sizes of the game, and shuffling a deal."""

import random

from prism_solver.notation import COLOUR_LETTERS, MAX_COLOURS
from prism_solver.rules import CAPACITY, Board

# Each size's number of colours.
SIZES: dict[str, int] = {"easy": 4, "medium": 6, "hard": 8, "expert": 10}
SPARE_TUBES = 2


def shuffle_deal(colours: int, rng: random.Random) -> Board:
    """A full tube for each colour and two empty ones. Nothing is searched, so it may be unsortable."""
    if not 1 <= colours <= MAX_COLOURS:
        raise ValueError(f"A deal has 1 to {MAX_COLOURS} colours, not {colours}.")
    balls = [letter for letter in COLOUR_LETTERS[:colours] for _ in range(CAPACITY)]
    rng.shuffle(balls)
    filled = tuple("".join(balls[floor : floor + CAPACITY]) for floor in range(0, len(balls), CAPACITY))
    return filled + ("",) * SPARE_TUBES
