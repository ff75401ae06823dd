"""The WebSockets of each address, and whether there is room for one more."""

import asyncio
from collections.abc import Iterator

from prism_server.platform import limits, metrics
from prism_server.platform.net.connection import Connection
from prism_server.platform.node import Node
from prism_server.platform.turned_away import AddressLimit


class Crowds:
    """After a network's blip, a room comes back while its old sockets still look open. Those make way."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._by_address: dict[str, set[Connection]] = {}
        self._roll_calls: dict[str, asyncio.Task[None]] = {}

    def __iter__(self) -> Iterator[Connection]:
        return (connection for theirs in self._by_address.values() for connection in theirs)

    def __len__(self) -> int:
        return sum(map(len, self._by_address.values()))

    def add(self, address: str, connection: Connection) -> None:
        self._by_address.setdefault(address, set()).add(connection)

    def discard(self, address: str, connection: Connection) -> None:
        theirs = self._by_address.get(address, set())
        theirs.discard(connection)
        if not theirs:
            self._by_address.pop(address, None)

    async def has_room(self, address: str) -> bool:
        if self._is_full(address):
            if address not in self._roll_calls:
                self._roll_calls[address] = asyncio.create_task(self._drop_silent(address))
            await asyncio.shield(self._roll_calls[address])
        if is_full := self._is_full(address):
            metrics.DROPS.labels("address").inc()
            self._node.turned_away.note(AddressLimit.CONNECTIONS, address)
        return not is_full

    def _is_full(self, address: str) -> bool:
        most = limits.CONNECTIONS_PER_ADDRESS * self._node.venues.factor(address)
        return self._node.config.rate_limits and len(self._by_address.get(address, ())) >= most

    async def _drop_silent(self, address: str) -> None:
        """It always takes its full time, or each newcomer of a flood would cost a ping to all the rest."""
        pings = {each: asyncio.create_task(each.outbox.ping()) for each in self._by_address.get(address, ())}
        await asyncio.sleep(limits.CROWDED_PONG_S)
        del self._roll_calls[address]
        for connection, ping in pings.items():
            # A reader who is behind has yet to reach the ping, and the outbox watches them.
            if ping.cancel() and not connection.outbox.is_behind:
                connection.drop_as_silent()
                self.discard(address, connection)
