"""Quick match.

Each node posts the tickets of its own waiting players on the bus and reads the others'. A ticket counts only while it
is the one in its player's row, and seating changes that. So any node may try any pair, and a stale bulletin can neither
match a player twice nor match one who has cancelled.
"""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import msgspec

from prism_protocol import Refusal, RefusedError, replies, requests
from prism_protocol.fields import Size
from prism_server.daily import store as daily_store
from prism_server.daily.rules import size_of
from prism_server.platform import days, ids
from prism_server.platform.batcher import Batcher
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.slices import delete_in_slices
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import BusyError, unless_deleted
from prism_server.platform.hooks import Hook
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.players.store import player_topic
from prism_server.races import standings, store
from prism_server.races.bots.roster import nearest_bot
from prism_server.races.feeds import RaceFeeds
from prism_server.races.ghosts import Ghosts
from prism_server.races.matching import OFFER_AFTER_MS, Ticket, bot_for, meeting_size, pair_up
from prism_server.races.rules import Seat
from prism_server.races.seating import SeatChange, Seating, change_seats, new_races

_BULLETIN_LASTS_MS = 2_000
_FINDS_PER_EXCHANGE = 1_000


@dataclass
class _Waiting:
    ticket: Ticket
    # The day, the size to meet on and the declared bot that the last offer was made with, and whether it was early.
    offered: tuple[str, Size | None, str | None, bool] | None = None
    # Known to be no longer the ticket in its player's row.
    is_void: bool = False


