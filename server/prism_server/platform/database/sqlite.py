"""SQLite in WAL mode: one connection writes while others read.

A hop to a thread costs more than most statements do. So those run on the event loop, and only what waits for the disk
or takes long goes to a thread: commits, checkpoints, migrations, and reads that were broken off.
"""

import asyncio
import os
import shutil
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import chain
from operator import attrgetter
from typing import Self, cast

import aiosqlite

from prism_server.platform import clock, costs, limits
from prism_server.platform.database.engine import (
    ConstraintError,
    Dialect,
    EngineError,
    Fragment,
    MissingParentError,
    Row,
    marks,
)
from prism_server.platform.database.migrations import refuse_under_older_server
from prism_server.platform.database.sqlite_on_loop import OnLoop
from prism_server.platform.database.sqlite_opening import (
    LOCK_WAIT_S,
    connect,
    create_private,
    is_locked,
    is_outdated_and_in_use,
)
from prism_server.platform.errors import OperatorError

# So that a commit survives a power cut too. On macOS only the second gets it past the drive's own cache.
SYNC_COMMITS = "PRAGMA synchronous = FULL", "PRAGMA fullfsync = ON"

# A log that is longer than this is due a checkpoint. It is about the 1,000 pages at which SQLite would run its own.
_LOG_BYTES = 4 * 1024 * limits.KIB
# SQLite cuts the file back to the limit whenever the log starts afresh, so its size tells when it is due again.
_OWN_CHECKPOINTS = "PRAGMA wal_autocheckpoint = 0", f"PRAGMA journal_size_limit = {_LOG_BYTES}"
_BEGIN = "BEGIN IMMEDIATE"
_LOCK_POLL_S = 0.002
_NO_WAITING = "PRAGMA busy_timeout = 0"
# On the event loop it must not write to the log, which may sync. Only a migration changes as many pages as this.
_WRITER = _NO_WAITING, "PRAGMA cache_spill = 25000"
# In KiB. Each commit empties the readers' caches, so larger ones would only hold memory.
_READER = ("PRAGMA cache_size = -256",)
# A ranking's rebuild and its readers' scans may each keep one busy.
_THREADED_READERS = 3
# RETURNING and DROP COLUMN arrived in 3.35, and the second could damage a file before 3.35.5.
_OLDEST_VERSION = (3, 35, 5)
_CONSTRAINT_ERRORS = {
    "SQLITE_CONSTRAINT_PRIMARYKEY": ConstraintError,
    "SQLITE_CONSTRAINT_UNIQUE": ConstraintError,
    "SQLITE_CONSTRAINT_TRIGGER": ConstraintError,
    "SQLITE_CONSTRAINT_FOREIGNKEY": MissingParentError,
}


def _one_of(keys: Sequence[str]) -> Fragment:
    """Padded to a power of two, since each length is a prepared statement that its connection keeps."""
    length = 1 << (len(keys) - 1).bit_length()
    return f"IN ({marks(length)})", [*keys, *list(keys[-1:]) * (length - len(keys))]


def _values(rows: Sequence[Row]) -> Fragment:
    return "VALUES " + ",".join([f"({marks(len(rows[0]))})"] * len(rows)), list(chain.from_iterable(rows))


