"""When to look for reference cycles in the whole heap.

Python does so whenever enough objects have grown old, even if they have since been freed. A connection's future lives
until its player's next pour, so a full node would stop for a large part of a second again and again, and find nothing.
Here the whole heap is searched only once it has really grown.
"""

import gc
import sys

from prism_server.chores import Chores

_CHECK_EVERY_S = 2
_GROWTH = 1.25
_NEVER = 2**30


def collect_on_growth(chores: Chores) -> None:
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)
    least = sys.getallocatedblocks()

    async def check() -> None:
        nonlocal least
        blocks = sys.getallocatedblocks()
        least = min(least, blocks)
        # Allocators other than Python's own report no blocks at all.
        if blocks > least * _GROWTH or not blocks:
            gc.collect()
            least = sys.getallocatedblocks()

    chores.every(_CHECK_EVERY_S, check)
