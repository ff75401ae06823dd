"""When to collect garbage.

A full collection stops a node of 10,000 players for half a second. So whatever lasts as long as a connection or a feed
must end without a reference cycle, and be freed by its reference count. Full collections are then only for the odd
cycle that grows old, such as an exception's, and wait until they are cheap or memory demands one.
"""

import gc
import sys

from prism_server.platform.tasks import BackgroundTasks

_CHECK_EVERY_S = 2
_YOUNG_EVERY_S = 0.2
_NEVER = 2**30
# Python's default of 700 is fewer than the objects of one batch of pours, which would all be scanned for nothing.
_YOUNG_OBJECTS = 5_000
# Fewer than its default of 10, to keep a collection of the middle generation short.
_YOUNG_COLLECTIONS = 2
# An idle node's heap is about as large as this many players'.
_IDLE_HEAP_IN_SOCKETS = 1000
# With no more than these open, a full collection takes some 30 ms.
_FEW_SOCKETS = 500
# More than a player's memory grows by as they play and follow things.
_MOST_GROWTH = 3


class Heap:
    """Counts sockets, to judge what a full collection would cost and find."""

    def __init__(self) -> None:
        self._open = self._closed = 0
        self._least_blocks_per_socket = float("inf")

    def socket_opened(self) -> None:
        self._open += 1

    def socket_closed(self) -> None:
        self._open -= 1
        self._closed += 1

    def claim_collection(self, blocks: int) -> bool:
        """True, once, when many sockets have closed and few are open, or the memory for each socket has trebled."""
        blocks_per_socket = blocks / (self._open + _IDLE_HEAP_IN_SOCKETS)
        self._least_blocks_per_socket = min(self._least_blocks_per_socket, blocks_per_socket)
        is_cheap = self._open <= _FEW_SOCKETS <= self._closed
        if not is_cheap and blocks_per_socket <= _MOST_GROWTH * self._least_blocks_per_socket:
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

    async def collect_young() -> None:
        """Python counts new objects less freed ones, so if as many players go as come, all of them would be young."""
        gc.collect(1 if gc.get_count()[1] else 0)

    tasks.every(_CHECK_EVERY_S, check)
    tasks.every(_YOUNG_EVERY_S, collect_young)
