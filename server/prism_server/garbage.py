"""When to look for reference cycles in the whole heap.

Python does so whenever enough objects have grown old, even if they have since been freed. A connection's future lives
until its player's next pour, so a full node would stop for half a second again and again, and find nothing. The old
cycles that there are belong to closed sockets, inside asyncio and websockets; so those decide when to search.
"""

import gc
import sys

from prism_server.chores import Chores

_CHECK_EVERY_S = 2
_NEVER = 2**30
# An idle node's heap is about as large as this many players'.
_IDLE_HEAP_IN_SOCKETS = 1000


class Heap:
    def __init__(self) -> None:
        self._open = self._closed = 0
        self._leanest = float("inf")

    def socket_opened(self) -> None:
        self._open += 1

    def socket_closed(self) -> None:
        self._open -= 1
        self._closed += 1

    def take_turn_to_search(self, blocks: int) -> bool:
        """True once a search would repay its pause. Growth that more players explain is no reason for one."""
        size = self._open + _IDLE_HEAP_IN_SOCKETS
        self._leanest = min(self._leanest, blocks / size)
        # The second test catches cycles from any other source.
        if self._closed < size / 2 and blocks / size <= 2 * self._leanest:
            return False
        self._closed, self._leanest = 0, float("inf")
        return True


HEAP = Heap()


def collect_when_worthwhile(chores: Chores) -> None:
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)

    async def check() -> None:
        if HEAP.take_turn_to_search(sys.getallocatedblocks()):
            gc.collect()

    chores.every(_CHECK_EVERY_S, check)
