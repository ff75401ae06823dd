"""TV, and following one player: the server chooses the game, and moves on by itself."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from prism_protocol import Player, RefusedError, replies
from prism_server.games import store as game_store
from prism_server.games.feature import Games
from prism_server.games.feed import GameFeed
from prism_server.games.views import Sight
from prism_server.leaderboards.pages import Pages
from prism_server.platform.errors import unless_deleted
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.players.rules import shown_as
from prism_server.watching.live import LiveList
from prism_server.watching.replay import Replay
from prism_server.watching.rules import has_just_won, is_live

_FOLLOWED_PLAYER_IDLE_MS = 600_000


@dataclass
class Screen:
    """What one viewer is being shown. `following` is None on TV itself."""

    following: Player | None
    feed: GameFeed | None = None

    @property
    def frame(self) -> replies.Tv:
        if self.feed is None:
            return replies.Tv("idle", None, self.following)
        return replies.Tv("replay" if self.feed.recorded else "live", self.feed.header.info.id, self.following)


class Tv:
    """Chooses each viewer's game on every tick."""

    def __init__(self, node: Node, games: Games, live: LiveList, pages: Pages) -> None:
        self._node, self._feeds, self._sights, self._live = node, games.feeds, games.sights, live
        # By feed, since a viewer holds two while it changes over.
        self._shown_games = games.feeds.new_kind()
        self.screens = node.subscriptions.new_kind(self._on_switch_off, watching=True)
        self._replay = Replay(node, games.feeds, pages, lambda _payload: node.tasks.soon(self.update))
        self._lock = asyncio.Lock()
        # The session whose request holds the lock, if it is not a tick that does.
        self._asker: Session | None = None

    async def switch_on(self, session: Session, following: Player | None) -> replies.Tv:
        async with self._lock:
            self.screens.add(session, screen := Screen(following))
            self._asker = session
            try:
                await self._tune([(session, screen)])
            except RefusedError:
                self.screens.end(session)
                raise
            finally:
                self._asker = None
            return screen.frame

    async def update(self) -> None:
        async with self._lock:
            await self._tune(self.screens.all())
            self._replay.stop_if_unwatched()

    def close(self) -> None:
        self._replay.stop()

    def _on_switch_off(self, session: Session, _screen: Screen) -> None:
        self._shown_games.end_all(session)

    @asynccontextmanager
    async def _using(self, game_id: str) -> AsyncIterator[GameFeed]:
        async with self._feeds.using(game_id) as feed:
            if self._asker is not None:
                self._asker.charge_for(feed.game.seq)
            yield feed

    async def _tune(self, viewers: list[tuple[Session, Screen]]) -> None:
        followers: defaultdict[str, list[Session]] = defaultdict(list)
        in_need = []
        for session, screen in viewers:
            if screen.following is not None:
                followers[screen.following.id].append(session)
            elif not self._can_stay(session, Sight.OPEN):
                in_need.append(session)
        for player, audience in followers.items():
            await self._show_player(player, audience)
        if in_need:
            in_need = await self._show_live(in_need)
        if in_need:
            await self._show(in_need, await self._replay.current())

    def _can_stay(self, session: Session, sight: Sight) -> bool:
        """Whether the viewer has that sight of a game that is still worth showing."""
        screen, now = self.screens.get(session), self._node.now()
        feed = None if screen is None else screen.feed
        if feed is None or feed.recorded or feed.watchers.get(session) is not sight:
            return False
        return is_live(feed.game, now) or has_just_won(feed.game, now)

    async def _show_player(self, player: str, audience: list[Session]) -> None:
        db = self._node.db
        following = shown_as(player, await player_store.find(db, player))
        for session in audience:
            if (screen := self.screens.get(session)) and screen.following != following:
                screen.following = following
                session.outbox.push(Push(screen.frame))
        latest = await game_store.last_played(db, player)
        if latest is not None and self._node.now() - latest[1] <= _FOLLOWED_PLAYER_IDLE_MS:
            with unless_deleted():
                async with self._using(latest[0]) as feed:
                    await self._show(audience, None if feed.header.private else feed)
                return
        await self._show(audience, None)

    async def _show_live(self, sessions: list[Session]) -> list[Session]:
        """Give each the best game that is open to them, else a blind one. Return those who got neither."""
        blind: dict[Session, str] = {}
        # One blind game of a day means that all of that day's are, so the rest need not be asked about.
        blind_days: set[tuple[Session, str | None]] = set()
        for listed in self._live.listing.games:
            asking = [s for s in sessions if s.player != listed.player.id and (s, listed.day) not in blind_days]
            found = await self._show_where_open(listed.game, asking) if asking else {}
            for session in found:
                if found[session] is Sight.BLIND:
                    blind.setdefault(session, listed.game)
                    blind_days.add((session, listed.day or ""))
            sessions = [session for session in sessions if found.get(session) is not Sight.OPEN]
        left = []
        for session in sessions:
            if self._can_stay(session, Sight.BLIND):
                continue
            if session in blind:
                with unless_deleted():
                    async with self._using(blind[session]) as feed:
                        await self._show([session], feed)
                    continue
            left.append(session)
        return left

    async def _show_where_open(self, game_id: str, sessions: list[Session]) -> dict[Session, Sight]:
        """Give their sights, or none if the game has ended or been erased since it was listed."""
        with unless_deleted():
            async with self._using(game_id) as feed:
                if is_live(feed.game, self._node.now()):
                    sights = await self._sights.of((s.player for s in sessions), feed.header.info, feed.played_by)
                    await self._show([session for session in sessions if sights[session.player] is Sight.OPEN], feed)
                    return {session: sights[session.player] for session in sessions}
        return {}

    async def _show(self, sessions: list[Session], feed: GameFeed | None) -> None:
        screens = {s: screen for s in sessions if (screen := self.screens.get(s)) and screen.feed is not feed}
        if feed is not None:
            await self._feeds.add_watchers(self._shown_games, list(screens), feed, feed)
        for session, screen in screens.items():
            # It may have been switched off during that wait.
            if self.screens.get(session) is screen:
                self._shown_games.end(session, screen.feed)
                screen.feed = feed
                session.outbox.push(Push(screen.frame))
        if feed is not None:
            feed.push_to_all(screens)
