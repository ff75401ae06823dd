"""PostgreSQL through asyncpg: one connection writes, and a small pool reads."""

import itertools
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Self, cast

import asyncpg

from prism_server.errors import OperatorError
from prism_server.storage.engine import EngineError, Row
from prism_server.urls import without_secrets

_TIMEOUT_S = 5.0
_READERS = 4
# Any constant that all nodes share: "PRISM" in ASCII.
_WRITE_LOCK = 0x505249534D
# A node that freezes while it holds the write lock must not stop the others for long.
_SETTINGS = {"idle_in_transaction_session_timeout": "5000", "application_name": "prism"}
_PASSING = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.OperatorInterventionError,
    asyncpg.TransactionRollbackError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.PostgresSystemError,
)


class Postgres:
    clustered = ""

    def __init__(self, url: str, readers: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._url, self._readers = url, readers
        self._writer: asyncpg.Connection[asyncpg.Record] | None = None
        self._in_transaction = False

    @classmethod
    async def open(cls, url: str) -> Self:
        try:
            readers = await asyncpg.create_pool(
                url, min_size=1, max_size=_READERS, timeout=_TIMEOUT_S, server_settings=_SETTINGS, reset=_no_reset
            )
        except ValueError:
            raise OperatorError("--db is not a PostgreSQL URL like postgresql://user:password@host/name.") from None
        except (*_PASSING, asyncpg.PostgresError) as error:
            reason = str(error).splitlines()[0] if str(error) else "no answer"
            raise OperatorError(f"Cannot reach PostgreSQL at {without_secrets(url)}: {reason}.") from None
        return cls(url, readers)

    async def read(self, sql: str, params: Sequence[object]) -> Sequence[Row]:
        try:
            async with self._readers.acquire(timeout=_TIMEOUT_S) as connection:
                return cast("list[Row]", await connection.fetch(_numbered(sql), *params, timeout=_TIMEOUT_S))
        except _PASSING as error:
            raise EngineError(repr(error)) from error

    async def execute(self, sql: str, params: Sequence[object] = ()) -> Sequence[Row]:
        try:
            if self._writer is None or self._writer.is_closed():
                # On a new connection the rest of a transaction would commit by itself, piece by piece.
                if self._in_transaction:
                    raise EngineError("the connection was lost in a transaction")
                self._writer = await asyncpg.connect(self._url, timeout=_TIMEOUT_S, server_settings=_SETTINGS)
            rows = await self._writer.fetch(_numbered(sql), *params, timeout=2 * _TIMEOUT_S)
        except _PASSING as error:
            self._drop_writer()
            raise EngineError(repr(error)) from error
        if sql == "COMMIT":
            self._in_transaction = False
        return cast("list[Row]", rows)

    async def begin(self) -> None:
        await self.execute("BEGIN ISOLATION LEVEL READ COMMITTED")
        self._in_transaction = True
        await self.execute("SELECT pg_advisory_xact_lock(?)", [_WRITE_LOCK])

    async def rollback(self) -> None:
        try:
            if self._in_transaction:
                await self.execute("ROLLBACK")
        except (EngineError, asyncpg.PostgresError):
            self._drop_writer()
        self._in_transaction = False

    async def close(self) -> None:
        self._drop_writer()
        self._readers.terminate()

    def _drop_writer(self) -> None:
        if self._writer is not None:
            self._writer.terminate()
            self._writer = None


async def _no_reset(_connection: object) -> None:
    """Readers leave no state behind, which saves a round trip on each query."""


@lru_cache(maxsize=1024)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
