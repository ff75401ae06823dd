"""The database as the server uses it: reads, and one writer that commits everyone's work together."""

import asyncio
import importlib.util
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from itertools import chain
from typing import Any, Self

from prism_protocol import Refusal
from prism_server.platform import ids, limits, metrics
from prism_server.platform.database import journal
from prism_server.platform.database.engine import (
    ConstraintError,
    Engine,
    EngineError,
    MissingParentError,
    Row,
    T,
    reason_of,
    row_marks,
)
from prism_server.platform.database.migrations import Step, migrate
from prism_server.platform.database.sqlite import Sqlite
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import BusyError, OperatorError
from prism_server.platform.urls import is_path, is_postgres

log = logging.getLogger(__name__)

Job = Callable[[Tx], Awaitable[Any]]
# A table, a row for it, and whether that was stored.
_Append = tuple[str, Row, asyncio.Future[bool]]

# This node's appends and every node's jobs wait for a transaction, so it takes only so many jobs, for only so long.
_JOBS_PER_COMMIT = 32
_TRANSACTION_S = 0.025
_APPENDS_PER_COMMIT = 500
_MIGRATION_TRIES = 15


def check_location(location: str) -> None:
    if is_postgres(location):
        if importlib.util.find_spec("asyncpg") is None:
            raise OperatorError(
                "PostgreSQL needs the extra `postgres`. In the source folder: pip install '.[postgres]'"
            )
    elif not is_path(location):
        raise OperatorError("--db takes the path of a SQLite file or a postgresql:// URL.")


async def open_engine(location: str) -> Engine:
    check_location(location)
    if is_postgres(location):
        from prism_server.platform.database.postgres import Postgres

        return await Postgres.open(location)
    return await Sqlite.open(location)


