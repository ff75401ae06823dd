"""One WebSocket: each frame is limited, parsed once, and answered in the order it came."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from prism_protocol import JSON, CloseCode, Refusal, RefusedError, replies, requests
from prism_protocol.codec import CODECS, Fields, parse_request, request_id
from prism_protocol.fields import Message
from prism_server.platform import limits, metrics
from prism_server.platform.buckets import Bucket
from prism_server.platform.node import Node
from prism_server.platform.outbox import Outbox
from prism_server.platform.session import Session

log = logging.getLogger(__name__)

# A request's `id`, the request or its refusal, its raw fields, and when it was read.
_Received = tuple[int | None, Message | RefusedError, Fields, float]


class Connection:
    """Reads a socket's requests, has the router answer them, and ends the session when the socket goes."""

    def __init__(self, node: Node, socket: ServerConnection, address: str) -> None:
        self._node, self._socket, self._address = node, socket, address
        self._codec = CODECS.get(socket.subprotocol or "", JSON)
        self.outbox = Outbox(socket, self._codec)
        limited = node.config.rate_limits
        self._bucket = Bucket(limits.REQUESTS_PER_CONNECTION, time.monotonic()) if limited else None
        self._session: Session | None = None
        self._queue: deque[_Received] = deque()
        self._loop = asyncio.get_running_loop()
        # Awaited while there is no request to answer, and while there is no room for another.
        self._idle: asyncio.Future[None] | None = None
        self._room: asyncio.Future[None] | None = None
        self._heard = self._ending = False
        self._timer: asyncio.TimerHandle | asyncio.Task[None]

    async def run(self) -> None:
        self._timer = self._loop.call_later(limits.HELLO_WITHIN_S, self._check_alive)
        # A task of its own, so that a ping is answered while a request waits.
        reader = asyncio.create_task(self._read())
        try:
            while self._queue or not self._ending:
                if self._queue:
                    await self._serve(*self._queue.popleft())
                    continue
                if self._room is not None:
                    _resolve(self._room)
                self._idle = asyncio.Future(loop=self._loop)
                await self._idle
                self._idle = None
            _resolve(self._room)
            if not reader.done():
                await self.outbox.close(CloseCode.RESTARTING, "The server is restarting.")
        finally:
            reader.cancel()
            self._timer.cancel()
            del self._timer
            self._end_session()

    async def drain(self) -> None:
        """Answer what has been received, then tell the client to reconnect."""
        self._end()
        await self._socket.wait_closed()

    def _end(self) -> None:
        self._ending = True
        _resolve(self._idle)

    async def _read(self) -> None:
        try:
            while True:
                # Undecoded, so that bad UTF-8 is the codec's to refuse and does not close the connection.
                frame = await self._socket.recv(decode=False)
                # Reading goes on while ending, or the client's close frame would never be reached.
                if self._ending:
                    continue
                self._receive(frame)
                if len(self._queue) >= limits.QUEUED_REQUESTS:
                    self._room = asyncio.Future(loop=self._loop)
                    await self._room
                    self._room = None
        except ConnectionClosed:
            pass
        finally:
            self._end()

    def _receive(self, frame: bytes) -> None:
        now, self._heard = time.monotonic(), True
        number: int | None = None
        fields: Fields = {}
        request: Message | RefusedError
        allowed = self._bucket is None or self._bucket.take(now)
        try:
            fields = self._codec.read_fields(frame)
            number = request_id(fields)
            if not allowed:
                raise Refusal.TOO_MANY_REQUESTS.error()
            request = parse_request(fields)
        except RefusedError as refusal:
            # A copy: the original's traceback would hold this frame, and so make a reference cycle.
            request = RefusedError(refusal.code, refusal.message, refusal.reason, refusal.params)
        if type(request) is requests.Ping:
            self.outbox.reply(replies.Pong(self._node.now()), number)
            return
        self._queue.append((number, request, fields, now))
        _resolve(self._idle)

    async def _serve(self, number: int | None, request: Message | RefusedError, fields: Fields, read_at: float) -> None:
        try:
            if isinstance(request, RefusedError):
                self._refuse(number, fields, request)
            else:
                self.outbox.reply(await self._answer(request), number)
        except RefusedError as refusal:
            self._refuse(number, fields, refusal)
        except Exception:
            log.exception("a %s request failed", type(request).__name__)
            self._refuse(number, fields, Refusal.INTERNAL_ERROR.error())
        self.outbox.release()
        metrics.REPLY_SECONDS.observe(time.monotonic() - read_at)
        # Requests that need no waiting would otherwise keep the loop for as long as the queue lasts.
        if self._queue:
            await asyncio.sleep(0)

    def _answer(self, request: Message) -> Awaitable[Message]:
        if type(request) is requests.Hello:
            self.outbox.hold()
            return self._node.router.greet(request, self._address, self._begin_session)
        if self._session is None:
            raise Refusal.HELLO_FIRST.error()
        route = self._node.router.route_for(request)
        if route.holds_pushes:
            self.outbox.hold()
        return route.handler(self._session, request)

    def _refuse(self, number: int | None, fields: Fields, refusal: RefusedError) -> None:
        if self._session is not None:
            for note in self._node.router.on_refusal:
                note(self._session, fields)
        metrics.REFUSALS.labels(refusal.code).inc()
        self.outbox.reply(replies.Error.of(refusal), number)

    def _begin_session(self, player: str, token_hash: str) -> Session:
        self._end_session()
        self._session = Session(player, token_hash, self.outbox, self._bucket)
        return self._session

    def _end_session(self) -> None:
        if self._session is not None:
            self._node.subscriptions.end_session(self._session)
            self._session = None
            self.outbox.discard_waiting()

    def _check_alive(self) -> None:
        heard, self._heard = self._heard, False
        pushed, self.outbox.pushed = self.outbox.pushed, False
        # A hello that is still being answered came in time, however busy the server is.
        if self._session is None and not (heard and (self._queue or self._idle is None)):
            metrics.DROPS.labels("no_hello").inc()
            self.outbox.close(CloseCode.LIMIT, f"No hello within {limits.HELLO_WITHIN_S:g} seconds.")
        # A push finds a dead peer as a ping would, since TCP_USER_TIMEOUT ends a socket whose data is unacknowledged.
        elif heard or pushed:
            self._timer = self._loop.call_later(limits.QUIET_S, self._check_alive)
        else:
            self._timer = self._loop.create_task(self._ping())

    async def _ping(self) -> None:
        try:
            async with asyncio.timeout(limits.QUIET_S):
                if await self.outbox.ping():
                    self._timer = self._loop.call_later(limits.QUIET_S, self._check_alive)
        except TimeoutError:
            metrics.DROPS.labels("no_pong").inc()
            self._socket.transport.abort()


def _resolve(waiter: asyncio.Future[None] | None) -> None:
    if waiter is not None and not waiter.done():
        waiter.set_result(None)
