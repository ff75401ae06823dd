"""Answering a request whose change is already stored."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from prism_protocol import CloseCode
from prism_server.errors import BusyError
from prism_server.session import Session

T = TypeVar("T")

_TRIES = 20
_PAUSE_S = 0.25


async def after_commit(session: Session, read: Callable[[], Awaitable[T]]) -> T:
    """`busy` promises that nothing was applied, so now it may not be said: try again, and at worst hang up."""
    for _ in range(_TRIES):
        try:
            return await read()
        except BusyError:
            await asyncio.sleep(_PAUSE_S)
    await session.outbox.close(CloseCode.RESTARTING, "The database is away.")
    raise BusyError("storage")
