"""Where its command and links lead."""

from dataclasses import dataclass

from prism_cli.platform.destinations import Destination
from prism_cli.platform.links import add_link


@dataclass(frozen=True)
class Rush(Destination):
    """Anybody's, by its id. With none, the one that I have running, or else a new one."""

    rush: str | None = None


add_link("/rush/*", "rush", lambda link: Rush(link.target), also="chain")
add_link("/rush", "new_rush", lambda _link: Rush())
