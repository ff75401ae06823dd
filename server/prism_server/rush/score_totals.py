"""A player's best Rush of each day, and how many have scored."""

from bisect import bisect_left
from operator import attrgetter

from msgspec import Struct

from prism_protocol import replies
from prism_server.platform.database.engine import Row
from prism_server.rush import limits

NAME = "rushes"


class ScoreTotals(Struct, array_like=True):
    """Of the rows of `store.scores`."""

    best: int = 0
    runs: int = 0
    # Oldest first.
    days: list[replies.RushDay] = []

    def add(self, row: Row) -> None:
        _, day, score = row
        if not score:
            return
        self.best, self.runs = max(self.best, score), self.runs + 1
        place = bisect_left(self.days, day, key=attrgetter("day"))
        if place == len(self.days) or self.days[place].day != day:
            self.days.insert(place, replies.RushDay(day, score))
        self.days[place].score = max(self.days[place].score, score)
        del self.days[: -limits.RUSH_DAYS]

    def shown(self) -> replies.RushTotals | None:
        return replies.RushTotals(self.best, self.runs, self.days) if self.runs else None
