"""The order of an event's entrants, overall and within a round. Each change costs a search, and not a sort."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from prism_server.events.entrants import Entrant

# It ends with the entrant's number.
Key = tuple[bool, int, int, int]


class _Order:
    """Entrants' numbers, sorted by their keys."""

    def __init__(self) -> None:
        self._keys: dict[int, Key] = {}
        self._sorted: list[Key] = []

    def __len__(self) -> int:
        return len(self._sorted)

    def put(self, number: int, key: Key | None) -> None:
        if (old := self._keys.pop(number, None)) is not None:
            del self._sorted[bisect_left(self._sorted, old)]
        if key is not None:
            self._keys[number] = key
            insort(self._sorted, key)

    def rank(self, entrant: Entrant) -> int:
        """Equal figures go by who joined first, but share a place if an outage made them equal."""
        key = self._keys[entrant.number]
        is_shared = any(played.waited for played in entrant.played.values())
        return bisect_left(self._sorted, (*key[:3], 0) if is_shared else key) + 1

    def numbers(self, start: int, stop: int | None) -> list[int]:
        return [key[-1] for key in self._sorted[start:stop]]


class Standings:
    """People before bots; then by points, less total time, and who joined first."""

    def __init__(self, limit_ms: int) -> None:
        self._limit_ms = limit_ms
        # By number, with those who are no longer listed.
        self.entrants: dict[int, Entrant] = {}
        self._numbers: dict[str, int] = {}
        self._order = _Order()
        self.places_taken = 0

    def __len__(self) -> int:
        return len(self._order)

    def take(self, entrant: Entrant) -> None:
        if (old := self.entrants.get(entrant.number)) is not None and old.player is not None:
            del self._numbers[old.player]
        self.entrants[entrant.number] = entrant
        self.places_taken += entrant.fills_place - (old is not None and old.fills_place)
        if entrant.player is not None:
            self._numbers[entrant.player] = entrant.number
        self._order.put(entrant.number, self._key(entrant, None) if entrant.is_listed else None)

    def of(self, player: str) -> Entrant | None:
        number = self._numbers.get(player)
        return None if number is None else self.entrants[number]

    def rank(self, entrant: Entrant) -> int:
        return self._order.rank(entrant)

    def ranked(self, start: int = 0, stop: int | None = None) -> list[Entrant]:
        return [self.entrants[number] for number in self._order.numbers(start, stop)]

    def newest_first(self) -> list[Entrant]:
        return [self.entrants[number] for number in sorted(self._order.numbers(0, None), reverse=True)]

    def ranks_before(self, round_number: int) -> dict[int, int]:
        """By entrant's number."""
        keys = sorted(self._key(entrant, round_number) for entrant in self.ranked())
        return {key[-1]: rank for rank, key in enumerate(keys, 1)}

    def time_ms(self, entrant: Entrant, rounds: int) -> int:
        return rounds * self._limit_ms + self._key(entrant, None)[2]

    def _key(self, entrant: Entrant, before_round: int | None) -> Key:
        """By time to spare and not time taken, so that a round without a finish, which takes it all, changes no key."""
        points = spare_ms = 0
        for number, played in entrant.played.items():
            if before_round is None or number < before_round:
                points += played.points or 0
                spare_ms += 0 if played.time_ms is None else self._limit_ms - played.time_ms
        return entrant.bot, -points, -spare_ms, entrant.number


class Distance(NamedTuple):
    """The pours that a player still needs. If they are `stuck` on a dead board, from their last live one."""

    remaining: int
    stuck: bool = False


class RoundOrder:
    """One round: its finishers by points, and the others by their distances as last measured."""

    def __init__(self, number: int, par: int, entrants: Iterable[Entrant]) -> None:
        self.number, self._at_start = number, Distance(par)
        self.finishers = _Order()
        # By entrant's number: the games of those who have the board and have not sorted it.
        self.unfinished: dict[int, str | None] = {}
        # The entrants who could yet finish, with or without a board.
        self.awaited: dict[int, str] = {}
        self._distances: Mapping[int, Distance] = {}
        self._sorted_distances: list[Distance] = []
        for entrant in entrants:
            self.take(entrant)

    @property
    def dealt(self) -> int:
        return len(self.finishers) + len(self.unfinished)

    def take(self, entrant: Entrant) -> None:
        number, key = entrant.number, None
        self.unfinished.pop(number, None)
        self.awaited.pop(number, None)
        if entrant.is_listed and (played := entrant.played.get(self.number)):
            if played.time_ms is None:
                self.unfinished[number] = played.game
            else:
                key = entrant.bot, -(played.points or 0), played.time_ms, number
        self.finishers.put(number, key)
        if key is None and entrant.is_playing and entrant.player is not None:
            self.awaited[number] = entrant.player

    def measure(self, distances: Mapping[int, Distance]) -> bool:
        """True if anybody has moved."""
        moved = distances != self._distances
        self._distances = distances
        self._sorted_distances = sorted([Distance(0)] * len(self.finishers) + list(distances.values()))
        return moved

    def distance(self, number: int) -> Distance:
        return self._distances.get(number, self._at_start)

    def place(self, entrant: Entrant) -> int | None:
        """Those at the same distance share a place. None for one who has not been dealt the board."""
        if entrant.number in self.unfinished:
            nearer = bisect_left(self._sorted_distances, self.distance(entrant.number))
            return min(max(nearer, len(self.finishers)) + 1, self.dealt)
        return self.finishers.rank(entrant) if entrant.is_listed and entrant.has_finished(self.number) else None

    def leaders(self, count: int) -> list[int]:
        chasing = sorted(self.unfinished, key=lambda number: (self.distance(number), number))
        return (self.finishers.numbers(0, count) + chasing)[:count]
