"""A websockets connection that hands over each message as it is read.

`recv()` would need a task to wait on it besides the one that answers, since pings may not wait their turn; this spares
every request that task and two turns of the loop.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.server import ServerConnection
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import Event

from prism_server.platform import limits
from prism_server.platform.garbage import HEAP


class Socket(ServerConnection):
    """Calls back with each whole message, in place of `recv()`."""

    _on_message: Callable[[bytes], None] | None = None
    _early: tuple[bytes, ...] = ()
    _fragments = b""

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

    def deliver_to(self, on_message: Callable[[bytes], None]) -> None:
        """Text comes undecoded, so that bad UTF-8 is the codec's to refuse and does not close the connection."""
        early, self._early, self._on_message = self._early, (), on_message
        self.transport.resume_reading()
        for message in early:
            on_message(message)

    def stop_delivering(self) -> None:
        self._on_message = _ignore
        self.transport.resume_reading()

    def process_event(self, event: Event) -> None:
        if not isinstance(event, Frame) or event.opcode not in DATA_OPCODES:
            super().process_event(event)
            return
        # The library has already checked the order of fragments and their total size.
        message, self._fragments = self._fragments + event.data, b""
        if not event.fin:
            self._fragments = message
        elif self._on_message is not None:
            self._on_message(message)
        else:
            self._early += (message,)
            self.transport.pause_reading()


def _ignore(_message: bytes) -> None:
    pass
