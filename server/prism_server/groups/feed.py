"""Pushes to those who follow a league.

A node keeps each member's totals until their topic is touched, and pushes changes. One that is still waiting for a slow
reader is replaced by one from the state before it.
"""

import asyncio
from dataclasses import dataclass

from msgspec.structs import replace

from prism_protocol import replies
from prism_protocol.league_changes import change_between
from prism_server.groups import store
from prism_server.groups.kept_figures import KeptFigures
from prism_server.groups.leagues import read_league
from prism_server.groups.rules import Season
from prism_server.platform import days
from prism_server.platform.bus.topic_set import TopicSet
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.session import Session
from prism_server.players.store import player_topic

_PUSH_GAP_S = 0.5

# A group's code, and the season that was asked for, if any.
View = tuple[str, Season | None]


@dataclass(eq=False)
class _Follow:
    session: Session
    view: View
    takes_changes: bool
    told: replies.League
    # What it has if the push of `told` is withdrawn.
    told_before: replies.League


def as_member_sees(league: replies.League) -> replies.League:
    """Only the owner is told who has been removed."""
    return replace(league, removed=[])


class _Update:
    """Brings followers to one state, with one push for all who come from the same."""

    def __init__(self, league: replies.League) -> None:
        self._league, self._whole = league, Push(league)
        # By the `id` of an earlier state, which is kept so that no other can take that id.
        self._pushes: dict[tuple[int, bool], tuple[replies.League, Push | None]] = {}

    def send(self, follow: _Follow) -> None:
        outbox = follow.session.outbox
        has = follow.told_before if outbox.withdraw(replies.League) else follow.told
        if (key := (id(has), follow.takes_changes)) not in self._pushes:
            self._pushes[key] = has, self._push_from(has, as_change=follow.takes_changes)
        follow.told_before, follow.told = has, self._league
        if push := self._pushes[key][1]:
            outbox.push(push)

    def _push_from(self, has: replies.League, *, as_change: bool) -> Push | None:
        if has == self._league:
            return None
        return Push(change) if as_change and (change := change_between(has, self._league)) else self._whole


class _Audience:
    """The followers of one view, for all of whom it is read once. It listens to the group and to those it names."""

    def __init__(self, node: Node, view: View) -> None:
        self._node = node
        self._code, self._season = view
        self.follows: set[_Follow] = set()
        self._topics = TopicSet(node.bus, self.push_soon)
        self._figures = KeptFigures(node.bus, self.push_soon)

    def add(self, follow: _Follow) -> None:
        self.follows.add(follow)
        # It may have changed since it was read, or be newer than the figures, if another node's word is late.
        self._figures.forget()
        self.push_soon()

    def push_soon(self) -> None:
        self._node.tasks.soon(self._push)

    async def _push(self) -> None:
        try:
            await self._read_and_send(list(self.follows))
        finally:
            if not self.follows:
                self._topics.close()
                self._figures.close()
        # Changes that come during this wait are merged into the next push.
        await asyncio.sleep(_PUSH_GAP_S)

    async def _read_and_send(self, follows: list[_Follow]) -> None:
        db = self._node.db
        if not follows or (group := await store.by_code(db, self._code)) is None:
            return
        league = await read_league(db, group, self._season, days.day_of(self._node.now()), self._figures.read)
        self._topics.listen_to({store.group_topic(self._code), *(player_topic(each.id) for each in league.removed)})
        members = {member.player.id for member in league.members}
        for_owner, for_others = _Update(league), _Update(as_member_sees(league))
        for follow in follows:
            if follow in self.follows and follow.session.player in members:
                (for_owner if follow.session.player == league.owner else for_others).send(follow)


class LeagueFeed:
    """Reads followed leagues again when they may have changed. A session follows one at a time."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self.follows = node.subscriptions.new_kind(self._on_end, watching=True)
        self._audiences: dict[View, _Audience] = {}

    def add(self, session: Session, view: View, told: replies.League, *, takes_changes: bool) -> None:
        if not self.follows.add(session, follow := _Follow(session, view, takes_changes, told, told)):
            return
        if view not in self._audiences:
            self._audiences[view] = _Audience(self._node, view)
        self._audiences[view].add(follow)

    async def turn_day(self) -> None:
        today = days.day_of(self._node.now())
        for _, follow in self.follows.all():
            if follow.told.day != today:
                self._audiences[follow.view].push_soon()

    def _on_end(self, session: Session, follow: _Follow) -> None:
        session.outbox.withdraw(replies.League)
        audience = self._audiences[follow.view]
        audience.follows.remove(follow)
        if not audience.follows:
            # In which it stops listening.
            audience.push_soon()
            del self._audiences[follow.view]
