"""Opening the database of a server that may be running."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from prism_server.errors import OperatorError
from prism_server.storage.database import Database


def check_exists(location: str) -> None:
    """A mistyped path must not become a new, empty database."""
    if "://" not in location and not Path(location).is_file():
        raise OperatorError(f"There is no database at {location}. Name it with --db or PRISM_DB.")


@asynccontextmanager
async def existing_database(location: str) -> AsyncIterator[Database]:
    check_exists(location)
    db = await Database.open(location)
    try:
        yield db
    finally:
        await db.close()
