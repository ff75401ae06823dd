"""This node's event feeds: loaded when wanted, kept current, and dropped with their last follower."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from prism_protocol import Refusal
from prism_server.events import limits, store
from prism_server.events.deadlines import Deadlines
from prism_server.events.dealing import Dealer
from prism_server.events.feed import EventFeed
from prism_server.events.rounds import Rounds
from prism_server.events.rules import Neighbours
from prism_server.platform import ids
from prism_server.platform.batcher import Batcher
from prism_server.platform.buckets import Buckets
from prism_server.platform.bus.interface import Listener
from prism_server.platform.errors import BusyError, unless_deleted
from prism_server.platform.node import Node
from prism_server.platform.session import Session


class EventFeeds:
    """Loads feeds, subscribes players and watchers to them, and sets a timer for each event's next deadline."""

    def __init__(self, node: Node, deadlines: Deadlines, dealer: Dealer, rounds: Rounds) -> None:
        self._node, self._deadlines, self._dealer, self._rounds = node, deadlines, dealer, rounds
        self._loaded: dict[str, EventFeed] = {}
        # By code: what hears of a change, and how many requests need the feed kept.
        self._listeners: dict[str, Listener] = {}
        self._users: dict[str, int] = {}
        self._reads: Batcher[str, None, None] = Batcher(self._read, node.db.pacer, most=limits.PLAYERS_PER_EVENT)
        self._wrong_codes = Buckets(limits.WRONG_EVENT_CODES_PER_PLAYER, enforced=node.config.rate_limits)
        # Both by code.
        self.playing = node.subscriptions.new_kind(self._on_play_end, most=limits.FOLLOWED_EVENTS)
        self.watched = node.subscriptions.new_kind(self._on_watch_end, watching=True, most=limits.FOLLOWED_EVENTS)

    def __len__(self) -> int:
        return len(self._loaded)

    def all(self) -> list[EventFeed]:
        return list(self._loaded.values())

    @asynccontextmanager
    async def asked_for(self, session: Session, typed_code: str) -> AsyncIterator[EventFeed]:
        """As `using`. A code is short enough to guess, so each try is charged, and refunded if it was right."""
        code = ids.as_typed(typed_code)
        if not self._wrong_codes.take(session.player, time.monotonic()):
            raise Refusal.TOO_MANY_EVENT_CODES.error()
        found = False
        try:
            async with self.using(code) as feed:
                found = True
                self._wrong_codes.charge(session.player, -1)
                yield feed
        except BusyError:
            self._wrong_codes.charge(session.player, 0 if found else -1)
            raise

    @asynccontextmanager
    async def using(self, code: str) -> AsyncIterator[EventFeed]:
        """The event's feed, with all that is stored."""
        if code not in self._listeners:
            self._listeners[code], self._users[code] = partial(self._refresh_soon, code), 0
            self._node.bus.subscribe(store.event_topic(code), self._listeners[code])
        self._users[code] += 1
        try:
            await self.refresh(code)
            yield self._loaded[code]
        finally:
            self._users[code] -= 1
            self._drop_if_unused(code)

    async def refresh(self, code: str) -> None:
        """The caller is `using` it."""
        await self._reads.ask(code, None)

    def play(self, session: Session, feed: EventFeed) -> None:
        """Also for one who was playing already, who is then sent their game again."""
        if self.playing.add(session, feed, feed.event.code):
            feed.audience.add(session)
            feed.playing.setdefault(session, None)
            if feed.event.state == "running":
                feed.undealt.add(session)
                self._dealer.deal_soon(feed)

    def watch(self, session: Session, feed: EventFeed, *, screen: bool = False) -> None:
        if self.watched.add(session, feed, feed.event.code):
            feed.audience.add(session)
            if screen:
                feed.audience.show_screen(session)

    async def tend(self) -> None:
        for feed in self.all():
            await self._rounds.tend(feed)

    async def close(self) -> None:
        await self._reads.close()
        for feed in self.all():
            self._set_timer(feed, None)

    async def _read(self, code: str, _asked: list[None]) -> None:
        db, feed = self._node.db, self._loaded.get(code)
        before = None if feed is None else feed.event
        stored = await store.changes_since(db, code, 0 if before is None else before.version)
        event = stored.event
        has_series = event.state == "finished" and event.settings.repeat is not None
        latest = await store.latest_in_series(db, event.series) if has_series else None
        if feed is not None:
            previous = feed.neighbours.previous
        else:
            previous = None if event.series == code else await store.played_before(db, event)
        neighbours = Neighbours(None if latest == code else latest, previous)
        if event.again is not None and not await store.load_all(db, [event.again]):
            event.again = None
        # It may have been dropped during the wait, if its askers were cancelled.
        if code not in self._listeners or self._loaded.get(code) is not feed:
            return
        if feed is None:
            feed = EventFeed(stored, neighbours, self._node.config.tick_s, self._node.steady_now())
            self._loaded[code] = feed
        elif event.version != feed.event.version or has_series or stored.is_ahead:
            feed.take(stored, neighbours)
        else:
            return
        self._set_timer(feed, event.due_at)
        self._rounds.on_change(feed, before)

    def _refresh_soon(self, code: str, _payload: bytes) -> None:
        self._node.tasks.soon(partial(self._refresh, code), key=("refresh event", code))

    async def _refresh(self, code: str) -> None:
        if code in self._listeners:
            with unless_deleted():
                async with self.using(code):
                    pass

    def _set_timer(self, feed: EventFeed, due_at: int | None) -> None:
        if feed.timer is not None:
            feed.timer.cancel()
        if due_at is not None:
            # One millisecond more, since the clock is rounded down.
            wait_s = (due_at - self._node.now() + 1) / 1000
            feed.timer = asyncio.get_running_loop().call_later(wait_s, self._deadlines.advance_soon, feed.event.code)

    def _on_play_end(self, session: Session, feed: EventFeed) -> None:
        del feed.playing[session]
        feed.undealt.discard(session)
        self._part_if_done(session, feed)

    def _on_watch_end(self, session: Session, feed: EventFeed) -> None:
        feed.audience.hide_screen(session)
        self._part_if_done(session, feed)

    def _part_if_done(self, session: Session, feed: EventFeed) -> None:
        code = feed.event.code
        if self.playing.get(session, code) is None and self.watched.get(session, code) is None:
            feed.audience.remove(session)
            self._drop_if_unused(code)

    def _drop_if_unused(self, code: str) -> None:
        feed = self._loaded.get(code)
        if self._users[code] or (feed is not None and len(feed.audience)):
            return
        del self._users[code]
        self._node.bus.unsubscribe(store.event_topic(code), self._listeners.pop(code))
        if feed is not None:
            self._set_timer(self._loaded.pop(code), None)
