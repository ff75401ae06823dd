"""The server's pages that the terminal has a destination for, and links to them as people paste them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from prism_cli.platform.destinations import Destination, Home
from prism_protocol.addresses import END_OF_SENTENCE, AddressError, quoted, split_link

_LONGEST_CODE = 64


@dataclass(frozen=True)
class Link:
    """A page that a link opens: `/race/CODE` has the kind `race` and the target `CODE`."""

    kind: str
    target: str = ""
    query: dict[str, str] = field(default_factory=dict)
    # What follows `#`.
    key: str | None = None
    # How many parts of the path are the page's.
    depth: int = field(default=0, compare=False)
    leads_to: "Callable[[Link], Destination]" = field(default=lambda _link: Home(), compare=False)
    # A wider kind, which commands of other features can take it as.
    also: str | None = field(default=None, compare=False)

    def destination(self) -> Destination:
        return self.leads_to(self)


class _Route(NamedTuple):
    path: re.Pattern[str]
    depth: int
    kind: str
    leads_to: Callable[[Link], Destination]
    is_code: bool
    target_in: str | None
    also: str | None


_routes: list[_Route] = []


def add_link(
    path: str,
    kind: str,
    leads_to: Callable[[Link], Destination],
    *,
    is_code: bool = False,
    target_in: str | None = None,
    also: str | None = None,
) -> None:
    """`*` in the path stands for the target, unless that is `target_in` the query. `is_code` if people read it out."""
    pattern = re.compile(f"{path.replace('*', '([^/]+)')}$", re.IGNORECASE)
    _routes.append(_Route(pattern, path.count("/"), kind, leads_to, is_code, target_in, also))


def link_in(text: str, base: str = "") -> Link | None:
    """By how an address ends, after the server's own path if that `base` is known. The longest match wins."""
    parts = split_link(text)
    path, query = parts.path.rstrip("/").removeprefix(base), _read_query(parts.query)
    routes = [route for route in _routes if route.target_in in (None, *query)]
    matches = [(found, route) for route in routes if (found := route.path.search(path))]
    if not matches:
        return None
    found, route = min(matches, key=lambda match: (match[0].start(), match[1].target_in is None))
    target = query[route.target_in] if route.target_in else unquote("".join(found.groups()))
    return _link(route, target, query, parts.fragment or None)


def destination_at(address: str) -> Destination:
    """Of an address of the page, such as `/watch/ID`. This is how a feature leads to a higher one."""
    link = link_in(f"server{address}")
    return Home() if link is None else link.destination()


def bare_link(text: str, kind: str) -> Link | None:
    """Where a code leads when it is given without its server. None if the text is a whole link."""
    code, _, query = text.strip().rstrip(END_OF_SENTENCE).partition("?")
    route = next(route for route in _routes if route.kind == kind)
    return None if "/" in code else _link(route, code, _read_query(query), None)


def race_code(text: str) -> str:
    """People put spaces and dashes in a code to read it out."""
    return re.sub(r"[\s\-\u2010-\u2015]", "", text)


def _read_query(query: str) -> dict[str, str]:
    return {name: value for name, value in parse_qsl(query) if len(value) <= _LONGEST_CODE}


def _link(route: _Route, target: str, query: dict[str, str], key: str | None) -> Link:
    target = race_code(target) if route.is_code else target
    if len(target) > _LONGEST_CODE:
        raise AddressError(f"{quoted(target)} is too long to be a code.")
    return Link(route.kind, target, query, key, route.depth, route.leads_to, route.also)
