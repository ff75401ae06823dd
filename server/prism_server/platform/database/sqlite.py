"""SQLite in WAL mode: one connection writes while others read."""

import asyncio
import os
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing, suppress
from itertools import chain
from typing import Self, cast

import aiosqlite

from prism_server.platform import clock, limits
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
from prism_server.platform.errors import OperatorError

# So that a commit survives a power cut too. On macOS only the second gets it past the drive's own cache.
SYNC_COMMITS = "PRAGMA synchronous = FULL", "PRAGMA fullfsync = ON"

# A log that is longer than this is due a checkpoint. It is about the 1,000 pages at which SQLite would run its own.
_LOG_BYTES = 4 * 1024 * limits.KIB
# SQLite cuts the file back to the limit whenever the log starts afresh, so its size tells when it is due again.
_OWN_CHECKPOINTS = "PRAGMA wal_autocheckpoint = 0", f"PRAGMA journal_size_limit = {_LOG_BYTES}"
_LOCK_WAIT_S = 2.0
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
    "SQLITE_CONSTRAINT_FOREIGNKEY": MissingParentError,
}


def _one_of(keys: Sequence[str]) -> Fragment:
    """Padded to a power of two, since each length is a prepared statement that its connection keeps."""
    length = 1 << (len(keys) - 1).bit_length()
    return f"IN ({marks(length)})", [*keys, *list(keys[-1:]) * (length - len(keys))]


def _values(rows: Sequence[Row]) -> Fragment:
    return "VALUES " + ",".join([f"({marks(len(rows[0]))})"] * len(rows)), list(chain.from_iterable(rows))


class Sqlite:
    """The engine for one machine."""

    dialect = Dialect("WITHOUT ROWID", "TEXT", has_full_alter_table=False, one_of=_one_of, values=_values)
    has_one_writer = True

    def __init__(
        self,
        path: str,
        writer: aiosqlite.Connection,
        checkpointer: aiosqlite.Connection,
        *readers: aiosqlite.Connection,
    ) -> None:
        self._path, self._writer, self._checkpointer = path, writer, checkpointer
        # How many queries each has yet to answer.
        self._readers = dict.fromkeys(readers, 0)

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
            for _ in range(2 + _READERS):
                connections.append(await _connect(path))
                on_failure.push_async_callback(connections[-1].close)
            for reader in connections[2:]:
                await reader.execute_fetchall(f"PRAGMA cache_size = -{_READER_CACHE_KIB}")
            # If the path is a link, the log lies beside what it leads to.
            ((_, _, real_path),) = await connections[0].execute_fetchall("PRAGMA database_list")
            on_failure.pop_all()
        return cls(real_path, *connections)

    async def read(self, sql: str, params: Sequence[object]) -> Sequence[Row]:
        reader = min(self._readers, key=self._readers.__getitem__)
        self._readers[reader] += 1
        try:
            return await _run(reader, sql, params)
        finally:
            self._readers[reader] -= 1

    async def execute_apart(self, sql: str, params: Sequence[object]) -> None:
        await self._checkpoint_if_due()
        await _run(self._writer, sql, params)

    async def execute(self, sql: str, params: Sequence[object] = ()) -> Sequence[Row]:
        return await _run(self._writer, sql, params)

    async def begin(self, *, no_timeout: bool = False) -> int:
        await self._checkpoint_if_due()
        await self.execute("BEGIN IMMEDIATE")
        return clock.wall_ms()

    async def _checkpoint_if_due(self) -> None:
        """Copy the log into the database while holding the write lock, so that no process can commit meanwhile.

        Before SQLite 3.51.3, a commit that races a checkpoint can corrupt the file (the "WAL-reset bug"). Automatic
        checkpoints run without that lock, and FULL ones go on without it if it is busy. The checkpoint on closing is
        safe: it runs only when no other connection is left, and keeps new ones out.
        """
        if _size_of(f"{self._path}-wal") <= _LOG_BYTES:
            return
        await self.execute("BEGIN IMMEDIATE")
        try:
            await _run(self._checkpointer, "PRAGMA wal_checkpoint(PASSIVE)", ())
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
        for connection in (*self._readers, self._checkpointer, self._writer):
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
            return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


async def _connect(path: str) -> aiosqlite.Connection:
    try:
        # aiosqlite's thread outlives a failed connect, so find out here whether the path opens.
        sqlite3.connect(path).close()
        connection = await aiosqlite.connect(path, timeout=_LOCK_WAIT_S, isolation_level=None)
        try:
            await _use_wal(connection)
            for pragma in (*SYNC_COMMITS, *_OWN_CHECKPOINTS, "PRAGMA foreign_keys = ON"):
                await connection.execute_fetchall(pragma)
        except BaseException:
            await connection.close()
            raise
    except sqlite3.Error as error:
        raise OperatorError(f"Cannot open the database {path}: {error}.") from None
    return connection


async def _use_wal(connection: aiosqlite.Connection) -> None:
    """Switching to WAL does not wait for a lock as other statements do, and nodes may start together."""
    for tries_left in reversed(range(_OPEN_TRIES)):
        try:
            await connection.execute_fetchall("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not tries_left or not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise
            await asyncio.sleep(0.05)


async def _run(connection: aiosqlite.Connection, sql: str, params: Sequence[object]) -> Sequence[Row]:
    try:
        return cast("list[Row]", await connection.execute_fetchall(sql, params))
    except sqlite3.IntegrityError as error:
        if kind := _CONSTRAINT_ERRORS.get(error.sqlite_errorname):
            raise kind(str(error)) from error
        raise
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise
        raise EngineError(str(error)) from error
