"""Who may see how much of a game. SQL decides, each time something happens that could change the answer."""

from collections.abc import Iterable, Sequence
from itertools import chain

from prism_server.games.feed import GameFeed
from prism_server.games.hooks import GameHooks
from prism_server.games.rules import GameInfo
from prism_server.games.views import Sight
from prism_server.platform.batcher import Batcher
from prism_server.platform.database.database import Database
from prism_server.platform.pacing import chunks
from prism_server.platform.session import Session
from prism_server.players import store as player_store

_WATCHERS_PER_CHECK = 100


class Sights:
    """Combines a player's privacy with each mode's reasons for blindness."""

    def __init__(self, db: Database, hooks: GameHooks) -> None:
        self._db, self._hooks = db, hooks
        self._checks = Batcher(self._check_together, db.pacer, most=_WATCHERS_PER_CHECK)

    async def of(self, viewers: Iterable[str], info: GameInfo, played_by: str | None) -> dict[str, Sight]:
        """By player, as watchers of the game."""
        found = dict.fromkeys(viewers, Sight.HIDDEN)
        if allowed := await self._allowed(list(found), info, played_by):
            blind = await self._hooks.modes.blind_viewers(self._db, allowed, info.deal, info)
            found.update((viewer, Sight.BLIND if viewer in blind else Sight.OPEN) for viewer in allowed)
        return found

    async def recheck(self, feed: GameFeed, sessions: Iterable[Session]) -> list[Session]:
        """Bring watchers' sights up to date, and give those whose sight changed."""
        asked = [session for session in sessions if session in feed.watchers]
        return await self._checks.ask(feed, asked) if asked else []

    async def recheck_all(self, feed: GameFeed, info: GameInfo) -> None:
        """With what the game's `info` is about to become."""
        async with feed.sight_lock:
            await self._check(feed, list(feed.watchers), info)

    async def push_changes(self, feed: GameFeed, sessions: Sequence[Session]) -> None:
        for some in chunks(sessions, _WATCHERS_PER_CHECK):
            feed.push_to_all(await self.recheck(feed, some))

    async def _check_together(self, feed: GameFeed, asked: list[list[Session]]) -> list[list[Session]]:
        async with feed.sight_lock:
            changed = await self._check(feed, list(chain.from_iterable(asked)), feed.header.info)
        return [[session for session in sessions if session in changed] for sessions in asked]

    async def _check(self, feed: GameFeed, sessions: list[Session], info: GameInfo) -> set[Session]:
        if not sessions:
            return set()
        found = await self.of((session.player for session in sessions), info, feed.played_by)
        changed = {session for session in sessions if feed.watchers.get(session) not in (None, found[session.player])}
        feed.watchers.update((session, found[session.player]) for session in changed)
        if hidden := [session for session in changed if feed.watchers[session] is Sight.HIDDEN]:
            feed.push_gone(hidden)
        return changed

    async def _allowed(self, viewers: list[str], info: GameInfo, played_by: str | None) -> list[str]:
        if played_by is None:
            return viewers
        if (profile := await player_store.find(self._db, played_by)) is None:
            return []
        if not profile.is_hidden:
            return viewers
        rivals = await self._hooks.modes.rivals(self._db, viewers, info)
        insiders = {played_by}.union(rivals, *await self._hooks.moderators.run(self._db, info, viewers))
        return [viewer for viewer in viewers if viewer in insiders]
