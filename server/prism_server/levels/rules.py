"""A player's stars, and how a try that was made with no network joins their game."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol import replies
from prism_server.games.kinds import TRAITS, Traits
from prism_server.games.rules import Action
from prism_server.levels.level_list import COUNT, LESSONS
from prism_solver import Pour

TRAITS["level"] = Traits(for_learning=True, retried=True, deals_own_boards=True)


class Progress(NamedTuple):
    """A digit of `stars` for each level up to the highest sorted; the `last` one sorted, and its stars before that."""

    stars: str = ""
    last: int = 0
    stars_before: int = 0

    @property
    def digits(self) -> str:
        return self.stars.ljust(COUNT, "0")

    @property
    def next(self) -> int | None:
        """The first unsorted level after the last one sorted, going round from the end."""
        return self.digits.find("0", self.last) + 1 or self.digits.find("0") + 1 or None

    def best(self, level: int) -> int:
        return int(self.digits[level - 1])

    def after_win(self, level: int, stars: int) -> "Progress":
        digits, before = self.digits, self.best(level)
        return Progress(f"{digits[: level - 1]}{max(before, stars)}{digits[level:]}".rstrip("0"), level, before)

    def totals(self) -> replies.LevelTotals:
        counts = {stars: self.stars.count(str(stars)) for stars in (1, 2, 3)}
        return replies.LevelTotals(self.next, sum(counts.values()), sum(stars * n for stars, n in counts.items()))

    def reply(self) -> replies.Levels:
        return replies.Levels(self.next, self.last or None, self.digits, LESSONS, self.totals())


def tries_in(log: Sequence[Action]) -> list[list[Action]]:
    """The stretches between resets. The last may be empty."""
    tries: list[list[Action]] = [[]]
    for action in log:
        if action.kind == "reset":
            tries.append([])
        else:
            tries[-1].append(action)
    return tries


def missing_actions(log: Sequence[Action], won_try: list[Action], par: int) -> list[Action]:
    """What the log lacks of a try: nothing if it has it, the rest if it ends with its start, or else all of it."""
    wanted, tries = _steps(won_try), [_steps(each) for each in tries_in(log)]
    if wanted in tries:
        return []
    begun = len(tries[-1])
    return won_try[begun:] if wanted[:begun] == tries[-1] else [Action(0, "reset", None, None, par, 0), *won_try]


def _steps(actions: Sequence[Action]) -> list[tuple[str, Pour | None]]:
    return [(action.kind, action.pour if action.kind == "pour" else None) for action in actions]
