"""The bus of a server that is one process."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sortedcontainers import SortedList

from prism_server import limits
from prism_server.bus.interface import Counted
from prism_server.bus.listeners import Listeners


@dataclass
class _Index:
    version: int = 0
    order: SortedList[str] = field(default_factory=SortedList)
    by_player: dict[str, str] = field(default_factory=dict)


class LocalRankings:
    def __init__(self) -> None:
        self._indexes: dict[str, _Index] = {}

    def _used(self, board: str) -> _Index:
        if board not in self._indexes:
            return _Index()
        index = self._indexes[board] = self._indexes.pop(board)
        return index

    async def count(self, board: str, points: Sequence[str]) -> Counted:
        index = self._used(board)
        return Counted(index.version, len(index.order), [index.order.bisect_left(point) for point in points])

    async def page(self, board: str, offset: int, limit: int) -> list[str]:
        return list(self._used(board).order.islice(offset, offset + limit))

    async def update(self, board: str, since: int, version: int, entries: Mapping[str, str | None]) -> int:
        index = self._used(board)
        if index.version != since:
            return index.version
        for player, entry in entries.items():
            if (old := index.by_player.pop(player, None)) is not None:
                index.order.remove(old)
            if entry is not None:
                index.by_player[player] = entry
                index.order.add(entry)
        index.version = version
        self._indexes[board] = index
        if len(self._indexes) > limits.CACHED_RANKINGS:
            del self._indexes[next(iter(self._indexes))]
        return version

    async def forget(self, board: str) -> None:
        self._indexes.pop(board, None)


class NoOtherNodes:
    async def exchange(self, subject: str, notice: bytes, lasts_ms: int) -> list[bytes]:
        return []


class LocalBus(Listeners):
    def __init__(self) -> None:
        super().__init__()
        self.rankings = LocalRankings()
        self.notices = NoOtherNodes()

    def publish(self, topic: str, payload: bytes = b"") -> None:
        self._deliver_soon(topic, payload)

    async def close(self) -> None:
        self._listeners.clear()
