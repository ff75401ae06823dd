"""This node's race feeds: loaded when wanted, kept current, and dropped with their last viewer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from prism_server.games.feature import Games
from prism_server.platform.errors import unless_deleted
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.platform.subscriptions import Subscriptions
from prism_server.players.presence import Presence
from prism_server.races import store
from prism_server.races.deadlines import Deadlines
from prism_server.races.feed import RaceFeed


class RaceFeeds:
    """Loads feeds, subscribes racers and watchers to them, and sets a timer for each race's next deadline."""

    def __init__(self, node: Node, presence: Presence, games: Games, deadlines: Deadlines) -> None:
        self._node, self._presence, self._games, self._deadlines = node, presence, games, deadlines
        self._loaded: dict[str, RaceFeed] = {}
        # By race and game, since one daily game can be in several races.
        self.watched_games = games.feeds.new_kind()
        self._seated = node.subscriptions.new_kind(self._on_seat_end)
        self._kinds: list[Subscriptions[RaceFeed]] = []
        # By code.
        self.watched = self.new_kind(watching=True)

    def __len__(self) -> int:
        return len(self._loaded)

    def all(self) -> list[RaceFeed]:
        return list(self._loaded.values())

    def new_kind(self, *, watching: bool = False) -> Subscriptions[RaceFeed]:
        """A kind of subscription that keeps its session among a race's watchers."""
        self._kinds.append(self._node.subscriptions.new_kind(self._on_watch_end, watching=watching))
        return self._kinds[-1]

    def with_watchers(self) -> set[RaceFeed]:
        return {feed for kind in self._kinds for _, feed in kind.all()}

    @asynccontextmanager
    async def using(self, code: str) -> AsyncIterator[RaceFeed]:
        """The race's feed, with all that is stored."""
        if code not in self._loaded:
            race = await store.load(self._node.db, code)
            # Another request may have loaded it meanwhile.
            if code not in self._loaded:
                on_change = partial(self._refresh_soon, code)
                self._loaded[code] = RaceFeed(self._node, self._games, self.watched_games, race, on_change)
        feed = self._loaded[code]
        feed.users += 1
        try:
            await feed.refresh()
            self._set_timer(feed)
            self._deadlines.deal_ahead(feed.race)
            # They have been pushed the state in which their seat is gone, and nothing later concerns them.
            for session in [session for session in feed.seated if not feed.race.seat_of(session.player)]:
                self._seated.end(session)
            yield feed
        finally:
            feed.users -= 1
            self._drop_if_unused(feed)

    async def follow_seat(self, session: Session, feed: RaceFeed) -> None:
        """A connection follows its player's latest race, also once it has ended: a rematch is announced there."""
        if feed.race.seat_of(session.player) and session not in feed.seated and self._seated.add(session, feed):
            if session.away:
                self._presence.announce_again(session.player)
            feed.add_seated(session)

    async def follow_own_race(self, session: Session) -> None:
        code, followed = (await store.racer(self._node.db, session.player)).race, self._seated.get(session)
        # In a lobby, another tab may have left and come back since the feed was read.
        is_followed = followed is not None and followed.race.code == code and followed.race.state != "lobby"
        if code is not None and not is_followed:
            async with self.using(code) as feed:
                await self.follow_seat(session, feed)

    async def watch(self, session: Session, feed: RaceFeed) -> None:
        if self.watched.add(session, feed, feed.race.code):
            await feed.add_watchers([session])

    async def tend(self) -> None:
        """Keep ghosts in step with the clock and lobbies open, and check that racers about to start are there."""
        for feed in self.all():
            feed.play_recordings()
            if any(feed.race.seat_of(session.player) for session in feed.seated):
                self._deadlines.keep_open(feed.race)
            for session in feed.seated if feed.race.state == "countdown" else ():
                self._presence.confirm_soon(session)

    def close(self) -> None:
        while self._loaded:
            self._loaded.popitem()[1].close()

    def _on_seat_end(self, session: Session, feed: RaceFeed) -> None:
        feed.remove_seated(session)
        self._drop_if_unused(feed)

    def _on_watch_end(self, session: Session, feed: RaceFeed) -> None:
        if not any(feed in kind.of(session).values() for kind in self._kinds):
            feed.remove_watcher(session)
            self._drop_if_unused(feed)

    def _refresh_soon(self, code: str) -> None:
        self._node.tasks.soon(partial(self._refresh, code), key=("refresh race", code))

    async def _refresh(self, code: str) -> None:
        if code in self._loaded:
            with unless_deleted():
                async with self.using(code):
                    pass

    def _set_timer(self, feed: RaceFeed) -> None:
        if feed.timer is not None:
            feed.timer.cancel()
        if (due_at := feed.race.due_at) is not None:
            # One millisecond more, since the clock is rounded down.
            wait_s = (due_at - self._node.now() + 1) / 1000
            feed.timer = asyncio.get_running_loop().call_later(wait_s, self._deadlines.advance_soon, feed.race.code)

    def _drop_if_unused(self, feed: RaceFeed) -> None:
        if self._loaded.get(feed.race.code) is feed and not (feed.users or feed.seated or feed.watchers):
            self._loaded.pop(feed.race.code).close()
