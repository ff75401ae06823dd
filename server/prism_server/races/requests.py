"""Making, joining, starting and leaving races."""

import time
from collections.abc import Callable, Collection

from prism_protocol import Refusal, RefusedError, replies, requests
from prism_protocol.fields import Size
from prism_server.platform import ids
from prism_server.platform.after_commit import read_after_commit
from prism_server.platform.buckets import Buckets
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players.rules import is_deleted
from prism_server.races import limits, store
from prism_server.races.bots.roster import BOTS, Bot, nearest_bot
from prism_server.races.feeds import RaceFeeds
from prism_server.races.rules import Race
from prism_server.races.seating import SeatChange, Seating, change_seats

RaceChange = Callable[[Seating, Race], None]


class RaceRequests:
    """Each request changes the stored race, in one batch with everyone else's, and is answered from its feed."""

    def __init__(self, node: Node, feeds: RaceFeeds) -> None:
        self._node, self._feeds = node, feeds
        self._new_races = Buckets(limits.RACES_PER_PLAYER, enforced=node.config.rate_limits)

    async def create(self, session: Session, request: requests.RaceCreate) -> replies.Race:
        def set_up(race: Race, _now: int) -> None:
            race.goal, race.capacity, race.host = request.goal or "sort", request.seats or 2, session.player

        return await self.open_race(session, request.size, set_up)

    async def race_bot(self, session: Session, request: requests.RaceBot) -> replies.Race:
        bot = _bot_for((await store.racer(self._node.db, session.player)).skill.rating, request.strength)

        def set_up(race: Race, now: int) -> None:
            race.ladder = request.strength is not None
            race.start_against([bot], now)

        return await self.open_race(session, request.size, set_up)

    async def add_bot(self, session: Session, request: requests.RaceAddBot) -> replies.Race:
        def change(seating: Seating, race: Race) -> None:
            bot = _bot_for(seating.rating_of(session.player), request.strength, [seat.strength for seat in race.bots])
            race.add_bot(session.player, bot, seating.now)

        return await self._change(session, request.race, change)

    async def open_race(self, session: Session, size: Size | None, set_up: Callable[[Race, int], None]) -> replies.Race:
        """A new race with the player in its first seat."""
        self._count_new_race(session.player)

        def open_(seating: Seating) -> str:
            race = seating.new_race(size)
            seating.take_seat(race, session.player)
            set_up(race, seating.now)
            return race.code

        return await self._write(session, SeatChange(session.player, open_, may_open=True))

    async def join(self, session: Session, request: requests.RaceJoin) -> replies.Race:
        return await self._change(session, request.race, lambda seating, race: seating.take_seat(race, session.player))

    async def ready(self, session: Session, request: requests.RaceReady) -> replies.Race:
        return await self._change(
            session, request.race, lambda seating, race: race.set_ready(session.player, request.ready, seating.now)
        )

    async def start(self, session: Session, request: requests.RaceStart) -> replies.Race:
        def change(seating: Seating, race: Race) -> None:
            seated = [seat.player for seat in race.people]
            race.start_early(session.player, seating.now)
            seating.unseat(race, [player for player in seated if not race.seat_of(player)])

        return await self._change(session, request.race, change)

    async def leave(self, session: Session, request: requests.RaceLeave) -> replies.Race:
        def change(seating: Seating, race: Race) -> None:
            race.leave(session.player)
            seating.unseat(race, [session.player])

        return await self._change(session, request.race, change)

    async def free_seat(self, session: Session, request: requests.RaceFreeSeat) -> replies.Race:
        def change(seating: Seating, race: Race) -> None:
            race.free_seat(session.player, request.player)
            seating.unseat(race, [request.player])

        return await self._change(session, request.race, change)

    async def decline(self, session: Session, request: requests.RaceDecline) -> replies.Race:
        def change(seating: Seating, race: Race) -> None:
            race.decline(session.player, seating.now)
            if session.player in race.declined:
                seating.unseat(race, [session.player])
                seating.settle(race)

        return await self._change(session, request.race, change)

    async def resign(self, session: Session, request: requests.RaceResign) -> replies.Race:
        def change(seating: Seating, race: Race) -> None:
            race.resign(session.player)
            seating.settle(race)

        return await self._change(session, request.race, change)

    async def rematch(self, session: Session, request: requests.RaceRematch) -> replies.Race:
        player, code = session.player, ids.as_typed(request.race)

        def sit_in_rematch(seating: Seating) -> str:
            if not (old := seating.race(code)).own_seat(player).done:
                raise Refusal.REMATCH_TOO_EARLY.error()
            race, is_new = seating.find(old.rematch), False
            if race is None or race.state == "finished":
                self._count_new_race(player)
                race, is_new = _new_rematch(seating, old, player), True
            seating.take_seat(race, player)
            race.set_ready(player, True, seating.now)
            seating.settle(race, is_new_rematch=is_new)
            return race.code

        return await self._write(session, SeatChange(player, sit_in_rematch, code, may_open=True))

    async def _answer(self, session: Session, code: str) -> replies.Race:
        """The race as it stands. If it is the player's present one, the connection gets its pushes from now on."""

        async def read() -> replies.Race:
            racer = await store.racer(self._node.db, session.player)
            async with self._feeds.using(code) as feed:
                if racer.race == code:
                    await self._feeds.follow_seat(session, feed)
                return feed.frame()

        return await read_after_commit(session, read)

    def _count_new_race(self, player: str) -> None:
        if not self._new_races.take(player, time.monotonic()):
            raise Refusal.TOO_MANY_RACES.error()

    async def _change(self, session: Session, typed_code: str, change: RaceChange) -> replies.Race:
        code = ids.as_typed(typed_code)

        def apply(seating: Seating) -> str:
            change(seating, seating.race(code))
            return code

        return await self._write(session, SeatChange(session.player, apply, code))

    async def _write(self, session: Session, change: SeatChange[str]) -> replies.Race:
        """`change` gives the code of the race with which to answer."""
        return await self._answer(
            session, await self._node.db.write_in_batch(self._change_seats, change, key=session.player)
        )

    async def _change_seats(self, tx: Tx, changes: list[SeatChange[str]]) -> list[str | RefusedError]:
        return await change_seats(tx, changes, self._node.now())


def _bot_for(rating: int, strength: int | None = None, taken: Collection[int | None] = ()) -> Bot:
    """The one that was asked for, or else the nearest to the player's rating."""
    return BOTS[strength] if strength else nearest_bot(rating, taken)


def _new_rematch(seating: Seating, old: Race, host: str) -> Race:
    # A supplied board has no size to repeat.
    race = seating.new_race(old.size or "medium")
    race.invited = [
        seat.player for seat in old.people if not is_deleted(seat.player) and seat.player not in seating.being_erased
    ]
    race.goal, race.capacity, race.host, race.ladder = old.goal, len(race.invited), host, old.ladder
    old.rematch = race.code
    seating.take_seat(race, host)
    bots = [BOTS[seat.strength] for seat in old.bots if seat.strength]
    if len(race.invited) == 1:
        race.start_against(bots or [_bot_for(seating.rating_of(host))], seating.now)
    else:
        for bot in bots:
            race.add_bot(host, bot, seating.now)
    return race
