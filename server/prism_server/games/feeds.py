"""This node's game feeds: loaded when wanted, kept current, and dropped with their last viewer."""

from collections import deque
from collections.abc import AsyncIterator, Hashable, Sequence
from contextlib import asynccontextmanager
from functools import partial

import msgspec

from prism_protocol import Refusal, RefusedError
from prism_server.games import limits, store
from prism_server.games.feed import GameFeed
from prism_server.games.hooks import GameHooks
from prism_server.games.lifecycle import full_header
from prism_server.games.rules import Action, Game, Header
from prism_server.games.sights import Sights
from prism_server.games.views import Sight
from prism_server.platform import costs
from prism_server.platform.errors import BusyError
from prism_server.platform.node import Node
from prism_server.platform.pacing import in_turns
from prism_server.platform.session import Session
from prism_server.platform.subscriptions import Subscriptions
from prism_server.players.presence import Presence
from prism_server.players.store import player_topic

_encode_action = msgspec.msgpack.Encoder().encode
_decode_action = msgspec.msgpack.Decoder(Action).decode
_UNWATCHED_CHECKS_PER_TICK = 500
_ACTIONS_PER_TURN = 500


class _FeedListener:
    """Keeps one feed current from what the bus says."""

    __slots__ = ("feed", "feeds", "is_loaded")

    def __init__(self, feeds: "GameFeeds", feed: GameFeed) -> None:
        self.feeds, self.feed = feeds, feed
        # False until the stored log has been read once.
        self.is_loaded = False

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
        self.feeds.node.tasks.soon(self._refresh)

    async def _refresh(self) -> None:
        try:
            await self.feeds.refresh(self.feed)
        except BusyError:
            raise
        except RefusedError:
            self.feeds.evict(self.feed)


