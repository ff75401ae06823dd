"""Opening the database of a server that may be running."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from prism_server.platform.database.database import Database, check_location
from prism_server.platform.errors import OperatorError
from prism_server.platform.urls import is_postgres
from prism_server.schema import STEPS


def check_exists(location: str) -> None:
    """A mistyped path must not become a new, empty database."""
    check_location(location)
    if not is_postgres(location) and not Path(location).is_file():
        raise OperatorError(f"There is no database at {location}. Name it with --db or PRISM_DB.")


@asynccontextmanager
async def existing_database(location: str) -> AsyncIterator[Database]:
    check_exists(location)
    db = await Database.open(location, STEPS, create=False)
    try:
        yield db
    finally:
        await db.close()
