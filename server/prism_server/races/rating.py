"""Ratings: openskill's Plackett-Luce model, shown on a scale that starts at 1500."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

# Only those that the player saw through count, or five resignations would do.
PROVISIONAL_RACES = 5
# A rival who has made fewer, and so never really raced, gives no rating.
LEAST_POURS_TO_GIVE = 3
# The most that can be reached by wins which a second window could have arranged.
UNPROVEN_CAP = 1700
# The model gives a little for every win, so the weakest bot could otherwise carry a patient player to the top.
MOST_ABOVE_BOT = 700
_MODEL = PlackettLuce()
_POINTS_PER_MU = 40


class Skill(NamedTuple):
    """The model's estimate of a player, and its uncertainty."""

    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        return max(0, round(1500 + (self.mu - 25) * _POINTS_PER_MU))

    @classmethod
    def fixed_at(cls, rating: int) -> "Skill":
        """A house bot's, about which there is no doubt."""
        return cls(sigma=0).plus(rating - cls().rating)

    def plus(self, points: int) -> "Skill":
        return self._replace(mu=self.mu + points / _POINTS_PER_MU)


def capped(before: Skill, after: Skill, cap: int) -> Skill:
    """A gain stops at the cap. One who was above it already stays where they were."""
    return after.plus(min(0, max(before.rating, cap) - after.rating))


def after_race(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    """A lower rank is better, and equal ranks are a tie."""
    teams = [[_MODEL.rating(mu=skill.mu, sigma=skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[float(rank) for rank in ranks])
    return [Skill(player.mu, player.sigma) for (player,) in rated]
