"""One clock for all nodes. On SQLite they share a machine; on PostgreSQL each follows the database server's."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from prism_server.platform import clock
from prism_server.platform.clock import Clock
from prism_server.platform.database.database import open_engine
from prism_server.platform.database.engine import EngineError
from prism_server.platform.errors import OperatorError
from prism_server.platform.forward_clock import ForwardClock
from prism_server.platform.tasks import BackgroundTasks
from prism_server.platform.urls import is_postgres

_READINGS_AT_START = 5


def _steady_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class FollowingClock:
    """Runs on a steady timer between readings of a distant clock, so setting this machine's clock does not move it."""

    def __init__(self, read: Callable[[], Awaitable[int]], steady: Clock = _steady_ms) -> None:
        self._read, self._steady = read, steady
        self._offset = clock.wall_ms() - steady()

    def __call__(self) -> int:
        return self._steady() + self._offset

    async def adjust(self) -> None:
        """The reading was taken at some point of the round trip. The offset moves only if no such point fits it."""
        asked = self._steady()
        reading = await self._read()
        heard = self._steady()
        self._offset = min(max(self._offset, reading - heard), reading - asked)


@asynccontextmanager
async def shared_clock(location: str, every_s: float) -> AsyncIterator[ForwardClock]:
    if not is_postgres(location):
        yield ForwardClock(clock.wall_ms)
        return
    # A connection of its own, so that readings do not queue behind players' queries.
    engine, tasks = await open_engine(location), BackgroundTasks(every_s)
    now = FollowingClock(engine.time_ms)

    async def adjust_if_reachable() -> None:
        with suppress(EngineError):
            await now.adjust()

    try:
        try:
            for _ in range(_READINGS_AT_START):
                await now.adjust()
        except EngineError as error:
            raise OperatorError(f"Cannot read PostgreSQL's clock: {error}.") from None
        tasks.every(every_s, adjust_if_reachable)
        yield ForwardClock(now)
    finally:
        await tasks.close()
        await engine.close()
