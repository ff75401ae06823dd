"""Reading and following a list of friends.

A player who comes or goes only touches their own topic, so a connect does no work for each friend. Nodes listen for the
players whom their followers list, and read those who have changed once for all of them.
"""

import asyncio
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import partial

from prism_protocol import replies
from prism_server.daily import store as daily_store
from prism_server.friends import duel_store, limits, notice_store, store
from prism_server.friends.records import Circle
from prism_server.friends.views import Glance, friends_frame
from prism_server.platform import days, ids
from prism_server.platform.bus.interface import Listener
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.pacing import chunks, in_turns
from prism_server.platform.session import Session
from prism_server.platform.subscriptions import Subscriptions
from prism_server.players import store as player_store
from prism_server.players.feature import Players

_PUSH_GAP_S = 0.5
_PUSHES_PER_TURN = 5
_PLAYERS_PER_READ = 200


def _presence_topic(player: str) -> str:
    return "presence:" + ids.fingerprint(player)


async def on_came_or_went(tx: Tx, away: Mapping[str, bool], _now: int) -> None:
    for player in away:
        tx.touch(_presence_topic(player))


@dataclass(eq=False, slots=True)
class _Follower:
    session: Session
    circle: Circle = field(default_factory=lambda: Circle([], [], [], []))
    glances: dict[str, Glance] = field(default_factory=dict)
    listening_for: set[str] = field(default_factory=set)
    # Held from reading to telling, so that an older state is never sent after a newer.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def frame(self) -> replies.Friends:
        return friends_frame(self.session.player, self.circle, self.glances)


class FriendLists:
    """Answers with a player's `friends`, and pushes it to those who follow it."""

    def __init__(self, node: Node, players: Players) -> None:
        self._node, self._db, self._presence, self._hooks = node, node.db, players.presence, players.hooks
        self._followers: Subscriptions[_Follower] = node.subscriptions.new_kind(
            lambda _session, follower: self._listen_for(follower, set()), watching=True
        )
        # By the player whom they list.
        self._audiences: dict[str, tuple[Listener, set[_Follower]]] = {}
        self._changed: set[str] = set()

    async def answer(self, session: Session, follow: bool | None = None) -> replies.Friends:
        follower = self._followers.get(session) or _Follower(session)
        if follow:
            self._followers.add(session, follower)
        elif follow is not None:
            self._followers.end(session)
        async with follower.lock:
            await self._take_in(follower, await self._circle(session.player))
            session.outbox.withdraw(replies.Friends)
            return follower.frame()

    async def read(self, player: str) -> replies.Friends:
        """For part of another reply, which does not stand in for a push."""
        circle = await self._circle(player)
        return friends_frame(player, circle, await self._glances(circle.players))

    async def recheck(self, session: Session) -> None:
        if (follower := self._followers.get(session)) is None:
            return
        async with follower.lock:
            if (circle := await self._circle(session.player)) != follower.circle:
                await self._take_in(follower, circle)
                self._push(follower)

    async def turn_day(self) -> None:
        for player in self._audiences:
            self._on_change(player)

    async def _circle(self, player: str) -> Circle:
        db, now = self._db, self._node.now()
        duels, invited = (
            await duel_store.of_player(db, player, now),
            await notice_store.invitations_from(db, player, now),
        )
        return Circle(await store.ties(db, player), await store.blocked_by(db, player), duels, invited)

    async def _glances(self, players: Collection[str]) -> dict[str, Glance]:
        profiles = [each for each in (await player_store.find_all(self._db, players)).values() if not each.banned]
        public = [each.id for each in profiles if not each.private]
        away = await self._presence.away_among(self._db, public)
        today = await daily_store.player_days(self._db, public, days.day_of(self._node.now()))
        glances = {each.id: Glance(each.player, 0, 0, False, False, private=each.private) for each in profiles}
        for player in public:
            glances[player].online, glances[player].played = player not in away, today[player].finished
        await self._hooks.as_friends.run(self._db, {player: glances[player] for player in public})
        return glances

    async def _take_in(self, follower: _Follower, circle: Circle) -> None:
        if self._followers.get(follower.session) is follower:
            self._listen_for(follower, circle.players)
        follower.glances, follower.circle = await self._glances(circle.players), circle

    def _listen_for(self, follower: _Follower, players: set[str]) -> None:
        bus = self._node.bus
        for player in players - follower.listening_for:
            if player not in self._audiences:
                self._audiences[player] = (listener := partial(self._on_change, player)), set()
                bus.subscribe(_presence_topic(player), listener)
                bus.subscribe(player_store.player_topic(player), listener)
            self._audiences[player][1].add(follower)
        for player in follower.listening_for - players:
            listen, audience = self._audiences[player]
            audience.remove(follower)
            if not audience:
                del self._audiences[player]
                bus.unsubscribe(_presence_topic(player), listen)
                bus.unsubscribe(player_store.player_topic(player), listen)
        follower.listening_for = players

    def _on_change(self, player: str, _payload: bytes = b"") -> None:
        self._changed.add(player)
        self._node.tasks.soon(self._push_changes)

    async def _push_changes(self) -> None:
        changed, self._changed = self._changed, set()
        glances: dict[str, Glance] = {}
        try:
            for some in chunks(list(changed), _PLAYERS_PER_READ):
                glances |= await self._glances(some)
        except BaseException:
            self._changed |= changed
            raise
        rows = 0
        audiences = (self._audiences[player][1] for player in changed if player in self._audiences)
        async for followers in in_turns(list(set[_Follower]().union(*audiences)), _PUSHES_PER_TURN):
            for follower in followers:
                rows += await self._update(follower, changed, glances)
        # Changes that come during this wait are merged into the next push.
        await asyncio.sleep(max(_PUSH_GAP_S, rows / limits.FRIEND_ROWS_PER_S))

    async def _update(self, follower: _Follower, changed: set[str], glances: Mapping[str, Glance]) -> int:
        """Gives how many rows it has pushed."""
        async with follower.lock:
            friends, is_news = {tie.other for tie in follower.circle.ties if tie.mutual}, False
            for player in changed & follower.listening_for:
                old, new = follower.glances.pop(player, None), glances.get(player)
                if new is not None:
                    follower.glances[player] = new
                # Of anybody else only the name, or the moment of a push would tell when they come and go.
                is_news |= old != new if player in friends else (old and old.player) != (new and new.player)
            return self._push(follower) if is_news else 0

    def _push(self, follower: _Follower) -> int:
        if self._followers.get(follower.session) is follower:
            follower.session.outbox.push(Push(follower.frame()))
        return len(follower.glances)
