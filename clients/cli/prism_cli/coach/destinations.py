"""Where its commands and links lead."""

from dataclasses import dataclass
from typing import get_args

from prism_cli.platform.destinations import Destination
from prism_cli.platform.links import Link, add_link
from prism_protocol.fields import Why


@dataclass(frozen=True)
class Drills(Destination):
    """A set of drills; with `why`, on one kind of mistake."""

    why: Why | None = None


def _drills(link: Link) -> Drills:
    kinds: tuple[Why, ...] = get_args(Why)
    return Drills(next((kind for kind in kinds if kind == link.query.get("why")), None))


add_link("/drills", "drills", _drills)
