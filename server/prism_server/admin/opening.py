"""Opening the database of a server that may be running."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from prism_server.admin import sqlite_files
from prism_server.platform.database.database import Database, check_location
from prism_server.platform.errors import OperatorError
from prism_server.platform.urls import is_postgres
from prism_server.schema import STEPS


def check_exists(location: str) -> None:
    """A mistyped path must not become a new, empty database."""
    check_location(location)
    if not is_postgres(location) and not Path(location).is_file():
        raise OperatorError(f"There is no database at {location}. Name it with --db or PRISM_DB.")


async def _refuse_to_migrate_under_a_server(location: str) -> None:
    """Opening a database migrates it, and a node of the older release could then no longer use it."""
    if is_postgres(location):
        from prism_server.admin import postgres_copies

        is_unsafe = await postgres_copies.is_outdated_and_in_use(location)
    else:
        is_unsafe = sqlite_files.is_outdated_and_in_use(Path(location))
    if is_unsafe:
        raise OperatorError("An older Prism Sort is using this database. Upgrade its servers first.")


@asynccontextmanager
async def existing_database(location: str) -> AsyncIterator[Database]:
    check_exists(location)
    await _refuse_to_migrate_under_a_server(location)
    db = await Database.open(location, STEPS, create=False)
    try:
        yield db
    finally:
        await db.close()
