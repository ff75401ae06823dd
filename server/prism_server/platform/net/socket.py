"""What is done for every accepted socket, be it a WebSocket or plain HTTP."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.server import Server, ServerConnection
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import Event

from prism_server.platform import limits
from prism_server.platform.garbage import HEAP
from prism_server.platform.net.addresses import Addresses
from prism_server.platform.net.open_sockets import OpenSockets

# After a restart everyone comes back at once; the system may cap this lower.
_BACKLOG = 4096
# Shared, since each read is copied out at once. asyncio's own 256 KiB could hold a fifth of a second of tiny frames.
_READ_BUFFER = memoryview(bytearray(8 * limits.KIB))


class Socket(ServerConnection, asyncio.BufferedProtocol):
    """Counts itself, for the node's limits and for the garbage collector, and hands messages straight to a callback."""

    # Set by whoever makes it.
    addresses: Addresses
    open_sockets: OpenSockets
    _on_message: Callable[[bytes], None] | None = None
    _on_end: Callable[[], None] | None = None
    _fragments = b""
    # Messages that came before there was a callback.
    _early: tuple[bytes, ...] = ()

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

    def deliver_to(self, on_message: Callable[[bytes], None], on_end: Callable[[], None]) -> None:
        """Messages are not decoded, so that bad UTF-8 is the codec's to refuse and does not close the connection."""
        self._on_message, self._on_end = on_message, on_end
        self.transport.resume_reading()
        for message in self._early:
            on_message(message)
        self._early = ()
        if self.transport.is_closing():
            on_end()

    def get_buffer(self, sizehint: int) -> memoryview:
        return _READ_BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        self.data_received(bytes(_READ_BUFFER[:nbytes]))

    def process_event(self, event: Event) -> None:
        """Not a documented method, hence the pinned version. `recv` would need a second task for each connection."""
        if type(event) is not Frame or event.opcode not in DATA_OPCODES:
            super().process_event(event)
            return
        message, self._fragments = self._fragments + event.data, b""
        if not event.fin:
            self._fragments = message
        elif self._on_message is not None:
            self._on_message(message)
        else:
            self._early += (message,)
            self.transport.pause_reading()

    def connection_lost(self, exc: Exception | None) -> None:
        HEAP.socket_closed()
        self.open_sockets.forget(self.transport)
        super().connection_lost(exc)
        if self._on_end is not None:
            self._on_end()
        self._on_message = self._on_end = None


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
