"""What the server sends about Rush."""

from typing import Literal

from msgspec import field

from prism_protocol.fields import Mark, Message, Player, Record


class RushFigures(Record):
    """How the Rush that a game belongs to stands. `board` is that game's number, and `next` the game that followed."""

    rush: str
    board: int
    score: int
    mistakes: int
    ends_at: int
    finished: bool = False
    next: str | None = None


class RushBoard(Record):
    """One board of a finished Rush, and the `points` that it gave."""

    game: str
    colours: int
    par: int
    points: int
    mistakes: int
    sorted: bool


class RankRise(Record):
    """A Rush has lowered the counted time of my daily. `was` is the rank that the old time would have now."""

    day: str
    counted_ms: int
    was: int
    rank: int


class Rush(Message, tag="rush"):
    """The whole state of a Rush. `game` is its latest board, and `best` its player's best score before it."""

    rush: str
    state: Literal["running", "finished"]
    ends_at: int
    score: int
    player: Player
    day: str
    game: str
    board: int
    mistakes: int
    best: int
    outage_ms: int = 0
    boards: list[RushBoard] = field(default_factory=list)
    ranked: bool = False
    mark: Mark | None = None
    share: str | None = None
    lifted: RankRise | None = None


class RushDay(Record):
    """A player's best score of one day."""

    day: str
    score: int


class RushTotals(Record):
    """My best score, how many `runs` have scored, and my best on each day, oldest first."""

    best: int
    runs: int
    days: list[RushDay]
