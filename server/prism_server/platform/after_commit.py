"""Answering a request whose change is already stored."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from prism_protocol import CloseCode, Refusal
from prism_server.platform.errors import BusyError
from prism_server.platform.session import Session

T = TypeVar("T")

_TRIES = 20
_PAUSE_S = 0.25


async def read_after_commit(session: Session, read: Callable[[], Awaitable[T]]) -> T:
    """`busy` would tell the client that nothing was stored. So the read is retried, and at worst we hang up."""
    for _ in range(_TRIES):
        try:
            return await read()
        except BusyError:
            await asyncio.sleep(_PAUSE_S)
    session.outbox.close(CloseCode.RESTARTING, "The database is away.")
    raise BusyError(Refusal.STORAGE_BUSY)
