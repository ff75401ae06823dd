"""What a group is, who owns it, and how its season is dated and ranked."""

import calendar
import math
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from prism_protocol import Player, Refusal
from prism_server.groups import limits
from prism_server.platform import days


class Season(NamedTuple):
    """The days that a table counts, both ends included."""

    first_day: str
    last_day: str


class Group(NamedTuple):
    """`code` is its key for good, and `link` the code that lets people in. Groups from before owners have none."""

    code: str
    link: str
    name: str
    owner: str | None
    # Banned members are not counted.
    members: int
    # The one that its owner has set.
    season: Season | None


class Member(NamedTuple):
    """A player in a group. `joined_at` is None if they joined before that was recorded."""

    player: Player
    banned: bool
    private: bool
    joined_at: int | None
    # When a ban cost them the group, if they are to have it back.
    displaced_at: int | None = None


class Totals(NamedTuple):
    """A member's ranked dailies in a season."""

    days: int = 0
    on_par: int = 0
    hints: int = 0
    over_par: int = 0
    pours: int = 0
    time_ms: int = 0
    counted_ms: int = 0
    # How many of them are held.
    held: int = 0

    @property
    def order(self) -> tuple[int, ...]:
        """That of the week's leaderboard."""
        return -self.days, min(self.hints, 1), self.over_par, self.pours, self.counted_ms, self.time_ms


def owner_among(members: Sequence[Member], owner: str) -> str:
    """Whoever lost it to a ban that is now lifted; else the owner, unless gone or banned; else the longest member."""

    def claim(member: Member) -> tuple[bool, float, bool, int, str]:
        player = member.player.id
        return member.banned, member.displaced_at or math.inf, player != owner, member.joined_at or 0, player

    return min(members, key=claim).player.id


def parse_season(first_day: str | None, last_day: str | None) -> Season | None:
    """None if neither day is given. A season may lie in the future."""
    if first_day is None and last_day is None:
        return None
    if first_day is None or last_day is None:
        raise Refusal.SEASON_NEEDS_TWO_DAYS.error()
    first, last = days.parse_date(first_day), days.parse_date(last_day)
    if first > last:
        raise Refusal.SEASON_BACKWARDS.error()
    if first_day < days.FIRST_DAY:
        raise Refusal.DAY_TOO_EARLY.error(first=days.FIRST_DAY)
    if (length := (last - first).days + 1) > limits.SEASON_DAYS:
        raise Refusal.SEASON_TOO_LONG.error(most=limits.SEASON_DAYS, length=length)
    return Season(first_day, last_day)


def month_of(day: str) -> Season:
    today = date.fromisoformat(day)
    _, length = calendar.monthrange(today.year, today.month)
    return Season(today.replace(day=1).isoformat(), today.replace(day=length).isoformat())
