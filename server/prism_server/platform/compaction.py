"""Making old data small, a little at a time. It changes no reply, and any number of processes may be at it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable

from prism_server.platform import days, limits
from prism_server.platform.clock import Clock

# Given the moment before which data is old, it yields after each short transaction how many things that dealt with.
Packer = Callable[[int], AsyncIterator[int]]

# A node rests for this many times as long as it has worked, so that a backlog leaves players most of its time.
_REST_FOR_PLAYERS = 4.0


class Compaction:
    """Runs the packers that features have added."""

    def __init__(self, settled_now: Clock) -> None:
        self._settled_now = settled_now
        self._packers: dict[str, Packer] = {}

    def add(self, counted: str, packer: Packer) -> None:
        """`counted` says, for the operator, what its numbers are."""
        self._packers[counted] = packer

    async def run(self, rest: float = _REST_FOR_PLAYERS) -> dict[str, int]:
        before = self._settled_now() - limits.PACKED_AFTER_DAYS * days.DAY_MS
        totals = dict.fromkeys(self._packers, 0)
        for counted, packer in self._packers.items():
            began = time.monotonic()
            async for count in packer(before):
                totals[counted] += count
                await asyncio.sleep(rest * (time.monotonic() - began))
                began = time.monotonic()
        return totals
