"""Work that needs a transaction. Jobs share commits, and jobs of one kind share their statements too."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from prism_protocol import Refusal, RefusedError
from prism_server.platform import costs, ids
from prism_server.platform.batcher import one_for_each
from prism_server.platform.database import journal
from prism_server.platform.database.engine import Engine, EngineError, MissingParentError
from prism_server.platform.database.job_order import Batch, Entry, JobOrder, Kind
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
        self._order = JobOrder()

    def listen(self, kind: type[T], listener: Callable[[Tx, T], Awaitable[None]]) -> None:
        """To what jobs `announce`, inside their transaction."""
        self._listeners.setdefault(kind, Hook()).add(listener)

    def add(self, job: Job[T]) -> Awaitable[T]:
        """It takes turns with other kinds of job, so a crowd that asks for this one holds up only itself."""
        waiter = self._admit()
        self._order.add(_kind_of(job), Kind(_run_alone, most=1), Entry(job, waiter, payer=costs.current()))
        return waiter

    def add_to_batch(
        self, job: BatchJob[Item, T], item: Item, *, key: Hashable, group: Hashable = None, goes_first: bool = False
    ) -> Awaitable[T]:
        """`job` gets this item with the others of its `group` that wait for it, but never two with the same key.

        A batch holds up every other job, so it must have no statement for each item. With `goes_first`, the item is
        done before any job that is asked for later.
        """
        waiter = self._admit()
        self._order.add(job, Kind(job, self._most, goes_first), Entry(item, waiter, key, group, costs.current()))
        return waiter

    async def _commit_some(self) -> None:
        tx = Tx(self._engine, self._listeners)
        batches: list[Batch] = []
        waiters: list[asyncio.Future[Any]] = []
        outcomes: list[object] = []
        try:
            await self.on_begin(tx)
            full_at = time.monotonic() + _TRANSACTION_S
            # Not those that come meanwhile: they make fuller batches by waiting for the next commit.
            were_waiting = self._queued
            while len(waiters) < were_waiting and len(batches) < _BATCHES_PER_COMMIT:
                batches.append(batch := self._take_batch())
                waiters += batch.waiters
                outcomes += await costs.shared(_run_batch(tx, batch.job, batch.items), batch.payers)
                if time.monotonic() > full_at:
                    break
            if tx.spans_outage():
                # Its jobs may have met deadlines that had yet to be moved. Only once, since a job may just be slow.
                await self._engine.rollback()
                tx, outcomes = Tx(self._engine, self._listeners), []
                await self.on_begin(tx)
                for batch in batches:
                    outcomes += await _run_batch(tx, batch.job, batch.items)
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

    def _take_batch(self) -> Batch:
        batch = self._order.take()
        self._queued -= len(batch.waiters)
        return batch

    def _take_all(self) -> list[asyncio.Future[Any]]:
        waiters = []
        while self._queued:
            waiters += self._take_batch().waiters
        return waiters


def _kind_of(job: Job[Any]) -> Hashable:
    """Its code, which all requests of one type share."""
    return _kind_of(job.func) if isinstance(job, partial) else job.__code__


async def _run_alone(tx: Tx, jobs: list[Job[T]]) -> list[T]:
    return [await job(tx) for job in jobs]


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
