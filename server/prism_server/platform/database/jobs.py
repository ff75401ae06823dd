"""Work that needs a transaction. Jobs share commits, and jobs of one kind share their statements too."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from prism_protocol import Refusal, RefusedError
from prism_server.platform import ids
from prism_server.platform.batcher import one_for_each
from prism_server.platform.database import journal
from prism_server.platform.database.engine import Engine, EngineError, MissingParentError
from prism_server.platform.database.transaction import Tx
from prism_server.platform.database.write_queue import Health, WriteQueue
from prism_server.platform.hooks import Hook
from prism_server.platform.pacing import Pacer

T = TypeVar("T")
Item = TypeVar("Item")

Job = Callable[[Tx], Awaitable[T]]
# Gives each item's result or refusal, in order; or nothing, if it has neither for any.
BatchJob = Callable[[Tx, list[Item]], Awaitable[Sequence[T | RefusedError] | None]]

# Every node's jobs wait for a transaction, and on SQLite pours do too. So it takes only so much, for only so long.
_ITEMS_PER_BATCH = 150
_ITEMS_PER_BATCH_WITH_ONE_WRITER = 25
_BATCHES_PER_COMMIT = 32
_TRANSACTION_S = 0.005


@dataclass(slots=True)
class _Batch:
    job: BatchJob[Any, Any]
    items: dict[Hashable, Any] = field(default_factory=dict)
    waiters: list[asyncio.Future[Any]] = field(default_factory=list)


class Jobs(WriteQueue):
    """Runs each job all or nothing, alone among all nodes' jobs, and gives its result once it is committed."""

    def __init__(self, engine: Engine, health: Health, turn: asyncio.Lock, pacer: Pacer) -> None:
        super().__init__(engine, health, turn)
        self._pacer = pacer
        self._most = _ITEMS_PER_BATCH_WITH_ONE_WRITER if engine.has_one_writer else _ITEMS_PER_BATCH
        # This node's name in the journal.
        self.node = ids.random_id()
        self.on_touched: Callable[[Iterable[str]], None] = lambda topics: None
        # Begins each transaction. A node's timekeeper takes its place.
        self.on_begin: Job[object] = lambda _tx: engine.begin()
        self._listeners: dict[type, Hook[[Tx, Any], None]] = {}
        self._batches: deque[_Batch] = deque()
        # For each kind of job, its last batch that has not begun.
        self._filling: dict[BatchJob[Any, Any], _Batch] = {}

    def listen(self, kind: type[T], listener: Callable[[Tx, T], Awaitable[None]]) -> None:
        """To what jobs `announce`, inside their transaction."""
        self._listeners.setdefault(kind, Hook()).add(listener)

    def add(self, job: Job[T]) -> Awaitable[T]:
        async def alone(tx: Tx, _items: list[None]) -> list[T]:
            return [await job(tx)]

        return self.add_to_batch(alone, None, key=None)

    def add_to_batch(
        self, job: BatchJob[Item, T], item: Item, *, key: Hashable, keeps_place: bool = False
    ) -> Awaitable[T]:
        """`job` gets this item with the others that wait for it, but never two with the same key.

        So an item may overtake jobs of other kinds, unless they were added with `keeps_place`.
        """
        waiter, batch = self._admit(), self._filling.get(job)
        if batch is None or key in batch.items or len(batch.items) == self._most:
            if keeps_place:
                self._filling.clear()
            batch = self._filling[job] = _Batch(job)
            self._batches.append(batch)
        batch.items[key] = item
        batch.waiters.append(waiter)
        return waiter

    async def _commit_some(self) -> None:
        tx = Tx(self._engine, self._listeners)
        batches: list[_Batch] = []
        waiters: list[asyncio.Future[Any]] = []
        outcomes: list[object] = []
        try:
            await self.on_begin(tx)
            full_at = time.monotonic() + _TRANSACTION_S
            # Not those that come meanwhile: they make fuller batches by waiting for the next commit.
            for _ in range(min(len(self._batches), _BATCHES_PER_COMMIT)):
                batches.append(batch := self._take_batch())
                waiters += batch.waiters
                outcomes += await _run_batch(tx, batch.job, list(batch.items.values()))
                if time.monotonic() > full_at:
                    break
            if tx.spans_outage():
                # Its jobs may have met deadlines that had yet to be moved. Only once, since a job may just be slow.
                await self._engine.rollback()
                tx, outcomes = Tx(self._engine, self._listeners), []
                await self.on_begin(tx)
                for batch in batches:
                    outcomes += await _run_batch(tx, batch.job, list(batch.items.values()))
            await journal.record(tx, self.node, tx.touched)
            await self._engine.execute("COMMIT")
        except Exception as error:
            await self._engine.rollback()
            # A commit that timed out may yet land. Under a new name, this node too learns of it from the journal.
            self.node = ids.random_id()
            self._fail(waiters or self._take_batch().waiters, error)
        else:
            self._health.committed(len(waiters))
            for waiter, outcome in zip(waiters, outcomes, strict=True):
                self._pacer.settle(waiter, outcome)
            for call in tx.on_commit:
                call()
        # After the waiters, so that replies go out before pushes. Also after a failure, since it may have committed.
        self._pacer.call(self._loop.call_soon, self.on_touched, tx.touched)

    def _take_batch(self) -> _Batch:
        batch = self._batches.popleft()
        self._queued -= len(batch.waiters)
        if self._filling.get(batch.job) is batch:
            del self._filling[batch.job]
        return batch

    def _take_all(self) -> list[asyncio.Future[Any]]:
        return [waiter for _ in range(len(self._batches)) for waiter in self._take_batch().waiters]


async def _run_batch(tx: Tx, job: BatchJob[Any, Any], items: list[Any]) -> list[object]:
    """A job that raises is undone without spoiling the others. Halving its batch then finds the item at fault."""
    try:
        async with tx.all_or_nothing():
            return one_for_each(items, await job(tx, items))
    except EngineError:
        raise
    except Exception as error:
        if half := len(items) // 2:
            return await _run_batch(tx, job, items[:half]) + await _run_batch(tx, job, items[half:])
        # Jobs write only what they have just read or been asked for, so a missing parent was deleted meanwhile.
        return [Refusal.JUST_DELETED.error() if isinstance(error, MissingParentError) else error]
