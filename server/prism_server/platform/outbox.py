"""Everything sent on one connection. Writing never waits, so a slow reader cannot hold up anyone else."""

import asyncio
import socket
import struct
from collections.abc import Hashable
from contextlib import suppress

from prism_protocol import Codec
from prism_protocol.fields import Message
from prism_protocol.subjects import OUTDATES_PUSHES, subject_of
from prism_server.platform import limits, metrics
from prism_server.platform.websocket import CLOSE_WITHIN_S, WebSocket

_MEDIUM_HEADER, _LONG_HEADER = struct.Struct("!BBH"), struct.Struct("!BBQ")
# A final frame of text or of bytes, indexed by `Codec.binary`.
_FIRST_BYTES = 0x81, 0x82
_DRAIN_CHECK_S = 0.1


def _on_the_wire(codec: Codec, payload: bytes) -> bytes:
    """As RFC 6455 frames it. A server's frames are unmasked and ours uncompressed, so they suit every connection."""
    first, length = _FIRST_BYTES[codec.binary], len(payload)
    if length < 126:
        return bytes((first, length)) + payload
    if length < 2**16:
        return _MEDIUM_HEADER.pack(first, 126, length) + payload
    return _LONG_HEADER.pack(first, 127, length) + payload


class Push:
    """A message for any number of connections, encoded once for each codec."""

    __slots__ = ("_encoded", "message")

    def __init__(self, message: Message) -> None:
        self.message = message
        self._encoded: dict[Codec, bytes] = {}

    def encoded(self, codec: Codec) -> bytes:
        if codec not in self._encoded:
            self._encoded[codec] = _on_the_wire(codec, codec.encode(self.message))
        return self._encoded[codec]


class Outbox:
    """Writes frames at once, or keeps the latest push on each subject while they are held or the reader is behind."""

    __slots__ = (
        "_codec",
        "_draining",
        "_holding",
        "_in_a_hurry",
        "_socket",
        "_transport",
        "_waiting",
        "pushed",
    )

    def __init__(self, connection: WebSocket, codec: Codec) -> None:
        self._socket, self._transport, self._codec = connection, connection.transport, codec
        self._waiting: dict[Hashable, Push] = {}
        self._holding = self._in_a_hurry = False
        # Set by each push, and cleared by the check for quiet connections.
        self.pushed = False
        self._draining: asyncio.Task[None] | None = None

    @property
    def is_behind(self) -> bool:
        return self._draining is not None

    async def caught_up(self) -> None:
        """Wait until the reader is no longer behind, or is gone."""
        while self._draining is not None:
            await asyncio.shield(self._draining)

    def hurry(self) -> None:
        """From now on, a reader who is behind has only as long to catch up as a close may take."""
        self._in_a_hurry = True

    def push(self, push: Push) -> None:
        self.pushed = True
        if self._holding or self._draining is not None:
            subject = subject_of(push.message)
            self._waiting.pop(subject, None)
            self._waiting[subject] = push
        else:
            self._write(push.encoded(self._codec))

    def hold(self) -> None:
        """Keep pushes back until `release`, so that a reply comes before the pushes that it sets off."""
        self._holding = True

    def release(self) -> None:
        self._holding = False
        while self._waiting and self._draining is None:
            self._write(self._waiting.pop(next(iter(self._waiting))).encoded(self._codec))

    def reply(self, message: Message, re: int | None) -> None:
        if self._waiting and isinstance(message, OUTDATES_PUSHES):
            self._waiting.pop(subject_of(message), None)
        self._write(_on_the_wire(self._codec, self._codec.encode(message, re=re)))

    def withdraw(self, subject: Hashable) -> bool:
        """True if a push was still waiting."""
        return self._waiting.pop(subject, None) is not None

    def discard_waiting(self) -> None:
        self._waiting.clear()

    async def ping(self) -> bool:
        """Wait for the peer to answer. False if the connection closes first."""
        return await self._socket.ping()

    def close(self, code: int, reason: str) -> None:
        self._socket.close(code, reason)

    def _write(self, data: bytes) -> None:
        if not self._socket.is_open:
            return
        if len(data) > limits.MERGE_PUSHES_ABOVE_BYTES:
            self._keep_unsent_here()
        self._transport.write(data)
        if self._draining is None and self._transport.get_write_buffer_size() > limits.MERGE_PUSHES_ABOVE_BYTES:
            self._draining = asyncio.create_task(self._drain())

    def _keep_unsent_here(self) -> None:
        """The system would take megabytes at once, and we could not tell a slow reader from a dead one."""
        with suppress(AttributeError, OSError):
            option = socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, limits.MERGE_PUSHES_ABOVE_BYTES // 4
            self._transport.get_extra_info("socket").setsockopt(*option)

    async def _drain(self) -> None:
        """Ends when the reader has caught up, or has been dropped for reading nothing."""
        unread, stalled_for_s = self._transport.get_write_buffer_size(), 0.0
        while unread > limits.MERGE_PUSHES_ABOVE_BYTES // 4 and not self._transport.is_closing():
            if stalled_for_s >= (CLOSE_WITHIN_S if self._in_a_hurry else limits.STALLED_READER_S):
                self._drop()
                break
            await asyncio.sleep(_DRAIN_CHECK_S)
            before, unread = unread, self._transport.get_write_buffer_size()
            stalled_for_s = 0 if unread < before and not self._in_a_hurry else stalled_for_s + _DRAIN_CHECK_S
        # What it has just read shows that it is there.
        self._draining, self.pushed = None, True
        if not self._holding:
            self.release()

    def _drop(self) -> None:
        """No close frame: it would sit behind everything else that is not being read."""
        metrics.DROPS.labels("not_reading").inc()
        self._waiting.clear()
        self._transport.abort()
