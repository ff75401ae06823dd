"""The list of events that concern a player, from which the home page takes its line of news."""

from prism_protocol import replies, requests
from prism_server.events import limits, listing_store, store
from prism_server.events.listing_store import Concern
from prism_server.groups.membership import joined_by
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players.followed import FollowedReply
from prism_server.players.hooks import PlayerHooks


class EventList:
    """Answers `events`, and pushes the list to its followers."""

    def __init__(self, node: Node, hooks: PlayerHooks) -> None:
        self._db = node.db
        self._followed = FollowedReply(node, hooks, self._unfinished, _topics_of)

    async def read(self, session: Session, request: requests.GetEvents) -> replies.Events:
        if request.group is None and not request.past:
            return await self._followed.answer(session, request.follow)
        group = None if request.group is None else (await joined_by(self._db, request.group, session.player)).code
        if request.follow is not None:
            await self._followed.answer(session, request.follow)
        if not request.past:
            return await self._unfinished(session, group)
        past = [_listed(each) for each in await listing_store.past_for(self._db, session.player, group)]
        return replies.Events(sorted(past, key=lambda each: (-each.at, each.event)))

    async def _unfinished(self, session: Session, group: str | None = None) -> replies.Events:
        found = await listing_store.unfinished_for(self._db, session.player, group)
        listed = [_listed(each) for each in found if each.hosting or not each.removed]
        listed.sort(key=lambda each: (each.state == "lobby", each.at, each.event))
        return replies.Events(listed[: limits.LISTED_EVENTS])


def _topics_of(reply: replies.Events) -> set[str]:
    return {store.PUBLIC_TOPIC, *(store.listing_topic(each.event) for each in reply.events)}


def _listed(concern: Concern) -> replies.ListedEvent:
    event, settings = concern.event, concern.event.settings
    return replies.ListedEvent(
        event=event.code,
        name=settings.name,
        state=event.state if event.state in ("lobby", "finished") else "running",
        rounds=settings.rounds,
        at=event.began_at or event.scheduled_at or event.created_at,
        scheduled_at=event.scheduled_at,
        repeat=settings.repeat,
        public=event.public,
        hosting=concern.hosting,
        joined=concern.joined,
        group_name=concern.group_name,
    )
