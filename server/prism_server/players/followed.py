"""Replies about the asker that can be followed, such as `account` and `today`."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar

from prism_protocol.fields import Message
from prism_protocol.subjects import subject_of
from prism_server.platform.bus.topic_set import TopicSet
from prism_server.platform.errors import unless_deleted
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.session import Session
from prism_server.platform.subscriptions import Subscriptions
from prism_server.players.hooks import PlayerHooks

M = TypeVar("M", bound=Message)

_TOPIC_GAP_S = 0.5


@dataclass(slots=True)
class _Follower:
    topics: TopicSet
    told: Message | None = None
    # Held from reading to telling, so that an older state is never sent after a newer.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class FollowedReply(Generic[M]):
    """Reads a reply again when its follower's player or one of its own topics changes, and pushes it if it differs."""

    def __init__(
        self,
        node: Node,
        hooks: PlayerHooks,
        read: Callable[[Session], Awaitable[M]],
        topics_of: Callable[[M], set[str]] = lambda _reply: set(),
        *,
        watching: bool = True,
    ) -> None:
        """Unless `watching`, a bare `unwatch` does not end it."""
        self._node, self._read, self._topics_of = node, read, topics_of
        self._followers: Subscriptions[_Follower] = node.subscriptions.new_kind(
            lambda _session, follower: follower.topics.close(), watching=watching
        )
        hooks.rechecking.add(self._recheck)

    async def answer(self, session: Session, follow: bool | None) -> M:
        follower = self._followers.get(session) or _Follower(
            TopicSet(self._node.bus, partial(self._recheck_soon, session))
        )
        if follow:
            self._followers.add(session, follower)
        elif follow is not None:
            self._followers.end(session)
        async with follower.lock:
            follower.told = reply = await self._read_for(session, follower)
            session.outbox.withdraw(subject_of(reply))
            return reply

    async def _read_for(self, session: Session, follower: _Follower) -> M:
        reply = await self._read(session)
        if self._followers.get(session) is follower:
            follower.topics.listen_to(self._topics_of(reply))
        return reply

    def _recheck_soon(self, session: Session) -> None:
        async def recheck_and_rest() -> None:
            await self._recheck(session)
            # Other people touch these topics. Without a gap, each who joins a group costs a read for every member.
            await asyncio.sleep(_TOPIC_GAP_S)

        self._node.tasks.soon(recheck_and_rest, key=(self, session))

    async def _recheck(self, session: Session) -> None:
        if (follower := self._followers.get(session)) is None:
            return
        async with follower.lock:
            with unless_deleted():
                if (state := await self._read_for(session, follower)) != follower.told:
                    follower.told = state
                    session.outbox.push(Push(state))
