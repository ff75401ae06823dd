"""Which handler answers which request."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from prism_protocol import RefusedError, replies, requests
from prism_protocol.codec import Fields
from prism_protocol.fields import Message
from prism_server.platform.previews import LinkReader, Previewer
from prism_server.platform.session import Caller, Session

R = TypeVar("R", bound=Message)

# Given a player's id and their token's hash, it ends the connection's session, if it has one, and makes another.
BeginSession = Callable[[str, str], Session]
# Answers a `hello`.
Greeter = Callable[[requests.Hello, Caller, BeginSession], Awaitable[replies.Welcome]]


@dataclass(frozen=True, slots=True)
class DeferredReply:
    """From a handler that finds its read slow. Actions that were sent behind it are answered meanwhile."""

    reply: Awaitable[Message]


@dataclass(frozen=True, slots=True)
class Route:
    """A handler, and the route to try next if its `when` does not match."""

    handler: Callable[[Session, Any], Awaitable[Message | DeferredReply]]
    holds_pushes: bool
    is_free: Callable[[Session, Any], bool] | None
    when: Callable[[Any], bool] | None
    otherwise: "Route | None"


class Router:
    """The table of requests that features fill in."""

    greet: Greeter

    def __init__(self) -> None:
        self._routes: dict[type[Message], Route] = {}
        # Told of every refused frame's raw fields, also if it was malformed or over the rate limit.
        self.on_refusal: list[Callable[[Session, Fields, RefusedError], None]] = []
        # Words a link to the page, for chat apps.
        self.previewer: Previewer | None = None
        # By the first part of the path: the links that a mode words itself.
        self.link_readers: dict[str, LinkReader] = {}

    def add(
        self,
        kind: type[R],
        handler: Callable[[Session, R], Awaitable[Message | DeferredReply]],
        *,
        when: Callable[[R], bool] | None = None,
        holds_pushes: bool = True,
        is_free: Callable[[Session, R], bool] | None = None,
    ) -> None:
        """With `when`, a feature takes over some forms of a request that a lower feature answers.

        With `holds_pushes`, the connection's pushes wait for the reply, so that it comes before those that it sets off.
        A request is charged for what it costs, unless `is_free` says that this is too little to be worth measuring.
        """
        if (when is None) == (kind in self._routes):
            raise ValueError(f"{kind.__name__} needs exactly one handler without `when`, and that one first")
        self._routes[kind] = Route(handler, holds_pushes, is_free, when, self._routes.get(kind))

    def route_for(self, request: Message) -> Route:
        route = self._routes[type(request)]
        while route.when and route.otherwise and not route.when(request):
            route = route.otherwise
        return route