class Database:
    """Reads at once, and queues writes: single rows to append, and jobs that run in transactions."""

    def __init__(self, engine: Engine, instance: str) -> None:
        self.engine = engine
        self.instance = instance
        self.node = ids.random_id()
        self.on_touched: Callable[[Iterable[str]], None] = lambda topics: None
        self._appends: list[_Append] = []
        self._jobs: deque[tuple[Job, asyncio.Future[Any]]] = deque()
        self._wake = asyncio.Event()
        self._closing = False
        self._failing = False
        self._loop = asyncio.get_running_loop()
        self._writer = asyncio.create_task(self._write_batches())

    @classmethod
    async def open(cls, location: str, schema: Sequence[Step], *, create: bool = True) -> Self:
        engine = await open_engine(location)
        try:
            for _ in range(_MIGRATION_TRIES):
                try:
                    return cls(engine, await migrate(engine, schema, create=create))
                except EngineError as error:
                    reason = reason_of(error)
                except OperatorError:
                    raise
                except Exception as error:
                    # Such as a missing right, or another program's table of the same name.
                    reason = reason_of(error)
                    break
            raise OperatorError(f"Cannot prepare the database: {reason}.")
        except BaseException:
            await engine.close()
            raise

    async def close(self) -> None:
        """Finish the writes that are waiting, then close."""
        self._closing = True
        self._wake.set()
        await self._writer
        await self.engine.close()

    async def rows(self, sql: str, *params: object) -> Sequence[Row]:
        try:
            return await self.engine.read(sql, params)
        except EngineError as error:
            raise self._busy(error) from None

    def append(self, table: str, row: Row) -> Awaitable[bool]:
        """Insert one row without the write lock. False if its key is taken, or what it refers to is gone."""
        stored = self._admit(self._appends)
        self._appends.append((table, row, stored))
        return stored

    def write(self, job: Callable[[Tx], Awaitable[T]]) -> Awaitable[T]:
        """Run `job` all or nothing, alone among all nodes' jobs, and give its result once it is committed."""
        done = self._admit(self._jobs)
        self._jobs.append((job, done))
        return done

    def _admit(self, queue: Sequence[object]) -> asyncio.Future[Any]:
        if self._closing or len(queue) >= limits.QUEUED_WRITES:
            raise BusyError(Refusal.STORAGE_BUSY)
        self._wake.set()
        return asyncio.Future(loop=self._loop)

    async def _write_batches(self) -> None:
        while self._appends or self._jobs or not self._closing:
            if not self._appends and not self._jobs:
                self._wake.clear()
                await self._wake.wait()
            if self._appends:
                await self._commit_appends()
            if self._jobs:
                await self._commit_jobs()

    async def _commit_appends(self) -> None:
        batch, self._appends = self._appends[:_APPENDS_PER_COMMIT], self._appends[_APPENDS_PER_COMMIT:]
        try:
            for table in {table for table, _, _ in batch}:
                await self._insert(table, [append for append in batch if append[0] == table])
        except Exception as error:
            self._fail([stored for _, _, stored in batch], error)

    async def _insert(self, table: str, batch: list[_Append]) -> None:
        """One statement serves all. If a key refuses it, which is rare, halving the batch finds the rows at fault."""
        rows = [row for _, row, _ in batch]
        try:
            await self.engine.execute(f"INSERT INTO {table} VALUES {row_marks(rows)}", list(chain.from_iterable(rows)))
        except ConstraintError:
            if half := len(batch) // 2:
                await self._insert(table, batch[:half])
                await self._insert(table, batch[half:])
                return
            inserted = False
        else:
            self._committed(len(batch))
            inserted = True
        for _, _, stored in batch:
            if not stored.done():
                stored.set_result(inserted)

    async def _commit_jobs(self) -> None:
        batch, tx, outcomes = [self._jobs.popleft()], Tx(self.engine), []
        try:
            await self.engine.begin()
            full_at = self._loop.time() + _TRANSACTION_S
            while True:
                outcomes.append(await _run_alone(tx, batch[-1][0]))
                if not self._jobs or len(batch) == _JOBS_PER_COMMIT or self._loop.time() > full_at:
                    break
                batch.append(self._jobs.popleft())
            await journal.record(tx, self.node, tx.touched)
            await self.engine.execute("COMMIT")
        except Exception as error:
            await self.engine.rollback()
            # A commit that timed out may yet land. Under a new name, this node too learns of it from the journal.
            self.node = ids.random_id()
            self._fail([done for _, done in batch], error)
        else:
            self._committed(len(batch))
            for (_, done), (result, refusal) in zip(batch, outcomes, strict=True):
                if not done.done():
                    done.set_exception(refusal) if refusal else done.set_result(result)
        # On the next turn, so that replies go out before pushes. Also after a failure, since it may have committed.
        self._loop.call_soon(self.on_touched, tx.touched)

    def _committed(self, size: int) -> None:
        metrics.COMMIT_BATCH.observe(size)
        if self._failing:
            self._failing = False
            log.warning("the database works again")

    def _fail(self, futures: list[asyncio.Future[Any]], error: Exception) -> None:
        if isinstance(error, EngineError):
            # Whatever queued up meanwhile would only wait as long again, batch after batch.
            futures += [entry[-1] for entry in self._appends] + [entry[-1] for entry in self._jobs]
            self._appends, self._jobs = [], deque()
        for future in futures:
            if not future.done():
                future.set_exception(self._busy(error) if isinstance(error, EngineError) else error)

    def _busy(self, error: EngineError) -> BusyError:
        if not self._failing:
            self._failing = True
            log.warning("the database is not working: %s", error)
        return BusyError(Refusal.STORAGE_BUSY)


async def _run_alone(tx: Tx, job: Job) -> tuple[Any, Exception | None]:
    """A job that raises is undone without spoiling the others in its commit."""
    touched = dict(tx.touched)
    await tx.rows("SAVEPOINT job")
    try:
        return await job(tx), None
    except EngineError:
        raise
    except Exception as error:
        await tx.rows("ROLLBACK TO job")
        tx.touched = touched
        # Jobs write only what they have just read or been asked for, so a missing parent was deleted meanwhile.
        return None, Refusal.JUST_DELETED.error() if isinstance(error, MissingParentError) else error
