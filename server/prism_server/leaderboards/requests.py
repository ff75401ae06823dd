"""The `leaderboard` request."""

from prism_protocol import Refusal, replies, requests
from prism_server.leaderboards.feed import Follow, LeaderboardFeed, Subset, digest
from prism_server.leaderboards.pages import Pages
from prism_server.leaderboards.rules import Window
from prism_server.platform import days, limits
from prism_server.platform.clock import Clock
from prism_server.platform.session import Session


class LeaderboardRequests:
    """Reads one page, and starts or stops its pushes."""

    def __init__(self, now: Clock, pages: Pages, feed: LeaderboardFeed) -> None:
        self._now, self._pages, self._feed = now, pages, feed

    async def read(
        self, session: Session, request: requests.GetLeaderboard, subset: Subset | None = None
    ) -> replies.Leaderboard:
        kind, now = self._pages.kinds[request.board], self._now()
        day = days.day_of(now) if request.day is None else days.parse_day(request.day, now)
        members = None if subset is None else await subset.members()
        if members is not None and session.player not in members:
            raise Refusal.NOT_IN_GROUP.error()
        limit = limits.DEFAULT_LEADERBOARD_ROWS if request.limit is None else request.limit
        window = Window(session.player, min(limit, limits.LEADERBOARD_ROWS), request.offset, request.around)
        (page,) = await self._pages.read(kind, day, [window], members)
        if subset and members:
            page.group, page.members = subset.code, len(members)
        if request.follow:
            self._feed.add(Follow(session, kind, day, request.day is None, subset, window, digest(page)))
        elif request.follow is not None:
            self._feed.follows.end(session, kind.name)
        return page
