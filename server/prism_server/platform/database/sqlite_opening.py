"""Opening a SQLite file. Each of these may wait for the disk or a lock, so they are run in a thread."""

import os
import sqlite3
import time
from contextlib import ExitStack, closing, suppress

from prism_server.platform.errors import OperatorError

LOCK_WAIT_S = 2.0

_MIGRATION_WAIT_S = 30.0
_OPEN_TRIES = 100


def create_private(path: str) -> None:
    """SQLite would let every user of the machine read a new file. Its log gets the same mode."""
    with suppress(OSError):
        os.close(os.open(os.path.realpath(path), os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


def is_outdated_and_in_use(path: str, schema: int) -> bool:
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
            return is_locked(error)
    return False


def connect(path: str, *pragmas: str) -> sqlite3.Connection:
    """For any thread to use."""
    try:
        with ExitStack() as on_failure:
            connection = sqlite3.connect(path, timeout=LOCK_WAIT_S, isolation_level=None, check_same_thread=False)
            on_failure.callback(connection.close)
            _use_wal(connection)
            for pragma in pragmas:
                connection.execute(pragma).fetchall()
            on_failure.pop_all()
    except sqlite3.Error as error:
        raise OperatorError(f"Cannot open the database {path}: {error}.") from None
    return connection


def is_locked(error: sqlite3.Error) -> bool:
    return isinstance(error, sqlite3.OperationalError) and error.sqlite_errorname.startswith("SQLITE_BUSY")


def _use_wal(connection: sqlite3.Connection) -> None:
    """Switching to WAL does not wait for a lock as other statements do, and nodes may start together."""
    for tries_left in reversed(range(_OPEN_TRIES)):
        try:
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            if not tries_left or not is_locked(error):
                raise
            time.sleep(0.05)
