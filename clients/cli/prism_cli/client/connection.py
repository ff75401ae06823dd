"""A connection that outlives its sockets: it dials again, says hello, and restores what was going on."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from prism_cli.addresses import Address
from prism_cli.client.errors import ClientError, SignedOutError, UnansweredError, UnreachableError
from prism_cli.client.events import Disconnected, Listeners, Reconnected
from prism_cli.client.line import Line, LineLostError
from prism_cli.client.retrying import RETRY_FOR_S, insist, pauses
from prism_cli.client.standing import Standing
from prism_cli.client.states import States
from prism_protocol import CloseCode, Codec, RefusedError, replies
from prism_protocol.replies import Reply
from prism_protocol.requests import Hello, Request

# A line that dies younger than this does not earn a fresh backoff.
STEADY_S = 10

T = TypeVar("T")


class Connection:
    def __init__(self, address: Address, codec: Codec, patience_s: float | None, heartbeat_s: float) -> None:
        self.states = States()
        self.listeners = Listeners()
        self._address = address
        self._codec = codec
        self._patience_s = patience_s
        self._heartbeat_s = heartbeat_s
        self._standing = Standing()
        self._welcome: replies.Welcome | None = None
        self._line: Line | None = None
        self._keeper: asyncio.Task[None] | None = None
        self._failure: ClientError | None = None
        self._changed = asyncio.Event()
        self._clock_offset_ms = 0.0

    @property
    def welcome(self) -> replies.Welcome:
        if self._welcome is None:
            raise UnreachableError("The client has not connected yet.")
        return self._welcome

    @property
    def is_up(self) -> bool:
        return self._open_line() is not None

    def now(self) -> int:
        return round(time.monotonic() * 1000 + self._clock_offset_ms)

    async def open(self, hello: Hello) -> None:
        if self._keeper is not None:
            raise RuntimeError("A client connects only once.")
        self._line = await self._dial(hello)
        self._keeper = asyncio.create_task(self._keep(self._line))

    async def close(self) -> None:
        if self._failure is None:
            self._failure = UnreachableError("The client is closed.")
            self.listeners.end(None)
            self._wake()
        if self._keeper is not None:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        if self._line is not None:
            await self._line.close()

    async def ask(self, request: Request) -> Reply:
        return await insist(self._deliver, request)

    async def until(self, found: Callable[[], T | None]) -> T:
        while (result := found()) is None:
            if self._failure is not None:
                raise self._failure
            await self._changed.wait()
        return result

    async def _deliver(self, request: Request) -> Reply:
        if self._keeper is None:
            raise UnreachableError("The client has not connected yet.")
        while True:
            line = await self.until(self._open_line)
            try:
                return await line.ask(request)
            except LineLostError:
                if not request.safe_to_resend:
                    raise UnansweredError("The connection broke before the answer came. It may have worked.") from None

    def _open_line(self) -> Line | None:
        return None if self._failure or self._line is None or self._line.is_lost else self._line

    async def _dial(self, hello: Hello) -> Line:
        line = await Line.open(self._address, self._codec, self._hear, self._heartbeat_s)
        try:
            await insist(line.ask, hello)
            for request in self._standing.to_restore(self.welcome.race):
                await self._restore(line, request)
        except BaseException as error:
            await line.close()
            if not isinstance(error, LineLostError):
                raise
            _raise_if_shut_out(line)
            why = f": {line.close_reason.rstrip('.')}" if line.close_reason else ""
            raise UnreachableError(f"The server at {self._address.page_url} hung up{why}.") from None
        return line

    async def _restore(self, line: Line, request: Request) -> None:
        try:
            await insist(line.ask, request)
        except RefusedError as refusal:
            if refusal.code in RETRY_FOR_S:
                raise
            self._standing.forget(request)
            self.listeners.tell(replies.Error.of(refusal))

    async def _keep(self, line: Line) -> None:
        delays = pauses()
        try:
            while True:
                opened_at = time.monotonic()
                await line.wait_until_lost()
                await line.close()
                _raise_if_shut_out(line)
                self.listeners.tell(Disconnected())
                if time.monotonic() - opened_at > STEADY_S:
                    delays = pauses()
                async with asyncio.timeout(self._patience_s):
                    while line.is_lost:
                        await asyncio.sleep(next(delays))
                        with suppress(UnreachableError):
                            line = await self._dial_again()
                self._line = line
                self.listeners.tell(Reconnected())
                self._wake()
        except TimeoutError:
            self._fail(UnreachableError(f"The server at {self._address.page_url} went away and has not come back."))
        except ClientError as error:
            self._fail(error)

    async def _dial_again(self) -> Line:
        try:
            return await self._dial(Hello(token=self.welcome.token))
        except RefusedError as refusal:
            if refusal.code in ("bad_token", "forbidden"):
                raise SignedOutError(refusal.message) from None
            raise UnreachableError(refusal.message) from None

    def _hear(self, request: Request | None, reply: Reply) -> None:
        if isinstance(reply, replies.Welcome | replies.Pong):
            self._clock_offset_ms = reply.now - time.monotonic() * 1000
        if isinstance(reply, replies.Welcome):
            self._welcome = reply
        elif isinstance(reply, replies.Account):
            self.welcome.player = reply.player
        elif isinstance(reply, replies.Pong) or (isinstance(reply, replies.Error) and request is not None):
            return
        is_newest = self.states.take(reply)
        if is_newest or request is not None:
            self._standing.note(request, reply)
        # Until a new line is up, every request on it is one of ours, so its reply is news to the caller.
        is_news = request is None or (not self.is_up and not isinstance(reply, replies.Welcome))
        if is_newest and is_news:
            self.listeners.tell(reply)
        self._wake()

    def _fail(self, error: ClientError) -> None:
        self._failure = error
        self.listeners.end(error)
        self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()


def _raise_if_shut_out(line: Line) -> None:
    if line.close_code == CloseCode.SIGNED_OUT:
        raise SignedOutError("This device has been signed out.")
    if line.close_code == CloseCode.BANNED:
        raise SignedOutError("This player is banned from the server.")
