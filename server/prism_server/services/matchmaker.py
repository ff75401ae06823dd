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

from prism_protocol import RefusedError, replies, requests
from prism_server import ids, topics
from prism_server.context import Context
from prism_server.errors import BusyError
from prism_server.logic import days
from prism_server.logic.matching import OFFER_AFTER_MS, Ticket, pair_up
from prism_server.net.outbox import Push
from prism_server.services.ghosts import Ghosts
from prism_server.session import Session
from prism_server.storage import dailies, players, races
from prism_server.storage.engine import Reader
from prism_server.storage.transaction import Tx
from prism_server.transactions import racing

_NOTICE_LASTS_MS = 2_000


@dataclass
class _Waiting:
    ticket: Ticket
    offered: bool = False


class Matchmaker:
    def __init__(self, context: Context, ghosts: Ghosts) -> None:
        self._context, self._ghosts = context, ghosts
        self._waiting: dict[Session, _Waiting] = {}
        self._posted = False

    async def find(self, session: Session, request: requests.RaceFind) -> replies.Queued:
        # Raises `busy` if the queue cannot be reached.
        await self._exchange()

        async def queue_up(tx: Tx) -> Ticket:
            now, player = self._context.now(), session.player
            await racing.set_free(tx, player, now)
            rating = (await players.load(tx, player)).skill.rating
            seen = request.size is None and await self._has_seen_today(tx, player)
            ticket = Ticket(ids.random_id(), player, request.size, seen, rating, now)
            await players.set_ticket(tx, player, ticket.id)
            tx.touch(topics.player(player))
            return ticket

        self._waiting[session] = _Waiting(await self._context.db.write(queue_up))
        self.match_soon()
        return replies.Queued(request.size)

    async def cancel(self, session: Session, _request: requests.RaceCancel) -> replies.Ok:
        async def leave_queue(tx: Tx) -> None:
            race = await racing.current_race(tx, await players.load(tx, session.player), self._context.now())
            if race is not None and race.quick and race.holds(session.player):
                raise RefusedError("forbidden", "You have just been matched.")
            await players.set_ticket(tx, session.player, None)
            tx.touch(topics.player(session.player))

        await self._context.db.write(leave_queue)
        self._waiting.pop(session, None)
        return replies.Ok()

    def is_waiting(self, session: Session) -> bool:
        return session in self._waiting

    def forget(self, session: Session) -> None:
        if waiting := self._waiting.pop(session, None):
            void = partial(players.void_ticket, player=session.player, ticket=waiting.ticket.id)
            self._context.chores.soon(lambda: self._context.db.write(void))

    async def review_session(self, session: Session) -> None:
        """Drop a ticket that was used, cancelled or replaced elsewhere, and notice a board seen meanwhile."""
        if (waiting := self._waiting.get(session)) is None:
            return
        db, ticket = self._context.db, waiting.ticket
        seen = ticket.size is None and await self._has_seen_today(db, ticket.player)
        waiting.ticket = msgspec.structs.replace(ticket, seen=seen)
        profile = await players.find(db, ticket.player)
        if (profile is None or profile.ticket != ticket.id) and self._waiting.get(session) is waiting:
            del self._waiting[session]

    def match_soon(self) -> None:
        if self._waiting or self._posted:
            self._context.chores.soon(self._match)

    async def _match(self) -> None:
        now = self._context.now()
        mine = {waiting.ticket for waiting in self._waiting.values()}
        others: list[Ticket] = []
        # Without Redis, those who are already waiting here can still meet each other.
        with suppress(BusyError):
            others = await self._exchange()
        pairs = [pair for pair in pair_up([*mine, *others], now) if not mine.isdisjoint(pair)]
        await asyncio.gather(*(self._context.db.write(partial(self._seat, pair)) for pair in pairs))
        paired = {ticket for pair in pairs for ticket in pair}
        for session, waiting in list(self._waiting.items()):
            if waiting.ticket not in paired and not waiting.offered and now - waiting.ticket.since >= OFFER_AFTER_MS:
                offer = await self._ghosts.offer(session.player, waiting.ticket.size)
                if self._waiting.get(session) is waiting:
                    waiting.offered = True
                    session.outbox.push(Push(offer))

    async def _exchange(self) -> list[Ticket]:
        mine = [waiting.ticket for waiting in self._waiting.values()]
        notices = await self._context.bus.notices.exchange("queue", msgspec.msgpack.encode(mine), _NOTICE_LASTS_MS)
        self._posted = bool(mine)
        return [ticket for notice in notices for ticket in msgspec.msgpack.decode(notice, type=list[Ticket])]

    async def _seat(self, pair: tuple[Ticket, Ticket], tx: Tx) -> None:
        now = self._context.now()
        for ticket in pair:
            profile = await players.find(tx, ticket.player)
            seen = ticket.size is None and await self._has_seen_today(tx, ticket.player)
            if profile is None or profile.ticket != ticket.id or seen != ticket.seen:
                tx.touch(topics.player(ticket.player))
                return
        race = await racing.new_race(tx, pair[0].size, now)
        race.quick = True
        for ticket in pair:
            await racing.take_seat(tx, race, ticket.player, now)
            seat, skill = race.own_seat(ticket.player), (await players.load(tx, ticket.player)).skill
            seat.skill, seat.rating = skill, skill.rating
        race.count_down(now)
        await races.save(tx, race)

    async def _has_seen_today(self, db: Reader, player: str) -> bool:
        return (await dailies.player_day(db, player, days.day_of(self._context.now()))).seen
