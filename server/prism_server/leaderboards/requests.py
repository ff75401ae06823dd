"""The `leaderboard` request."""

from collections.abc import Awaitable

from prism_protocol import Refusal, replies, requests
from prism_server.leaderboards import limits
from prism_server.leaderboards.feed import Follow, LeaderboardFeed, Subset, digest
from prism_server.leaderboards.pages import Pages, RebuildingError
from prism_server.leaderboards.rules import Window
from prism_server.platform import days
from prism_server.platform.clock import Clock
from prism_server.platform.router import DeferredReply
from prism_server.platform.session import Session


class LeaderboardRequests:
    """Reads one page, and starts or stops its pushes."""

    def __init__(self, now: Clock, pages: Pages, feed: LeaderboardFeed) -> None:
        self._now, self._pages, self._feed = now, pages, feed

    async def read(
        self, session: Session, request: requests.GetLeaderboard, subset: Subset | None = None
    ) -> replies.Leaderboard | DeferredReply:
        kind, now = self._pages.kinds[request.board], self._now()
        day = days.day_of(now) if request.day is None else days.parse_day(request.day, now)
        limit = limits.DEFAULT_LEADERBOARD_ROWS if request.limit is None else request.limit
        limit = min(limit, limits.LEADERBOARD_ROWS)
        window = Window(session.player, limit, request.offset, request.around, request.bots, request.beside)

        async def answer(reading: Awaitable[replies.Leaderboard]) -> replies.Leaderboard:
            page = await reading
            if request.follow:
                self._feed.add(Follow(session, kind, day, request.day is None, subset, window, digest(page)))
            elif request.follow is not None:
                self._feed.follows.end(session, (kind.name, request.beside))
            return page

        async def among_members(subset: Subset) -> replies.Leaderboard:
            code, members = await subset.roster()
            if session.player not in members:
                raise Refusal.NOT_IN_GROUP.error()
            (page,) = await self._pages.among(code, members, kind, day, [window])
            return page

        try:
            return await answer(among_members(subset) if subset else self._pages.from_ranking(kind, day, window))
        except RebuildingError:
            return DeferredReply(answer(self._pages.from_sql(kind, day, window)))
