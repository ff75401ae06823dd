"""TV, and following one player: the server chooses the game, and moves on by itself."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from prism_protocol import Player, RefusedError, replies
from prism_server.games import store as game_store
from prism_server.games.feature import Games
from prism_server.games.feed import GameFeed
from prism_server.games.views import Sight
from prism_server.leaderboards.pages import Pages
from prism_server.platform.batcher import Batcher
from prism_server.platform.errors import unless_deleted
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.pacing import in_turns
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.players.rules import shown_as
from prism_server.watching.live import LiveList
from prism_server.watching.replay import Replay
from prism_server.watching.rules import IDLE_AFTER_MS, TV_WAITS_MS, has_just_won, is_live

_FOLLOWED_PLAYER_IDLE_MS = 600_000
_VIEWERS_PER_TURN = 100


@dataclass
class Screen:
    """What one viewer is being shown. `following` is None on TV itself."""

    following: Player | None
    feed: GameFeed | None = None
    # Whether the player who is followed has since hidden their games.
    private: bool = False

    @property
    def frame(self) -> replies.Tv:
        if self.feed is None:
            return replies.Tv("idle", None, self.following, self.private)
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
        self._arrivals: Batcher[None, tuple[Session, Screen], None] = Batcher(
            self._switch_on_together, node.db.pacer, most=_VIEWERS_PER_TURN
        )

    async def switch_on(self, session: Session, following: Player | None) -> replies.Tv:
        screen = Screen(following)
        await self._arrivals.ask(None, (session, screen))
        if screen.feed is not None and not screen.feed.recorded:
            session.charge_for(screen.feed.game.seq)
        return screen.frame

    async def update(self) -> None:
        async for sessions in in_turns(self.screens.sessions(), _VIEWERS_PER_TURN):
            async with self._lock:
                await self._tune(sessions)
        async with self._lock:
            self._replay.stop_if_unwatched()

    def close(self) -> None:
        self._replay.stop()

    def _on_switch_off(self, session: Session, _screen: Screen) -> None:
        self._shown_games.end_all(session)

    async def _switch_on_together(self, _kind: None, viewers: list[tuple[Session, Screen]]) -> None:
        async with self._lock:
            for session, screen in viewers:
                self.screens.add(session, screen)
            try:
                await self._tune([session for session, _ in viewers])
            except RefusedError:
                for session, _ in viewers:
                    self.screens.end(session)
                raise

    async def _tune(self, sessions: Sequence[Session]) -> None:
        followers: defaultdict[str, list[Session]] = defaultdict(list)
        in_need: set[Session] = set()
        # By day, those who are watching a game of it blind, and can go on with that.
        staying_blind: defaultdict[str | None, set[Session]] = defaultdict(set)
        is_worth_showing = cache(self._is_worth_showing)
        for session in sessions:
            if (screen := self.screens.get(session)) is None:
                continue
            if screen.following is not None:
                followers[screen.following.id].append(session)
                continue
            feed = screen.feed if screen.feed is not None and is_worth_showing(screen.feed) else None
            sight = None if feed is None else feed.watchers.get(session)
            if sight is not Sight.OPEN:
                in_need.add(session)
            if feed is not None and sight is Sight.BLIND:
                staying_blind[feed.header.info.deal.day].add(session)
        for player, audience in followers.items():
            await self._show_player(player, audience)
        left = await self._show_live(in_need, staying_blind) if in_need else ()
        if leaving := [session for session in left if not self._can_wait(session)]:
            await self._show(leaving, await self._replay.current())

    def _is_worth_showing(self, feed: GameFeed) -> bool:
        return self._is_played(feed, IDLE_AFTER_MS) or (not feed.recorded and has_just_won(feed.game, feed.now()))

    def _is_played(self, feed: GameFeed, within_ms: int) -> bool:
        return not (feed.recorded or feed.away) and is_live(feed.game, feed.now(), within_ms)

    def _can_wait(self, session: Session) -> bool:
        """Whether a viewer for whom there is nothing better may stay with an idle board."""
        screen = self.screens.get(session)
        if screen is None or screen.feed is None or screen.feed.watchers.get(session) is Sight.HIDDEN:
            return False
        return self._is_played(screen.feed, TV_WAITS_MS)

    async def _show_player(self, player: str, audience: list[Session]) -> None:
        db = self._node.db
        profile = await player_store.find(db, player)
        following, private = shown_as(player, profile), profile is not None and profile.is_hidden
        for session in audience:
            if (screen := self.screens.get(session)) and (screen.following, screen.private) != (following, private):
                screen.following, screen.private = following, private
                session.outbox.push(Push(screen.frame))
        latest = await game_store.last_played(db, player)
        if latest is not None and self._node.steady_now() - latest[1] <= _FOLLOWED_PLAYER_IDLE_MS:
            with unless_deleted():
                async with self._feeds.using(latest[0]) as feed:
                    await self._show(audience, None if feed.header.private else feed)
                return
        await self._show(audience, None)

    async def _show_live(self, sessions: set[Session], blind_on: defaultdict[str | None, set[Session]]) -> set[Session]:
        """Give each the best game that is open to them, else a blind one. Return those who got neither."""
        provided = set[Session]().union(*blind_on.values())
        # One blind game of a day means that all of that day's are, so the rest need not be asked about.
        blind_on.pop(None, None)
        fallbacks: dict[str, set[Session]] = {}
        for listed in self._live.listing.games:
            asking = [session for session in sessions - blind_on[listed.day] if session.player != listed.player.id]
            if listed.idle or not asking:
                continue
            found = await self._show_where_open(listed.game, asking)
            sessions = {session for session in sessions if found.get(session) is not Sight.OPEN}
            blind = {session for session, sight in found.items() if sight is Sight.BLIND}
            if listed.day is not None:
                blind_on[listed.day] |= blind
            fallbacks[listed.game] = blind - provided
            provided |= blind
        left = sessions - provided
        for game_id, blind in fallbacks.items():
            if audience := blind & sessions:
                left |= audience
                with unless_deleted():
                    async with self._feeds.using(game_id) as feed:
                        await self._show(list(audience), feed)
                    left -= audience
        return left

    async def _show_where_open(self, game_id: str, sessions: list[Session]) -> dict[Session, Sight]:
        """Give their sights, or none if the game has ended, gone idle or been erased since it was listed."""
        with unless_deleted():
            async with self._feeds.using(game_id) as feed:
                if self._is_played(feed, IDLE_AFTER_MS):
                    sights = await self._sights.of((s.player for s in sessions), feed.header.info, feed.played_by)
                    await self._show([session for session in sessions if sights[session.player] is Sight.OPEN], feed)
                    return {session: sights[session.player] for session in sessions}
        return {}

    async def _show(self, sessions: list[Session], feed: GameFeed | None) -> None:
        screens = {s: screen for s in sessions if (screen := self.screens.get(s)) and screen.feed is not feed}
        if not screens:
            return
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
