"""Replies about the asker that can be followed, such as `account` and `today`."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from prism_protocol.fields import Message
from prism_protocol.subjects import subject_of
from prism_server.platform.errors import unless_deleted
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.session import Session
from prism_server.platform.subscriptions import Subscriptions
from prism_server.players.hooks import PlayerHooks

M = TypeVar("M", bound=Message)


@dataclass(slots=True)
class _Follower:
    told: Message | None = None
    # Held from reading to telling, so that an older state is never sent after a newer.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class FollowedReply(Generic[M]):
    """Reads a reply again whenever its follower's player changes, and pushes it if it differs."""

    def __init__(self, node: Node, hooks: PlayerHooks, read: Callable[[Session], Awaitable[M]]) -> None:
        self._read = read
        self._followers: Subscriptions[_Follower] = node.subscriptions.new_kind(watching=True)
        hooks.rechecking.add(self._recheck)

    async def answer(self, session: Session, follow: bool | None) -> M:
        follower = self._followers.get(session) or _Follower()
        if follow:
            self._followers.add(session, follower)
        elif follow is not None:
            self._followers.end(session)
        async with follower.lock:
            follower.told = reply = await self._read(session)
            session.outbox.withdraw(subject_of(reply))
            return reply

    async def _recheck(self, session: Session) -> None:
        if (follower := self._followers.get(session)) is None:
            return
        async with follower.lock:
            with unless_deleted():
                if (state := await self._read(session)) != follower.told:
                    follower.told = state
                    session.outbox.push(Push(state))
