"""One WebSocket from opening to loss: it pairs replies with requests and notices that it has gone dead."""

import asyncio
import itertools
import ssl
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, cast

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidStatus, WebSocketException
from websockets.typing import Subprotocol

from prism_cli.client.errors import UnreachableError
from prism_protocol import MSGPACK, Codec, RefusedError
from prism_protocol.addresses import Address
from prism_protocol.replies import Reply, SignedOut
from prism_protocol.requests import Ping, Request

OPEN_TIMEOUT_S = 10
CLOSE_TIMEOUT_S = 2
MOST_UNANSWERED_PINGS = 3
MAX_REQUEST_BYTES = 4096
MAX_REPLY_BYTES = 64 * 2**20

# Called in the order of arrival, with the request that was answered or None for a push.
OnFrame = Callable[[Request | None, Reply], None]


class ChannelLostError(Exception):
    """The WebSocket closed before the reply came."""


class _Socket(ClientConnection):
    """One that can be cut at once, since a dead link answers no close."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.cut = cast(asyncio.Transport, transport).abort


class _RedirectedError(WebSocketException):
    """Following a redirect would hand the token to a server that did not issue it."""


def _one_socket() -> type[ClientConnection]:
    """websockets asks for a second only when it has been redirected."""
    tries = itertools.count()

    def make(*args: Any, **options: Any) -> _Socket:
        if next(tries):
            raise _RedirectedError
        return _Socket(*args, **options)

    return cast(type[ClientConnection], make)


class Channel:
    """One open WebSocket, with tasks that read it, write it and ping it."""

    def __init__(self, socket: _Socket, address: Address, codec: Codec, hear: OnFrame, heartbeat_s: float) -> None:
        # The server's own, even if a page of it was dialled.
        self.address = address
        self.player_was_deleted = False
        self._socket = socket
        self._codec = codec
        self._hear = hear
        self._ids = itertools.count(1)
        self._waiting: dict[int, tuple[Request, asyncio.Future[Reply | None]]] = {}
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._unanswered_pings = 0
        self._helpers = [asyncio.create_task(self._write()), asyncio.create_task(self._send_pings(heartbeat_s))]
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, address: Address, codec: Codec, hear: OnFrame, heartbeat_s: float) -> Self:
        return cls(*await _dial(address, codec), codec, hear, heartbeat_s)

    @property
    def is_lost(self) -> bool:
        return self._reader.done()

    @property
    def close_code(self) -> int | None:
        return self._socket.close_code

    @property
    def close_reason(self) -> str:
        return self._socket.close_reason or ""

    async def ask(self, request: Request) -> Reply:
        if self.is_lost or (reply := await self._send(request)) is None:
            raise ChannelLostError
        return reply

    async def wait_until_lost(self) -> None:
        await asyncio.wait([self._reader])

    async def close(self) -> None:
        try:
            # Not `wait_for`, which in Python 3.11 swallows a cancellation that comes as the socket closes.
            with suppress(TimeoutError):
                async with asyncio.timeout(CLOSE_TIMEOUT_S):
                    await self._socket.close()
        finally:
            self._socket.cut()
        await asyncio.wait([self._reader, *self._helpers])

    def _send(self, request: Request) -> asyncio.Future[Reply | None]:
        number = next(self._ids)
        try:
            frame = self._codec.encode(request, id=number)
        except (UnicodeError, OverflowError) as error:
            raise RefusedError("bad_frame", "That text or number cannot be sent.") from error
        # The server would hang up on it, and sending it again would never end.
        if len(frame) > MAX_REQUEST_BYTES:
            raise RefusedError("bad_frame", "That text is too long to send.")
        answer: asyncio.Future[Reply | None] = asyncio.get_running_loop().create_future()
        self._waiting[number] = request, answer
        self._outbox.put_nowait(frame)
        return answer

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                await self._socket.send(await self._outbox.get(), text=not self._codec.binary)

    async def _send_pings(self, heartbeat_s: float) -> None:
        # Pings are counted, not seconds, so that a stall of this process is not taken for the server's silence.
        await asyncio.sleep(heartbeat_s)
        while self._unanswered_pings < MOST_UNANSWERED_PINGS:
            self._unanswered_pings += 1
            self._send(Ping())
            await asyncio.sleep(heartbeat_s)
        self._socket.cut()

    async def _read(self) -> None:
        try:
            with suppress(ConnectionClosed):
                async for frame in self._socket:
                    self._unanswered_pings = 0
                    self._take(frame)
        finally:
            for helper in self._helpers:
                helper.cancel()
            for _, answer in self._waiting.values():
                if not answer.done():
                    answer.set_result(None)

    def _take(self, frame: str | bytes) -> None:
        number, reply = self._decode(frame)
        request, answer = self._waiting.pop(number, (None, None)) if number is not None else (None, None)
        if isinstance(reply, SignedOut):
            self.player_was_deleted = reply.deleted
        elif reply is not None:
            self._hear(request, reply)
        if answer is None or answer.done():
            return
        if reply is None:
            answer.set_exception(RefusedError("bad_frame", "The server's answer is unreadable. Try upgrading."))
        else:
            answer.set_result(reply)

    def _decode(self, frame: str | bytes) -> tuple[int | None, Reply | None]:
        """A message that this release cannot read is None, but still answers its request."""
        number: object
        try:
            number, reply = self._codec.decode_reply(frame)
        except msgspec.ValidationError:
            number, reply = self._codec.read_fields(frame).get("re"), None
        except RefusedError:
            return None, None
        return number if isinstance(number, int) else None, reply


async def server_of(address: Address) -> Address:
    """Ask where the server's own path ends, for an address that may be a page of it."""
    socket, found = await _dial(address, MSGPACK)
    await socket.close()
    return found


async def _dial(address: Address, codec: Codec) -> tuple[_Socket, Address]:
    try:
        socket = await connect(
            address.socket_url,
            subprotocols=[Subprotocol(codec.subprotocol)],
            create_connection=_one_socket(),
            compression=None,
            proxy=None if address.is_loopback else True,
            open_timeout=OPEN_TIMEOUT_S,
            close_timeout=CLOSE_TIMEOUT_S,
            ping_interval=None,
            max_size=MAX_REPLY_BYTES,
        )
    except (OSError, ImportError, WebSocketException) as error:  # ImportError: a SOCKS proxy without its package
        if (server := address.shortened(_page_depth(error))) != address:
            return await _dial(server, codec)
        raise UnreachableError(f"No server at {address.page_url}{_explain(error)}.") from error
    return cast(_Socket, socket), address


def _page_depth(error: Exception) -> int:
    told = error.response.headers.get_all("Prism-Page-Depth") if isinstance(error, InvalidStatus) else []
    return next((int(depth) for depth in told if depth.isdecimal()), 0)


def _explain(error: Exception) -> str:
    match error:
        case InvalidStatus():
            return f" (it answered HTTP {error.response.status_code})"
        case _RedirectedError():
            return " (it redirects to another address)"
        case InvalidHandshake():
            return " (what is there does not speak WebSocket)"
        case ssl.SSLCertVerificationError():
            return f" (its certificate is not trusted: {error.verify_message})"
        case ssl.SSLError():
            return " (it does not speak TLS)"
        case TimeoutError():
            return " (it did not answer in time)"
        case ImportError():
            return f" ({error})"
    return ""
