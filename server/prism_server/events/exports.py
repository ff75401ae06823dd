"""Reading an event's standings, as pages and as a file, and its calendar entry."""

import asyncio
from functools import partial

from prism_protocol import replies, requests
from prism_server.events import files, store
from prism_server.events.feeds import EventFeeds
from prism_server.events.rules import Event
from prism_server.leaderboards import limits
from prism_server.platform import costs
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players.names import name_key


class EventExports:
    """Anybody who has the code may read these."""

    def __init__(self, node: Node, feeds: EventFeeds) -> None:
        self._db, self._now, self._feeds = node.db, node.now, feeds

    async def standings(self, session: Session, request: requests.GetEventStandings) -> replies.EventStandings:
        limit = min(
            limits.DEFAULT_LEADERBOARD_ROWS if request.limit is None else request.limit, limits.LEADERBOARD_ROWS
        )
        async with self._feeds.asked_for(session, request.event) as feed:
            standings, start = feed.standings, request.offset
            if request.newest_first or request.search:
                found = standings.newest_first() if request.newest_first else standings.ranked()
                wanted = name_key(request.search or "")
                found = [each for each in found if not wanted or wanted in name_key(each.nickname)]
                total, page = len(found), found[start : start + limit]
            else:
                total, page = len(standings), standings.ranked(start, start + limit)
            return replies.EventStandings(feed.event.code, total, start, [feed.view.full_row(each) for each in page])

    async def csv(self, session: Session, request: requests.GetEventCsv) -> replies.File:
        async with self._feeds.asked_for(session, request.event) as feed:
            return files.results_file(feed.view)

    async def calendar(self, session: Session, request: requests.GetEventCalendar) -> replies.File:
        async with self._feeds.asked_for(session, request.event) as feed:
            latest = await store.load(self._db, await store.latest_in_series(self._db, feed.event.series))
            # The first code leads on to the latest, and outlasts the events that nobody played.
            link = request.link and request.link.replace(feed.event.code, latest.series)
            file, seconds = await asyncio.to_thread(costs.timed, partial(_calendar_file, latest, link, self._now()))
            costs.add(seconds)
            return file


def _calendar_file(event: Event, link: str | None, now: int) -> replies.File:
    # Here, since icalendar is slow to import and most servers never need it.
    from prism_server.events.calendar_entry import calendar_file

    return calendar_file(event, link, now)
