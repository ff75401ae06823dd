"""Where its commands and links lead."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from prism_cli.games.destinations import NUMBERED_GAMES, ModeGame
from prism_cli.platform.destinations import Destination
from prism_cli.platform.errors import CommandError
from prism_cli.platform.links import add_link
from prism_protocol.addresses import quoted

if TYPE_CHECKING:
    from prism_cli.client import Client
    from prism_protocol.replies import Game


@dataclass(frozen=True)
class Chapters(Destination):
    """All the levels, with my stars. It opens at `level`, or else at my next."""

    level: int | None = None


@dataclass(frozen=True)
class Level(ModeGame):
    """With no number, my next. One that is sorted is begun again."""

    number: int | None = None

    async def open(self, client: "Client") -> "Game":
        if (number := (await client.levels()).next if self.number is None else self.number) is None:
            raise CommandError("You have sorted every level. `prism levels` shows where there are stars left to earn.")
        game = await client.play(level=number)
        if game.status != "won":
            return game
        await client.reset(game)
        # The reply to an action leaves out the deal and the line.
        return await client.resume(game.game)

    def is_for(self, game: "Game") -> bool:
        return game.kind == "level" and game.level == self.number


def level_named(text: str) -> Level:
    """Which numbers are levels is the server's to say."""
    if not (text.isdecimal() and len(text) < 10):
        raise CommandError(f"There is no level {quoted(text)}.")
    return Level(int(text))


NUMBERED_GAMES["level"] = Level
add_link("/levels", "levels", lambda _link: Chapters())
add_link("/level/*", "level", lambda link: level_named(link.target))
