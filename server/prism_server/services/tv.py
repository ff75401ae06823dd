"""TV, and following one player: the server chooses the game, and moves on by itself."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace

from prism_protocol import Player, RefusedError, replies
from prism_server import ids
from prism_server.context import Context
from prism_server.feeds.game import GameFeed, Reason
from prism_server.feeds.games import GameFeeds
from prism_server.feeds.recording import Recording
from prism_server.feeds.sights import sights
from prism_server.logic import days
from prism_server.logic.interest import is_live
from prism_server.logic.scripts import script_of
from prism_server.logic.views import Sight
from prism_server.net.outbox import Push
from prism_server.services.board_pages import BoardPages
from prism_server.services.live import Live
from prism_server.session import Session
from prism_server.storage import actions, games

_LINGER_MS = 3_000
_FOLLOWED_PLAYER_IDLE_MS = 600_000
_REPLAY_PAUSE_MS = 4_000
_REPLAY_CANDIDATES = 10


@dataclass
class _Set:
    """One viewer's screen."""

    following: Player | None
    feed: GameFeed | None = None

    @property
    def frame(self) -> replies.Tv:
        if self.feed is None:
            return replies.Tv("idle", None, self.following)
        return replies.Tv("replay" if self.feed.recorded else "live", self.feed.header.info.id, self.following)


class Tv:
    def __init__(self, context: Context, feeds: GameFeeds, live: Live, pages: BoardPages) -> None:
        self._context, self._feeds, self._live, self._pages = context, feeds, live, pages
        self._sets: dict[Session, _Set] = {}
        self._replay: Recording | None = None
        self._lock = asyncio.Lock()

    async def switch_on(self, session: Session, following: Player | None) -> replies.Tv:
        async with self._lock:
            self.forget(session)
            screen = self._sets[session] = _Set(following)
            try:
                await self._tune([session])
            except RefusedError:
                self.forget(session)
                raise
            return screen.frame

    def forget(self, session: Session) -> None:
        if (screen := self._sets.pop(session, None)) and screen.feed is not None:
            self._feeds.remove(session, screen.feed, Reason.TV)

    async def update(self) -> None:
        async with self._lock:
            if self._replay is not None:
                self._replay.play()
            await self._tune(list(self._sets))
            if self._replay is not None and not self._replay.watchers:
                self.close()

    def close(self) -> None:
        if self._replay is not None:
            self._replay.stop()
            self._replay = None

    async def _tune(self, sessions: list[Session]) -> None:
        followers: defaultdict[str, list[Session]] = defaultdict(list)
        restless = []
        for session in sessions:
            screen = self._sets[session]
            if screen.following is not None:
                followers[screen.following.id].append(session)
            elif not self._is_content(session, screen.feed):
                restless.append(session)
        for player, audience in followers.items():
            await self._show_player(player, audience)
        if restless:
            restless = await self._show_live(restless)
        if restless:
            await self._show(restless, await self._current_replay())

    def _is_content(self, session: Session, feed: GameFeed | None, sight: Sight = Sight.OPEN) -> bool:
        if feed is None or feed.recorded or feed.watchers.get(session) is not sight:
            return False
        return is_live(feed.game, self._context.now()) or self._lingers(feed)

    def _lingers(self, feed: GameFeed) -> bool:
        return feed.game.won and self._context.now() - feed.game.last_at < _LINGER_MS

    async def _show_player(self, player: str, audience: list[Session]) -> None:
        latest = await games.last_played(self._context.db, player)
        if latest is None or self._context.now() - latest[1] > _FOLLOWED_PLAYER_IDLE_MS:
            await self._show(audience, None)
            return
        async with self._feeds.using(latest[0]) as feed:
            await self._show(audience, None if feed.header.private else feed)

    async def _show_live(self, sessions: list[Session]) -> list[Session]:
        """Give each the best game that is open to them, else a blind one. Return those who got neither."""
        blind: dict[Session, str] = {}
        blind_days: set[tuple[Session, str | None]] = set()
        for listed in self._live.listing.games:
            asking = [s for s in sessions if s.player != listed.player.id and (s, listed.day) not in blind_days]
            if not asking:
                continue
            async with self._using_if_there(listed.game) as feed:
                if feed is None or not is_live(feed.game, self._context.now()):
                    continue
                found = await sights(self._context, [session.player for session in asking], feed.header.info)
                await self._show([session for session in asking if found[session.player] is Sight.OPEN], feed)
            for session in asking:
                if found[session.player] is Sight.BLIND:
                    blind.setdefault(session, listed.game)
                    blind_days.add((session, listed.day or ""))
            sessions = [s for s in sessions if s not in asking or found[s.player] is not Sight.OPEN]
        left = []
        for session in sessions:
            if session not in self._sets or self._is_content(session, self._sets[session].feed, Sight.BLIND):
                continue
            if session not in blind:
                left.append(session)
                continue
            async with self._using_if_there(blind[session]) as feed:
                await self._show([session], feed)
        return left

    @asynccontextmanager
    async def _using_if_there(self, game_id: str) -> AsyncIterator[GameFeed | None]:
        """The list is a moment old, and the game may have been erased since."""
        feed = None
        with suppress(RefusedError):
            feed = await self._feeds.acquire(game_id)
        try:
            yield feed
        finally:
            if feed is not None:
                self._feeds.release(feed)

    async def _current_replay(self) -> Recording | None:
        """Yesterday's best public game, begun again whenever it has ended."""
        if self._replay is not None and (not self._replay.game.won or self._lingers(self._replay)):
            return self._replay
        self.close()
        db, now = self._context.db, self._context.now()
        for game_id in await self._pages.best_games(days.shift(days.day_of(now), -1), _REPLAY_CANDIDATES):
            header = await games.header(db, game_id)
            if not header.private:
                log = await actions.log_of(db, game_id)
                script = script_of(log, header.info.started_at, longest_pause_ms=_REPLAY_PAUSE_MS)
                info = replace(header.info, id=f"replay-{ids.random_id()}", kind="practice", race=None, started_at=now)
                self._replay = Recording(games.Header(info, header.player), script, "replay", self._context.now)
                self._replay.play()
                break
        return self._replay

    async def _show(self, sessions: list[Session], feed: GameFeed | None) -> None:
        for session in sessions:
            screen = self._sets.get(session)
            if screen is None or screen.feed is feed:
                continue
            if feed is not None:
                await self._feeds.add_watcher(session, feed, Reason.TV)
            before, screen.feed = screen.feed, feed
            if self._sets.get(session) is not screen:
                before = feed  # Switched off meanwhile.
            else:
                session.outbox.push(Push(screen.frame))
                if feed is not None:
                    feed.push_to(session)
            if before is not None:
                self._feeds.remove(session, before, Reason.TV)
