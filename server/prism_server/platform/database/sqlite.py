"""SQLite in WAL mode: one connection writes while others read.

A hop to a thread costs more than most statements do. So those run on the event loop, and only what waits for the disk
or takes long goes to a thread: commits, checkpoints, migrations, and reads that were broken off.
"""

import asyncio
import os
import shutil
import sqlite3
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, closing, suppress
from itertools import chain
from typing import NamedTuple, Self, cast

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
from prism_server.platform.errors import OperatorError

# So that a commit survives a power cut too. On macOS only the second gets it past the drive's own cache.
SYNC_COMMITS = "PRAGMA synchronous = FULL", "PRAGMA fullfsync = ON"

# A log that is longer than this is due a checkpoint. It is about the 1,000 pages at which SQLite would run its own.
_LOG_BYTES = 4 * 1024 * limits.KIB
# SQLite cuts the file back to the limit whenever the log starts afresh, so its size tells when it is due again.
_OWN_CHECKPOINTS = "PRAGMA wal_autocheckpoint = 0", f"PRAGMA journal_size_limit = {_LOG_BYTES}"
_LOCK_WAIT_S = 2.0
_LOCK_POLL_S = 0.002
# The writer is used on the event loop, where it must neither wait for a lock nor write to the log before it commits.
_WRITER = "PRAGMA busy_timeout = 0", "PRAGMA cache_spill = 25000"
_MIGRATION_WAIT_S = 30.0
_OPEN_TRIES = 100
# A ranking's rebuild and its readers' scans may each keep one busy.
_READERS = 3
# Each commit empties the readers' caches, so larger ones would only hold memory.
_READER_CACHE_KIB = 256
# RETURNING and DROP COLUMN arrived in 3.35, and the second could damage a file before 3.35.5.
_OLDEST_VERSION = (3, 35, 5)
_CONSTRAINT_ERRORS = {
    "SQLITE_CONSTRAINT_PRIMARYKEY": ConstraintError,
    "SQLITE_CONSTRAINT_UNIQUE": ConstraintError,
    "SQLITE_CONSTRAINT_TRIGGER": ConstraintError,
    "SQLITE_CONSTRAINT_FOREIGNKEY": MissingParentError,
}


class _LockedError(EngineError):
    """Another process has the write lock."""


def _one_of(keys: Sequence[str]) -> Fragment:
    """Padded to a power of two, since each length is a prepared statement that its connection keeps."""
    length = 1 << (len(keys) - 1).bit_length()
    return f"IN ({marks(length)})", [*keys, *list(keys[-1:]) * (length - len(keys))]


def _values(rows: Sequence[Row]) -> Fragment:
    return "VALUES " + ",".join([f"({marks(len(rows[0]))})"] * len(rows)), list(chain.from_iterable(rows))


class _Threaded(aiosqlite.Connection):
    async def charged_rows(self, sql: str, params: Sequence[object]) -> Sequence[Row]:
        def fetch() -> Sequence[Row]:
            return self._conn.execute(sql, params).fetchall()

        rows, seconds = await self._execute(costs.timed, fetch)  # type: ignore[no-untyped-call]
        costs.add(seconds)
        return cast("list[Row]", rows)


class _Connection(NamedTuple):
    """One connection, as its thread and the event loop call it. They never do so at the same time."""

    threaded: _Threaded
    direct: sqlite3.Connection


