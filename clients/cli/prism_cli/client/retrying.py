"""Asking again while the server says to try later, and how long to wait first."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Iterator

from prism_protocol import replies
from prism_protocol.replies import Reply
from prism_protocol.requests import Request

FIRST_PAUSE_S = 0.1
LONGEST_PAUSE_S = 5.0
# Some limits last for hours, so a rate limit is soon reported; a busy server is worth waiting for.
RETRY_FOR_S = {"busy": 30.0, "rate_limited": 3.0}


def pauses() -> Iterator[float]:
    """Doubling pauses, jittered so that the clients of a restarted server do not return as one."""
    ceiling = FIRST_PAUSE_S
    while True:
        yield random.uniform(ceiling / 2, ceiling)
        ceiling = min(ceiling * 2, LONGEST_PAUSE_S)


async def ask_with_retries(ask: Callable[[Request], Awaitable[Reply]], request: Request) -> Reply:
    """Ask again while the server says to try later; any other error is raised."""
    waited_s, delays = 0.0, pauses()
    while isinstance(reply := await ask(request), replies.Error):
        if waited_s >= RETRY_FOR_S.get(reply.code, 0):
            raise reply.as_exception()
        delay_s = next(delays)
        await asyncio.sleep(delay_s)
        waited_s += delay_s
    return reply
