"""This node's race feeds: loaded when wanted, kept current, and dropped with their last viewer."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from prism_server import topics
from prism_server.bus.interface import Listener
from prism_server.context import Context
from prism_server.feeds.games import GameFeeds
from prism_server.feeds.race import RaceFeed
from prism_server.session import Session
from prism_server.storage import races


@dataclass
class _Kept:
    feed: RaceFeed
    on_change: Listener
    timer: asyncio.TimerHandle | None = None


class RaceFeeds:
    def __init__(self, context: Context, game_feeds: GameFeeds, on_due: Callable[[str], None]) -> None:
        """`on_due` is called with a race's code at the moment when the clock should change it."""
        self._context, self._game_feeds, self._on_due = context, game_feeds, on_due
        self._kept: dict[str, _Kept] = {}

    def __len__(self) -> int:
        return len(self._kept)

    def all(self) -> list[RaceFeed]:
        return [kept.feed for kept in self._kept.values()]

    @asynccontextmanager
    async def using(self, code: str) -> AsyncIterator[RaceFeed]:
        """The race's feed, with all that is stored."""
        if code not in self._kept:
            self._keep(RaceFeed(self._context, self._game_feeds, await races.load(self._context.db, code)))
        kept = self._kept[code]
        kept.feed.users += 1
        try:
            await kept.feed.refresh()
            self._set_timer(kept)
            # They have been pushed the state in which their seat is gone, and nothing later concerns them.
            for session in [session for session in kept.feed.seated if not kept.feed.race.seat_of(session.player)]:
                kept.feed.remove(session, watching=False)
            yield kept.feed
        finally:
            kept.feed.users -= 1
            self._drop_if_unused(kept.feed)

    async def follow_seat(self, session: Session, feed: RaceFeed) -> None:
        """A connection follows its player's latest race, also once it has ended: a rematch is announced there."""
        if not feed.race.seat_of(session.player):
            return
        for other in list(session.races.values()):
            if other is not feed:
                self.remove(session, other, watching=False)
        await feed.add(session, watching=False)

    def remove(self, session: Session, feed: RaceFeed, *, watching: bool) -> None:
        feed.remove(session, watching=watching)
        self._drop_if_unused(feed)

    def remove_all(self, session: Session, *, watching: bool) -> None:
        for feed in list(session.races.values()):
            self.remove(session, feed, watching=watching)

    def close(self) -> None:
        for kept in list(self._kept.values()):
            self._drop(kept)

    def _keep(self, feed: RaceFeed) -> None:
        code = feed.race.code
        if code not in self._kept:
            kept = self._kept[code] = _Kept(feed, partial(self._on_change, code))
            self._context.bus.subscribe(topics.race(code), kept.on_change)

    def _on_change(self, code: str, _payload: bytes) -> None:
        self._context.chores.soon(partial(self._refresh, code), key=("refresh race", code))

    async def _refresh(self, code: str) -> None:
        if code in self._kept:
            async with self.using(code):
                pass

    def _set_timer(self, kept: _Kept) -> None:
        if kept.timer is not None:
            kept.timer.cancel()
        race = kept.feed.race
        if race.due_at is not None:
            # One millisecond more, since the clock is rounded down.
            wait_s = (race.due_at - self._context.now() + 1) / 1000
            kept.timer = asyncio.get_running_loop().call_later(wait_s, self._on_due, race.code)

    def _drop_if_unused(self, feed: RaceFeed) -> None:
        kept = self._kept.get(feed.race.code)
        if kept is not None and kept.feed is feed and not (feed.users or feed.seated or feed.watchers):
            self._drop(kept)

    def _drop(self, kept: _Kept) -> None:
        code = kept.feed.race.code
        del self._kept[code]
        self._context.bus.unsubscribe(topics.race(code), kept.on_change)
        if kept.timer is not None:
            kept.timer.cancel()
        kept.feed.close()
