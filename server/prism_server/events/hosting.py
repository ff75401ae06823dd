"""Making an event, and what only its hosts may do."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from prism_protocol import Refusal, replies, requests
from prism_protocol.event_requests import AboutEvent
from prism_server.events import limits, opening, store
from prism_server.events.changing import EventChange, changing
from prism_server.events.deadlines import Deadlines
from prism_server.events.feeds import EventFeeds
from prism_server.events.managing import Managing, entrant_with_id
from prism_server.events.rules import Event
from prism_server.events.settings import checked_settings
from prism_server.groups.membership import joined_by, owned_by
from prism_server.platform import ids
from prism_server.platform.after_commit import read_after_commit
from prism_server.platform.buckets import Buckets
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import BusyError
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players.naming import Naming
from prism_server.players.store import player_topic

T = TypeVar("T")

Command = (
    requests.EventStart
    | requests.EventSkip
    | requests.EventReschedule
    | requests.EventPause
    | requests.EventEndRound
    | requests.EventEndBreak
    | requests.EventEnd
    | requests.EventLock
    | requests.EventMadeUpNames
    | requests.EventRemove
    | requests.EventReadmit
    | requests.EventRename
)


class HostRequests:
    """A command names the round or the value that it means, so one that is sent twice does no more."""

    def __init__(self, node: Node, feeds: EventFeeds, deadlines: Deadlines, naming: Naming, managing: Managing) -> None:
        self._naming, self._managing = naming, managing
        self._db, self._now, self._feeds, self._deadlines = node.db, node.now, feeds, deadlines
        self._made = Buckets(limits.EVENTS_PER_PLAYER, enforced=node.config.rate_limits)

    async def create(self, session: Session, request: requests.EventCreate) -> replies.Event:
        settings = checked_settings(request, self._now())
        self._naming.title(settings.name, limits.EVENT_NAME_CHARACTERS)

        async def create(tx: Tx) -> str:
            group = None if request.group is None else (await joined_by(tx, request.group, session.player)).code
            await self._check_room(tx, session.player)
            event = await opening.new_event(tx, settings, self._now())
            await opening.open_event(tx, event, store.Origin(group, session.player), [session.player])
            return event.code

        return await self._reply(session, await self._db.write(create))

    async def command(self, session: Session, request: Command) -> replies.Event:
        async def carry_out(tx: Tx, change: EventChange) -> Event:
            await self._carry_out(tx, change, request)
            return change.event

        event = await self._as_host(session, request, carry_out)
        if event.state == "running" and event.rounds[-1].closed_at is not None:
            # So that the reply shows the round as ended. Failing that, the sweep ends it.
            with suppress(BusyError):
                await self._deadlines.advance(event.code)
        return await self._reply(session, event.code)

    async def again(self, session: Session, request: requests.EventAgain) -> replies.Event:
        async def again(tx: Tx, change: EventChange) -> str:
            event = change.event
            if event.state != "finished":
                raise Refusal.EVENT_NOT_OVER.error()
            if event.again is None or not await store.load_all(tx, [event.again]):
                await self._check_room(tx, session.player)
                event.again = await opening.open_again(tx, event, self._now())
            return event.again

        return await self._reply(session, await self._as_host(session, request, again))

    async def entrants(self, session: Session, request: requests.GetEventEntrants) -> replies.EventEntrants:
        async with self._feeds.asked_for(session, request.event) as feed:
            if session.player not in feed.view.hosts:
                raise Refusal.NOT_EVENT_HOST.error()
            return feed.view.for_hosts()

    async def unlist(self, session: Session, request: requests.EventUnlist) -> replies.Ok:
        async def unlist(tx: Tx) -> None:
            group = await owned_by(tx, request.group, session.player)
            for code in await store.take_off_group(tx, feed.event.series, group.code):
                tx.touch(store.listing_topic(code))

        async with self._feeds.asked_for(session, request.event) as feed:
            await self._db.write(unlist)
        return replies.Ok()

    async def host_key(self, session: Session, request: requests.GetHostKey) -> replies.HostKey:
        async def make(_tx: Tx, change: EventChange) -> replies.HostKey:
            event, key = change.event, ids.token()
            event.host_key_hash, event.host_key_expires_at = ids.digest(key), self._now() + limits.HOST_KEY_MS
            return replies.HostKey(event.code, key, event.host_key_expires_at)

        return await self._as_host(session, request, make)

    async def cohost(self, session: Session, request: requests.EventCohost) -> replies.Event:
        async def become_host(tx: Tx) -> None:
            now, hosts = self._now(), await store.hosts(tx, code)
            if session.player in hosts:
                return
            async with changing(tx, code, now) as (event, _):
                if event.host_key_hash != ids.digest(request.key) or now >= event.host_key_expires_at:
                    raise Refusal.BAD_HOST_KEY.error()
                if len(hosts) >= limits.HOSTS_PER_EVENT:
                    raise Refusal.TOO_MANY_HOSTS.error(most=limits.HOSTS_PER_EVENT)
                event.host_key_hash = None
                await store.add_hosts(tx, code, [session.player])
                tx.touch(player_topic(session.player))

        async with self._feeds.asked_for(session, request.event) as feed:
            code = feed.event.code
            await self._db.write(become_host)
            return await self._reply(session, code)

    async def _carry_out(self, tx: Tx, change: EventChange, request: Command) -> None:
        event, now = change.event, self._now()
        match request:
            case requests.EventStart() if event.state == "lobby":
                event.count_down(now)
            case requests.EventStart() if not event.rounds:
                raise Refusal.EVENT_OVER.error()
            case requests.EventSkip(starts_at=start):
                event.skip(start, now)
            case requests.EventReschedule(starts_at=start, time_zone=time_zone):
                event.reschedule(start, time_zone, now)
            case requests.EventPause(paused=paused):
                event.set_paused(paused, now)
            case requests.EventEndRound(round=number):
                event.close_round(number, now)
            case requests.EventEndBreak(round=number) if (event.state, event.round) == ("break", number):
                event.count_down(now)
            case requests.EventEnd():
                event.end(now)
            case requests.EventLock(locked=locked):
                event.locked = locked
            case requests.EventMadeUpNames(made_up_names=made_up_names):
                await self._managing.set_made_up_names(tx, change, made_up_names)
            case requests.EventRemove(player=player):
                await self._managing.remove(tx, change, await entrant_with_id(tx, event, player))
            case requests.EventReadmit(player=player):
                await self._managing.readmit(tx, change, await entrant_with_id(tx, event, player))
            case requests.EventRename(player=player, nickname=nickname):
                entrant = await entrant_with_id(tx, event, player)
                await self._managing.rename(tx, change, entrant, self._naming.person(nickname))

    async def _as_host(
        self, session: Session, request: AboutEvent, job: Callable[[Tx, EventChange], Awaitable[T]]
    ) -> T:
        async def write(tx: Tx) -> T:
            async with changing(tx, feed.event.code, self._now()) as change:
                return await job(tx, change)

        async with self._feeds.asked_for(session, request.event) as feed:
            if session.player not in feed.view.hosts:
                raise Refusal.NOT_EVENT_HOST.error()
            return await self._db.write(write)

    async def _check_room(self, tx: Tx, player: str) -> None:
        if len(await store.hosted_by(tx, player, unfinished_only=True)) >= limits.OPEN_EVENTS_PER_HOST:
            raise Refusal.TOO_MANY_EVENTS.error(most=limits.OPEN_EVENTS_PER_HOST)
        if not self._made.take(player, time.monotonic()):
            raise Refusal.EVENTS_TOO_FAST.error()

    async def _reply(self, session: Session, code: str) -> replies.Event:
        async def read() -> replies.Event:
            async with self._feeds.using(code) as feed:
                self._feeds.watch(session, feed)
                return feed.audience.reply_to(session)

        return await read_after_commit(session, read)
