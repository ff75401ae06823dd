"""One WebSocket: each frame is limited, parsed once, and answered in the order it came."""

import asyncio
import logging
import time
from collections import deque

from websockets.exceptions import ConnectionClosed

from prism_protocol import JSON, CloseCode, RefusedError, replies, requests
from prism_protocol.codec import CODECS, Fields, parse_request, request_id
from prism_protocol.fields import Message
from prism_server import limits, metrics
from prism_server.logic.buckets import Bucket
from prism_server.net.effort import Metered
from prism_server.net.outbox import Outbox
from prism_server.net.socket import Socket
from prism_server.node import Node
from prism_server.services.actions import note_refusal
from prism_server.session import Session

log = logging.getLogger(__name__)

_ACTIONS = ("pour", "undo", "reset", "hint")


# A request's `id`, the request or its refusal, its raw fields, and when it was read.
_Received = tuple[int | None, Message | RefusedError, Fields, float]


class Connection:
    def __init__(self, node: Node, socket: Socket, address: str) -> None:
        self._node, self._socket, self._address = node, socket, address
        self._codec = CODECS.get(socket.subprotocol or "", JSON)
        self.outbox = Outbox(socket, self._codec)
        limited = node.context.config.rate_limits
        self._bucket = Bucket(limits.REQUESTS_PER_CONNECTION, time.monotonic()) if limited else None
        self._session: Session | None = None
        self._queue: deque[_Received] = deque()
        self._idle: asyncio.Future[None] | None = None
        self._heard = self._paused = self._ending = False
        self._timer: asyncio.TimerHandle | asyncio.Task[None]

    async def run(self) -> None:
        socket = self._socket
        self._timer = socket.loop.call_later(limits.HELLO_WITHIN_S, self._check_alive)
        socket.connection_lost_waiter.add_done_callback(self._end)
        socket.deliver_to(self._receive)
        try:
            while self._queue or not self._ending:
                if self._queue:
                    await self._serve(*self._queue.popleft())
                    continue
                if self._paused:
                    self._paused = False
                    socket.transport.resume_reading()
                self._idle = socket.loop.create_future()
                await self._idle
            if not socket.transport.is_closing():
                await self.outbox.close(CloseCode.RESTARTING, "The server is restarting.")
        finally:
            socket.stop_delivering()
            self._timer.cancel()
            del self._timer
            self._end_session()

    async def drain(self) -> None:
        """Answer what has been received, then tell the client to reconnect."""
        self._end()
        await self._socket.wait_closed()

    def _end(self, _lost: object = None) -> None:
        self._ending = True
        self._socket.stop_delivering()
        self._wake()

    def _wake(self) -> None:
        idle, self._idle = self._idle, None
        if idle is not None and not idle.done():
            idle.set_result(None)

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
                raise RefusedError("rate_limited", "Too many requests at once. Slow down a little.")
            request = parse_request(fields)
        except RefusedError as refusal:
            request = RefusedError(refusal.code, refusal.message, refusal.reason, refusal.params)
        if type(request) is requests.Ping:
            self.outbox.reply(replies.Pong(self._node.context.now()), number)
            return
        self._queue.append((number, request, fields, now))
        if len(self._queue) >= limits.QUEUED_REQUESTS:
            self._paused = True
            self._socket.transport.pause_reading()
        self._wake()

    async def _serve(self, number: int | None, request: Message | RefusedError, fields: Fields, read_at: float) -> None:
        try:
            if isinstance(request, requests.Act) and self._session is not None:
                self.outbox.reply(await self._node.act(self._session, request), number)
            elif isinstance(request, RefusedError):
                self._refuse(number, fields, request)
            else:
                self.outbox.hold()
                self.outbox.reply(await self._answer(request), number)
        except RefusedError as refusal:
            self._refuse(number, fields, refusal)
        except Exception:
            log.exception("a %s request failed", type(request).__name__)
            self._refuse(number, fields, RefusedError("busy", "The server could not do that. Try again."))
        self.outbox.release()
        metrics.REPLY_SECONDS.observe(time.monotonic() - read_at)
        # Requests that need no waiting would otherwise keep the loop for as long as the queue lasts.
        if self._queue:
            await asyncio.sleep(0)

    async def _answer(self, request: Message) -> Message:
        if isinstance(request, requests.Hello):
            profile, token = await self._node.sessions.identify(request, self._address)
            self._end_session()
            self._session, welcome = self._node.sessions.begin(profile, token, self.outbox)
            return welcome
        if self._session is None:
            raise RefusedError("hello_first", "Say hello first.")
        work = self._node.handlers[type(request)](self._session, request)
        if self._bucket is None:
            return await work
        # Reviewing a very long game, say, is as much work as dozens of requests, and counts as that many.
        metered = Metered(work)
        try:
            return await metered
        finally:
            extra = int(metered.seconds * 1000 / limits.CPU_MS_PER_REQUEST)
            self._bucket.charge(min(extra, limits.REQUESTS_PER_CONNECTION.burst / 2))

    def _refuse(self, number: int | None, fields: Fields, refusal: RefusedError) -> None:
        # From the raw fields, since an action that was malformed or over the rate limit is refused too.
        game, seq = fields.get("game"), fields.get("seq")
        if self._session and fields.get("t") in _ACTIONS and isinstance(game, str) and type(seq) is int:
            note_refusal(self._session, game, seq)
        metrics.REFUSALS.labels(refusal.code).inc()
        self.outbox.reply(replies.Error.of(refusal), number)

    def _end_session(self) -> None:
        if self._session is not None:
            self._node.sessions.end(self._session)
            self._session = None
            self.outbox.discard_waiting()

    def _check_alive(self) -> None:
        loop, heard, self._heard = self._socket.loop, self._heard, False
        pushed, self.outbox.pushed = self.outbox.pushed, False
        # A hello that is still being answered came in time, however busy the server is.
        if self._session is None and not (heard and self._idle is None):
            metrics.DROPS.labels("no_hello").inc()
            self.outbox.close(CloseCode.LIMIT, f"No hello within {limits.HELLO_WITHIN_S:g} seconds.")
        # A push tests the link as well as a ping would: the system gives up on one that is not acknowledged.
        elif heard or pushed:
            self._timer = loop.call_later(limits.QUIET_S, self._check_alive)
        else:
            self._timer = loop.create_task(self._ping())

    async def _ping(self) -> None:
        try:
            async with asyncio.timeout(limits.QUIET_S):
                await (await self._socket.ping())
        except TimeoutError:
            metrics.DROPS.labels("no_pong").inc()
            self._socket.transport.abort()
        except ConnectionClosed:
            pass
        else:
            self._timer = self._socket.loop.call_later(limits.QUIET_S, self._check_alive)
