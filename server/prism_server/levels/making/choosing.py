"""Picks a seeded random deal for each wish of the plan."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from prism_server.levels.making.lessons import TEACHES
from prism_server.levels.making.plan import CHAPTER_LEVELS, LESSONS, Wish, wishes
from prism_server.levels.making.study import Study
from prism_solver import Board, is_same_deal, shuffle_deal, sorted_tubes
from prism_solver.bound import bound
from prism_solver.mistakes import distinct_pours

SEED = "levels"


class Candidate(NamedTuple):
    """A deal, and all that a wish can ask about it."""

    deal: Board
    par: int
    chance: float
    lessons: frozenset[str]
    has_dead_end: bool
    has_wrong_opening: bool


def chapters() -> Iterator[list[Candidate]]:
    """In order. None depends on a later one, so the first can be made alone."""
    stock, rng = _Stock(), random.Random(SEED)
    for chapter, lesson in enumerate(LESSONS):
        levels: list[Candidate] = []
        for wish in wishes(chapter, rng):
            # By a margin, so that the twentieth is the hardest however the chances are rounded.
            ceiling = 0.8 * min(level.chance for level in levels) if len(levels) == CHAPTER_LEVELS - 1 else 1
            levels.append(stock.take(wish, lesson, ceiling))
        yield levels


def examine(deal: Board) -> Candidate | None:
    """None if it begins with a sorted tube, or routine play is never on par."""
    if sorted_tubes(deal):
        return None
    study = Study(deal)
    if not (par := study.pours_left(deal)) or not (chance := study.routine_chance()):
        return None
    return Candidate(
        deal,
        par,
        chance,
        lessons=frozenset(lesson for lesson, teaches in TEACHES.items() if teaches(study)),
        has_dead_end=study.table.finishable < study.table.positions,
        has_wrong_opening=any(study.is_mistake(deal, move) for move in distinct_pours(deal)),
    )


class _Stock:
    """Deals by size. Examining is what takes the time, so those that one level passes over wait for another."""

    def __init__(self) -> None:
        self._waiting: defaultdict[int, list[Board]] = defaultdict(list)
        self._dealers: dict[int, random.Random] = {}
        self._examine = cache(examine)
        self._taken: list[Candidate] = []

    def take(self, wish: Wish, lesson: str, ceiling: float) -> Candidate:
        """One that suits, and is near the wish's chance."""
        waiting = self._waiting[wish.colours]
        dealer = self._dealers.setdefault(wish.colours, random.Random(f"{SEED} {wish.colours}"))

        def suiting(deals: list[Board]) -> list[Candidate]:
            # No par is below the bound, which saves examining most deals for a short level.
            short = [deal for deal in deals if bound(deal) <= wish.most_par]
            return [
                each
                for each in map(self._examine, short)
                if each and lesson in each.lessons and each.chance <= ceiling and _grants(each, wish)
                if self._is_new(each)
            ]

        def miss(each: Candidate) -> float:
            # Rounded, so that the last bits of a sum never break a tie.
            return round(abs(_log_odds(each.chance) - _log_odds(wish.chance)), 6)

        suitable = suiting(waiting)
        dealt = 0
        # The longer the search the less exact it is, and sooner so for large deals, which are slow to examine.
        while not suitable or miss(best := min(suitable, key=miss)) > 0.2 + dealt * wish.colours**2 / 12_000:
            dealt += 1
            waiting.append(shuffle_deal(wish.colours, dealer))
            suitable += suiting(waiting[-1:])
        waiting.remove(best.deal)
        self._taken.append(best)
        return best

    def _is_new(self, each: Candidate) -> bool:
        return not any(
            other.par == each.par and math.isclose(other.chance, each.chance) and is_same_deal(other.deal, each.deal)
            for other in self._taken
        )


def _grants(each: Candidate, wish: Wish) -> bool:
    return (
        (each.chance == 1) == (wish.chance == 1)
        and each.chance >= wish.least_chance
        and each.par <= wish.most_par
        and not (wish.no_dead_end and each.has_dead_end)
        and not (wish.no_wrong_opening and each.has_wrong_opening)
    )


def _log_odds(chance: float) -> float:
    """On this scale 1% is as far from 2% as 98% is from 99%."""
    return math.log(chance / (1.001 - chance))
