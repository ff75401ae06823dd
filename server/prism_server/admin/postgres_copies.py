"""Copying every table between a SQLite file and PostgreSQL, at the schema version that the source has."""

import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from prism_server.admin import sqlite_files
from prism_server.platform.database import postgres
from prism_server.platform.database.engine import Row, marks, reason_of
from prism_server.platform.database.migrations import check_known, create_tables
from prism_server.platform.errors import OperatorError
from prism_server.platform.urls import without_secrets
from prism_server.schema import STEPS

_ROWS_PER_FETCH = 5_000
_HAS_SCHEMA = "SELECT to_regclass('prism_schema') IS NOT NULL"


class _PostgresExecutor:
    """Lets migration steps run on a plain connection."""

    dialect = postgres.Postgres.dialect

    def __init__(self, connection: postgres.Connection) -> None:
        self._connection = connection

    async def execute(self, sql: str, params: Sequence[object] = ()) -> Sequence[Row]:
        return [tuple(row) for row in await self._connection.fetch(postgres.with_numbered_params(sql), *params)]


@asynccontextmanager
async def connected(url: str, failure: str) -> AsyncIterator[postgres.Connection]:
    await postgres.refuse_shared_sessions(url)
    connection = await postgres.connect(url)
    try:
        yield connection
    # SQLite lets a column hold a value of the wrong type, which asyncpg cannot send.
    except (*postgres.FAILURES, TypeError, OverflowError) as error:
        raise OperatorError(f"{failure}. PostgreSQL at {without_secrets(url)}: {reason_of(error)}.") from None
    finally:
        connection.terminate()


async def load(source: sqlite3.Connection, url: str) -> int:
    """Fill an empty database in one transaction, and give the number of rows."""
    steps, total = STEPS[: sqlite_files.known_version(source)], 0
    async with connected(url, "Nothing was copied") as target, target.transaction():
        # A node that starts meanwhile waits for the copy, and then finds it.
        await target.execute(postgres.TAKE_WRITE_LOCK)
        if await target.fetchval(_HAS_SCHEMA):
            raise OperatorError(f"{without_secrets(url)} already holds Prism Sort's data. Name an empty database.")
        await create_tables(_PostgresExecutor(target), steps)
        for table in sqlite_files.tables_of(source):
            rows = source.execute(f'SELECT * FROM "{table}"')
            columns = [column[0] for column in rows.description]
            total += int((await target.copy_records_to_table(table, records=rows, columns=columns)).split()[-1])
        await target.execute("UPDATE prism_schema SET instance = $1", sqlite_files.id_for_copy(source))
        await target.execute("ANALYZE")
    return total


async def dump(url: str, target: sqlite3.Connection) -> None:
    """Copy one moment of a database that may be in use."""
    async with (
        connected(url, "Nothing was copied") as source,
        source.transaction(isolation="repeatable_read", readonly=True),
    ):
        if not await source.fetchval(_HAS_SCHEMA):
            raise OperatorError(f"{without_secrets(url)} is not a database of Prism Sort's.")
        check_known(version := await source.fetchval("SELECT version FROM prism_schema"), STEPS)
        await create_tables(sqlite_files.SqliteExecutor(target), STEPS[:version])
        for table in sqlite_files.tables_of(target):
            cursor = await source.cursor(f'SELECT * FROM "{table}"')
            while rows := await cursor.fetch(_ROWS_PER_FETCH):
                target.executemany(f'INSERT INTO "{table}" VALUES ({marks(len(rows[0]))})', map(tuple, rows))
        target.commit()
