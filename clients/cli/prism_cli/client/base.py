"""The part of the client that is not a request: its life, what it holds, and waiting."""

from collections.abc import AsyncIterator
from contextlib import AbstractContextManager
from typing import Self, TypeAlias, TypeVar

from prism_cli.client.connection import Connection
from prism_cli.client.events import Event
from prism_cli.client.states import is_racing, racer_of
from prism_protocol import MSGPACK, Codec, Player, RefusedError, replies, requests
from prism_protocol.addresses import parse_address

R = TypeVar("R")
Act: TypeAlias = requests.Pour | requests.Undo | requests.Reset | requests.GetHint

ONLY_THIS_MACHINE = "Only this machine can open the link. Connect by an address that others can reach."


class BaseClient:
    """Connects, holds the newest states, and waits for races. `Client` adds the requests."""

    def __init__(
        self,
        server: str,
        *,
        token: str | None = None,
        name: str | None = None,
        code: str | None = None,
        patience: float | None = 60,
        heartbeat: float = 5,
        codec: Codec = MSGPACK,
        key: str | None = None,
        bot: bool = False,
        device: str | None = None,
        even_if_banned: bool = False,
    ) -> None:
        """Be the player of the recovery `key`, of `token` or of the device `code`, or else a new guest called `name`.

        `bot` declares that player a program, for good. `device` is this client's name in their list of devices.
        With `even_if_banned` a banned player is let in, to export or delete their data; `ban` then says why.
        A broken connection is mended for up to `patience` seconds, or for ever if that is None.
        The server is pinged every `heartbeat` seconds, and three unanswered pings count as a break.
        """
        self._hello = requests.Hello(
            token=token, name=name, code=code, key=key, bot=bot, device=device, even_if_banned=even_if_banned
        )
        self._connection = Connection(parse_address(server), codec, patience, heartbeat)

    async def __aenter__(self) -> Self:
        await self.connect()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def connect(self) -> None:
        """Connect and say hello. This first connection is tried once."""
        await self._connection.open(self._hello)

    async def close(self) -> None:
        await self._connection.close()

    @property
    def token(self) -> str:
        """The secret with which this player comes back."""
        return self._connection.welcome.token

    @property
    def share_url(self) -> str:
        """How a link for other people begins. It is the server's public URL, or on loopback its network address."""
        address, welcome = self._connection.address, self._connection.welcome
        return welcome.public_url or (address.is_loopback and welcome.share_url) or address.page_url

    @property
    def share_warning(self) -> str | None:
        """What to show beside such a link, if others may be unable to open it."""
        welcome = self._connection.welcome
        if not self._connection.address.is_loopback:
            return None
        return welcome.share_warning or (None if welcome.share_url else ONLY_THIS_MACHINE)

    @property
    def player(self) -> Player:
        return self._connection.welcome.player

    @property
    def ban(self) -> replies.Ban | None:
        return self._connection.welcome.ban

    @property
    def seat(self) -> str | None:
        """The code of the race that I sit in and have yet to finish or resign."""
        races = self._connection.states.races
        for race in reversed(list(races.values())):
            if is_racing(race, self.player.id):
                return race.race
        code = self._connection.welcome.race
        return None if code is None or code.upper() in races else code

    @property
    def connected(self) -> bool:
        return self._connection.is_up

    def now(self) -> int:
        """The server's clock, in milliseconds since the Unix epoch."""
        return self._connection.now()

    def latest_game(self, game: str) -> replies.Game | None:
        return self._connection.states.games.get(game)

    def latest_race(self, race: str) -> replies.Race | None:
        return self._connection.states.races.get(race.upper())

    def watchers(self, game_or_race: str) -> int | None:
        """How many people watch something that I watch, once the server has said."""
        return self._connection.states.watchers.get(game_or_race)

    def events(self) -> AbstractContextManager[AsyncIterator[Event]]:
        """Everything heard unasked inside a `with` block. It ends on `close`, and raises if the client fails."""
        return self._connection.listeners.listen()

    async def wait_for_match(self) -> replies.Race:
        """The race that ends my search, which may be over already. Refused if another connection cancels the search."""

        def my_race() -> replies.Race | None:
            end = self._connection.states.search_end
            race = self.latest_race(self.seat or (end and end.race) or "")
            if race is None and end is not None and end.race is None and not end.searching:
                raise RefusedError("game_over", "The search was cancelled on another device.")
            return race

        return await self._connection.until(my_race)

    async def wait_for_start(self, race: str) -> replies.Game:
        """My game in a race, once the board is shown. Refused if the race ends or starts without me."""

        def my_game() -> replies.Game | None:
            if (state := self.latest_race(race)) is None:
                return None
            me = racer_of(state, self.player.id)
            if me is None or (me.game is None and state.state == "finished"):
                raise RefusedError("game_over", "That race is over, or has no seat of yours.")
            game = self.latest_game(me.game or "")
            return game if game and game.race == state.race else None

        return await self._connection.until(my_game)

    async def wait_for_end(self, race: str) -> replies.Race:
        """The last state of a race that I sit in or watch."""

        def finished() -> replies.Race | None:
            state = self.latest_race(race)
            return state if state and state.state == "finished" else None

        return await self._connection.until(finished)

    async def _ask(self, request: requests.Request, kind: type[R]) -> R:
        reply = await self._connection.ask(request)
        if not isinstance(reply, kind):
            raise RefusedError("bad_frame", "The server's answer does not fit the request.")
        return reply

    async def _act(self, action: Act) -> replies.Game:
        try:
            return await self._ask(action, replies.Game)
        except RefusedError as refusal:
            if refusal.code != "stale_seq":
                raise
            # Resuming brings the present state, and makes the server accept higher numbers again after a refusal.
            game = await self._ask(requests.Resume(action.game), replies.Game)
            if game.seq + 1 != action.seq:
                self._connection.listeners.tell(game)
                raise
        return await self._ask(action, replies.Game)
