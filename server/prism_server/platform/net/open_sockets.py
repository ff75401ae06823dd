"""Counts every socket from its accept, for the node and for its address."""

import asyncio
import logging
import time
from collections import OrderedDict

from prism_server.platform import limits, metrics
from prism_server.platform.net.capacity import Capacity
from prism_server.platform.networks import Venues
from prism_server.platform.turned_away import AddressLimit, TurnedAway

log = logging.getLogger(__name__)

_LOG_EVERY_S = 60


class OpenSockets:
    """A socket is an HTTP one until it is let in as a WebSocket. Where room is short, the oldest HTTP one makes way.

    A real request is answered in milliseconds, so the oldest is one that is idle or never finishes. Refusing the newest
    instead would let those keep out every player and health check.
    """

    def __init__(self, capacity: Capacity, venues: Venues, turned_away: TurnedAway, *, limit_addresses: bool) -> None:
        self._turned_away = turned_away
        self._capacity, self._venues, self._limit_addresses = capacity, venues, limit_addresses
        self._websockets: set[asyncio.Transport] = set()
        # Oldest first. The address is None while it is not known, or not limited.
        self._http: OrderedDict[asyncio.Transport, str | None] = OrderedDict()
        self._http_by_address: dict[str, dict[asyncio.Transport, None]] = {}
        self._quiet_until = 0.0

    def accept(self, transport: asyncio.Transport, address: str | None) -> None:
        self._http[transport] = None
        if address is not None:
            self.count_for(transport, address)
        if len(self._http) + len(self._websockets) > self._capacity.sockets:
            self._report_full("made_way")
            self._drop(next(iter(self._http)))

    def count_for(self, transport: asyncio.Transport, address: str) -> None:
        """At the accept or, for a proxy's socket, once the request has named its client."""
        if not self._limit_addresses or transport not in self._http:
            return
        self._http[transport] = address
        theirs = self._http_by_address.setdefault(address, {})
        theirs[transport] = None
        if len(theirs) > limits.HTTP_SOCKETS_PER_ADDRESS * self._venues.factor(address):
            metrics.DROPS.labels("address").inc()
            self._turned_away.note(AddressLimit.HTTP_SOCKETS, address)
            self._drop(next(iter(theirs)))

    def refuses_websocket(self) -> bool:
        """True if the node is full, which counts as a refusal."""
        if is_full := len(self._websockets) >= self._capacity.websockets:
            self._report_full("full")
        return is_full

    def upgrade(self, transport: asyncio.Transport) -> None:
        if transport in self._http:
            self.forget(transport)
            self._websockets.add(transport)

    def forget(self, transport: asyncio.Transport) -> None:
        self._websockets.discard(transport)
        if (address := self._http.pop(transport, None)) is not None:
            theirs = self._http_by_address[address]
            del theirs[transport]
            if not theirs:
                del self._http_by_address[address]

    def drop_all(self) -> None:
        for transport in [*self._http, *self._websockets]:
            self._drop(transport)

    def _drop(self, transport: asyncio.Transport) -> None:
        self.forget(transport)
        transport.abort()

    def _report_full(self, reason: str) -> None:
        metrics.DROPS.labels(reason).inc()
        if (now := time.monotonic()) >= self._quiet_until:
            self._quiet_until = now + _LOG_EVERY_S
            counts = len(self._websockets), len(self._http)
            log.warning("the node is full, with %d WebSockets and %d other sockets; raise its open-file limit", *counts)
