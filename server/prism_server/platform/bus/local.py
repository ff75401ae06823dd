"""The bus of a server that is one process."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cachetools import LRUCache
from sortedcontainers import SortedList

from prism_server.platform import limits
from prism_server.platform.bus.interface import Counts
from prism_server.platform.bus.listeners import Listeners


@dataclass
class _Index:
    version: int = 0
    order: SortedList[str] = field(default_factory=SortedList)
    by_owner: dict[str, str] = field(default_factory=dict)


class LocalRankings:
    """Rankings as sorted lists in memory."""

    def __init__(self) -> None:
        self._indexes: LRUCache[str, _Index] = LRUCache(limits.CACHED_RANKINGS)

    def _index_of(self, ranking: str) -> _Index:
        return self._indexes.get(ranking) or _Index()

    async def count(self, ranking: str, points: Sequence[str]) -> Counts:
        index = self._index_of(ranking)
        return Counts(index.version, len(index.order), [index.order.bisect_left(point) for point in points])

    async def page(self, ranking: str, offset: int, limit: int) -> list[str]:
        return list(self._index_of(ranking).order.islice(offset, offset + limit))

    async def update(self, ranking: str, since: int, version: int, entries: Mapping[str, str | None]) -> int:
        index = self._index_of(ranking)
        if index.version != since:
            return index.version
        for owner, entry in entries.items():
            if (old := index.by_owner.pop(owner, None)) is not None:
                index.order.remove(old)
            if entry is not None:
                index.by_owner[owner] = entry
                index.order.add(entry)
        index.version = version
        self._indexes[ranking] = index
        return version

    async def forget(self, ranking: str) -> None:
        self._indexes.pop(ranking, None)


class NoOtherNodes:
    """The bulletins of a node that is alone."""

    async def exchange(self, subject: str, bulletin: bytes, lasts_ms: int) -> list[bytes]:
        return []


class LocalBus(Listeners):
    """A bus that reaches only this process."""

    reaches_other_nodes = False

    def __init__(self) -> None:
        super().__init__()
        self.rankings = LocalRankings()
        self.bulletins = NoOtherNodes()

    def publish(self, topic: str, payload: bytes = b"") -> None:
        self._deliver_soon(topic, payload)

    def publish_to_others(self, topic: str, payload: bytes) -> None:
        """There are none."""

    async def close(self) -> None:
        self._listeners.clear()
