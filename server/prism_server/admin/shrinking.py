"""Giving a database's free space back to the disk. That rewrites it under a lock, so not while a server uses it."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from prism_server.admin import sqlite_files
from prism_server.platform import limits
from prism_server.platform.database.engine import reason_of
from prism_server.platform.database.sqlite import SYNC_COMMITS
from prism_server.platform.database.sqlite_opening import is_locked
from prism_server.platform.errors import OperatorError
from prism_server.platform.urls import is_postgres

_IN_USE = (
    "It is in use, so the freed space stays in it for new games. To shrink it, stop the servers and run this again."
)
# Those that packing changes.
_TABLES = "actions, packed_logs, standings, packed_standings, removed_standings, finishes"
_OTHERS_CONNECTED = """
    SELECT EXISTS (SELECT FROM pg_stat_activity
                   WHERE datname = current_database() AND application_name LIKE 'prism%' AND pid <> pg_backend_pid())"""
# The caller's own connections take a moment to go.
_LOOKS_FOR_OTHERS = 10


async def size_of(location: str) -> int:
    if not is_postgres(location):
        return sum(part.stat().st_size for part in sqlite_files.parts_of(Path(location).resolve()))
    from prism_server.admin.postgres_copies import connected

    async with connected(location, "Cannot measure the database") as connection:
        return int(await connection.fetchval("SELECT pg_database_size(current_database())"))


async def shrink(location: str) -> str | None:
    """Gives the reason if it did not."""
    return await _shrink_postgres(location) if is_postgres(location) else _shrink_sqlite(Path(location).resolve())


def _shrink_sqlite(path: Path) -> str | None:
    try:
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as db:
            (pages,), (free,), (page_bytes,) = (
                db.execute(f"PRAGMA {name}").fetchone() for name in ("page_count", "freelist_count", "page_size")
            )
            # Any other open connection stands in the way of this lock, which is kept until closing.
            db.executescript(";".join([*SYNC_COMMITS, "PRAGMA locking_mode = EXCLUSIVE", "BEGIN EXCLUSIVE", "COMMIT"]))
            # A temporary copy, and another in the log.
            needed = 2 * (pages - free) * page_bytes + limits.LEAST_FREE_DISK_BYTES
            if shutil.disk_usage(path).free < needed:
                return f"The freed space stays in it for new games: shrinking it takes {needed:,} free bytes of disk."
            db.execute("VACUUM")
    except sqlite3.Error as error:
        if is_locked(error):
            return _IN_USE
        raise OperatorError(f"Packed, but cannot shrink {path}: {reason_of(error)}.") from None
    return None


async def _shrink_postgres(url: str) -> str | None:
    from prism_server.admin.postgres_copies import connected

    async with connected(url, "Packed, but cannot shrink the database") as connection:
        for _ in range(_LOOKS_FOR_OTHERS):
            if not await connection.fetchval(_OTHERS_CONNECTED):
                await connection.execute("SET lock_timeout = '5s'")
                await connection.execute(f"VACUUM (FULL, ANALYZE) {_TABLES}")
                return None
            await asyncio.sleep(0.05)
        await connection.execute(f"VACUUM (ANALYZE, TRUNCATE false) {_TABLES}")
    return _IN_USE
