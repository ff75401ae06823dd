"""One socket, from its HTTP request to its end, on websockets' I/O-free protocol.

That library's `recv` would need a second task for each connection, and add a tenth to the cost of a pour.
"""

import asyncio
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import cast

from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

from prism_protocol.codec import CODECS
from prism_server.platform import limits

CLOSE_WITHIN_S = 2.0
_DATA = Opcode.TEXT, Opcode.BINARY, Opcode.CONT
# Shared, since each read is copied out at once. asyncio's own 256 KiB could hold a fifth of a second of tiny frames.
_READ_BUFFER = memoryview(bytearray(8 * limits.KIB))


class _Protocol(ServerProtocol):
    """A subclass, since a `select_subprotocol` that is passed in makes a reference cycle."""

    def select_subprotocol(self, subprotocols: Sequence[Subprotocol]) -> Subprotocol | None:
        return next((name for name in subprotocols if name in CODECS), None)


class WebSocket(asyncio.BufferedProtocol):
    """Hands its request to `on_request`, and after an upgrade each message straight to a callback."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        # No compression: it would treble the memory of a connection, for frames that are small anyway.
        self.protocol = _Protocol(max_size=limits.FRAME_BYTES)
        self.subprotocol = ""
        self._loop = asyncio.get_running_loop()
        self._closed: asyncio.Future[None] = self._loop.create_future()
        self._deadline: asyncio.TimerHandle | None = None
        self._is_ending = False
        self._on_message: Callable[[bytes], None] | None = None
        self._on_end: Callable[[], None] | None = None
        self._fragments = b""
        # Messages that came before there was a callback.
        self._early: tuple[bytes, ...] = ()
        # By the payload of each ping, oldest first.
        self._pongs: dict[bytes, asyncio.Future[bool]] = {}

    @property
    def is_open(self) -> bool:
        return not self.transport.is_closing() and self.protocol.state is State.OPEN

    def on_request(self, request: Request) -> None:
        """Must lead to `respond`. Nothing more is read until then."""
        raise NotImplementedError

    def respond(self, response: Response) -> None:
        # What followed the request may have broken the connection.
        if self.transport.is_closing() or self.protocol.close_expected():
            return
        self.subprotocol = response.headers.get("Sec-WebSocket-Protocol", "")
        self.protocol.send_response(response)
        if self.is_open:
            self._drop_after(None)
        self._flush()

    def deliver_to(self, on_message: Callable[[bytes], None], on_end: Callable[[], None]) -> None:
        """Messages are not decoded, so that bad UTF-8 is the codec's to refuse and does not close the connection."""
        self._on_message, self._on_end = on_message, on_end
        self.transport.resume_reading()
        for message in self._early:
            on_message(message)
        self._early = ()
        if self.transport.is_closing():
            on_end()

    async def ping(self) -> bool:
        """Wait for the peer to answer. False if the connection closes first."""
        if not self.is_open:
            return False
        payload = os.urandom(4)
        pong = self._pongs[payload] = asyncio.Future[bool]()
        self.protocol.send_ping(payload)
        self._flush()
        try:
            return await pong
        finally:
            self._pongs.pop(payload, None)

    def close(self, code: int, reason: str) -> None:
        if self.is_open:
            self.protocol.send_close(code, reason)
            self._flush()

    async def wait_closed(self) -> None:
        await asyncio.shield(self._closed)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._drop_after(limits.REQUEST_WITHIN_S)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _READ_BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        self.protocol.receive_data(bytes(_READ_BUFFER[:nbytes]))
        for event in self.protocol.events_received():
            if isinstance(event, Frame):
                self._take(event)
            elif isinstance(event, Request):
                self.transport.pause_reading()
                self.on_request(event)
        self._flush()
        # uvloop would fill the buffer again at once, up to 32 times.
        if nbytes == len(_READ_BUFFER) and self.transport.is_reading():
            self.transport.pause_reading()
            self._loop.call_soon(self.transport.resume_reading)

    def connection_lost(self, exc: Exception | None) -> None:
        self._drop_after(None)
        self.protocol.receive_eof()
        self._settle_pings(None, answered=False)
        self._closed.set_result(None)
        if self._on_end is not None:
            self._on_end()
        self._on_message = self._on_end = None
        self._break_cycles()

    def _break_cycles(self) -> None:
        """Those of websockets and asyncio, which only a full garbage collection would free."""
        # Emptied whole, so that we name none of its private parts. Nothing uses it once the transport is closing.
        vars(self.protocol).clear()
        getattr(self.transport, "__dict__", {}).pop("_read_ready_cb", None)

    def _take(self, frame: Frame) -> None:
        if frame.opcode in _DATA:
            message, self._fragments = self._fragments + frame.data, b""
            if not frame.fin:
                self._fragments = message
            elif self._on_message is not None:
                self._on_message(message)
            else:
                self._early += (message,)
                self.transport.pause_reading()
        elif frame.opcode is Opcode.PONG and bytes(frame.data) in self._pongs:
            self._settle_pings(bytes(frame.data), answered=True)

    def _settle_pings(self, last: bytes | None, *, answered: bool) -> None:
        """A peer may answer only the latest of several."""
        for payload, pong in self._pongs.items():
            if not pong.done():
                pong.set_result(answered)
            if payload == last:
                return

    def _flush(self) -> None:
        if not (writes := self.protocol.data_to_send()) or self.transport.is_closing():
            return
        for data in writes:
            if data:
                self.transport.write(data)
            else:
                # Not `close`: with anything left unread, the system would throw away what we have just sent.
                with suppress(OSError):
                    self.transport.write_eof()
        unsent = self.transport.get_write_buffer_size()
        # A peer that pings and never reads.
        if unsent > 2 * limits.REPLY_BYTES:
            self.transport.abort()
        elif self.protocol.close_expected() and not self._is_ending:
            self._is_ending = True
            self.transport.resume_reading()
            is_downloading = unsent and self.protocol.state is State.CONNECTING
            self._drop_after(limits.REQUEST_WITHIN_S if is_downloading else CLOSE_WITHIN_S)

    def _drop_after(self, seconds: float | None) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
        self._deadline = None if seconds is None else self._loop.call_later(seconds, self.transport.abort)
