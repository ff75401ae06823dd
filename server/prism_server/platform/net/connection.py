"""One WebSocket: each frame is limited, parsed once, and answered in the order it came."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial

from prism_protocol import JSON, CloseCode, Refusal, RefusedError, replies, requests
from prism_protocol.codec import CODECS, REQUESTS, Fields, parse_request, request_id
from prism_protocol.fields import Message
from prism_server.platform import limits, metrics
from prism_server.platform.buckets import Bucket
from prism_server.platform.costs import ClientGoneError
from prism_server.platform.net.sharing import Sharing
from prism_server.platform.net.socket import Socket
from prism_server.platform.node import Node
from prism_server.platform.outbox import Outbox
from prism_server.platform.router import DeferredReply
from prism_server.platform.session import Caller, Session

log = logging.getLogger(__name__)

# A request's `id`, the request or its refusal, its raw fields, and when it was read.
_Received = tuple[int | None, Message | RefusedError, Fields, float]
_Answer = Awaitable[Message | DeferredReply]


class Connection:
    """Reads a socket's requests, has the router answer them, and ends the session when the socket goes."""

    def __init__(self, node: Node, socket: Socket, caller: Caller, sharing: Sharing) -> None:
        self._node, self._socket, self._caller, self._sharing = node, socket, caller, sharing
        self._codec = CODECS.get(socket.subprotocol, JSON)
        self.outbox = Outbox(socket, self._codec)
        limited = node.config.rate_limits
        self._bucket = Bucket(limits.REQUESTS_PER_CONNECTION, time.monotonic()) if limited else None
        self._session: Session | None = None
        self._queue: deque[_Received] = deque()
        self._loop = asyncio.get_running_loop()
        # Awaited while there is no request to answer.
        self._idle: asyncio.Future[None] | None = None
        # The request that has stepped aside for actions, if any.
        self._late: asyncio.Task[None] | None = None
        self._heard = self._ending = self._paused = False
        self._timer: asyncio.TimerHandle | asyncio.Task[None]

    async def run(self) -> None:
        self._timer = self._loop.call_later(limits.HELLO_WITHIN_S, self._check_alive)
        self._socket.deliver_to(self._receive, self._end)
        queue, outbox = self._queue, self.outbox
        try:
            while queue or not self._ending:
                if not queue:
                    if self._paused:
                        self._resume_reading()
                    self._idle = asyncio.Future(loop=self._loop)
                    await self._idle
                    continue
                number, request, fields, read_at = queue.popleft()
                if self._late is not None and (number is None or not isinstance(request, requests.Act)):
                    await self._late
                # So that replies never pile up, however many were asked for.
                if outbox.is_behind:
                    await outbox.caught_up()
                # Awaited here and not in a method of its own: each coroutine more is a hundredth of what a pour costs.
                try:
                    reply = await self._answer(request)
                    if isinstance(reply, DeferredReply):
                        await self._step_aside(reply, number, fields, read_at)
                    else:
                        self._reply(reply, number, read_at)
                except Exception as error:
                    self._reply(self._refusal(fields, error), number, read_at)
                # Requests that need no waiting would otherwise keep the loop for as long as the queue lasts.
                if queue:
                    await asyncio.sleep(0)
            if self._late is not None:
                await self._late
            # Or the client's close frame would never be reached.
            self._resume_reading()
            outbox.close(CloseCode.RESTARTING, "The server is restarting.")
            await self._socket.wait_closed()
        finally:
            self._timer.cancel()
            del self._timer
            self._end_session()

    async def drain(self) -> None:
        """Answer what has been received, then tell the client to reconnect."""
        self._end()
        self.outbox.hurry()
        await self._socket.wait_closed()

    def drop_as_silent(self) -> None:
        metrics.DROPS.labels("no_pong").inc()
        self._socket.transport.abort()

    def _end(self) -> None:
        self._ending = True
        self._wake()

    def _wake(self) -> None:
        idle, self._idle = self._idle, None
        if idle is not None and not idle.done():
            idle.set_result(None)

    def _resume_reading(self) -> None:
        self._paused = False
        self._socket.transport.resume_reading()

    def _receive(self, frame: bytes) -> None:
        if self._ending:
            return
        now, self._heard = time.monotonic(), True
        number: int | None = None
        fields: Fields = {}
        request: Message | RefusedError
        try:
            fields = self._codec.read_fields(frame)
            number = request_id(fields)
            request = parse_request(fields)
        except RefusedError as refusal:
            request = _copy_of(refusal)
        if type(request) is requests.Ping and not self.outbox.is_behind and self._is_allowed():
            self.outbox.reply(replies.Pong(self._node.now()), number)
            return
        self._queue.append((number, request, fields, now))
        self._wake()
        if len(self._queue) >= limits.QUEUED_REQUESTS:
            self._paused = True
            self._socket.transport.pause_reading()

    def _is_allowed(self) -> bool:
        return self._bucket is None or self._bucket.take(time.monotonic())

    def _answer(self, request: Message | RefusedError) -> _Answer:
        if not self._is_allowed():
            raise Refusal.TOO_MANY_REQUESTS.error()
        if isinstance(request, RefusedError):
            raise _copy_of(request)
        if type(request) is requests.Ping:
            return self._pong()
        if type(request) is requests.Hello:
            return self._charged(request, None, partial(self._greet, request), holds_pushes=True)
        if self._session is None:
            raise Refusal.HELLO_FIRST.error()
        if self._session.banned and not (isinstance(request, requests.BaseRequest) and request.despite_ban):
            raise Refusal.BANNED.error()
        route = self._node.router.route_for(request)
        if route.is_free is None or not route.is_free(self._session, request):
            handle = partial(route.handler, self._session, request)
            return self._charged(request, self._session.player, handle, holds_pushes=route.holds_pushes)
        if route.holds_pushes:
            self.outbox.hold()
        return route.handler(self._session, request)

    async def _charged(
        self, request: Message, player: str | None, handle: Callable[[], _Answer], *, holds_pushes: bool
    ) -> Message | DeferredReply:
        """A read is for its client alone. All else is carried out though the client has gone."""

        def begin() -> _Answer:
            # Only now, so that pushes flow while it waits for its turn.
            if holds_pushes:
                self.outbox.hold()
            return handle()

        only_reads = isinstance(request, requests.BaseRequest) and request.only_reads
        bill = self._node.allowances.bill(player, self._caller.address, self._is_open if only_reads else None)
        reply = await bill.run_in_turn(begin)
        return DeferredReply(bill.run_at_once(reply.reply)) if isinstance(reply, DeferredReply) else reply

    def _is_open(self) -> bool:
        return self._socket.is_open

    async def _greet(self, hello: requests.Hello) -> replies.Welcome:
        welcome = await self._node.router.greet(hello, self._caller, self._begin_session)
        welcome.share_url, welcome.share_warning = next(iter(self._sharing.urls), None), self._sharing.warning
        welcome.public_url = welcome.share_url if self._sharing.is_public else None
        return welcome

    async def _pong(self) -> replies.Pong:
        return replies.Pong(self._node.now())

    def _reply(self, reply: Message, number: int | None, read_at: float) -> None:
        self.outbox.reply(reply, number)
        self.outbox.release()
        metrics.REPLY_SECONDS.observe(time.monotonic() - read_at)

    async def _step_aside(self, later: DeferredReply, number: int | None, fields: Fields, read_at: float) -> None:
        async def reply() -> None:
            try:
                self._reply(await later.reply, number, read_at)
            except Exception as error:
                self._reply(self._refusal(fields, error), number, read_at)
            self._late = None

        # Without an `id`, a reply is known only by its order.
        if number is None:
            await reply()
        else:
            self._late = asyncio.create_task(reply())
            self.outbox.release()

    def _refusal(self, fields: Fields, error: Exception) -> replies.Error:
        if not isinstance(error, RefusedError):
            log.error("a %s request failed", REQUESTS[fields["t"]].__name__, exc_info=error)
            error = Refusal.INTERNAL_ERROR.error()
        if isinstance(error, ClientGoneError):
            return replies.Error.of(error)
        if self._session is not None:
            for note in self._node.router.on_refusal:
                note(self._session, fields, error)
        metrics.REFUSALS.labels(error.code).inc()
        return replies.Error.of(error)

    def _begin_session(self, player: str, token_hash: str) -> Session:
        self._end_session()
        self._session = Session(player, token_hash, self._caller, self.outbox)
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
            self.drop_as_silent()


def _copy_of(refusal: RefusedError) -> RefusedError:
    """A raised one's traceback holds the frames that hold it, which makes a reference cycle."""
    return RefusedError(refusal.code, refusal.message, refusal.reason, refusal.params)