class GameFeeds:
    """Loads feeds, and attaches sessions to them. A session stays attached while any subscription holds the feed."""

    def __init__(self, node: Node, hooks: GameHooks, sights: Sights, presence: Presence) -> None:
        self.node, self._hooks, self._sights, self._presence = node, hooks, sights, presence
        self._loaded: dict[str, _FeedListener] = {}
        self._unchecked: deque[str] = deque()
        self._kinds: list[Subscriptions[GameFeed]] = []
        # The games that a session plays, by id.
        self.own = self.new_kind(most=limits.FOLLOWED_OWN_GAMES)

    def __len__(self) -> int:
        return len(self._loaded)

    def all(self) -> list[GameFeed]:
        return [listener.feed for listener in self._loaded.values()]

    def new_kind(self, *, watching: bool = False, most: int | None = None) -> Subscriptions[GameFeed]:
        """A kind of subscription that keeps its session attached to a game, for use with `add_watchers`."""
        self._kinds.append(self.node.subscriptions.new_kind(self._on_end, watching=watching, most=most))
        return self._kinds[-1]

    async def acquire(self, game_id: str, *, fresh: bool = False) -> GameFeed:
        """The game's feed, kept until `release`. `fresh` makes sure that it has all that is stored."""
        if game_id not in self._loaded:
            self._load(await store.header(self.node.db, game_id))
        feed = self._loaded[game_id].feed
        if feed.erased:
            raise Refusal.NO_SUCH_GAME.error()
        feed.users += 1
        try:
            if fresh or not self._loaded[game_id].is_loaded:
                await self.refresh(feed)
                self._loaded[game_id].is_loaded = True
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

    async def open_own(self, session: Session, game_id: str, *, fresh: bool = False) -> GameFeed:
        async with self.using(game_id, fresh=fresh) as feed:
            if feed.header.info.player != session.player:
                raise Refusal.NOT_YOUR_GAME.error()
            self.add_owner(session, feed)
            return feed

    def open_new(self, session: Session, header: Header) -> GameFeed | None:
        """As `open_own`, with no reading, for a game that has just been stored. None if that will not do."""
        if header.last_seq or header.info.id in self._loaded or session.ended:
            return None
        self._load(header)
        listener = self._loaded[header.info.id]
        listener.is_loaded = True
        self.add_owner(session, listener.feed)
        return listener.feed

    def current(self, game_id: str) -> Game | None:
        """None unless this node keeps it current."""
        listener = self._loaded.get(game_id)
        return listener.feed.game if listener is not None and listener.is_loaded else None

    def publish(self, feed: GameFeed, action: Action) -> None:
        if self.node.bus.reaches_other_nodes:
            self.node.bus.publish_to_others(store.game_topic(feed.header.info.id), _encode_action(action))

    async def refresh(self, feed: GameFeed) -> None:
        async with feed.lock:
            await self.catch_up(feed)

    async def catch_up(self, feed: GameFeed) -> None:
        """Read what other nodes have stored. The caller holds the feed's lock."""
        db, game_id = self.node.db, feed.header.info.id
        # First, so that a log that has a win is never shown with the header from before it.
        header = await full_header(db, self._hooks, game_id)
        missing = header.last_seq - feed.game.seq
        log = (await store.log_of(db, game_id, after=feed.game.seq))[:missing] if missing > 0 else []
        with costs.to_the_end():
            await self.update(feed, header, log)

    async def update(self, feed: GameFeed, header: Header, log: Sequence[Action] = ()) -> None:
        # Before the new state can be pushed: a watcher may just have become a rival.
        if (header.info, header.private) != (feed.header.info, feed.header.private):
            await self._sights.recheck_all(feed, header.info)
        feed.advance((), header)
        async for actions in in_turns(log, _ACTIONS_PER_TURN):
            feed.advance(actions)
        feed.announce()

    def add_owner(self, session: Session, feed: GameFeed) -> None:
        self._attach(self.own, session, feed, feed.header.info.id)

    async def add_watchers(
        self, kind: Subscriptions[GameFeed], sessions: Sequence[Session], feed: GameFeed, key: Hashable
    ) -> None:
        """They are sent nothing until their sights are known, and the caller sends the first state."""
        for session in sessions:
            self._attach(kind, session, feed, key)
        try:
            await self._sights.recheck(feed, sessions)
        except BaseException:
            for session in sessions:
                kind.end(session, key)
            raise

    def evict(self, feed: GameFeed) -> None:
        """Part everyone from a game that has been erased."""
        feed.erased = True
        feed.push_gone(feed.watchers)
        for session in (*feed.owners, *feed.watchers):
            for kind in self._kinds:
                for key in [key for key, each in kind.of(session).items() if each is feed]:
                    kind.end(session, key)

    async def recheck_sights(self, session: Session) -> None:
        for feed in self._feeds_of(session):
            await self._sights.push_changes(feed, [session])

    async def recheck_all_sights(self) -> None:
        """Time alone can open a blind view."""
        for feed in {feed for kind in self._kinds for _, feed in kind.all() if feed.watchers}:
            await self._sights.push_changes(feed, list(feed.watchers))

    async def recheck_blind_sights(self) -> None:
        for feed in {feed for kind in self._kinds if kind is not self.own for _, feed in kind.all()}:
            blind = [session for session, sight in feed.watchers.items() if sight is Sight.BLIND]
            await self._sights.push_changes(feed, blind)

    async def find_lost_actions(self) -> None:
        """Look for actions that the bus lost: in every watched game, and in a share of the others by turns."""
        self._unchecked = self._unchecked or deque(self._loaded)
        in_turn = [self._unchecked.popleft() for _ in range(min(len(self._unchecked), _UNWATCHED_CHECKS_PER_TICK))]
        feeds = [feed for feed in self.all() if feed.watchers or feed.observers]
        feeds += [self._loaded[game_id].feed for game_id in in_turn if game_id in self._loaded]
        seqs = {feed.header.info.id: feed.game.seq for feed in feeds}
        for game_id in await store.with_later_actions(self.node.db, seqs):
            # One that has moved on meanwhile, or is about to, is being played here.
            listener = self._loaded.get(game_id)
            if listener is not None and listener.feed.game.seq == seqs[game_id] and not listener.feed.lock.locked():
                listener.on_change()

    async def find_absent_players(self) -> None:
        feeds = [feed for feed in self.all() if feed.watchers or feed.observers or feed.away]
        away = await self._presence.away_among(self.node.db, {feed.header.info.player for feed in feeds})
        for feed in feeds:
            feed.set_away(feed.header.info.player in away)

    def _feeds_of(self, session: Session) -> set[GameFeed]:
        return {feed for kind in self._kinds for feed in kind.of(session).values()}

    def _attach(self, kind: Subscriptions[GameFeed], session: Session, feed: GameFeed, key: Hashable) -> None:
        if feed.erased or not kind.add(session, feed, key):
            return
        if feed.recorded or feed.header.info.player != session.player:
            feed.watchers.setdefault(session, Sight.HIDDEN)
        elif session not in feed.owners:
            feed.owners += (session,)

    def _on_end(self, session: Session, feed: GameFeed) -> None:
        if feed not in self._feeds_of(session):
            feed.watchers.pop(session, None)
            feed.owners = tuple(owner for owner in feed.owners if owner is not session)
            self._drop_if_unused(feed)

    def _load(self, header: Header) -> None:
        info, bus = header.info, self.node.bus
        if info.id not in self._loaded:
            feed = GameFeed(header, partial(self.node.steady_now, info.clock_steps))
            listener = self._loaded[info.id] = _FeedListener(self, feed)
            bus.subscribe(store.game_topic(info.id), listener.on_action)
            bus.subscribe(player_topic(info.player), listener.on_change)

    def _drop_if_unused(self, feed: GameFeed) -> None:
        info, bus = feed.header.info, self.node.bus
        listener = self._loaded.get(info.id)
        if listener is not None and listener.feed is feed and not (feed.users or feed.owners or feed.watchers):
            del self._loaded[info.id]
            bus.unsubscribe(store.game_topic(info.id), listener.on_action)
            bus.unsubscribe(player_topic(info.player), listener.on_change)
