"""How each kind of leaderboard is shown. A mode adds its own."""

from collections.abc import Callable
from typing import NamedTuple

from prism_cli.platform.destinations import Destination
from prism_protocol.fields import LeaderboardKind


class WayOn(NamedTuple):
    """How to get on a leaderboard. `{day}` in the address stands for today."""

    words: str
    address: str
    command: str


class Kind(NamedTuple):
    """`{day}` in the title stands for the page's. One that is not dated is only ever that of now."""

    tab: str
    title: str
    is_dated: bool = False
    has_games: bool = False
    way_on: WayOn = WayOn("play today's board", "/day/{day}", "play")
    # A label and where it leads from a row's game, if not to a review.
    result: tuple[str, Callable[[str | None], Destination]] | None = None


KINDS: dict[LeaderboardKind, Kind] = {
    "day": Kind("Day", "Daily {day}", is_dated=True, has_games=True),
    "week": Kind("Week", "Week of {day}", is_dated=True),
    "streak": Kind("Streaks", "Streaks"),
    "rating": Kind("Ratings", "Ratings", way_on=WayOn("race a bot", "/bot/1", "race --quick")),
}
