"""What is done for every accepted socket, be it a WebSocket or plain HTTP."""

import asyncio
import socket
from contextlib import suppress

from websockets.asyncio.server import Server, ServerConnection

from prism_server.platform import limits
from prism_server.platform.garbage import HEAP
from prism_server.platform.net.addresses import Addresses
from prism_server.platform.net.open_sockets import OpenSockets

# After a restart everyone comes back at once; the system may cap this lower.
_BACKLOG = 4096


class Socket(ServerConnection):
    """Counts itself, for the node's limits and for the garbage collector."""

    # Set by whoever makes it.
    addresses: Addresses
    open_sockets: OpenSockets

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        HEAP.socket_opened()
        remote = self.remote_address
        self._peer = self.addresses.peer(remote[0] if remote else "")
        self.address = self._peer.counts_as
        self.open_sockets.accept(self.transport, None if self._peer.is_proxy else self.address)

    def identify(self) -> None:
        """Once the request is in, a proxy's socket counts for the client that it names."""
        assert self.request is not None
        if self._peer.is_proxy:
            self.address = self.addresses.client(self._peer, self.request.headers.get_all("X-Forwarded-For"))
            self.open_sockets.count_for(self.transport, self.address)

    def connection_lost(self, exc: Exception | None) -> None:
        HEAP.socket_closed()
        self.open_sockets.forget(self.transport)
        super().connection_lost(exc)


async def start_accepting(server: Server) -> None:
    # Accepted sockets inherit this, which ends one whose data goes unacknowledged. Only Linux has it.
    for listener in server.sockets:
        with suppress(AttributeError, OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, round(2 * limits.QUIET_S * 1000))
    await server.start_serving()
    # asyncio has one figure for the system's queue and for its accepts in one turn, and the queue must be far longer.
    for listener in server.sockets:
        with listener.dup() as copy:
            copy.listen(_BACKLOG)
