"""Making, joining, starting and leaving races."""

import time
from collections.abc import Awaitable, Callable, Collection

from prism_protocol import Refusal, replies, requests
from prism_protocol.fields import Size
from prism_server.platform import ids
from prism_server.platform.after_commit import read_after_commit
from prism_server.platform.buckets import Buckets
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players.rules import is_deleted
from prism_server.races import limits, seating, standings, store
from prism_server.races.bots.roster import BOTS, Bot, nearest_bot
from prism_server.races.feeds import RaceFeeds
from prism_server.races.finishing import apply_clock
from prism_server.races.rules import Race, RematchOpened

RaceChange = Callable[[Tx, Race, int], Awaitable[None]]


class RaceRequests:
    """Each request changes the stored race in one transaction, and is answered from its feed."""

    def __init__(self, node: Node, feeds: RaceFeeds) -> None:
        self._node, self._feeds = node, feeds
        self._new_races = Buckets(limits.RACES_PER_PLAYER, enforced=node.config.rate_limits)

    async def create(self, session: Session, request: requests.RaceCreate) -> replies.Race:
        def set_up(race: Race, _now: int) -> None:
            race.goal, race.capacity, race.host = request.goal or "sort", request.seats or 2, session.player

        return await self.open_race(session, request.size, set_up)

    async def race_bot(self, session: Session, request: requests.RaceBot) -> replies.Race:
        bot = await _bot_for(self._node.db, session.player, request.strength)

        def set_up(race: Race, now: int) -> None:
            race.ladder = request.strength is not None
            race.start_against([bot], now)

        return await self.open_race(session, request.size, set_up)

    async def add_bot(self, session: Session, request: requests.RaceAddBot) -> replies.Race:
        async def change(tx: Tx, race: Race, now: int) -> None:
            bot = await _bot_for(tx, session.player, request.strength, [seat.strength for seat in race.bots])
            race.add_bot(session.player, bot, now)

        return await self._change(session, request.race, change)

    async def open_race(self, session: Session, size: Size | None, set_up: Callable[[Race, int], None]) -> replies.Race:
        """A new race with the player in its first seat."""
        self._count_new_race(session.player)

        async def open_(tx: Tx) -> str:
            now = self._node.now()
            (race,) = await seating.new_races(tx, [size], now)
            await seating.take_seat(tx, race, session.player, now)
            set_up(race, now)
            await standings.decide_if_rated(tx, [(race, now)], is_forecast=True)
            await store.save(tx, race)
            return race.code

        return await self._answer(session, await self._node.db.write(open_))

    async def join(self, session: Session, request: requests.RaceJoin) -> replies.Race:
        return await self._change(
            session, request.race, lambda tx, race, now: seating.take_seat(tx, race, session.player, now)
        )

    async def ready(self, session: Session, request: requests.RaceReady) -> replies.Race:
        async def change(_tx: Tx, race: Race, now: int) -> None:
            race.set_ready(session.player, request.ready, now)

        return await self._change(session, request.race, change)

    async def start(self, session: Session, request: requests.RaceStart) -> replies.Race:
        async def change(tx: Tx, race: Race, now: int) -> None:
            seated = [seat.player for seat in race.people]
            race.start_early(session.player, now)
            await store.unseat(tx, [(player, race.code) for player in seated if not race.seat_of(player)])

        return await self._change(session, request.race, change)

    async def leave(self, session: Session, request: requests.RaceLeave) -> replies.Race:
        async def change(tx: Tx, race: Race, _now: int) -> None:
            race.leave(session.player)
            await store.unseat(tx, [(session.player, race.code)])

        return await self._change(session, request.race, change)

    async def free_seat(self, session: Session, request: requests.RaceFreeSeat) -> replies.Race:
        async def change(tx: Tx, race: Race, _now: int) -> None:
            race.free_seat(session.player, request.player)
            await store.unseat(tx, [(request.player, race.code)])

        return await self._change(session, request.race, change)

    async def decline(self, session: Session, request: requests.RaceDecline) -> replies.Race:
        async def change(tx: Tx, race: Race, now: int) -> None:
            race.decline(session.player, now)
            if session.player in race.declined:
                await store.unseat(tx, [(session.player, race.code)])
                await apply_clock(tx, race, now)

        return await self._change(session, request.race, change)

    async def resign(self, session: Session, request: requests.RaceResign) -> replies.Race:
        return await self._change(
            session, request.race, lambda tx, race, now: seating.resign(tx, race, session.player, now)
        )

    async def rematch(self, session: Session, request: requests.RaceRematch) -> replies.Race:
        player = session.player

        async def sit_in_rematch(tx: Tx) -> str:
            now, old = self._node.now(), await store.load(tx, ids.as_typed(request.race))
            if not old.own_seat(player).done:
                raise Refusal.REMATCH_TOO_EARLY.error()
            race = (await store.load_all(tx, [old.rematch])).get(old.rematch) if old.rematch else None
            if race is None or race.state == "finished":
                self._count_new_race(player)
                race = await _new_rematch(tx, old, player, now)
                await tx.announce(RematchOpened(race, player, now))
            await seating.take_seat(tx, race, player, now)
            race.set_ready(player, True, now)
            await apply_clock(tx, race, now)
            await store.save(tx, race)
            return race.code

        return await self._answer(session, await self._node.db.write(sit_in_rematch))

    async def _answer(self, session: Session, code: str) -> replies.Race:
        """The race as it stands. If it is the player's present one, the connection gets its pushes from now on."""

        async def read() -> replies.Race:
            racer = await store.racer(self._node.db, session.player)
            async with self._feeds.using(code) as feed:
                if racer.race == code:
                    await self._feeds.follow_seat(session, feed)
                session.charge_for(feed.actions)
                return feed.frame()

        return await read_after_commit(session, read)

    def _count_new_race(self, player: str) -> None:
        if not self._new_races.take(player, time.monotonic()):
            raise Refusal.TOO_MANY_RACES.error()

    async def _change(self, session: Session, typed_code: str, change: RaceChange) -> replies.Race:
        code = ids.as_typed(typed_code)

        async def apply(tx: Tx) -> None:
            now, race = self._node.now(), await store.load(tx, code)
            stored = store.as_stored(race)
            await apply_clock(tx, race, now)
            await change(tx, race, now)
            if store.as_stored(race) != stored:
                await store.save(tx, race)

        await self._node.db.write(apply)
        return await self._answer(session, code)


async def _bot_for(db: Reader, player: str, strength: int | None = None, taken: Collection[int | None] = ()) -> Bot:
    """The one that was asked for, or else the nearest to the player's rating."""
    return BOTS[strength] if strength else nearest_bot((await store.racer(db, player)).skill.rating, taken)


async def _new_rematch(tx: Tx, old: Race, host: str, now: int) -> Race:
    # A supplied board has no size to repeat.
    (race,) = await seating.new_races(tx, [old.size or "medium"], now)
    race.invited = [seat.player for seat in old.people if not is_deleted(seat.player)]
    race.goal, race.capacity, race.host, race.ladder = old.goal, len(race.invited), host, old.ladder
    old.rematch = race.code
    await store.save(tx, old)
    await seating.take_seat(tx, race, host, now)
    bots = [BOTS[seat.strength] for seat in old.bots if seat.strength]
    if len(race.invited) == 1:
        race.start_against(bots or [await _bot_for(tx, host)], now)
        await standings.decide_if_rated(tx, [(race, now)], is_forecast=True)
    else:
        for bot in bots:
            race.add_bot(host, bot, now)
    return race