class Sqlite:
    """The engine for one machine."""

    dialect = Dialect("WITHOUT ROWID", "TEXT", has_full_alter_table=False, one_of=_one_of, values=_values)
    has_one_writer = True

    def __init__(
        self, path: str, writer: _Connection, checkpointer: _Connection, loop_reader: _Connection, *readers: _Connection
    ) -> None:
        self._path, self._writer, self._checkpointer = path, writer, checkpointer.threaded
        self._loop_reader, self._on_loop = loop_reader, OnLoop()
        # How many queries each has yet to answer.
        self._readers = {reader.threaded: 0 for reader in readers}
        self._is_migrating = False

    @classmethod
    async def open(cls, path: str, schema: int | None = None) -> Self:
        if sqlite3.sqlite_version_info < _OLDEST_VERSION:
            raise OperatorError(f"SQLite 3.35.5 or later is needed, and this Python has {sqlite3.sqlite_version}.")
        if path in ("", ":memory:"):
            raise OperatorError("--db must name a file: games are answered only once they are on disk.")
        _create_private(path)
        if schema is not None:
            await refuse_under_older_server(lambda: asyncio.to_thread(_is_outdated_and_in_use, path, schema))
        async with AsyncExitStack() as on_failure:
            connections = []
            for _ in range(3 + _READERS):
                connections.append(await _connect(path))
                on_failure.push_async_callback(connections[-1].threaded.close)
            writer, _, loop_reader, *readers = (each.threaded for each in connections)
            for pragma in _WRITER:
                await writer.execute_fetchall(pragma)
            await loop_reader.execute_fetchall("PRAGMA busy_timeout = 0")
            for reader in (loop_reader, *readers):
                await reader.execute_fetchall(f"PRAGMA cache_size = -{_READER_CACHE_KIB}")
            # If the path is a link, the log lies beside what it leads to.
            ((_, _, real_path),) = await writer.execute_fetchall("PRAGMA database_list")
            on_failure.pop_all()
        return cls(real_path, *connections)

    async def read(self, sql: str, params: Sequence[object]) -> Sequence[Row]:
        if (rows := self._read_on_loop(self._loop_reader, sql, params)) is not None:
            return rows
        reader = min(self._readers, key=self._readers.__getitem__)
        self._readers[reader] += 1
        try:
            return await _run(reader, sql, params)
        except asyncio.CancelledError:
            # Otherwise it might stop somebody else's query.
            if self._readers[reader] == 1:
                await reader.interrupt()
            raise
        finally:
            self._readers[reader] -= 1

    async def execute_apart(self, sql: str, params: Sequence[object]) -> None:
        await self._checkpoint_if_due()
        await self.execute(sql, params)

    async def execute(self, sql: str, params: Sequence[object] = ()) -> Sequence[Row]:
        threaded, direct = self._writer
        if not direct.in_transaction:
            return await _when_unlocked(lambda: _run(threaded, sql, params))
        if sql == "COMMIT" or self._is_migrating:
            return await _run(threaded, sql, params)
        # To break off any other statement would undo the whole transaction.
        if not sql.lstrip().startswith("SELECT"):
            return await self._write_on_loop(sql, params)
        rows = self._read_on_loop(self._writer, sql, params)
        return await _run(threaded, sql, params) if rows is None else rows

    async def begin(self, *, no_timeout: bool = False) -> int:
        await self._checkpoint_if_due()
        await self._take_lock()
        self._is_migrating = no_timeout
        return clock.wall_ms()

    async def _take_lock(self) -> None:
        await _when_unlocked(lambda: self._write_on_loop("BEGIN IMMEDIATE", ()))

    def _read_on_loop(self, connection: _Connection, sql: str, params: Sequence[object]) -> Sequence[Row] | None:
        try:
            return self._on_loop.read(connection.direct, sql, params)
        except sqlite3.Error as error:
            raise _translated(error) from None

    async def _write_on_loop(self, sql: str, params: Sequence[object]) -> Sequence[Row]:
        try:
            return await self._on_loop.write(self._writer.direct, sql, params)
        except sqlite3.Error as error:
            raise _translated(error) from None

    async def _checkpoint_if_due(self) -> None:
        """Copy the log into the database while holding the write lock, so that no process can commit meanwhile.

        Before SQLite 3.51.3, a commit that races a checkpoint can corrupt the file (the "WAL-reset bug"). Automatic
        checkpoints run without that lock, and FULL ones go on without it if it is busy. The checkpoint on closing is
        safe: it runs only when no other connection is left, and keeps new ones out.
        """
        if _size_of(f"{self._path}-wal") <= _LOG_BYTES:
            return
        await self._take_lock()
        try:
            await _run(self._checkpointer, "PRAGMA wal_checkpoint(PASSIVE)", ())
        finally:
            # This queues behind the checkpoint, so the lock outlasts it even if the task is cancelled.
            await self._checkpointer.rollback()
            await self.rollback()

    async def rollback(self) -> None:
        with suppress(sqlite3.Error):
            await self._writer.threaded.rollback()

    async def time_ms(self) -> int:
        return clock.wall_ms()

    def is_full(self) -> bool:
        return shutil.disk_usage(self._path).free < limits.LEAST_FREE_DISK_BYTES

    async def close(self) -> None:
        for connection in (*self._readers, self._loop_reader.threaded, self._checkpointer, self._writer.threaded):
            await connection.close()


