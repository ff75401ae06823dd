"""Pushes to those who follow a page of a leaderboard."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import msgspec

from prism_protocol import replies
from prism_server.leaderboards import store
from prism_server.leaderboards.pages import Pages
from prism_server.leaderboards.rules import Kind, Window
from prism_server.platform import days
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.pacing import chunks
from prism_server.platform.session import Session
from prism_server.players.store import player_topic

_PUSH_GAP_S = 0.5
_FOLLOWERS_PER_READ = 200


class Roster(NamedTuple):
    """Who is in a subset now, and the code by which its pages name it: a group's, or None among friends."""

    code: str | None
    members: list[str]


@dataclass(frozen=True)
class Subset:
    """A few players who rank among themselves, and whose pages only they may read."""

    # Touched when its roster changes.
    topic: str
    roster: Callable[[], Awaitable[Roster]] = field(compare=False)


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
    def view(self) -> "_View":
        return self.kind, self.day, self.subset


# What its followers have in common.
_View = tuple[Kind, str, Subset | None]


def digest(page: replies.Leaderboard) -> int:
    """Remembered in place of the page, which would cost kilobytes for each follower."""
    return hash(msgspec.msgpack.encode(page))


class _Audience:
    """The followers of one view. It listens only to what can change that: for a subset, to its own members."""

    def __init__(self, node: Node, pages: Pages, view: _View) -> None:
        self._node, self._pages = node, pages
        self._kind, self._day, self._subset = view
        self.follows: set[Follow] = set()
        self._outdated: set[Follow] = set()
        self._all_outdated = False
        self._topics: set[str] = set()
        public = {store.leaderboard_topic(self._kind.leaderboard_on(self._day)), store.ALL_LEADERBOARDS}
        self._listen_to({self._subset.topic} if self._subset else public)

    def add(self, follow: Follow) -> None:
        self.follows.add(follow)
        # It may have changed since it was read.
        self._outdated.add(follow)
        self._node.tasks.soon(self._push)

    def remove(self, follow: Follow) -> None:
        self.follows.remove(follow)
        self._outdated.discard(follow)
        if not self.follows:
            self._listen_to(set())

    def _listen_to(self, topics: set[str]) -> None:
        for topic in topics - self._topics:
            self._node.bus.subscribe(topic, self._on_change)
        for topic in self._topics - topics:
            self._node.bus.unsubscribe(topic, self._on_change)
        self._topics = topics

    def _on_change(self, _payload: bytes) -> None:
        self._all_outdated = True
        self._node.tasks.soon(self._push)

    async def _push(self) -> None:
        follows = list(self.follows if self._all_outdated else self._outdated)
        self._all_outdated, self._outdated = False, set()
        try:
            for some in chunks(follows, _FOLLOWERS_PER_READ):
                await (self._push_among(self._subset, some) if self._subset else self._push_public(some))
        except BaseException:
            self._all_outdated = True
            raise
        # Changes that come during this wait are merged into the next push.
        await asyncio.sleep(_PUSH_GAP_S)

    async def _push_public(self, follows: Sequence[Follow]) -> None:
        async def push(follow: Follow) -> None:
            self._push_if_new(follow, await self._pages.read(self._kind, self._day, follow.window))

        await asyncio.gather(*map(push, follows))

    async def _push_among(self, subset: Subset, follows: Sequence[Follow]) -> None:
        code, members = await subset.roster()
        if self.follows:
            self._listen_to({subset.topic, *map(player_topic, members)})
        follows = [follow for follow in follows if follow.session.player in members]
        pages = await self._pages.among(code, members, self._kind, self._day, [each.window for each in follows])
        for follow, page in zip(follows, pages, strict=True):
            self._push_if_new(follow, page)

    def _push_if_new(self, follow: Follow, page: replies.Leaderboard) -> None:
        if follow in self.follows and follow.sent != (new := digest(page)):
            follow.sent = new
            follow.session.outbox.push(Push(page))


class LeaderboardFeed:
    """Reads followed pages again when their leaderboard changes, and pushes those that differ."""

    def __init__(self, node: Node, pages: Pages) -> None:
        self._node, self._pages = node, pages
        # By the name of the kind: a session follows one page of each.
        self.follows = node.subscriptions.new_kind(self._on_end, watching=True)
        self._audiences: dict[_View, _Audience] = {}

    def add(self, follow: Follow) -> None:
        if not self.follows.add(follow.session, follow, follow.kind.name):
            return
        if follow.view not in self._audiences:
            self._audiences[follow.view] = _Audience(self._node, self._pages, follow.view)
        self._audiences[follow.view].add(follow)

    async def turn_day(self) -> None:
        today = days.day_of(self._node.now())
        for _, follow in self.follows.all():
            if follow.follows_today and follow.day != today:
                self.add(replace(follow, day=today))

    def _on_end(self, session: Session, follow: Follow) -> None:
        session.outbox.withdraw(follow.kind.name)
        audience = self._audiences[follow.view]
        audience.remove(follow)
        if not audience.follows:
            del self._audiences[follow.view]
