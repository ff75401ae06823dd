"""Where its commands and links lead."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from prism_cli.games.destinations import run_in
from prism_cli.platform.destinations import Destination
from prism_cli.platform.links import Link, add_link

if TYPE_CHECKING:
    from prism_protocol.fields import Goal, Size

HOUSE_BOTS = 6


@dataclass(frozen=True)
class HostRace(Destination):
    """With no field, the race that I am already in, if there is one."""

    size: "Size | None" = None
    goal: "Goal | None" = None
    seats: int | None = None


@dataclass(frozen=True)
class JoinRace(Destination):
    """A seat in a race, or else watching it."""

    race: str


@dataclass(frozen=True)
class Invitation(JoinRace):
    """A race's link. The full-screen game says who invites, and to what, before it takes a seat."""


@dataclass(frozen=True)
class QuickMatch(Destination):
    """The queue. With no size, for today's board."""

    size: "Size | None" = None


@dataclass(frozen=True)
class BotRace(Destination):
    """A race against a house bot: with no strength, the nearest."""

    size: "Size | None" = None
    strength: int | None = None


@dataclass(frozen=True)
class BotInvitation(BotRace):
    """A bot's link. The full-screen game introduces the bot before the race begins."""


@dataclass(frozen=True)
class Bots(Destination):
    """The ladder of house bots."""


@dataclass(frozen=True)
class GhostRace(Destination):
    """A race against the recording of a game."""

    game: str
    run: int = 0


@dataclass(frozen=True)
class Rematch(Destination):
    """The rematch of a finished race."""

    race: str


@dataclass(frozen=True)
class Duel(Destination):
    """My turn against a friend, by their id or name. It follows a duel's race, and `friends/` has its routes."""

    player: str
    size: "Size | None" = None


Seat: TypeAlias = HostRace | JoinRace | BotRace | GhostRace | Rematch
Racing: TypeAlias = Seat | QuickMatch


def _bot_at(link: Link) -> Destination:
    strengths = {str(strength): strength for strength in range(1, HOUSE_BOTS + 1)}
    sizes: dict[str | None, Size] = {"easy": "easy", "hard": "hard", "expert": "expert"}
    size = sizes.get(link.query.get("size"), "medium")
    return BotInvitation(size, strengths[link.target]) if link.target in strengths else Bots()


add_link("/bot/*", "bot", _bot_at)
add_link("/race/*", "race", lambda link: Invitation(link.target), is_code=True)
add_link("/challenge/*", "challenge", lambda link: GhostRace(link.target, run_in(link)))
