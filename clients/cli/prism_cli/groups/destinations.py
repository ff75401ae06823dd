"""Where its commands and links lead."""

from dataclasses import dataclass

from prism_cli.platform.destinations import Destination
from prism_cli.platform.links import Link, add_link


@dataclass(frozen=True)
class JoinGroup(Destination):
    """A group to join, by its code, and the id of the member who invites."""

    group: str
    by: str | None = None


@dataclass(frozen=True)
class League(Destination):
    """The league of a group of mine, by its name or code; with none, of my only group. With no days, its season."""

    group: str | None = None
    first_day: str | None = None
    last_day: str | None = None
    follow: bool = False


def _invitation(link: Link) -> JoinGroup:
    return JoinGroup(link.target, link.query.get("by"))


add_link("/group/*", "group", _invitation)
add_link("/leaderboard", "group", _invitation, target_in="group")
