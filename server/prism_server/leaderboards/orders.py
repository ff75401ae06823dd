"""Orders of a leaderboard's entries that stand in for the bus's ranking, each for one read."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Protocol

from prism_server.leaderboards import store
from prism_server.platform.bus.interface import Counts
from prism_server.platform.database.engine import Reader

_AFTER_ALL = "~"


class Order(Protocol):
    """The part of `Rankings` that reads. `count` is called first."""

    async def count(self, ranking: str, points: Sequence[str]) -> Counts: ...

    async def page(self, ranking: str, offset: int, limit: int) -> list[str]: ...


class SmallOrder:
    """Entries that are all at hand."""

    def __init__(self, entries: list[str]) -> None:
        self._entries = sorted(entries)

    def __len__(self) -> int:
        return len(self._entries)

    async def count(self, ranking: str, points: Sequence[str]) -> Counts:
        return Counts(0, len(self._entries), [bisect_left(self._entries, point) for point in points])

    async def page(self, ranking: str, offset: int, limit: int) -> list[str]:
        return self._entries[offset : offset + limit]


class StoredOrder:
    """Straight from SQL, which passes over the whole leaderboard once to count for any number of points."""

    def __init__(self, db: Reader) -> None:
        self._db = db
        self._before = {"": 0}

    async def count(self, ranking: str, points: Sequence[str]) -> Counts:
        cuts = sorted({"", *points, _AFTER_ALL})
        between = await store.count_between(self._db, ranking, list(pairwise(cuts)))
        self._before = dict(zip(cuts, accumulate((between[cut] for cut in cuts[:-1]), initial=0), strict=True))
        return Counts(0, self._before[_AFTER_ALL], [self._before[point] for point in points])

    async def page(self, ranking: str, offset: int, limit: int) -> list[str]:
        nearest = min(self._before, key=lambda point: abs(self._before[point] - offset))
        return await store.entries_from(self._db, ranking, nearest, offset - self._before[nearest], limit)
