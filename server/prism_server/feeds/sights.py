"""Who may see how much of a game. SQL decides, each time something happens that could change the answer."""

from collections.abc import Iterable, Sequence

from prism_server.context import Context
from prism_server.feeds.game import GameFeed
from prism_server.logic.game import GameInfo
from prism_server.logic.views import Sight, would_help
from prism_server.session import Session
from prism_server.storage import players


async def sights(context: Context, viewers: Sequence[str], info: GameInfo) -> dict[str, Sight]:
    """By player, as watchers of the game."""
    found = dict.fromkeys(viewers, Sight.HIDDEN)
    for player, (stake, hidden) in (await players.stakes(context.db, list(found), info)).items():
        if not hidden:
            found[player] = Sight.BLIND if would_help(stake, info.deal, context.now()) else Sight.OPEN
    return found


async def review_sights(
    context: Context, feed: GameFeed, sessions: Iterable[Session], info: GameInfo | None = None
) -> list[Session]:
    """Bring watchers' sights up to date, and give those whose sight changed."""
    asked = [session for session in sessions if session in feed.watchers]
    if not asked:
        return []
    async with feed.sight_lock:
        found = await sights(context, [session.player for session in asked], info or feed.header.info)
        changed = [session for session in asked if feed.watchers.get(session) not in (None, found[session.player])]
        feed.watchers.update((session, found[session.player]) for session in changed)
    return changed


async def push_changed_sights(context: Context, feed: GameFeed, sessions: Iterable[Session]) -> None:
    for session in await review_sights(context, feed, sessions):
        feed.push_to(session)