def _size_of(path: str) -> int:
    """Not by `stat`, after which Linux gives the next write a new timestamp, and so makes its sync slower."""
    try:
        file = os.open(path, os.O_RDONLY)
    except OSError:
        return 0
    try:
        return os.lseek(file, 0, os.SEEK_END)
    finally:
        os.close(file)


def _create_private(path: str) -> None:
    """SQLite would let every user of the machine read a new file. Its log gets the same mode."""
    with suppress(OSError):
        os.close(os.open(os.path.realpath(path), os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


def _is_outdated_and_in_use(path: str, schema: int) -> bool:
    # Opening it will say what is wrong, if it is not just empty.
    with suppress(sqlite3.Error), closing(sqlite3.connect(path, timeout=_MIGRATION_WAIT_S)) as probe:
        is_outdated = "SELECT 1 FROM prism_schema WHERE version < ?", (schema,)
        if not probe.execute(*is_outdated).fetchall():
            return False
        # A node that started with us may be migrating it.
        with suppress(sqlite3.OperationalError):
            probe.execute("BEGIN IMMEDIATE")
        if not probe.execute(*is_outdated).fetchall():
            return False
        probe.rollback()
        try:
            # In WAL mode, any other connection that is open stands in the way of this lock.
            probe.executescript("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            return _is_locked(error)
    return False


async def _connect(path: str) -> _Connection:
    try:
        direct = sqlite3.connect(path, timeout=_LOCK_WAIT_S, isolation_level=None, check_same_thread=False)
        connection = _Threaded(lambda: direct, iter_chunk_size=1)
        await connection
        try:
            await _use_wal(connection)
            for pragma in (*SYNC_COMMITS, *_OWN_CHECKPOINTS, "PRAGMA foreign_keys = ON"):
                await connection.execute_fetchall(pragma)
        except BaseException:
            await connection.close()
            raise
    except sqlite3.Error as error:
        raise OperatorError(f"Cannot open the database {path}: {error}.") from None
    return _Connection(connection, direct)


async def _use_wal(connection: _Threaded) -> None:
    """Switching to WAL does not wait for a lock as other statements do, and nodes may start together."""
    for tries_left in reversed(range(_OPEN_TRIES)):
        try:
            await connection.execute_fetchall("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not tries_left or not _is_locked(error):
                raise
            await asyncio.sleep(0.05)


async def _when_unlocked(run: Callable[[], Awaitable[Sequence[Row]]]) -> Sequence[Row]:
    """Try again while another process writes."""
    until = time.monotonic() + _LOCK_WAIT_S
    while True:
        try:
            return await run()
        except _LockedError:
            if time.monotonic() > until:
                raise
        await asyncio.sleep(_LOCK_POLL_S)


async def _run(connection: _Threaded, sql: str, params: Sequence[object]) -> Sequence[Row]:
    try:
        return await connection.charged_rows(sql, params)
    except sqlite3.Error as error:
        raise _translated(error) from None


def _translated(error: sqlite3.Error) -> Exception:
    if isinstance(error, sqlite3.IntegrityError) and (kind := _CONSTRAINT_ERRORS.get(error.sqlite_errorname)):
        return kind(str(error))
    if isinstance(error, sqlite3.OperationalError) and error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
        return (_LockedError if _is_locked(error) else EngineError)(str(error))
    return error


def _is_locked(error: sqlite3.OperationalError) -> bool:
    return error.sqlite_errorname.startswith("SQLITE_BUSY")
