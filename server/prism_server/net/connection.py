"""One WebSocket: each frame is limited, parsed once, and answered in the order it came."""

import asyncio
import logging
import time
from collections import deque
from contextlib import suppress
from typing import NamedTuple

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from prism_protocol import JSON, CloseCode, RefusedError, replies, requests
from prism_protocol.codec import CODECS, Fields, parse_request, request_id
from prism_protocol.fields import Message
from prism_server import limits, metrics
from prism_server.logic.buckets import Bucket
from prism_server.net.effort import Metered
from prism_server.net.outbox import Outbox
from prism_server.node import Node
from prism_server.services.actions import note_refusal
from prism_server.session import Session

log = logging.getLogger(__name__)

_ACTIONS = ("pour", "undo", "reset", "hint")


class _Received(NamedTuple):
    id: int | None
    request: Message | RefusedError
    fields: Fields
    at: float


class Connection:
    def __init__(self, node: Node, socket: ServerConnection, address: str) -> None:
        self._node, self._socket, self._address = node, socket, address
        self._codec = CODECS.get(socket.subprotocol or "", JSON)
        self.outbox = Outbox(socket, self._codec)
        limited = node.context.config.rate_limits
        self._bucket = Bucket(limits.REQUESTS_PER_CONNECTION, time.monotonic()) if limited else None
        self._session: Session | None = None
        self._heard = False
        self._timer: asyncio.TimerHandle | asyncio.Task[None]
        # Both exist only while there is something to answer: most connections are idle most of the time.
        self._queue: deque[_Received] | None = None
        self._worker: asyncio.Task[None] | None = None

    async def run(self) -> None:
        self._timer = self._socket.loop.call_later(limits.HELLO_WITHIN_S, self._check_alive)
        try:
            with suppress(ConnectionClosed):
                while True:
                    self._receive(await self._socket.recv())
                    if self._queue is not None and len(self._queue) >= limits.QUEUED_REQUESTS:
                        await self._answered()
            await self._answered()
        finally:
            self._timer.cancel()
            self._end_session()

    async def drain(self) -> None:
        """Answer what has been received, then tell the client to reconnect."""
        self._socket.transport.pause_reading()
        await self._answered()
        self._socket.transport.resume_reading()
        await self.outbox.close(CloseCode.RESTARTING, "The server is restarting.")

    async def _answered(self) -> None:
        if self._worker is not None:
            await asyncio.shield(self._worker)

    def _receive(self, frame: str | bytes) -> None:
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
            request = refusal.with_traceback(None)
        if type(request) is requests.Ping:
            self.outbox.reply(replies.Pong(self._node.context.now()), number)
            return
        if self._queue is None:
            self._queue = deque()
            self._worker = self._socket.loop.create_task(self._work(self._queue))
        self._queue.append(_Received(number, request, fields, now))

    async def _work(self, queue: deque[_Received]) -> None:
        try:
            while queue:
                received = queue.popleft()
                try:
                    self.outbox.reply(await self._answer(received.request), received.id)
                except RefusedError as refusal:
                    self._refuse(received, refusal)
                except Exception:
                    log.exception("a %s request failed", type(received.request).__name__)
                    self._refuse(received, RefusedError("busy", "The server could not do that. Try again."))
                self.outbox.release()
                metrics.REPLY_SECONDS.observe(time.monotonic() - received.at)
        finally:
            self._queue = self._worker = None

    async def _answer(self, request: Message | RefusedError) -> Message:
        if isinstance(request, RefusedError):
            raise request
        if not isinstance(request, requests.Act):
            self.outbox.hold()
        if isinstance(request, requests.Hello):
            profile, token = await self._node.sessions.identify(request, self._address)
            self._end_session()
            self._session, welcome = self._node.sessions.begin(profile, token, self.outbox)
            return welcome
        if self._session is None:
            raise RefusedError("hello_first", "Say hello first.")
        work = self._node.handlers[type(request)](self._session, request)
        if self._bucket is None or isinstance(request, requests.Act):
            return await work
        # Reviewing a very long game, say, is as much work as dozens of requests, and counts as that many.
        metered = Metered(work)
        try:
            return await metered
        finally:
            extra = int(metered.seconds * 1000 / limits.CPU_MS_PER_REQUEST)
            self._bucket.charge(min(extra, limits.REQUESTS_PER_CONNECTION.burst / 2))

    def _refuse(self, received: _Received, refusal: RefusedError) -> None:
        # From the raw fields, since an action that was malformed or over the rate limit is refused too.
        game, seq = received.fields.get("game"), received.fields.get("seq")
        if self._session and received.fields.get("t") in _ACTIONS and isinstance(game, str) and type(seq) is int:
            note_refusal(self._session, game, seq)
        metrics.REFUSALS.labels(refusal.code).inc()
        self.outbox.reply(replies.Error(refusal.code, refusal.message), received.id)

    def _end_session(self) -> None:
        if self._session is not None:
            self._node.sessions.end(self._session)
            self._session = None
            self.outbox.discard_waiting()

    def _check_alive(self) -> None:
        loop, heard, self._heard = self._socket.loop, self._heard, False
        # A hello that is still being answered came in time, however busy the server is.
        if self._session is None and not (heard and self._worker is not None):
            metrics.DROPS.labels("no_hello").inc()
            self.outbox.close(CloseCode.LIMIT, f"No hello within {limits.HELLO_WITHIN_S:g} seconds.")
        elif heard:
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
