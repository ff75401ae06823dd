"""Backing up, restoring and moving. A backup is a SQLite file, whichever engine it came from or goes to.

Each function gives the text to print. A database that is restored or moved gets a new instance id, so that it meets
nothing in Redis that the old one left there. The part of it that names the cookie stays.
"""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from prism_server.admin import rotation, sqlite_files
from prism_server.admin.opening import check_exists
from prism_server.platform.database.database import check_location
from prism_server.platform.errors import OperatorError
from prism_server.platform.urls import is_path, is_postgres, without_secrets


async def backup(location: str, file: str) -> str:
    path = _file_path(file)
    check_exists(location)
    with _explained(f"back up to {path}"):
        if sqlite_files.parts_of(path):
            raise OperatorError(f"{path} exists already. Name a new file.")
        with sqlite_files.draft_beside(path) as draft:
            if is_postgres(location):
                from prism_server.admin import postgres_copies

                with sqlite_files.writing_to(draft) as copy:
                    await postgres_copies.dump(location, copy)
            else:
                with sqlite_files.snapshot(Path(location)) as source:
                    sqlite_files.copy_into(draft, source)
            sqlite_files.put_in_place(draft, path)
    return f"Backed up to {path} ({path.stat().st_size:,} bytes)."


async def backup_and_keep(location: str, folder: str, keep: int) -> str:
    """Nothing is removed until the new backup is whole and in place."""
    check_exists(location)
    with _explained(f"back up to {_file_path(folder)}"):
        path = rotation.next_path(Path(folder))
    report = await backup(location, str(path))
    with _explained(f"remove the backups before {path}"):
        return " ".join([report, *(f"Removed {old.name}." for old in rotation.remove_oldest(path, keep))])


async def restore(location: str, file: str, *, replace: bool) -> str:
    path = _file_path(file)
    check_location(location)
    with _explained(f"restore {path}"):
        if not is_postgres(location):
            # Resolved, so that a link to the database goes on pointing at it.
            return _restore_file(path, Path(location).resolve(), replace=replace)
        if replace:
            raise OperatorError("--replace is for SQLite. On PostgreSQL, restore into a new, empty database.")
        return await _load(path, location)


async def move(location: str, url: str) -> str:
    if not is_path(location) or not is_postgres(url):
        raise OperatorError("This moves the SQLite file named by --db to a postgresql:// URL.")
    check_exists(location)
    check_location(url)
    with _explained(f"move {location}"):
        # What a running server stored after the copy would be lost.
        with sqlite_files.kept_from_servers(Path(location)):
            pass
        return f"{await _load(Path(location), url)} {location} is unchanged."


async def _load(path: Path, url: str) -> str:
    from prism_server.admin import postgres_copies

    with sqlite_files.snapshot(path) as source:
        sqlite_files.check_whole(source)
        rows = await postgres_copies.load(source, url)
    return f"Copied {rows:,} rows to {without_secrets(url)}."


def _restore_file(backup_path: Path, path: Path, *, replace: bool) -> str:
    if path.is_dir():
        raise OperatorError(f"{path} is a folder. --db names the database's file.")
    if sqlite_files.parts_of(path) and not replace:
        raise OperatorError(f"There is a database at {path}. With --replace it is set aside under another name.")
    with sqlite_files.draft_beside(path) as draft:
        with sqlite_files.snapshot(backup_path) as source:
            sqlite_files.known_version(source)
            sqlite_files.copy_into(draft, source)
        with sqlite_files.writing_to(draft) as copy, copy:
            copy.execute("UPDATE prism_schema SET instance = ?", (sqlite_files.id_for_copy(copy),))
        with sqlite_files.kept_from_servers(path):
            report = f"Restored {backup_path} to {path}."
            if path.exists():
                _hand_over(draft, path.stat())
            if sqlite_files.parts_of(path):
                old = Path(f"{path}.before-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
                sqlite_files.set_aside(path, old)
                report += f" The old database is {old}."
            sqlite_files.put_in_place(draft, path)
    return report


def _hand_over(draft: Path, old: os.stat_result) -> None:
    """Restored by root, it must still open for the server's user."""
    draft.chmod(old.st_mode & 0o777)
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(draft, old.st_uid, old.st_gid)


def _file_path(file: str) -> Path:
    if not file or not is_path(file):
        raise OperatorError("A backup is a file. Name its path, and the database with --db.")
    return Path(file)


@contextmanager
def _explained(doing: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OperatorError(f"Cannot {doing}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise OperatorError(f"Cannot {doing}: {error}.") from None
