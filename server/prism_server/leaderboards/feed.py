"""Pushes to those who follow a page of a leaderboard.

Public pages differ for each follower, so their followers take turns, where a league's share one push.
"""

import asyncio
import math
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

import msgspec

from prism_protocol import replies
from prism_server.leaderboards import limits, store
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
# An audience of this size never takes turns, however busy the node is.
_FOLLOWERS_SERVED_AT_ONCE = 40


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

    @property
    def subject(self) -> tuple[str, bool]:
        """That of its pushes. A session follows one page for each."""
        return self.kind.name, self.window.beside


# What its followers have in common.
_View = tuple[Kind, str, Subset | None]


def digest(page: replies.Leaderboard) -> int:
    """Remembered in place of the page, which would cost kilobytes for each follower."""
    return hash(msgspec.msgpack.encode(page))


class _Load:
    """The summed weights of the audiences that are being served, which share one limit."""

    total = 0

    @contextmanager
    def with_more(self, weight: int) -> Iterator[int]:
        self.total += weight
        try:
            yield self.total
        finally:
            self.total -= weight


class _Audience:
    """The followers of one view. It listens only to what can change that: for a subset, to its own members."""

    def __init__(self, node: Node, pages: Pages, view: _View, load: _Load) -> None:
        self._node, self._pages, self._load = node, pages, load
        self._kind, self._day, self._subset = view
        self.follows: set[Follow] = set()
        # Those whose page may be out of date, with the one who has waited longest first.
        self._owed: dict[Follow, None] = {}
        self._hurried: set[Follow] = set()
        self._all_outdated = False
        self._topics: set[str] = set()
        public = {store.leaderboard_topic(self._kind.leaderboard_on(self._day)), store.ALL_LEADERBOARDS}
        self._listen_to({self._subset.topic} if self._subset else public)

    def add(self, follow: Follow) -> None:
        self.follows.add(follow)
        # It may have changed since it was read.
        self._owed[follow] = None
        self._node.tasks.soon(self._push)

    def hurry(self, follow: Follow) -> None:
        if len(self.follows) > _FOLLOWERS_SERVED_AT_ONCE and not self._subset:
            self._hurried.add(follow)
            self._node.tasks.soon(self._push)

    def remove(self, follow: Follow) -> None:
        self.follows.remove(follow)
        self._owed.pop(follow, None)
        self._hurried.discard(follow)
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
        """Each round ends with a wait, and the changes that come during it are merged into the next."""
        if self._all_outdated:
            self._all_outdated = False
            self._owed |= dict.fromkeys(self.follows)
        if not self._owed and not self._hurried:
            return
        try:
            await (self._serve_subset(self._subset) if self._subset else self._serve_public())
        except BaseException:
            self._all_outdated = True
            raise
        if self._owed:
            self._node.tasks.soon(self._push)

    def _take_owed(self, most: int) -> list[Follow]:
        follows, self._hurried = self._hurried.union(islice(self._owed, most)), set()
        for follow in follows:
            self._owed.pop(follow, None)
        return list(follows)

    async def _serve_public(self) -> None:
        # Sharing by square roots makes the mean wait shortest, and keeps a crowd from holding up a smaller audience.
        weight = math.isqrt(len(self.follows))
        with self._load.with_more(weight) as total:
            share = round(limits.FOLLOWED_PAGES_PER_S * _PUSH_GAP_S * weight / total)
            for some in chunks(self._take_owed(max(share, _FOLLOWERS_SERVED_AT_ONCE)), _FOLLOWERS_PER_READ):
                await self._push_public(some)
            await asyncio.sleep(_PUSH_GAP_S)

    async def _serve_subset(self, subset: Subset) -> None:
        follows = self._take_owed(len(self._owed))
        code, members = await subset.roster()
        if self.follows:
            self._listen_to({subset.topic, *map(player_topic, members)})
        for some in chunks([follow for follow in follows if follow.session.player in members], _FOLLOWERS_PER_READ):
            pages = await self._pages.among(code, members, self._kind, self._day, [each.window for each in some])
            for follow, page in zip(some, pages, strict=True):
                self._push_if_new(follow, page)
        with self._load.with_more(len(members)) as total:
            await asyncio.sleep(max(_PUSH_GAP_S, total / limits.FOLLOWED_MEMBERS_PER_S))

    async def _push_public(self, follows: Sequence[Follow]) -> None:
        async def push(follow: Follow) -> None:
            self._push_if_new(follow, await self._pages.read(self._kind, self._day, follow.window))

        await asyncio.gather(*map(push, follows))

    def _push_if_new(self, follow: Follow, page: replies.Leaderboard) -> None:
        if follow in self.follows and follow.sent != (new := digest(page)):
            follow.sent = new
            follow.session.outbox.push(Push(page))


class LeaderboardFeed:
    """Reads followed pages again when their leaderboard changes, and pushes those that differ."""

    def __init__(self, node: Node, pages: Pages) -> None:
        self._node, self._pages = node, pages
        self.follows = node.subscriptions.new_kind(self._on_end, watching=True)
        self._audiences: dict[_View, _Audience] = {}
        self._public_load, self._subsets_load = _Load(), _Load()

    def add(self, follow: Follow) -> None:
        if not self.follows.add(follow.session, follow, follow.subject):
            return
        if follow.view not in self._audiences:
            load = self._subsets_load if follow.subset else self._public_load
            self._audiences[follow.view] = _Audience(self._node, self._pages, follow.view, load)
        self._audiences[follow.view].add(follow)

    async def hurry(self, session: Session) -> None:
        """Its player has changed, and their own row must not wait for its turn."""
        for follow in self.follows.of(session).values():
            self._audiences[follow.view].hurry(follow)

    async def turn_day(self) -> None:
        today = days.day_of(self._node.now())
        for _, follow in self.follows.all():
            if follow.follows_today and follow.day != today:
                self.add(replace(follow, day=today))

    def _on_end(self, session: Session, follow: Follow) -> None:
        session.outbox.withdraw(follow.subject)
        audience = self._audiences[follow.view]
        audience.remove(follow)
        if not audience.follows:
            del self._audiences[follow.view]
