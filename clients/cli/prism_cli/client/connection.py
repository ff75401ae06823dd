"""A connection that outlives its sockets: it connects again, says hello, and restores what was going on."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from prism_cli.client.channel import Channel, ChannelLostError
from prism_cli.client.errors import ClientError, SignedOutError, UnansweredError, UnreachableError
from prism_cli.client.events import Disconnected, Listeners, Reconnected
from prism_cli.client.followed_league import FollowedLeague
from prism_cli.client.retrying import RETRY_FOR_S, ask_with_retries, pauses
from prism_cli.client.states import States
from prism_cli.client.subscriptions import Subscriptions
from prism_protocol import CloseCode, Codec, RefusedError, replies
from prism_protocol.addresses import Address
from prism_protocol.replies import Reply
from prism_protocol.requests import Hello, Request, Watch

# The pauses between tries start short again only after a channel has lasted this long.
STEADY_S = 10

T = TypeVar("T")


class Connection:
    """Sends requests over whichever channel is open, and opens another when it is lost."""

    def __init__(self, address: Address, codec: Codec, patience_s: float | None, heartbeat_s: float) -> None:
        self.states = States()
        self.listeners = Listeners()
        self.address = address
        self._codec = codec
        self._patience_s = patience_s
        self._heartbeat_s = heartbeat_s
        self._subscriptions = Subscriptions()
        self._league = FollowedLeague()
        self._welcome: replies.Welcome | None = None
        self._channel: Channel | None = None
        self._reconnector: asyncio.Task[None] | None = None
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
        return self._open_channel() is not None

    def now(self) -> int:
        return round(time.monotonic() * 1000 + self._clock_offset_ms)

    async def open(self, hello: Hello) -> None:
        if self._reconnector is not None:
            raise RuntimeError("A client connects only once.")
        self._channel = await self._connect(hello)
        self._reconnector = asyncio.create_task(self._stay_connected(self._channel))

    async def close(self) -> None:
        if self._failure is None:
            self._failure = UnreachableError("The client is closed.")
            self.listeners.end(None)
            self._wake()
        if self._reconnector is not None:
            self._reconnector.cancel()
            await asyncio.wait([self._reconnector])
        if self._channel is not None:
            await self._channel.close()

    async def ask(self, request: Request) -> Reply:
        return await ask_with_retries(self._deliver, request)

    async def ask_once(self, requests: Sequence[Request]) -> list[Reply | BaseException]:
        """All in one round trip, on one channel and with no second try."""
        channel = await self.until(self._open_channel)
        return await asyncio.gather(*map(channel.ask, requests), return_exceptions=True)

    async def until(self, found: Callable[[], T | None]) -> T:
        while (result := found()) is None:
            if self._failure is not None:
                raise self._failure
            await self._changed.wait()
        return result

    async def _deliver(self, request: Request) -> Reply:
        if self._reconnector is None:
            raise UnreachableError("The client has not connected yet.")
        while True:
            channel = await self.until(self._open_channel)
            try:
                return await channel.ask(request)
            except ChannelLostError:
                if not request.safe_to_resend:
                    raise UnansweredError("The connection broke before the answer came. It may have worked.") from None

    def _open_channel(self) -> Channel | None:
        return None if self._failure or self._channel is None or self._channel.is_lost else self._channel

    async def _connect(self, hello: Hello) -> Channel:
        channel = await Channel.open(self.address, self._codec, self._hear, self._heartbeat_s)
        self.address = channel.address
        try:
            await ask_with_retries(channel.ask, hello)
            # Unsent pours wait for this, and after an outage the server expects them within seconds of the hello.
            for together in self._subscriptions.to_restore(self.welcome.race):
                await asyncio.gather(*(self._restore(channel, request) for request in together))
        except BaseException as error:
            await channel.close()
            if not isinstance(error, ChannelLostError):
                raise
            _raise_if_signed_out(channel)
            why = f": {channel.close_reason.rstrip('.')}" if channel.close_reason else ""
            raise UnreachableError(f"The server at {self.address.page_url} hung up{why}.") from None
        return channel

    async def _restore(self, channel: Channel, request: Request) -> None:
        try:
            await ask_with_retries(channel.ask, request)
        except RefusedError as refusal:
            if refusal.code in RETRY_FOR_S:
                raise
            self._subscriptions.forget(request)
            self.listeners.tell(replies.Error.of(refusal))
            if isinstance(request, Watch) and request.game is not None:
                # The server's own `gone` was pushed to nobody.
                self.listeners.tell(replies.Gone(request.game, "deleted" if refusal.code == "not_found" else "private"))

    async def _stay_connected(self, channel: Channel) -> None:
        delays = pauses()
        try:
            while True:
                opened_at = time.monotonic()
                await channel.wait_until_lost()
                await channel.close()
                _raise_if_signed_out(channel)
                self.listeners.tell(Disconnected())
                if time.monotonic() - opened_at > STEADY_S:
                    delays = pauses()
                async with asyncio.timeout(self._patience_s):
                    while channel.is_lost:
                        await asyncio.sleep(next(delays))
                        with suppress(UnreachableError):
                            channel = await self._reconnect()
                self._channel = channel
                self.listeners.tell(Reconnected())
                self._wake()
        except TimeoutError:
            self._fail(UnreachableError(f"The server at {self.address.page_url} went away and has not come back."))
        except ClientError as error:
            self._fail(error)

    async def _reconnect(self) -> Channel:
        try:
            return await self._connect(Hello(token=self.welcome.token, even_if_banned=self.welcome.ban is not None))
        except RefusedError as refusal:
            if refusal.code == "bad_token":
                raise SignedOutError("This device has been signed out, or its player has been deleted.") from None
            if refusal.code == "forbidden":
                raise SignedOutError(refusal.message) from None
            raise UnreachableError(refusal.message) from None

    def _hear(self, request: Request | None, reply: Reply) -> None:
        if isinstance(reply, replies.Welcome | replies.Pong):
            self._clock_offset_ms = reply.now - time.monotonic() * 1000
        if isinstance(reply, replies.Welcome):
            self._welcome = reply
        elif isinstance(reply, replies.Account):
            self.welcome.player, self.welcome.renamed_from = reply.player, reply.renamed_from
        elif isinstance(reply, replies.Pong) or (isinstance(reply, replies.Error) and request is not None):
            return
        reply = self._league.make_whole(request, reply)
        is_newest = self.states.take(reply)
        if is_newest or request is not None:
            self._subscriptions.note(request, reply)
        # Until a new channel is up, its requests are the library's own, so the caller gets their replies as events.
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


def _raise_if_signed_out(channel: Channel) -> None:
    if channel.close_code == CloseCode.SIGNED_OUT:
        if channel.player_was_deleted:
            raise SignedOutError("This player has been deleted.")
        raise SignedOutError("This device has been signed out.")
    if channel.close_code == CloseCode.BANNED:
        raise SignedOutError("This player is banned from the server.")
