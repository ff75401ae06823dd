"""What a leaderboard is.

Each player has at most one entry on it: ASCII text that sorts in the leaderboard's order, so that a sorted list and a
Redis sorted set rank alike. An entry also carries the figures of its row, and ends with a space and the player's id.
A marked entry begins with its mark, which sorts after the digit that begins any other: so people come first, then bots,
then held results. Entries are stored, so changing their layout needs a migration.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from prism_protocol import Player, replies
from prism_protocol.fields import LeaderboardKind, Mark

_HIGHEST = 99_999
# Also the points in the order at which their entries begin.
MARKS: tuple[Mark, Mark] = "bot", "held"


@dataclass(frozen=True)
class Kind:
    """A family of leaderboards, such as one for each week."""

    name: LeaderboardKind
    # The fields of its rows that a client shows, in order.
    columns: tuple[str, ...]
    # From the fields of an entry, its rank and its player.
    row: Callable[[Sequence[str], int, Player], replies.Row]
    # The first day of the period that holds a day. None if there is one leaderboard for all time.
    first_day: Callable[[str], str] | None = None

    def leaderboard_on(self, day: str) -> str:
        return self.name if self.first_day is None else f"{self.name}:{self.first_day(day)}"


class Distribution(NamedTuple):
    """How to count one leaderboard's entries in bands."""

    par: int | None
    # Points in the order, and how the bands follow from the number of entries before each and of unmarked ones.
    cuts: list[str]
    bands: Callable[[Sequence[int], int], list[int]]


class Window(NamedTuple):
    """The rows that one reader wants."""

    player: str
    limit: int
    offset: int = 0
    around: bool = False
    only_bots: bool = False
    # It is the second page of its kind that the reader follows.
    beside: bool = False

    def span(self, ahead_of_me: int | None, part: range) -> "Span":
        """`part` has the indexes of the entries that the reader is shown."""
        start = part.start + self.offset
        if self.around and ahead_of_me is not None and ahead_of_me in part:
            start = max(part.start, min(ahead_of_me - self.limit // 2, part.stop - self.limit))
        return Span(start, max(0, min(self.limit, part.stop - start)) if self.only_bots else self.limit, part.start)


class Span(NamedTuple):
    """Entries in a row, and the index of the entry that has rank 1."""

    start: int
    limit: int
    first: int


def split_mark(entry: str) -> tuple[Mark | None, str]:
    word, _, rest = entry.partition(" ")
    mark = next((each for each in MARKS if each == word), None)
    return mark, rest if mark else entry


def with_mark(entry: str, mark: Mark | None) -> str:
    plain = split_mark(entry)[1]
    return f"{mark} {plain}" if mark else plain


def highest_first(number: int) -> str:
    """The field of an entry for a figure of which more is better."""
    return f"{_HIGHEST - number:05}"


def read_highest_first(field: str) -> int:
    return _HIGHEST - int(field)


def player_of(entry: str) -> str:
    return entry.rpartition(" ")[2]


def percentile(rank: int, total: int) -> int:
    return 100 if total <= 1 else max(0, 100 * (total - rank) // (total - 1))
