"""What is done for every accepted socket, be it a WebSocket or plain HTTP."""

import asyncio
import socket
from contextlib import suppress

from websockets.asyncio.server import ServerConnection

from prism_server.platform import limits
from prism_server.platform.garbage import HEAP


class Socket(ServerConnection):
    """Counts itself for the garbage collector, and has the system end it when its data goes unacknowledged."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        HEAP.socket_opened()
        # Only Linux has this; elsewhere the system's own, much longer, timeout applies.
        with suppress(AttributeError, OSError):
            wait_ms = round(2 * limits.QUIET_S * 1000)
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, wait_ms)

    def connection_lost(self, exc: Exception | None) -> None:
        HEAP.socket_closed()
        super().connection_lost(exc)
