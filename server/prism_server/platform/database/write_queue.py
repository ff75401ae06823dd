"""What the two kinds of writes have in common: a queue, a task that commits it, and how failures are told."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from prism_protocol import Refusal
from prism_server.platform import limits, metrics
from prism_server.platform.database.engine import Engine, EngineError
from prism_server.platform.errors import BusyError
from prism_server.platform.pacing import settle

log = logging.getLogger(__name__)


class Health:
    """Logs one line when the database fails, and one when it next commits."""

    def __init__(self) -> None:
        self.is_failing = False

    def failed(self, error: EngineError) -> BusyError:
        if not self.is_failing:
            self.is_failing = True
            log.warning("the database is not working: %s", error)
        return BusyError(Refusal.STORAGE_BUSY)

    def committed(self, size: int) -> None:
        metrics.COMMIT_BATCH.observe(size)
        if self.is_failing:
            self.is_failing = False
            log.warning("the database works again")


class WriteQueue(ABC):
    """Commits what has queued up, batch after batch, holding `turn` for each."""

    def __init__(self, engine: Engine, health: Health, turn: asyncio.Lock) -> None:
        self._engine, self._health, self._turn = engine, health, turn
        self._loop = asyncio.get_running_loop()
        self._queued = 0
        self._wake = asyncio.Event()
        self._closing = False
        self._writer = asyncio.create_task(self._write_batches())

    @property
    def is_busy(self) -> bool:
        return self._wake.is_set()

    async def close(self) -> None:
        """Finish the writes that are waiting."""
        self._closing = True
        self._wake.set()
        await self._writer

    @abstractmethod
    async def _commit_some(self) -> None:
        """It takes what it commits off `_queued`."""

    @abstractmethod
    def _take_all(self) -> list[asyncio.Future[Any]]:
        """Empty the queue, and give its waiters."""

    def _admit(self) -> asyncio.Future[Any]:
        if self._closing or self._queued >= limits.QUEUED_WRITES:
            raise BusyError(Refusal.STORAGE_BUSY)
        if not self._queued:
            self._wake.set()
        self._queued += 1
        return asyncio.Future(loop=self._loop)

    async def _write_batches(self) -> None:
        while self._queued or not self._closing:
            if self._queued:
                async with self._turn:
                    await self._commit_some()
            else:
                self._wake.clear()
                await self._wake.wait()

    def _fail(self, waiters: Sequence[asyncio.Future[Any]], error: Exception) -> None:
        if isinstance(error, EngineError):
            # Whatever queued up meanwhile would only wait as long again, batch after batch.
            waiters, self._queued = [*waiters, *self._take_all()], 0
        for waiter in waiters:
            settle(waiter, self._health.failed(error) if isinstance(error, EngineError) else error)
