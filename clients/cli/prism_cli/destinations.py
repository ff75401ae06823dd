"""Where a command or a link leads. The plain and the full-screen client each know how to get there."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from prism_cli.addresses import Link

if TYPE_CHECKING:
    from prism_protocol.fields import Goal, LeaderboardKind, Repeat, Size, Why


@dataclass(frozen=True)
class Home:
    """Today's board, covered."""


@dataclass(frozen=True)
class Play:
    """With no field, the daily."""

    size: "Size | None" = None
    day: str | None = None
    deal: str | None = None
    # How the player's own board was read.
    remarks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Resume:
    """One of my games."""

    game: str


@dataclass(frozen=True)
class TryAgain:
    """A practice game from just before a step of a review, counted from 0."""

    game: str
    run: int
    step: int


@dataclass(frozen=True)
class Drills:
    """A set of drills; with `why`, on one kind of mistake."""

    why: "Why | None" = None


@dataclass(frozen=True)
class HostRace:
    """With no field, the race that I am already in, if there is one."""

    size: "Size | None" = None
    goal: "Goal | None" = None
    seats: int | None = None


@dataclass(frozen=True)
class JoinRace:
    """A seat in a race, or else watching it."""

    race: str


@dataclass(frozen=True)
class Invitation(JoinRace):
    """A race's link. The full-screen game says who invites, and to what, before it takes a seat."""


@dataclass(frozen=True)
class QuickMatch:
    """The queue. With no size, for today's board."""

    size: "Size | None" = None


@dataclass(frozen=True)
class BotRace:
    """A race against a bot."""

    size: "Size | None" = None


@dataclass(frozen=True)
class GhostRace:
    """A race against the recording of a game."""

    game: str


@dataclass(frozen=True)
class Rematch:
    """The rematch of a finished race."""

    race: str


@dataclass(frozen=True)
class Watch:
    """A race's code or a game's id, or a player to follow. With neither, TV."""

    target: str | None = None
    player: str | None = None


@dataclass(frozen=True)
class Live:
    """The list of what is being played now."""

    follow: bool = False


@dataclass(frozen=True)
class Top:
    """A page of a leaderboard."""

    kind: "LeaderboardKind" = "day"
    day: str | None = None
    group: str | None = None
    limit: int = 20
    page: int = 1
    around: bool = False
    follow: bool = False
    bots: bool = False


@dataclass(frozen=True)
class Stats:
    """My streak and totals."""


@dataclass(frozen=True)
class Player:
    """A player's profile, by id or name. With neither, my own."""

    player: str | None = None


@dataclass(frozen=True)
class History:
    """My past games."""

    limit: int = 20


@dataclass(frozen=True)
class Review:
    """With no game, the last one that I finished."""

    game: str | None = None
    run: int = 0
    steps: bool = False
    # Which of its mistakes to play on from, counted from 1.
    try_again: int | None = None


@dataclass(frozen=True)
class JoinGroup:
    """A group to join, by its code, and the id of the member who invites."""

    group: str
    by: str | None = None


@dataclass(frozen=True)
class League:
    """The league of a group of mine, by its name or code; with none, of my only group. With no days, its season."""

    group: str | None = None
    first_day: str | None = None
    last_day: str | None = None
    follow: bool = False


@dataclass(frozen=True)
class EventList:
    """The events that concern me."""

    past: bool = False
    group: str | None = None


@dataclass(frozen=True)
class JoinEvent:
    """A place in an event, or else watching it."""

    event: str
    nickname: str | None = None


@dataclass(frozen=True)
class WatchEvent:
    """An event's lanes and standings."""

    event: str


@dataclass(frozen=True)
class HostEvent:
    """An event's controls. The key makes me a host."""

    event: str
    key: str | None = None


@dataclass(frozen=True)
class NewEvent:
    """An event to make and host. `start` is local time, as it was typed."""

    name: str
    rounds: tuple[str, ...]
    round_s: int
    break_s: int
    start: str | None = None
    repeat: "Repeat | None" = None
    group: str | None = None
    made_up_names: bool = False


@dataclass(frozen=True)
class PlanEvent:
    """The full-screen game's questions, which lead to a new event."""


OwnGame: TypeAlias = Play | Resume | TryAgain
OfEvent: TypeAlias = JoinEvent | WatchEvent | HostEvent
InEvent: TypeAlias = OfEvent | NewEvent
AboutEvents: TypeAlias = InEvent | EventList | PlanEvent
Seat: TypeAlias = HostRace | JoinRace | BotRace | GhostRace | Rematch
Racing: TypeAlias = Seat | QuickMatch
Destination: TypeAlias = (
    Home
    | OwnGame
    | Drills
    | Racing
    | Watch
    | Live
    | Top
    | Stats
    | Player
    | History
    | Review
    | JoinGroup
    | League
    | AboutEvents
)


def destination_of(link: Link) -> Destination:
    match link.kind:
        case "race":
            return Invitation(link.target)
        case "challenge":
            return GhostRace(link.target)
        case "group":
            return JoinGroup(link.target, link.by)
        case "event":
            return JoinEvent(link.target)
        case "event screen":
            return WatchEvent(link.target)
        case "event host":
            return HostEvent(link.target, link.key)
        case "review":
            return Review(link.target)
        case "player":
            return Watch(player=link.target)
        case "game":
            return Resume(link.target)
    return Watch(link.target)
