"""This node's game feeds: loaded when wanted, kept current, and dropped with their last viewer."""

import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec

from prism_protocol import RefusedError
from prism_server import limits, topics
from prism_server.context import Context
from prism_server.errors import BusyError
from prism_server.feeds.game import GameFeed, Reason
from prism_server.feeds.sights import push_changed_sights, review_sights
from prism_server.logic.game import Action
from prism_server.logic.views import Sight
from prism_server.session import Session
from prism_server.storage import actions, games

_encode_action = msgspec.msgpack.Encoder().encode
_decode_action = msgspec.msgpack.Decoder(Action).decode
_UNWATCHED_CHECKS_PER_TICK = 500


class _Kept:
    """A feed's subscriptions."""

    __slots__ = ("feed", "feeds")

    def __init__(self, feeds: "GameFeeds", feed: GameFeed) -> None:
        self.feeds, self.feed = feeds, feed

    def on_action(self, payload: bytes) -> None:
        feed = self.feed
        action = _decode_action(payload) if payload else None
        if action is None or action.seq > feed.game.seq:
            # A gap means that something was lost, and a win changes more than the log.
            if action is None or action.seq != feed.game.seq + 1 or action.wins or feed.lock.locked():
                self.on_change()
            else:
                feed.advance([action])
        feed.announce()

    def on_change(self, _payload: bytes = b"") -> None:
        self.feeds.context.chores.soon(self.refresh)

    async def refresh(self) -> None:
        try:
            await self.feeds.refresh(self.feed)
        except BusyError:
            raise
        except RefusedError:
            self.feeds.evict(self.feed)


class GameFeeds:
    def __init__(self, context: Context) -> None:
        self.context = context
        self._kept: dict[str, _Kept] = {}

    def __len__(self) -> int:
        return len(self._kept)

    def all(self) -> list[GameFeed]:
        return [kept.feed for kept in self._kept.values()]

    async def acquire(self, game_id: str, *, fresh: bool = False) -> GameFeed:
        """The game's feed, kept until `release`. `fresh` makes sure that it has all that is stored."""
        if game_id not in self._kept:
            header = await games.header(self.context.db, game_id)
            self._keep(header)
            fresh = True
        feed = self._kept[game_id].feed
        if feed.erased:
            raise games.no_such_game()
        feed.users += 1
        try:
            # A feed that another request is still loading holds its lock.
            if fresh or (feed.game.seq == 0 and feed.lock.locked()):
                await self.refresh(feed)
        except BaseException:
            self.release(feed)
            raise
        return feed

    def release(self, feed: GameFeed) -> None:
        feed.users -= 1
        self._drop_if_unused(feed)

    @asynccontextmanager
    async def using(self, game_id: str, *, fresh: bool = False) -> AsyncIterator[GameFeed]:
        feed = await self.acquire(game_id, fresh=fresh)
        try:
            yield feed
        finally:
            self.release(feed)

    def publish(self, feed: GameFeed, action: Action) -> None:
        self.context.bus.publish(topics.game(feed.header.info.id), _encode_action(action))

    async def refresh(self, feed: GameFeed) -> None:
        async with feed.lock:
            await self.catch_up(feed)

    async def catch_up(self, feed: GameFeed) -> None:
        """Read what other nodes have stored. The caller holds the feed's lock."""
        db, game_id = self.context.db, feed.header.info.id
        log = await actions.log_of(db, game_id, after=feed.game.seq)
        header = await games.header(db, game_id)
        # Before the new state can be pushed: a watcher may just have become a rival.
        if (header.info.race, header.private) != (feed.header.info.race, feed.header.private):
            await review_sights(self.context, feed, feed.watchers, header.info)
        feed.advance(log, header)
        feed.announce()

    def add_owner(self, session: Session, feed: GameFeed) -> None:
        if self._add(session, feed, Reason.OWN):
            session.own_games.pop(feed.header.info.id, None)
            session.own_games[feed.header.info.id] = feed
            if len(session.own_games) > limits.FOLLOWED_OWN_GAMES:
                self.remove(session, next(iter(session.own_games.values())), Reason.OWN)

    async def add_watcher(self, session: Session, feed: GameFeed, reason: Reason) -> None:
        if self._add(session, feed, reason):
            try:
                await review_sights(self.context, feed, [session])
            except BaseException:
                self.remove(session, feed, reason)
                raise

    def remove(self, session: Session, feed: GameFeed, reasons: Reason) -> None:
        if reasons & Reason.OWN and session.own_games.get(feed.header.info.id) is feed:
            del session.own_games[feed.header.info.id]
        if left := session.games.get(feed, Reason(0)) & ~reasons:
            session.games[feed] = left
            return
        session.games.pop(feed, None)
        feed.watchers.pop(session, None)
        feed.owners = tuple(owner for owner in feed.owners if owner is not session)
        self._drop_if_unused(feed)

    def remove_all(self, session: Session, reasons: Reason) -> None:
        for feed in list(session.games):
            self.remove(session, feed, reasons)

    def evict(self, feed: GameFeed) -> None:
        """Part everyone from a game that has been erased."""
        feed.erased = True
        for session in (*feed.owners, *feed.watchers):
            self.remove(session, feed, ~Reason(0))

    async def review_session(self, session: Session) -> None:
        for feed in list(session.games):
            await push_changed_sights(self.context, feed, [session])

    async def reconcile(self) -> None:
        """Find actions that the bus lost: in every watched game, and in a share of the others by turns."""
        watched = [game_id for game_id, kept in self._kept.items() if kept.feed.watchers or kept.feed.followers]
        in_turn = list(itertools.islice(self._kept, _UNWATCHED_CHECKS_PER_TICK))
        for game_id in in_turn:
            self._kept[game_id] = self._kept.pop(game_id)
        seqs = {game_id: self._kept[game_id].feed.game.seq for game_id in (*watched, *in_turn)}
        for game_id in await actions.gone_past(self.context.db, seqs):
            # One that has moved on meanwhile, or is about to, is being played here.
            kept = self._kept.get(game_id)
            if kept is not None and kept.feed.game.seq == seqs[game_id] and not kept.feed.lock.locked():
                kept.on_change()

    def _add(self, session: Session, feed: GameFeed, reason: Reason) -> bool:
        if session.ended or feed.erased:
            return False
        session.games[feed] = session.games.get(feed, reason) | reason
        if feed.recorded or feed.header.info.player != session.player:
            feed.watchers.setdefault(session, Sight.HIDDEN)
        elif session not in feed.owners:
            feed.owners += (session,)
        return True

    def _keep(self, header: games.Header) -> None:
        info, bus = header.info, self.context.bus
        if info.id not in self._kept:
            kept = self._kept[info.id] = _Kept(self, GameFeed(header, self.context.now))
            bus.subscribe(topics.game(info.id), kept.on_action)
            bus.subscribe(topics.player(info.player), kept.on_change)

    def _drop_if_unused(self, feed: GameFeed) -> None:
        info, bus = feed.header.info, self.context.bus
        kept = self._kept.get(info.id)
        if kept is not None and kept.feed is feed and not (feed.users or feed.owners or feed.watchers):
            del self._kept[info.id]
            bus.unsubscribe(topics.game(info.id), kept.on_action)
            bus.unsubscribe(topics.player(info.player), kept.on_change)
