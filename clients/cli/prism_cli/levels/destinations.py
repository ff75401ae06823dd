"""Where its commands and links lead."""

from dataclasses import dataclass

from prism_cli.games.destinations import Play
from prism_cli.platform.destinations import Destination
from prism_cli.platform.errors import CommandError
from prism_cli.platform.links import add_link
from prism_protocol.addresses import quoted


@dataclass(frozen=True)
class Chapters(Destination):
    """All the levels, with my stars. It opens at `level`, or else at my next."""

    level: int | None = None


def level_named(text: str) -> Play:
    """Which numbers are levels is the server's to say."""
    if not (text.isdecimal() and len(text) < 10):
        raise CommandError(f"There is no level {quoted(text)}.")
    return Play(level=int(text))


add_link("/levels", "levels", lambda _link: Chapters())
add_link("/level/*", "level", lambda link: level_named(link.target))
