"""Quick match.

Each node posts the tickets of its own waiting players on the bus and reads the others'. A ticket counts only while it
is the one in its player's row, and seating clears that. So any node may try any pair, and a stale notice can neither
match a player twice nor match one who has cancelled.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import msgspec

from prism_protocol import Refusal, replies, requests
from prism_protocol.fields import Size
from prism_server.daily import store as daily_store
from prism_server.daily.rules import size_of
from prism_server.platform import days, ids
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import BusyError
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.session import Session
from prism_server.players.store import player_topic
from prism_server.races import seating, store
from prism_server.races.ghosts import Ghosts
from prism_server.races.matching import OFFER_AFTER_MS, Ticket, meeting_size, pair_up

_NOTICE_LASTS_MS = 2_000


@dataclass
class _Waiting:
    ticket: Ticket
    offered: bool = False
    meet_on: Size | None = None
    # Known to be no longer the ticket in its player's row.
    is_void: bool = False


class Matchmaker:
    """Queues this node's players, pairs them with any node's, and offers a stand-in to those left waiting."""

    def __init__(self, node: Node, ghosts: Ghosts) -> None:
        self._node, self._ghosts = node, ghosts
        self._waiting = node.subscriptions.new_kind(self._void_ticket)
        self._posted = False

    async def find(self, session: Session, request: requests.RaceFind) -> replies.Queued:
        # Raises `busy` if the queue cannot be reached.
        await self._exchange()

        async def queue_up(tx: Tx) -> Ticket:
            now, player = self._node.now(), session.player
            await seating.leave_other_race(tx, player, now)
            rating = (await store.racer(tx, player)).skill.rating
            seen = request.size is None and await self._has_seen_today(tx, player)
            ticket = Ticket(ids.random_id(), player, request.size, seen, rating, now)
            await store.set_ticket(tx, player, ticket.id)
            return ticket

        self._waiting.add(session, _Waiting(await self._node.db.write(queue_up)))
        # What was said of an earlier wait during that write would be taken for news of this one.
        for outdated in (replies.Unqueued, replies.Offer):
            session.outbox.withdraw(outdated)
        await self.match_soon()
        return replies.Queued(request.size)

    async def cancel(self, session: Session, _request: requests.RaceCancel) -> replies.Ok:
        async def leave_queue(tx: Tx) -> None:
            race = await seating.current_race(tx, session.player, self._node.now())
            if race is not None and race.quick and race.is_still_racing(session.player):
                raise Refusal.JUST_MATCHED.error()
            await store.set_ticket(tx, session.player, None)

        await self._node.db.write(leave_queue)
        self._drop_void(session)
        return replies.Ok()

    async def recheck(self, session: Session) -> None:
        """Drop a ticket that was used, cancelled or replaced elsewhere, and notice a board seen meanwhile."""
        if (waiting := self._waiting.get(session)) is None:
            return
        db, ticket = self._node.db, waiting.ticket
        seen = ticket.size is None and await self._has_seen_today(db, ticket.player)
        waiting.ticket = msgspec.structs.replace(ticket, seen=seen)
        racer = await store.racer(db, ticket.player)
        if racer.ticket != ticket.id and self._waiting.get(session) is waiting:
            self._drop_void(session)
            session.outbox.push(Push(replies.Unqueued(racer.race, searching=racer.ticket is not None)))

    async def recheck_all(self) -> None:
        """At midnight nobody has seen the new board."""
        for session in self._waiting.sessions():
            await self.recheck(session)

    async def delete_old_meetings(self) -> None:
        yesterday = days.shift(days.day_of(self._node.now()), -1)
        await self._node.db.write(lambda tx: store.delete_meetings(tx, yesterday))

    async def match_soon(self) -> None:
        if self._posted or self._waiting.sessions():
            self._node.tasks.soon(self._match)

    def _drop_void(self, session: Session) -> None:
        if waiting := self._waiting.get(session):
            waiting.is_void = True
            self._waiting.end(session)

    def _void_ticket(self, session: Session, waiting: _Waiting) -> None:
        if not waiting.is_void:
            void = partial(store.void_ticket, player=session.player, ticket=waiting.ticket.id)
            self._node.tasks.soon(lambda: self._node.db.write(void))

    async def _match(self) -> None:
        now = self._node.now()
        mine = {waiting.ticket for _, waiting in self._waiting.all()}
        others: list[Ticket] = []
        # Without Redis, those who are already waiting here can still meet each other.
        with suppress(BusyError):
            others = await self._exchange()
        pairs = pair_up([*mine, *others], now)
        await asyncio.gather(
            *(self._node.db.write(partial(self._seat, pair)) for pair in pairs if not mine.isdisjoint(pair))
        )
        paired = {ticket for pair in pairs for ticket in pair}
        unpaired = [ticket for ticket in (*mine, *others) if ticket not in paired]
        for session, waiting in self._waiting.all():
            if waiting.ticket not in paired and now - waiting.ticket.since >= OFFER_AFTER_MS:
                await self._offer(session, waiting, meeting_size(waiting.ticket, unpaired, size_of(days.day_of(now))))

    async def _offer(self, session: Session, waiting: _Waiting, meet_on: Size | None) -> None:
        if waiting.offered and meet_on == waiting.meet_on:
            return
        # Chosen anew each time, since the last ghost's player may have gone private or been erased.
        offer = await self._ghosts.offer(session, waiting.ticket.size)
        offer.meet_on = meet_on
        if self._waiting.get(session) is waiting:
            waiting.offered, waiting.meet_on = True, meet_on
            session.outbox.push(Push(offer))

    async def _exchange(self) -> list[Ticket]:
        mine = [waiting.ticket for _, waiting in self._waiting.all()]
        notices = await self._node.bus.notices.exchange("queue", msgspec.msgpack.encode(mine), _NOTICE_LASTS_MS)
        self._posted = bool(mine)
        return [ticket for notice in notices for ticket in msgspec.msgpack.decode(notice, type=list[Ticket])]

    async def _seat(self, pair: tuple[Ticket, Ticket], tx: Tx) -> None:
        now = self._node.now()
        for ticket in pair:
            racer = await store.racer(tx, ticket.player)
            seen = ticket.size is None and await self._has_seen_today(tx, ticket.player)
            if racer.ticket != ticket.id or seen != ticket.seen:
                tx.touch(player_topic(ticket.player))
                return
        race = await seating.new_race(tx, pair[0].size, now)
        race.quick = True
        for ticket in pair:
            await seating.take_seat(tx, race, ticket.player, now)
            seat, skill = race.own_seat(ticket.player), (await store.racer(tx, ticket.player)).skill
            seat.skill, seat.rating = skill, skill.rating
        race.count_down(now)
        await store.save(tx, race)

    async def _has_seen_today(self, db: Reader, player: str) -> bool:
        return (await daily_store.player_day(db, player, days.day_of(self._node.now()))).seen
