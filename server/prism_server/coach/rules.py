"""How hard a drill is, what an answer does to the rating, and which of a game's mistakes come back."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from prism_solver import Board, Pour
from prism_solver.mistakes import Why
from prism_solver.routine import routine_pours

KINDS: tuple[Why, ...] = get_args(Why)
FIRST_RATING, LEAST_RATING = 1000, 400
# By then a daily's ranks have closed for everybody, however early in its day it was played.
RETURNS_IN_DAYS = 2
# What a dead end is said to cost, in moves. Fewest has no figure for it.
DEAD_END_COST = 3

_RETURNING_PER_GAME = 3
_QUICKLY_RATED_DRILLS = 10


class Drill(NamedTuple):
    """A position, its pours left, and the mistake that it invites. One of the player's own has no `difficulty`."""

    id: str
    tubes: str
    fewest: int
    why: Why
    difficulty: int | None


class DrillState(NamedTuple):
    """A player's rating, and their latest drill with its answer."""

    rating: int = FIRST_RATING
    answered: int = 0
    drill: Drill | None = None
    answer: Pour | None = None
    rating_change: int | None = None

    @property
    def open_drill(self) -> Drill | None:
        return self.drill if self.answer is None else None

    def after(self, answer: Pour, *, right: bool) -> "DrillState":
        """Elo's rule. A mistake of their own is not rated, since they may have seen its answer."""
        answered = self._replace(answered=self.answered + 1, answer=answer)
        if self.drill is None or self.drill.difficulty is None:
            return answered
        expected = 1 / (1 + 10 ** ((self.drill.difficulty - self.rating) / 400))
        step = max(1, round((80 if self.answered < _QUICKLY_RATED_DRILLS else 40) * abs(right - expected)))
        rating = max(LEAST_RATING, self.rating + (step if right else -step))
        return answered._replace(rating=rating, rating_change=rating - self.rating)


class Mistake(NamedTuple):
    """The board before a costly pour."""

    tubes: str
    why: Why
    cost: int


class Tally(NamedTuple):
    """Mistakes, and the moves that they cost, in the order of `KINDS`."""

    counts: list[int]
    costs: list[int]


def difficulty(board: Board, pours_left: int, cost_of: dict[Pour, int | None]) -> int:
    """On the rating's scale. It grows with how far there is to see, and with the wrong pours that look right."""
    routine = set(routine_pours(board))
    tempting = sum(cost != 0 for move, cost in cost_of.items() if move in routine)
    is_against_routine = all(cost != 0 for move, cost in cost_of.items() if move in routine)
    return 500 + 30 * pours_left + 20 * len(cost_of) + 100 * tempting + 200 * is_against_routine


def tally(mistakes: list[Mistake]) -> Tally:
    by_kind = [[each.cost for each in mistakes if each.why == kind] for kind in KINDS]
    return Tally([len(costs) for costs in by_kind], [sum(costs) for costs in by_kind])


def worth_returning(mistakes: Iterable[Mistake]) -> list[Mistake]:
    """The costliest few positions of a game."""
    worst: dict[str, Mistake] = {}
    for each in sorted(mistakes, key=lambda each: -each.cost):
        worst.setdefault(each.tubes, each)
    return list(worst.values())[:_RETURNING_PER_GAME]
