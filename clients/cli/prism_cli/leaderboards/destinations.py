"""Where its commands and links lead."""

from dataclasses import dataclass
from typing import get_args

from prism_cli.platform.destinations import Destination
from prism_cli.platform.links import Link, add_link
from prism_protocol.fields import LeaderboardKind


@dataclass(frozen=True)
class Top(Destination):
    """A page of a leaderboard."""

    kind: LeaderboardKind = "day"
    day: str | None = None
    group: str | None = None
    limit: int = 20
    page: int = 1
    around: bool = False
    follow: bool = False
    bots: bool = False
    friends: bool = False


def _top(link: Link) -> Top:
    kind: LeaderboardKind = next((each for each in get_args(LeaderboardKind) if each == link.query.get("board")), "day")
    query = link.query
    return Top(kind, query.get("day"), around="around" in query, bots="bots" in query, friends="friends" in query)


add_link("/leaderboard", "leaderboard", _top)
