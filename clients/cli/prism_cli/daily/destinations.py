"""Where its commands and links lead."""

from dataclasses import dataclass

from prism_cli.platform.destinations import Destination
from prism_cli.platform.links import add_link


@dataclass(frozen=True)
class Stats(Destination):
    """My streak and totals."""


@dataclass(frozen=True)
class Day(Destination):
    """My game on a day's board: its review if it is sorted, and a new one only if there is none."""

    day: str


add_link("/day/*", "day", lambda link: Day(link.target))
add_link("/stats", "stats", lambda _link: Stats())
