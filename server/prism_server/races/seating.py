"""Making races, and taking and giving up seats. Any number of such changes share their statements."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, NamedTuple, Self, TypeVar

from prism_protocol import Refusal, RefusedError
from prism_protocol.fields import Size
from prism_server.platform import ids
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store
from prism_server.races import standings, store
from prism_server.races.finishing import apply_clocks
from prism_server.races.rules import LOBBY_MS, Race, RematchesOpened

T = TypeVar("T")

_CODE_LENGTH = 6


class SeatChange(NamedTuple, Generic[T]):
    """What one player asks. `apply` may use their own race, the race `code` and its rematch, and one new race."""

    player: str
    apply: Callable[["Seating"], T]
    code: str | None = None
    may_open: bool = False


class _UnsettledError(Exception):
    """A change needs a race that an earlier one has left to be settled in SQL."""


class Seating:
    """The races and seats of some players, changed in memory and then stored together."""

    def __init__(self, now: int, racers: dict[str, store.Racer], races: dict[str, Race], codes: list[str]) -> None:
        self.now, self._racers, self._races, self._free_codes = now, racers, races, codes
        # Each race as it is stored, and as it was before the present change. None if it is new.
        self._stored: dict[str, str | None] = {}
        self._before: dict[str, str | None] = {}
        # In their order: a player, a race, and whether they sit down in it or give up their seat.
        self._moves: list[tuple[str, str, bool]] = []
        self._unsettled: set[str] = set()
        self._rematches: set[str] = set()
        # For a rematch, since a finished race may still name them.
        self.being_erased: set[str] = set()

    @classmethod
    async def load(cls, tx: Tx, changes: Sequence[SeatChange[Any]], now: int) -> Self:
        players, asked = [change.player for change in changes], {change.code for change in changes if change.code}
        racers = await store.racers(tx, players)
        races = await store.load_all(tx, list(asked | {racer.race for racer in racers.values() if racer.race}))
        rematches = {race.rematch for code, race in races.items() if code in asked and race.rematch}
        races |= await store.load_all(tx, list(rematches - races.keys()))
        if changed := await apply_clocks(tx, [(race, now) for race in races.values()]):
            await store.save(tx, *(races[code] for code in changed))
            racers = await store.racers(tx, players)
        seating = cls(now, racers, races, await _free_codes(tx, sum(change.may_open for change in changes)))
        if any(change.code and change.may_open for change in changes):
            seating.being_erased = await player_store.being_erased(tx)
        return seating

    def rating_of(self, player: str) -> int:
        return self._racers[player].skill.rating

    def find(self, code: str | None) -> Race | None:
        if code in self._unsettled:
            raise _UnsettledError
        if (race := self._races.get(code or "")) is not None and race.code not in self._before:
            self._before[race.code] = store.as_stored(race)
        return race

    def race(self, code: str) -> Race:
        if (race := self.find(code)) is None:
            raise Refusal.NO_SUCH_RACE.error()
        return race

    def current_race(self, player: str) -> Race | None:
        race = self.find(self._racers[player].race)
        return race if race is not None and race.state != "finished" and race.seat_of(player) else None

    def new_race(self, size: Size | None) -> Race:
        race = _empty_lobby(self._free_codes.pop(), size, self.now)
        self._races[race.code], self._before[race.code] = race, None
        return race

    def leave_other_race(self, player: str) -> None:
        """Before a player sits or queues elsewhere: refuse if they are in mid-race, and give up any lobby seat."""
        race = self.current_race(player)
        if race is not None and race.is_still_racing(player):
            raise Refusal.STILL_RACING.error(race=race.code)
        if race is not None and race.state == "lobby":
            race.leave(player)
            self.unseat(race, [player])

    def take_seat(self, race: Race, player: str) -> None:
        if not race.seat_of(player):
            race.join(player, self.now)
            # Their row may name this very race, if an earlier change took their seat.
            if self._racers[player].race != race.code:
                self.leave_other_race(player)
            self._moves.append((player, race.code, True))

    def unseat(self, race: Race, players: Collection[str]) -> None:
        self._moves += [(player, race.code, False) for player in players]

    def settle(self, race: Race, *, is_new_rematch: bool = False) -> None:
        """The last step of a change after which the race may have to end."""
        self._unsettled.add(race.code)
        if is_new_rematch:
            self._rematches.add(race.code)

    def apply(self, change: SeatChange[T]) -> T:
        """All or nothing."""
        self._before, moves = {}, len(self._moves)
        try:
            outcome = change.apply(self)
        except (RefusedError, _UnsettledError):
            del self._moves[moves:]
            for code, state in self._before.items():
                if state is None:
                    del self._races[code]
                else:
                    self._races[code] = store.from_stored(state)
            raise
        self._stored = self._before | self._stored
        return outcome

    async def save(self, tx: Tx) -> None:
        races, now = {code: self._races[code] for code in self._stored}, self.now
        # Also those who lost the seat again, since sitting down voids a ticket.
        await store.sit(tx, [(player, code) for player, code, sits in self._moves if sits])
        is_seated = {(player, code): sits for player, code, sits in self._moves}
        await store.unseat(tx, [seat for seat, sits in is_seated.items() if not sits])
        opened = [(race, now) for code, race in races.items() if self._stored[code] is None]
        await standings.decide_if_rated(tx, opened, is_forecast=True)
        if self._rematches:
            await tx.announce(RematchesOpened([races[code] for code in self._rematches], now))
        await apply_clocks(tx, [(races[code], now) for code in self._unsettled])
        await store.save(tx, *(race for code, race in races.items() if store.as_stored(race) != self._stored[code]))


async def change_seats(tx: Tx, changes: Sequence[SeatChange[T]], now: int) -> list[T | RefusedError]:
    """No two are of one player. Gives what each gave, or its refusal."""
    outcomes: dict[str, T | RefusedError] = {}
    while waiting := [change for change in changes if change.player not in outcomes]:
        seating = await Seating.load(tx, waiting, now)
        for change in waiting:
            try:
                outcomes[change.player] = seating.apply(change)
            except RefusedError as refusal:
                outcomes[change.player] = refusal.with_traceback(None)
            except _UnsettledError:
                pass
        await seating.save(tx)
    return [outcomes[change.player] for change in changes]


async def withdraw(tx: Tx, player: str, now: int) -> None:
    """Take a player who is banned or deleted out of their race."""

    def leave(seating: Seating) -> None:
        if (race := seating.current_race(player)) is None:
            return
        seating.unseat(race, [player])
        if race.state == "lobby":
            race.leave(player)
        elif race.is_still_racing(player):
            race.resign(player)
            seating.settle(race)

    await change_seats(tx, [SeatChange(player, leave)], now)


async def new_races(tx: Tx, sizes: Sequence[Size | None], now: int) -> list[Race]:
    """Not yet saved."""
    return [_empty_lobby(code, size, now) for code, size in zip(await _free_codes(tx, len(sizes)), sizes, strict=True)]


def _empty_lobby(code: str, size: Size | None, now: int) -> Race:
    return Race(code, size, daily=size is None, expires_at=now + LOBBY_MS)


async def _free_codes(tx: Tx, count: int) -> list[str]:
    codes: set[str] = set()
    while missing := count - len(codes):
        drawn = {ids.spoken_code(_CODE_LENGTH) for _ in range(missing)}
        codes |= drawn - await store.taken_codes(tx, list(drawn))
    return list(codes)
