"""When to run a full garbage collection.

Python runs a full collection whenever enough objects have reached its oldest generation, even if they have since been
freed. Each idle connection holds a future that gets that old, so a full node would pause for half a second again and
again, and find nothing. Long-lived cycles come from closed sockets, inside asyncio and websockets. So automatic full
collections are turned off, and one is run when many sockets have closed.
"""

import gc
import sys

from prism_server.platform.tasks import BackgroundTasks

_CHECK_EVERY_S = 2
_NEVER = 2**30
# Python's default of 700 is fewer than the objects of one batch of pours, which would all be scanned for nothing.
_YOUNG_OBJECTS = 5_000
# Fewer than its default of 10, to keep a collection of the middle generation short.
_YOUNG_COLLECTIONS = 2
# An idle node's heap is about as large as this many players'.
_IDLE_HEAP_IN_SOCKETS = 1000


class Heap:
    """Counts sockets, to judge how much garbage the heap holds."""

    def __init__(self) -> None:
        self._open = self._closed = 0
        self._least_blocks_per_socket = float("inf")

    def socket_opened(self) -> None:
        self._open += 1

    def socket_closed(self) -> None:
        self._open -= 1
        self._closed += 1

    def claim_collection(self, blocks: int) -> bool:
        """True, once, when half the sockets have turned over or the memory for each socket has doubled."""
        size = self._open + _IDLE_HEAP_IN_SOCKETS
        self._least_blocks_per_socket = min(self._least_blocks_per_socket, blocks / size)
        # The second test catches cycles from any other source.
        if self._closed < size / 2 and blocks / size <= 2 * self._least_blocks_per_socket:
            return False
        self._closed, self._least_blocks_per_socket = 0, float("inf")
        return True


HEAP = Heap()


def collect_when_worthwhile(tasks: BackgroundTasks) -> None:
    gc.set_threshold(_YOUNG_OBJECTS, _YOUNG_COLLECTIONS, _NEVER)
    # The program itself is most of an idle node's heap, and is never garbage.
    gc.collect()
    gc.freeze()

    async def check() -> None:
        if HEAP.claim_collection(sys.getallocatedblocks()):
            gc.collect()

    tasks.every(_CHECK_EVERY_S, check)
