"""The orders of packed leaderboards. They seldom change, so a node reads one whole, and keeps it for its version."""

import asyncio

from cachetools import LRUCache
from sortedcontainers import SortedList

from prism_server.leaderboards import limits, store
from prism_server.leaderboards.orders import SmallOrder
from prism_server.platform import costs
from prism_server.platform.database.engine import Reader


class PackedOrders:
    """Those that were read last."""

    def __init__(self, db: Reader) -> None:
        self._db = db
        most = limits.CACHED_PACKED_ENTRIES
        self._kept: LRUCache[tuple[str, int], SmallOrder] = LRUCache(most, lambda order: min(most, len(order) + 1))
        # One at a time, which bounds their memory, and lets those who want the same one share the work.
        self._reading = asyncio.Lock()

    def has(self, name: str, version: int) -> bool:
        return (name, version) in self._kept

    async def of(self, name: str, version: int) -> SmallOrder:
        """It has at least the changes up to that version."""
        if not self.has(name, version):
            async with self._reading:
                if not self.has(name, version):
                    with costs.as_a_long_query():
                        order = await self._read(name, version)
                    for outdated in [key for key in self._kept if key[0] == name]:
                        del self._kept[outdated]
                    self._kept[name, version] = order
        return self._kept[name, version]

    async def _read(self, name: str, version: int) -> SmallOrder:
        by_player, order = dict[str, str](), SortedList[str]()
        async for entries in store.all_entries(self._db, name, version):
            for player, entry in entries.items():
                if player in by_player:
                    order.remove(by_player[player])
                by_player[player] = entry
                order.add(entry)
            await asyncio.sleep(0)
        return SmallOrder(list(order))
