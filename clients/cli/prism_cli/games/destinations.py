"""Where its commands and links lead."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from prism_cli.platform.destinations import Destination
from prism_cli.platform.links import Link, add_link

if TYPE_CHECKING:
    from prism_cli.client import Client
    from prism_protocol.fields import Size
    from prism_protocol.replies import Game


@dataclass(frozen=True)
class Play(Destination):
    """With no field, the daily."""

    size: "Size | None" = None
    day: str | None = None
    deal: str | None = None
    # How the player's own board was read.
    remarks: tuple[str, ...] = ()


class ModeGame(Destination):
    """A game that its mode opens."""

    async def open(self, client: "Client") -> "Game":
        raise NotImplementedError

    def is_for(self, game: "Game") -> bool:
        """Whether this is known to be the game, with no server to ask."""
        return False


@dataclass(frozen=True)
class Resume(Destination):
    """One of my games."""

    game: str


@dataclass(frozen=True)
class TryAgain(Destination):
    """A practice game from just before a step of a review, counted from 0."""

    game: str
    run: int
    step: int


@dataclass(frozen=True)
class History(Destination):
    """My past games."""

    limit: int = 20


@dataclass(frozen=True)
class Review(Destination):
    """With no game, the last one that I finished."""

    game: str | None = None
    run: int = 0
    steps: bool = False
    # Which of its mistakes to play on from, counted from 1.
    try_again: int | None = None


OwnGame: TypeAlias = Play | ModeGame | Resume | TryAgain
# By the option of `prism play`: a mode's game of that number, or with None the next.
NUMBERED_GAMES: dict[str, Callable[[int | None], ModeGame]] = {}


def run_in(link: Link) -> int:
    run = link.query.get("run", "")
    return int(run) if run.isdecimal() and len(run) < 5 else 0


def with_run(game: str, run: int) -> str:
    """As a link's target."""
    return f"{game}?run={run}" if run else game


add_link("/game/*", "game", lambda link: Resume(link.target))
add_link("/review/*", "review", lambda link: Review(link.target, run_in(link)))
