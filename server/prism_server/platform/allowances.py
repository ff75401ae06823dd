"""Each player's and each address's share of the node's work. Past it their requests wait, and none is refused."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from cachetools import LRUCache

from prism_server.platform import limits
from prism_server.platform.buckets import Bucket
from prism_server.platform.costs import ClientGoneError, Meter
from prism_server.platform.limits import Rate
from prism_server.platform.networks import Venues

T = TypeVar("T")

# How soon a request that waits notices that its client has gone, or that the node is stopping.
_LOOK_EVERY_S = 0.2


class _Allowance:
    """A cost is known only afterwards, so only so many requests may run up theirs at once."""

    __slots__ = ("loop", "other", "turns")

    def __init__(self, loop: Rate, other: Rate, at_once: int, factor: int = 1) -> None:
        self.loop, self.other = (
            Bucket(Rate(rate.per_second * factor, rate.burst * factor), time.monotonic()) for rate in (loop, other)
        )
        self.turns = asyncio.Semaphore(at_once * factor)

    def debt_s(self) -> float:
        now = time.monotonic()
        return max(self.loop.debt_s(now), self.other.debt_s(now))


class Allowances:
    """They outlast connections, so a new one brings nothing more."""

    def __init__(self, venues: Venues, *, enforced: bool) -> None:
        self._venues, self.enforced = venues, enforced
        self._players: LRUCache[str, _Allowance] = LRUCache(limits.REMEMBERED_BUCKETS)
        self._addresses: LRUCache[str, _Allowance] = LRUCache(limits.REMEMBERED_BUCKETS)

    def bill(self, player: str | None, address: str, is_wanted: Callable[[], bool] | None) -> "Bill":
        if not self.enforced:
            return Bill(self, (), is_wanted)
        if (of_address := self._addresses.get(address)) is None:
            rates, factor = (
                (limits.LOOP_SECONDS_PER_ADDRESS, limits.OTHER_SECONDS_PER_ADDRESS),
                self._venues.factor(address),
            )
            of_address = self._addresses[address] = _Allowance(*rates, limits.REQUESTS_AT_ONCE_PER_ADDRESS, factor)
        if player is None:
            return Bill(self, (of_address,), is_wanted)
        if (own := self._players.get(player)) is None:
            rates = limits.LOOP_SECONDS_PER_PLAYER, limits.OTHER_SECONDS_PER_PLAYER
            own = self._players[player] = _Allowance(*rates, limits.REQUESTS_AT_ONCE_PER_PLAYER)
        # Their own first, so that one who waits for it takes no turn from their neighbours.
        return Bill(self, (own, of_address), is_wanted)


class Bill(Meter):
    """The meter of one request, and the allowances that pay for it."""

    __slots__ = ("_allowances", "_payers")

    def __init__(
        self, allowances: Allowances, payers: Sequence[_Allowance], is_wanted: Callable[[], bool] | None
    ) -> None:
        super().__init__(is_wanted)
        self._allowances, self._payers = allowances, payers

    async def run_in_turn(self, begin: Callable[[], Awaitable[T]]) -> T:
        taken = []
        try:
            for payer in self._payers:
                await payer.turns.acquire()
                taken.append(payer)
                await self._wait_for(payer)
            if self.is_abandoned:
                raise ClientGoneError
            return await self.run_at_once(begin())
        finally:
            for payer in taken:
                payer.turns.release()

    async def run_at_once(self, work: Awaitable[T]) -> T:
        try:
            return await self.run(work)
        finally:
            self._settle()

    async def pay(self) -> None:
        self._settle()
        for payer in self._payers:
            await self._wait_for(payer)

    def _settle(self) -> None:
        now = time.monotonic()
        for payer in self._payers:
            payer.loop.spend(now, self.loop_s)
            payer.other.spend(now, self.other_s)
        self.loop_s = self.other_s = 0

    async def _wait_for(self, payer: _Allowance) -> None:
        while self._allowances.enforced and (wait_s := payer.debt_s()):
            if self.is_abandoned:
                raise ClientGoneError
            await asyncio.sleep(min(wait_s, _LOOK_EVERY_S))
