"""What anybody may ask of an event: to join, leave or watch it."""

from functools import partial

from prism_protocol import Refusal, replies, requests
from prism_server.events import entering, limits
from prism_server.events.changing import changing
from prism_server.events.feeds import EventFeeds
from prism_server.events.nicknames import MakeUp
from prism_server.events.rules import may_choose_nickname
from prism_server.platform import ids
from prism_server.platform.after_commit import read_after_commit
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players.names import clean_name
from prism_server.players.naming import Naming


class EventRequests:
    """Each reply is built last, so that no push that it replaces is newer."""

    def __init__(self, node: Node, feeds: EventFeeds, naming: Naming, make_up: MakeUp) -> None:
        self._admit = partial(entering.admit, make_up)
        self._db, self._now, self._feeds, self._naming = node.db, node.now, feeds, naming

    async def join(self, session: Session, request: requests.EventJoin) -> replies.Event:
        nickname = None if request.nickname is None else clean_name(request.nickname)
        async with self._feeds.asked_for(session, request.event) as feed:
            code, player = feed.event.code, session.player
            if not entering.changes_nothing(feed.event, entrant := feed.standings.of(player), nickname):
                may_choose = may_choose_nickname(feed.event, entrant)
                nickname = self._naming.person(nickname) if nickname and may_choose else None
                applicant = entering.Applicant(code, player, nickname)
                await self._db.write_in_batch(self._admit, applicant, key=player, group=code)
                await read_after_commit(session, lambda: self._feeds.refresh(code))
            self._feeds.play(session, feed)
            return feed.audience.reply_to(session)

    async def leave(self, session: Session, request: requests.EventLeave) -> replies.Event:
        async with self._feeds.asked_for(session, request.event) as feed:
            code = feed.event.code

            async def leave(tx: Tx) -> None:
                async with changing(tx, code, self._now()) as change:
                    await entering.leave(tx, change, session.player)

            await self._db.write(leave)
            await read_after_commit(session, lambda: self._feeds.refresh(code))
            self._feeds.watch(session, feed)
            self._feeds.playing.end(session, code)
            return feed.audience.reply_to(session)

    async def watch(self, session: Session, request: requests.Watch) -> replies.Event:
        if request.event is None or (request.game, request.race, request.player) != (None, None, None):
            raise Refusal.WATCH_ONE_THING.error()
        watched = self._feeds.watched.of(session)
        if ids.as_typed(request.event) not in watched and len(watched) >= limits.FOLLOWED_EVENTS:
            if (over := next((code for code, feed in watched.items() if feed.event.state == "finished"), None)) is None:
                raise Refusal.WATCHING_TOO_MANY_EVENTS.error(most=limits.FOLLOWED_EVENTS)
            self._feeds.watched.end(session, over)
        async with self._feeds.asked_for(session, request.event) as feed:
            self._feeds.watch(session, feed, screen=request.screen)
            return feed.audience.reply_to(session)

    async def unwatch(self, session: Session, request: requests.Unwatch) -> None:
        if request.event is not None:
            self._feeds.watched.end(session, ids.as_typed(request.event))
            self._feeds.playing.end(session, ids.as_typed(request.event))
