"""What is done for every accepted socket, be it a WebSocket or plain HTTP."""

import asyncio
from collections.abc import Callable

from websockets.http11 import Request

from prism_server.platform.garbage import HEAP
from prism_server.platform.net.addresses import Addresses
from prism_server.platform.net.open_sockets import OpenSockets
from prism_server.platform.websocket import WebSocket


class Socket(WebSocket):
    """Counts itself, for the node's limits and for the garbage collector."""

    def __init__(
        self, addresses: Addresses, open_sockets: OpenSockets, answer: Callable[["Socket", Request], None]
    ) -> None:
        super().__init__()
        self._addresses, self._open_sockets, self._answer = addresses, open_sockets, answer

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        HEAP.socket_opened()
        self.remote_address, self.local_address = map(transport.get_extra_info, ("peername", "sockname"))
        self._peer = self._addresses.peer(self.remote_address[0] if self.remote_address else "")
        self.address = self._peer.counts_as
        self._open_sockets.accept(self.transport, None if self._peer.is_proxy else self.address)

    def on_request(self, request: Request) -> None:
        """From now on, a proxy's socket counts for the client that it names."""
        if self._peer.is_proxy:
            self.address = self._addresses.client(self._peer, request.headers.get_all("X-Forwarded-For"))
            self._open_sockets.count_for(self.transport, self.address)
        self._answer(self, request)

    def connection_lost(self, exc: Exception | None) -> None:
        HEAP.socket_closed()
        self._open_sockets.forget(self.transport)
        super().connection_lost(exc)
