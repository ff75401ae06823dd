"""Where its commands and links lead. `Duel` is among the races' destinations, since a result leads to it."""

from dataclasses import dataclass

from prism_cli.platform.destinations import Destination
from prism_cli.platform.links import add_link


@dataclass(frozen=True)
class Friends(Destination):
    """My friends and notices."""


@dataclass(frozen=True)
class AddFriend(Destination):
    """A player's friend link."""

    player: str


@dataclass(frozen=True)
class RaceFriend(Destination):
    """A new lobby, with a friend invited to it, by their id or name."""

    player: str


def is_link(who: str) -> bool:
    """A name may hold a slash or end in a full stop, so most text is not read as a link."""
    return any(part in who for part in ("://", "/friend/", "/player/"))


add_link("/friend/*", "friend", lambda link: AddFriend(link.target))
add_link("/friends", "friends", lambda _link: Friends())
