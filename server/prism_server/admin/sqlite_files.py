"""Reading, writing and swapping whole SQLite files, so that no failure leaves half of one in place."""

import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from graphlib import TopologicalSorter
from pathlib import Path

from prism_server.platform import ids
from prism_server.platform.database.engine import Row
from prism_server.platform.database.migrations import check_known
from prism_server.platform.database.sqlite import SYNC_COMMITS, Sqlite
from prism_server.platform.errors import OperatorError
from prism_server.schema import STEPS

# A database in WAL mode is three files, and a stale log beside another database would corrupt it.
_SUFFIXES = ("", "-wal", "-shm", "-journal")


def parts_of(path: Path) -> list[Path]:
    return [part for suffix in _SUFFIXES if (part := Path(f"{path}{suffix}")).exists()]


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """A database as it is now, whatever is written to it meanwhile. It is neither changed nor migrated."""
    if not path.is_file():
        raise OperatorError(f"There is no database at {path}.")
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)) as source:
        source.execute("BEGIN")
        if "prism_schema" not in tables_of(source):
            raise OperatorError(f"{path} is not a database of Prism Sort's.")
        yield source


def tables_of(database: sqlite3.Connection) -> list[str]:
    """Each comes after those that its foreign keys refer to."""
    sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name"
    parents = {
        table: [parent for (parent,) in database.execute('SELECT "table" FROM pragma_foreign_key_list(?)', [table])]
        for (table,) in database.execute(sql).fetchall()
    }
    return list(TopologicalSorter(parents).static_order())


class SqliteExecutor:
    """Lets migration steps run on a plain connection."""

    dialect = Sqlite.dialect

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def execute(self, sql: str, params: Sequence[object] = ()) -> Sequence[Row]:
        return self._connection.execute(sql, params).fetchall()


def known_version(database: sqlite3.Connection) -> int:
    version = int(database.execute("SELECT MAX(version) FROM prism_schema").fetchone()[0] or 0)
    check_known(version, STEPS)
    return version


def id_for_copy(database: sqlite3.Connection) -> str:
    (instance,) = database.execute("SELECT instance FROM prism_schema").fetchone()
    return ids.copy_id(instance)


def check_whole(database: sqlite3.Connection) -> None:
    if (verdict := database.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(f"the database is damaged ({' '.join(verdict.split())})")


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """An empty file that only its owner can read, and that is gone afterwards unless it was put in place."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.draft-")
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        for part in parts_of(Path(name)):
            part.unlink()


@contextmanager
def writing_to(draft: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(draft)) as copy:
        for pragma in SYNC_COMMITS:
            copy.execute(pragma)
        yield copy


def copy_into(draft: Path, source: sqlite3.Connection) -> None:
    with writing_to(draft) as copy:
        source.backup(copy)
        # Out of WAL mode it is one file, which can be read from a place that is read-only.
        copy.execute("PRAGMA journal_mode = DELETE")
        check_whole(copy)


def put_in_place(draft: Path, path: Path) -> None:
    draft.replace(path)
    # So that the new name survives a power cut. Not every system can sync a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def set_aside(path: Path, new_path: Path) -> None:
    for part in parts_of(path):
        part.rename(f"{new_path}{part.name.removeprefix(path.name)}")


@contextmanager
def kept_from_servers(path: Path) -> Iterator[None]:
    """Refuse a file that a server has open. SQLite's own lock shows that, even if the file is damaged."""
    in_use = OperatorError(f"{path} is in use. Stop every server on it first.")
    if not path.exists():
        yield
    elif sys.platform == "win32":
        # Windows will not rename a file that is open, even to the name that it has.
        try:
            path.rename(path)
        except PermissionError:
            raise in_use from None
        yield
    else:
        import fcntl

        with path.open("r+b") as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                raise in_use from None
            yield