class _ThreadedReader:
    """Takes the reads that are too long for the event loop, and charges their time to whoever asked."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection, self._thread = connection, ThreadPoolExecutor(1)
        self.unanswered = 0

    async def read(self, sql: str, params: Sequence[object]) -> Sequence[Row]:
        self.unanswered += 1
        try:
            fetching = self._thread.submit(costs.timed, lambda: self._connection.execute(sql, params).fetchall())
            rows, seconds = await asyncio.wrap_future(fetching)
        except asyncio.CancelledError:
            # Otherwise it might stop somebody else's query.
            if self.unanswered == 1:
                self._connection.interrupt()
            raise
        finally:
            self.unanswered -= 1
        costs.add(seconds)
        return rows

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._connection.close))
        self._thread.shutdown()


class Sqlite:
    """The engine for one machine."""

    dialect = Dialect("WITHOUT ROWID", "TEXT", has_full_alter_table=False, one_of=_one_of, values=_values)
    has_one_writer = True

    def __init__(
        self,
        writer: sqlite3.Connection,
        checkpointer: sqlite3.Connection,
        loop_reader: sqlite3.Connection,
        *readers: sqlite3.Connection,
    ) -> None:
        # If the path is a link, the log lies beside what it leads to.
        ((_, _, self._path),) = writer.execute("PRAGMA database_list")
        # One connection, as the event loop and threads call it. They never do so at the same time.
        self._loop_writer, self._writer = writer, aiosqlite.Connection(lambda: writer, iter_chunk_size=1)
        self._reads_in_transactions = _ThreadedReader(writer)
        self._checkpointer = aiosqlite.Connection(lambda: checkpointer, iter_chunk_size=1)
        self._loop_reader, self._readers = loop_reader, list(map(_ThreadedReader, readers))
        self._on_loop, self._is_migrating = OnLoop(), False
        self._log_file: int | None = None

    @classmethod
    async def open(cls, path: str, schema: int | None = None) -> Self:
        if sqlite3.sqlite_version_info < _OLDEST_VERSION:
            raise OperatorError(f"SQLite 3.35.5 or later is needed, and this Python has {sqlite3.sqlite_version}.")
        if path in ("", ":memory:"):
            raise OperatorError("--db must name a file: games are answered only once they are on disk.")
        create_private(path)
        if schema is not None:
            await refuse_under_older_server(lambda: asyncio.to_thread(is_outdated_and_in_use, path, schema))
        with ExitStack() as on_failure:
            connections = []
            for own in (_WRITER, (), (*_READER, _NO_WAITING), *[_READER] * _THREADED_READERS):
                pragmas = *SYNC_COMMITS, *_OWN_CHECKPOINTS, "PRAGMA foreign_keys = ON", *own
                connections.append(await asyncio.to_thread(connect, path, *pragmas))
                on_failure.callback(connections[-1].close)
            engine = cls(*connections)
            on_failure.pop_all()
        await engine._writer
        await engine._checkpointer
        return engine

    async def read(self, sql: str, params: Sequence[object]) -> Sequence[Row]:
        try:
            if (rows := self._on_loop.read(self._loop_reader, sql, params)) is not None:
                return rows
            return await min(self._readers, key=attrgetter("unanswered")).read(sql, params)
        except sqlite3.Error as error:
            raise _translated(error) from None

    async def execute_apart(self, sql: str, params: Sequence[object]) -> None:
        await self._checkpoint_if_due()
        await self.execute(sql, params)

    async def execute(self, sql: str, params: Sequence[object] = ()) -> Sequence[Row]:
        """Outside a transaction, it is tried again for some time while another process writes."""
        until = time.monotonic() + LOCK_WAIT_S
        while True:
            was_in_transaction = self._loop_writer.in_transaction
            try:
                if sql == _BEGIN or (was_in_transaction and sql != "COMMIT" and not self._is_migrating):
                    # To break off any other statement would undo the whole transaction.
                    if not sql.lstrip().startswith("SELECT"):
                        return await self._on_loop.write(self._loop_writer, sql, params)
                    rows = self._on_loop.read(self._loop_writer, sql, params)
                    return await self._reads_in_transactions.read(sql, params) if rows is None else rows
                return cast("list[Row]", await self._writer.execute_fetchall(sql, params))
            except sqlite3.Error as error:
                if was_in_transaction or not is_locked(error) or time.monotonic() > until:
                    raise _translated(error) from None
            await asyncio.sleep(_LOCK_POLL_S)

    async def begin(self, *, no_timeout: bool = False) -> int:
        await self._checkpoint_if_due()
        await self.execute(_BEGIN)
        self._is_migrating = no_timeout
        return clock.wall_ms()

    def _log_bytes(self) -> int:
        """Not by `stat`, after which Linux gives the next write a new timestamp, and so makes its sync slower."""
        if self._log_file is None:
            try:
                self._log_file = os.open(f"{self._path}-wal", os.O_RDONLY)
            except OSError:
                return 0
        return os.lseek(self._log_file, 0, os.SEEK_END)

    async def _checkpoint_if_due(self) -> None:
        """Copy the log into the database while holding the write lock, so that no process can commit meanwhile.

        Before SQLite 3.51.3, a commit that races a checkpoint can corrupt the file (the "WAL-reset bug"). Automatic
        checkpoints run without that lock, and FULL ones go on without it if it is busy. The checkpoint on closing is
        safe: it runs only when no other connection is left, and keeps new ones out.
        """
        if self._log_bytes() <= _LOG_BYTES:
            return
        await self.execute(_BEGIN)
        try:
            await self._checkpointer.execute_fetchall("PRAGMA wal_checkpoint(PASSIVE)")
        except sqlite3.Error as error:
            raise _translated(error) from None
        finally:
            # This queues behind the checkpoint, so the lock outlasts it even if the task is cancelled.
            await self._checkpointer.rollback()
            await self.rollback()

    async def rollback(self) -> None:
        with suppress(sqlite3.Error):
            await self._writer.rollback()

    async def time_ms(self) -> int:
        return clock.wall_ms()

    def is_full(self) -> bool:
        return shutil.disk_usage(self._path).free < limits.LEAST_FREE_DISK_BYTES

    async def close(self) -> None:
        if self._log_file is not None:
            os.close(self._log_file)
            self._log_file = None
        self._loop_reader.close()
        # The writer last, since the last to close runs a checkpoint.
        for reader in self._readers:
            await reader.close()
        await self._checkpointer.close()
        await self._writer.close()
        await self._reads_in_transactions.close()


def _translated(error: sqlite3.Error) -> Exception:
    if isinstance(error, sqlite3.IntegrityError) and (kind := _CONSTRAINT_ERRORS.get(error.sqlite_errorname)):
        return kind(str(error))
    if isinstance(error, sqlite3.OperationalError) and error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
        return EngineError(str(error))
    return error
