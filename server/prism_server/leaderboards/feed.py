"""Pushes to those who follow a page of a leaderboard."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial

import msgspec

from prism_protocol import replies
from prism_server.leaderboards import store
from prism_server.leaderboards.pages import Pages
from prism_server.leaderboards.rules import Kind, Window
from prism_server.platform import days
from prism_server.platform.bus.interface import Listener
from prism_server.platform.database.engine import chunks
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.session import Session

_PUSH_GAP_S = 0.5
_FOLLOWERS_PER_READ = 200


@dataclass(frozen=True)
class Subset:
    """A few players who rank among themselves, and whose pages only they may read."""

    code: str
    members: Callable[[], Awaitable[list[str]]] = field(compare=False)


@dataclass(eq=False)
class Follow:
    """One page that one session follows."""

    session: Session
    kind: Kind
    day: str
    # True if the request named no day: then it moves on to the next at midnight.
    follows_today: bool
    subset: Subset | None
    window: Window
    sent: int

    @property
    def leaderboard(self) -> str:
        return self.kind.leaderboard_on(self.day)


def digest(page: replies.Leaderboard) -> int:
    """Remembered in place of the page, which would cost kilobytes for each follower."""
    return hash(msgspec.msgpack.encode(page))


class LeaderboardFeed:
    """Reads followed pages again when their leaderboard changes, and pushes those that differ."""

    def __init__(self, node: Node, pages: Pages) -> None:
        self._node, self._pages = node, pages
        # By the name of the kind: a session follows one page of each.
        self.follows = node.subscriptions.new_kind(self._on_end, watching=True)
        self._by_leaderboard: dict[str, tuple[set[Follow], Listener]] = {}
        node.bus.subscribe(store.ALL_LEADERBOARDS, self._push_all_soon)

    def add(self, follow: Follow) -> None:
        name = follow.leaderboard
        if not self.follows.add(follow.session, follow, follow.kind.name):
            return
        if name not in self._by_leaderboard:
            self._by_leaderboard[name] = set(), partial(self._push_soon, name)
            self._node.bus.subscribe(store.leaderboard_topic(name), self._by_leaderboard[name][1])
        self._by_leaderboard[name][0].add(follow)
        # It may have changed since it was read.
        self._push_soon(name)

    async def turn_day(self) -> None:
        today = days.day_of(self._node.now())
        for _, follow in self.follows.all():
            if follow.follows_today and follow.day != today:
                self.add(replace(follow, day=today))

    def _on_end(self, session: Session, follow: Follow) -> None:
        session.outbox.withdraw(follow.kind.name)
        follows, listener = self._by_leaderboard[follow.leaderboard]
        follows.remove(follow)
        if not follows:
            del self._by_leaderboard[follow.leaderboard]
            self._node.bus.unsubscribe(store.leaderboard_topic(follow.leaderboard), listener)

    def _push_all_soon(self, _payload: bytes) -> None:
        for name in self._by_leaderboard:
            self._push_soon(name)

    def _push_soon(self, name: str, _payload: bytes = b"") -> None:
        self._node.tasks.soon(partial(self._push, name), key=("push leaderboard", name))

    async def _push(self, name: str) -> None:
        alike: defaultdict[tuple[Kind, str, Subset | None], list[Follow]] = defaultdict(list)
        for follow in self._by_leaderboard[name][0] if name in self._by_leaderboard else ():
            alike[follow.kind, follow.day, follow.subset].append(follow)
        for (kind, day, subset), follows in alike.items():
            members = None if subset is None else await subset.members()
            for batch in chunks(follows, _FOLLOWERS_PER_READ):
                pages = await self._pages.read(kind, day, [follow.window for follow in batch], members)
                for follow, page in zip(batch, pages, strict=True):
                    if subset and members:
                        page.group, page.members = subset.code, len(members)
                    if members is None or follow.session.player in members:
                        self._push_if_new(follow, page)
        # Changes that come during this wait are merged into the next push.
        await asyncio.sleep(_PUSH_GAP_S)

    def _push_if_new(self, follow: Follow, page: replies.Leaderboard) -> None:
        still_followed = self.follows.get(follow.session, follow.kind.name) is follow
        if still_followed and follow.sent != (new := digest(page)):
            follow.sent = new
            follow.session.outbox.push(Push(page))
