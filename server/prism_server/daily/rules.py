"""Which board each day has, and for how long it ranks and counts for a streak."""

from typing import NamedTuple

from prism_protocol.fields import Size
from prism_server.platform import days

GRACE_MS = 3_600_000

_SIZE_BY_WEEKDAY: tuple[Size, ...] = ("easy", "easy", "medium", "medium", "hard", "hard", "expert")


class PlayerDay(NamedTuple):
    """How far one player has got with one day's board. `revealed` is true once they have given up their rank."""

    game: str | None = None
    revealed: bool = False
    finished: bool = False

    @property
    def seen(self) -> bool:
        return self.game is not None or self.revealed


class Result(NamedTuple):
    """A ranked finish. `serial` is its place in the order in which that day's finishes were stored."""

    day: str
    player: str
    game: str
    par: int
    moves: int
    pours: int
    hints: int
    time_ms: int
    counted_ms: int
    serial: int
    held: bool = False


def size_of(day: str) -> Size:
    return _SIZE_BY_WEEKDAY[days.weekday(day)]


def ranks_until(day: str) -> int:
    """A game begun on `day` can be ranked until this moment."""
    return days.start_of(day) + days.DAY_MS + GRACE_MS


def counts_until(day: str) -> int:
    """Any finish on that day's board counts for the streak until this moment: the end of the next day."""
    return days.start_of(day) + 2 * days.DAY_MS


def can_finish_in_time(state: PlayerDay, day: str, now: int) -> bool:
    """Whether the player's own game of that day is still to be played, and could end before its ranks close."""
    if state.finished or now >= ranks_until(day):
        return False
    return state.game is not None or day >= days.day_of(now)


def can_still_rank(state: PlayerDay, day: str, now: int) -> bool:
    return not state.revealed and can_finish_in_time(state, day, now)