class Matchmaker:
    """Queues this node's players, pairs them with any node's, and offers a stand-in to those left waiting."""

    def __init__(self, node: Node, ghosts: Ghosts, feeds: RaceFeeds) -> None:
        self._node, self._ghosts, self._feeds = node, ghosts, feeds
        self._waiting = node.subscriptions.new_kind(self._void_ticket)
        self._posted = False
        # Given some players, those whom each of them will not meet, in person or as a ghost.
        self.avoided: Hook[[Reader, Sequence[str]], Mapping[str, Collection[str]]] = Hook()
        self._reach_queue: Batcher[None, Session, None] = Batcher(
            self._exchange_for_all, node.db.pacer, most=_FINDS_PER_EXCHANGE
        )

    async def find(self, session: Session, request: requests.RaceFind) -> replies.Queued:
        # Raises `busy` if the queue cannot be reached.
        await self._reach_queue.ask(None, session)
        ticket: Ticket = await self._node.db.write_in_batch(
            self._queue_up, (session.player, request), key=session.player
        )
        self._waiting.add(session, _Waiting(ticket))
        # What was said of an earlier wait during that write would be taken for news of this one.
        for outdated in (replies.Unqueued, replies.Offer):
            session.outbox.withdraw(outdated)
        await self.match_soon()
        return replies.Queued(request.size, "seen" if ticket.seen else "bot" if ticket.bot else None)

    async def cancel(self, session: Session, _request: requests.RaceCancel) -> replies.Ok:
        await self._node.db.write_in_batch(self._leave_queue, session.player, key=session.player)
        self._drop_void(session)
        return replies.Ok()

    async def recheck(self, session: Session) -> None:
        """Drop a ticket that was used, cancelled or replaced elsewhere, and notice a board seen meanwhile."""
        if (waiting := self._waiting.get(session)) is None:
            return
        db, ticket = self._node.db, waiting.ticket
        seen = await self._seen_today(db, [(ticket.player, ticket.size)])
        avoids = (await self._avoids(db, [ticket.player]))[ticket.player]
        waiting.ticket = msgspec.structs.replace(ticket, seen=ticket.player in seen, avoids=avoids)
        racer = await store.racer(db, ticket.player)
        if racer.seat_taken is not None:
            # The race may be over already, if the rival resigned at once.
            with unless_deleted():
                async with self._feeds.using(racer.seat_taken) as feed:
                    if feed.race.seat_of(ticket.player):
                        self._end_wait(session, waiting, replies.Unqueued(feed.race.code, searching=False))
                        await self._feeds.follow_seat(session, feed)
        if racer.ticket != ticket.id:
            is_searching = racer.ticket is not None and racer.seat_taken is None
            self._end_wait(session, waiting, replies.Unqueued(None, searching=is_searching))

    async def recheck_all(self) -> None:
        """At midnight nobody has seen the new board."""
        await asyncio.gather(*map(self.recheck, self._waiting.sessions()))

    async def delete_old_meetings(self) -> None:
        now = self._node.settled_now
        await delete_in_slices(self._node.db, store.OLD_MEETINGS, lambda: days.day_of(now() - days.DAY_MS))

    async def match_soon(self) -> None:
        if self._posted or self._waiting.sessions():
            self._node.tasks.soon(self._match)

    def _end_wait(self, session: Session, waiting: _Waiting, news: replies.Unqueued) -> None:
        if self._waiting.get(session) is waiting:
            self._drop_void(session)
            session.outbox.push(Push(news))

    def _drop_void(self, session: Session) -> None:
        if waiting := self._waiting.get(session):
            waiting.is_void = True
            self._waiting.end(session)

    def _void_ticket(self, session: Session, waiting: _Waiting) -> None:
        if not waiting.is_void:
            void = session.player, waiting.ticket.id
            self._node.tasks.soon(lambda: self._node.db.write_in_batch(store.void_tickets, void, key=void))

    async def _queue_up(self, tx: Tx, asked: list[tuple[str, requests.RaceFind]]) -> list[Ticket | RefusedError]:
        now, players = self._node.now(), [player for player, _ in asked]
        since = self._node.steady_now()
        leaving = [SeatChange(player, partial(Seating.leave_other_race, player=player)) for player in players]
        refusals = await change_seats(tx, leaving, now)
        racers, profiles = await store.racers(tx, players), await player_store.find_all(tx, players)
        seen = await self._seen_today(tx, [(player, request.size) for player, request in asked])
        avoids = await self._avoids(tx, players)
        outcomes: list[Ticket | RefusedError] = []
        for (player, request), refusal in zip(asked, refusals, strict=True):
            rating, is_bot = racers[player].skill.rating, player in profiles and profiles[player].bot
            terms = request.size, player in seen, rating, since, is_bot, request.bots, avoids[player]
            outcomes.append(refusal or Ticket(ids.random_id(), player, *terms))
        await store.set_tickets(tx, {ticket.player: ticket.id for ticket in outcomes if isinstance(ticket, Ticket)})
        return outcomes

    async def _leave_queue(self, tx: Tx, players: list[str]) -> list[RefusedError | None]:
        checks = [SeatChange(player, partial(_refuse_if_matched, player)) for player in players]
        refusals = await change_seats(tx, checks, self._node.now())
        leaving = [player for player, refusal in zip(players, refusals, strict=True) if refusal is None]
        await store.set_tickets(tx, dict.fromkeys(leaving))
        return refusals

    async def _match(self) -> None:
        now = self._node.steady_now()
        mine = {waiting.ticket for _, waiting in self._waiting.all()}
        others: list[Ticket] = []
        # Without Redis, those who are already waiting here can still meet each other.
        with suppress(BusyError):
            others = await self._exchange()
        pairs = pair_up([*mine, *others], now)
        ours = [pair for pair in pairs if not mine.isdisjoint(pair)]
        await asyncio.gather(*(self._node.db.write_in_batch(self._seat, pair, key=pair) for pair in ours))
        paired = {ticket for pair in pairs for ticket in pair}
        unpaired = [ticket for ticket in (*mine, *others) if ticket not in paired]
        for session, waiting in self._waiting.all():
            is_early = now - waiting.ticket.since < OFFER_AFTER_MS
            if waiting.ticket not in paired and (not is_early or await self._is_alone(waiting.ticket, unpaired)):
                await self._offer(session, waiting, unpaired, is_early=is_early)

    async def _is_alone(self, ticket: Ticket, unpaired: Sequence[Ticket]) -> bool:
        """Whether nobody whom the player could meet is in the queue, or is online and so might join it."""
        is_bot = None if ticket.takes_bot else ticket.bot
        if any(other.player != ticket.player and is_bot in (None, other.bot) for other in unpaired):
            return False
        return not await store.is_another_online(self._node.db, ticket.player, is_bot=is_bot)

    async def _offer(self, session: Session, waiting: _Waiting, unpaired: Sequence[Ticket], *, is_early: bool) -> None:
        ticket, today = waiting.ticket, days.day_of(self._node.now())
        unpaired = [other for other in unpaired if not ticket.is_kept_from(other)]
        meet_on, bot = meeting_size(ticket, unpaired, size_of(today)), bot_for(ticket, unpaired)
        if waiting.offered == (terms := (today, meet_on, bot, is_early)):
            return
        # Chosen anew each time, since the last ghost's player may have gone private or been erased.
        ghost = None if is_early else await self._ghosts.offer(session, ticket.size, ticket.avoids)
        day = None if ticket.size else today
        offer = ghost or replies.Offer("bot", ticket.size or size_of(today), day, None, None, None, None)
        offer.meet_on, offer.house_bot = meet_on, nearest_bot(ticket.rating).described
        if bot is not None and (profile := await player_store.find(self._node.db, bot)):
            offer.declared_bot = profile.player
        if self._waiting.get(session) is waiting:
            waiting.offered = terms
            session.outbox.push(Push(offer))

    async def _exchange(self) -> list[Ticket]:
        mine = [waiting.ticket for _, waiting in self._waiting.all()]
        bulletins = await self._node.bus.bulletins.exchange("queue", msgspec.msgpack.encode(mine), _BULLETIN_LASTS_MS)
        self._posted = bool(mine)
        return [ticket for bulletin in bulletins for ticket in msgspec.msgpack.decode(bulletin, type=list[Ticket])]

    async def _exchange_for_all(self, _kind: None, _sessions: list[Session]) -> None:
        await self._exchange()

    async def _seat(self, tx: Tx, pairs: list[tuple[Ticket, Ticket]]) -> None:
        now, tickets = self._node.now(), [ticket for pair in pairs for ticket in pair]
        racers = await store.racers(tx, [ticket.player for ticket in tickets])
        seen = await self._seen_today(tx, [(ticket.player, ticket.size) for ticket in tickets])
        stale = {each for each in tickets if (racers[each.player].ticket, each.player in seen) != (each.id, each.seen)}
        for ticket in stale:
            tx.touch(player_topic(ticket.player))
        meeting, unusable = [], stale
        for pair in pairs:
            if unusable.isdisjoint(pair):
                meeting.append(pair)
                unusable.update(pair)
        races = await new_races(tx, [pair[0].size for pair in meeting], now)
        # Sitting down anywhere voids a ticket, so these players have no other seat to give up.
        for race, pair in zip(races, meeting, strict=True):
            race.quick = True
            for ticket in pair:
                skill = racers[ticket.player].skill
                race.seats.append(Seat(ticket.player, skill=skill, rating=skill.rating))
            race.count_down(now)
        await standings.decide_if_rated(tx, [(race, now) for race in races], is_forecast=True)
        await store.sit(tx, [(seat.player, race.code) for race in races for seat in race.seats])
        await store.save(tx, *races)

    async def _avoids(self, db: Reader, players: Sequence[str]) -> dict[str, frozenset[str]]:
        found = await self.avoided.run(db, players)
        return {player: frozenset(other for each in found for other in each.get(player, ())) for player in players}

    async def _seen_today(self, db: Reader, asked: Sequence[tuple[str, Size | None]]) -> set[str]:
        """Of the players who ask for no size, and so for today's board, those who have seen it."""
        players = [player for player, size in asked if size is None]
        states = await daily_store.player_days(db, players, days.day_of(self._node.now()))
        return {player for player, state in states.items() if state.seen}


def _refuse_if_matched(player: str, seating: Seating) -> None:
    race = seating.current_race(player)
    if race is not None and race.quick and race.is_still_racing(player):
        raise Refusal.JUST_MATCHED.error()
