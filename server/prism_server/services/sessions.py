"""From `hello` to goodbye: who a connection is, and keeping it in step with what its player does elsewhere."""

import time
from functools import partial

from prism_protocol import CloseCode, RefusedError, replies, requests
from prism_server import ids, limits, topics
from prism_server.bus.interface import Listener
from prism_server.context import Context
from prism_server.feeds.game import Reason
from prism_server.feeds.games import GameFeeds
from prism_server.feeds.races import RaceFeeds
from prism_server.logic import days
from prism_server.logic.buckets import Buckets
from prism_server.logic.names import clean_name
from prism_server.net.outbox import Outbox, Push
from prism_server.services.accounts import account_of
from prism_server.services.matchmaker import Matchmaker
from prism_server.services.playing import Playing
from prism_server.services.watching import Watching
from prism_server.session import Session
from prism_server.storage import players
from prism_server.storage.players import Profile
from prism_server.storage.transaction import Tx
from prism_server.transactions import people

_BANNED = "This player has been banned from the server."


class Sessions:
    def __init__(
        self,
        context: Context,
        games: GameFeeds,
        races: RaceFeeds,
        playing: Playing,
        watching: Watching,
        matchmaker: Matchmaker,
    ) -> None:
        self._context, self._games, self._races = context, games, races
        self._playing, self._watching, self._matchmaker = playing, watching, matchmaker
        self._listeners: dict[Session, Listener] = {}
        self._guests = Buckets(limits.GUESTS_PER_ADDRESS, enforced=context.config.rate_limits)
        self._code_tries = Buckets(limits.CODE_TRIES_PER_ADDRESS, enforced=context.config.rate_limits)

    def all(self) -> list[Session]:
        return list(self._listeners)

    async def identify(self, request: requests.Hello, address: str) -> tuple[Profile, str]:
        """The player that a `hello` is, and their token."""
        if request.token is not None:
            profile, token = await players.by_token(self._context.db, ids.digest(request.token)), request.token
            if profile is None:
                raise RefusedError("bad_token", "This server does not know that token.")
        elif request.code is not None:
            profile = await self._redeem(request.code, token := ids.token(), address)
        else:
            profile = await self._new_guest(request.name, token := ids.token(), address)
        if profile.banned:
            raise RefusedError("forbidden", _BANNED)
        return profile, token

    def begin(self, profile: Profile, token: str, outbox: Outbox) -> tuple[Session, replies.Welcome]:
        session = Session(profile, ids.digest(token), outbox)
        self._listeners[session] = partial(self.review_soon, session)
        self._context.bus.subscribe(topics.player(profile.id), self._listeners[session])
        # Pushes the player's race, and finds whatever changed before the subscription.
        self.review_soon(session)
        now = self._context.now()
        return session, replies.Welcome(token, profile.player, now, days.day_of(now), profile.race)

    def end(self, session: Session) -> None:
        session.ended = True
        self._context.bus.unsubscribe(topics.player(session.player), self._listeners.pop(session))
        self._playing.forget(session)
        self._watching.forget(session)
        self._matchmaker.forget(session)
        self._races.remove_all(session, watching=False)
        self._games.remove_all(session, ~Reason(0))

    def review_soon(self, session: Session, _payload: bytes = b"") -> None:
        self._context.chores.soon(partial(self._review, session), key=session)

    async def _review(self, session: Session) -> None:
        if session.ended:
            return
        db, now = self._context.db, self._context.now()
        profile = await players.by_token(db, session.token_hash)
        if profile is None or profile.banned:
            code, reason = (CloseCode.BANNED, _BANNED) if profile else (CloseCode.SIGNED_OUT, "Signed out.")
            session.outbox.close(code, reason)
            return
        await self._games.review_session(session)
        if (profile.name, profile.private) != (session.profile.name, session.profile.private):
            session.outbox.push(Push(await account_of(db, profile.id)))
        session.profile = profile
        await self._matchmaker.review_session(session)
        if profile.race is not None:
            async with self._races.using(profile.race) as feed:
                await self._races.follow_seat(session, feed)
        # To the day is enough for telling which guests have gone for good.
        if now - profile.seen_at > days.DAY_MS:
            await db.write(lambda tx: players.set_seen(tx, profile.id, now))

    async def _new_guest(self, typed_name: str | None, token: str, address: str) -> Profile:
        name = None if typed_name is None else clean_name(typed_name)
        if not self._guests.take(address, time.monotonic()):
            raise RefusedError("rate_limited", "Too many new players have come from your address. Try again later.")
        now = self._context.now
        return await self._context.db.write(lambda tx: people.create_guest(tx, name, ids.digest(token), now()))

    async def _redeem(self, code: str, token: str, address: str) -> Profile:
        if not self._code_tries.take(address, time.monotonic()):
            raise RefusedError("rate_limited", "Too many codes have been tried from your address. Try again later.")

        async def redeem(tx: Tx) -> Profile:
            now = self._context.now()
            player = await players.use_device_code(tx, ids.digest(ids.as_typed(code)), now)
            if player is None:
                raise RefusedError("bad_token", "That code is wrong, used or expired. Make a new one.")
            await players.add_token(tx, player, ids.digest(token), now)
            return await players.load(tx, player)

        return await self._context.db.write(redeem)
