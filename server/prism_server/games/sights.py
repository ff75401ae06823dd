"""Who may see how much of a game. SQL decides, each time something happens that could change the answer."""

from collections.abc import Iterable

from prism_server.games.feed import GameFeed
from prism_server.games.hooks import GameHooks
from prism_server.games.rules import GameInfo
from prism_server.games.views import Sight
from prism_server.platform.database.engine import Reader
from prism_server.platform.session import Session
from prism_server.players import store as player_store


class Sights:
    """Combines a player's privacy with each feature's reasons for blindness."""

    def __init__(self, db: Reader, hooks: GameHooks) -> None:
        self._db, self._hooks = db, hooks

    async def of(self, viewers: Iterable[str], info: GameInfo, played_by: str | None) -> dict[str, Sight]:
        """By player, as watchers of the game."""
        found = dict.fromkeys(viewers, Sight.HIDDEN)
        if allowed := await self._allowed(list(found), info, played_by):
            blind = set[str]().union(*await self._hooks.blind_viewers.run(self._db, info, allowed))
            found.update((viewer, Sight.BLIND if viewer in blind else Sight.OPEN) for viewer in allowed)
        return found

    async def recheck(self, feed: GameFeed, sessions: Iterable[Session], info: GameInfo | None = None) -> list[Session]:
        """Bring watchers' sights up to date, and give those whose sight changed."""
        asked = [session for session in sessions if session in feed.watchers]
        if not asked:
            return []
        async with feed.sight_lock:
            found = await self.of((session.player for session in asked), info or feed.header.info, feed.played_by)
            changed = [session for session in asked if feed.watchers.get(session) not in (None, found[session.player])]
            feed.watchers.update((session, found[session.player]) for session in changed)
            feed.push_gone(session for session in changed if feed.watchers[session] is Sight.HIDDEN)
        return changed

    async def push_changes(self, feed: GameFeed, sessions: Iterable[Session]) -> None:
        for session in await self.recheck(feed, sessions):
            feed.push_to(session)

    async def _allowed(self, viewers: list[str], info: GameInfo, played_by: str | None) -> list[str]:
        if played_by is None:
            return viewers
        if (profile := await player_store.find(self._db, played_by)) is None:
            return []
        if not profile.is_hidden:
            return viewers
        insiders = {played_by}.union(*await self._hooks.rivals.run(self._db, info, viewers))
        return [viewer for viewer in viewers if viewer in insiders]
