"""Making, joining, starting and leaving races."""

import time
from collections.abc import Awaitable, Callable

from prism_protocol import RefusedError, replies, requests
from prism_protocol.fields import Size
from prism_server import ids, limits
from prism_server.context import Context
from prism_server.feeds.races import RaceFeeds
from prism_server.logic.buckets import Buckets
from prism_server.logic.race import Race, Seat
from prism_server.services.patience import after_commit
from prism_server.session import Session
from prism_server.storage import players, races
from prism_server.storage.transaction import Tx
from prism_server.transactions import racing

Change = Callable[[Tx, Race, int], Awaitable[None]]


class Lobbies:
    def __init__(self, context: Context, feeds: RaceFeeds) -> None:
        self._context, self._feeds = context, feeds
        self._new_races = Buckets(limits.RACES_PER_PLAYER, enforced=context.config.rate_limits)

    async def create(self, session: Session, request: requests.RaceCreate) -> replies.Race:
        async def set_up(_tx: Tx, race: Race, _now: int) -> None:
            race.goal, race.capacity, race.host = request.goal or "sort", request.seats or 2, session.player

        return await self.open_race(session, request.size, set_up)

    async def race_bot(self, session: Session, request: requests.RaceBot) -> replies.Race:
        async def set_up(_tx: Tx, race: Race, now: int) -> None:
            _start_against_bot(race, now)

        return await self.open_race(session, request.size, set_up)

    async def open_race(self, session: Session, size: Size | None, set_up: Change) -> replies.Race:
        """A new race with the player in its first seat."""
        self._count_new_race(session.player)

        async def open_(tx: Tx) -> str:
            now = self._context.now()
            race = await racing.new_race(tx, size, now)
            await racing.take_seat(tx, race, session.player, now)
            await set_up(tx, race, now)
            await races.save(tx, race)
            return race.code

        return await self._answer(session, await self._context.db.write(open_))

    async def join(self, session: Session, request: requests.RaceJoin) -> replies.Race:
        return await self._change(
            session, request.race, lambda tx, race, now: racing.take_seat(tx, race, session.player, now)
        )

    async def ready(self, session: Session, request: requests.RaceReady) -> replies.Race:
        async def change(_tx: Tx, race: Race, now: int) -> None:
            race.set_ready(session.player, request.ready, now)

        return await self._change(session, request.race, change)

    async def start(self, session: Session, request: requests.RaceStart) -> replies.Race:
        async def change(tx: Tx, race: Race, now: int) -> None:
            seated = [seat.player for seat in race.seats]
            race.start_early(session.player, now)
            for player in seated:
                if not race.seat_of(player):
                    await racing.unseat(tx, race, player)

        return await self._change(session, request.race, change)

    async def leave(self, session: Session, request: requests.RaceLeave) -> replies.Race:
        async def change(tx: Tx, race: Race, _now: int) -> None:
            race.leave(session.player)
            await racing.unseat(tx, race, session.player)

        return await self._change(session, request.race, change)

    async def resign(self, session: Session, request: requests.RaceResign) -> replies.Race:
        return await self._change(
            session, request.race, lambda tx, race, now: racing.resign(tx, race, session.player, now)
        )

    async def rematch(self, session: Session, request: requests.RaceRematch) -> replies.Race:
        player = session.player

        async def sit_in_rematch(tx: Tx) -> str:
            now, old = self._context.now(), await races.load(tx, ids.as_typed(request.race))
            if not old.own_seat(player).done:
                raise RefusedError("forbidden", "A rematch comes after a race that you have finished or resigned.")
            race = await races.load(tx, old.rematch) if old.rematch else None
            if race is None or race.state == "finished":
                self._count_new_race(player)
                race = await _new_rematch(tx, old, player, now)
            await racing.take_seat(tx, race, player, now)
            if race.state == "lobby" and len(old.people) == 1:
                _start_against_bot(race, now)
            race.set_ready(player, True, now)
            await races.save(tx, race)
            return race.code

        return await self._answer(session, await self._context.db.write(sit_in_rematch))

    async def _answer(self, session: Session, code: str) -> replies.Race:
        """The race as it stands. If it is the player's present one, the connection gets its pushes from now on."""

        async def read() -> replies.Race:
            profile = await players.load(self._context.db, session.player)
            async with self._feeds.using(code) as feed:
                if profile.race == code:
                    await self._feeds.follow_seat(session, feed)
                return feed.frame()

        return await after_commit(session, read)

    def _count_new_race(self, player: str) -> None:
        if not self._new_races.take(player, time.monotonic()):
            raise RefusedError("rate_limited", "You have opened a great many races. Wait a minute.")

    async def _change(self, session: Session, typed_code: str, change: Change) -> replies.Race:
        code = ids.as_typed(typed_code)

        async def apply(tx: Tx) -> None:
            now, race = self._context.now(), await races.load(tx, code)
            stored = races.as_stored(race)
            await racing.follow_clock(tx, race, now)
            await change(tx, race, now)
            if races.as_stored(race) != stored:
                await races.save(tx, race)

        await self._context.db.write(apply)
        return await self._answer(session, code)


async def _new_rematch(tx: Tx, old: Race, host: str, now: int) -> Race:
    # A supplied board has no size to repeat.
    race = await racing.new_race(tx, old.size or "medium", now)
    race.goal, race.capacity, race.host = old.goal, len(old.seats), host
    race.invited = [seat.player for seat in old.people]
    old.rematch = race.code
    await races.save(tx, old)
    return race


def _start_against_bot(race: Race, now: int) -> None:
    race.host = None
    race.seats.append(Seat(f"bot-{race.code}", "bot"))
    race.count_down(now)
