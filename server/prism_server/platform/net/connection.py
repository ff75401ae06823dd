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
from prism_server.platform.router import Later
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
        # The request that has stepped aside for actions, if any.
        self._late: asyncio.Task[None] | None = None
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
            if self._late is not None:
                await self._late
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
        self.outbox.hurry()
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
        try:
            fields = self._codec.read_fields(frame)
            number = request_id(fields)
            request = parse_request(fields)
        except RefusedError as refusal:
            # A copy: the original's traceback would hold this frame, and so make a reference cycle.
            request = RefusedError(refusal.code, refusal.message, refusal.reason, refusal.params)
        if type(request) is requests.Ping and not self.outbox.is_behind and self._is_allowed(now):
            self.outbox.reply(replies.Pong(self._node.now()), number)
            return
        self._queue.append((number, request, fields, now))
        _resolve(self._idle)

    def _is_allowed(self, now: float) -> bool:
        return self._bucket is None or self._bucket.take(now)

    async def _serve(self, number: int | None, request: Message | RefusedError, fields: Fields, read_at: float) -> None:
        if self._late is not None and (number is None or not isinstance(request, requests.Act)):
            await self._late
        # So that replies never pile up, however many were asked for.
        if self.outbox.is_behind:
            await self.outbox.caught_up()
        await self._reply(self._answer(request), number, fields, read_at)
        # Requests that need no waiting would otherwise keep the loop for as long as the queue lasts.
        if self._queue:
            await asyncio.sleep(0)

    async def _reply(
        self, answer: Awaitable[Message | Later], number: int | None, fields: Fields, read_at: float
    ) -> None:
        try:
            reply = await answer
            if isinstance(reply, Later):
                # Without an `id`, a reply is known only by its order.
                if number is not None:
                    self._step_aside(self._reply(reply.reply, number, fields, read_at))
                    return
                reply = await reply.reply
            self.outbox.reply(reply, number)
        except RefusedError as refusal:
            self._refuse(number, fields, refusal)
        except Exception:
            log.exception("a %s request failed", fields["t"])
            self._refuse(number, fields, Refusal.INTERNAL_ERROR.error())
        self.outbox.release()
        metrics.REPLY_SECONDS.observe(time.monotonic() - read_at)

    def _step_aside(self, replying: Awaitable[None]) -> None:
        async def reply() -> None:
            await replying
            self._late = None

        self._late = asyncio.create_task(reply())
        self.outbox.release()

    async def _answer(self, request: Message | RefusedError) -> Message | Later:
        # Now, and not when it was read, so that what the requests before it turned out to cost is counted.
        if not self._is_allowed(time.monotonic()):
            raise Refusal.TOO_MANY_REQUESTS.error()
        if isinstance(request, RefusedError):
            raise RefusedError(request.code, request.message, request.reason, request.params)
        if type(request) is requests.Ping:
            return replies.Pong(self._node.now())
        if type(request) is requests.Hello:
            self.outbox.hold()
            return await self._node.router.greet(request, self._address, self._begin_session)
        if self._session is None:
            raise Refusal.HELLO_FIRST.error()
        route = self._node.router.route_for(request)
        if route.holds_pushes:
            self.outbox.hold()
        return await route.handler(self._session, request)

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
        # The outbox watches a reader who is behind, and a ping would wait behind all that they have yet to read.
        elif heard or pushed or self.outbox.is_behind:
            self._timer = self._loop.call_later(limits.QUIET_S, self._check_alive)
        else:
            self._timer = self._loop.create_task(self._ping())

    async def _ping(self) -> None:
        try:
            async with asyncio.timeout(limits.QUIET_S):
                if await self.outbox.ping():
                    self._timer = self._loop.call_later(limits.QUIET_S, self._check_alive)
        except TimeoutError:
            if self._heard or self.outbox.is_behind:
                self._check_alive()
                return
            metrics.DROPS.labels("no_pong").inc()
            self._socket.transport.abort()


def _resolve(waiter: asyncio.Future[None] | None) -> None:
    if waiter is not None and not waiter.done():
        waiter.set_result(None)
