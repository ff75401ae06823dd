"""Where its commands and links lead."""

from dataclasses import dataclass

from prism_cli.platform.destinations import Destination
from prism_cli.platform.links import Link, add_link, destination_at


@dataclass(frozen=True)
class Watch(Destination):
    """A race's code or a game's id, or a player to follow. With neither, TV."""

    target: str | None = None
    player: str | None = None


@dataclass(frozen=True)
class Live(Destination):
    """The list of what is being played now."""

    follow: bool = False


@dataclass(frozen=True)
class Player(Destination):
    """A player's profile, by id or name. With neither, my own."""

    player: str | None = None


def race_against(strength: int) -> Destination:
    return destination_at(f"/bot/{strength}")


def _player(link: Link) -> Destination:
    """The page shows a profile with its player's games beside it. Here those are two screens."""
    return Player(link.target) if "profile" in link.query else Watch(player=link.target)


add_link("/watch/*", "watch", lambda link: Watch(link.target))
add_link("/watch", "live", lambda _link: Live())
add_link("/tv", "tv", lambda _link: Watch())
add_link("/player/*", "player", _player)
