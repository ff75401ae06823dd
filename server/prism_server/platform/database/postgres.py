"""PostgreSQL through asyncpg: a connection for transactions, one for actions, and a small pool that reads."""

import asyncio
import itertools
import re
import ssl
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Self, cast

import asyncpg

from prism_server.platform import costs
from prism_server.platform.database.engine import (
    ConstraintError,
    Dialect,
    EngineError,
    Fragment,
    MissingParentError,
    Row,
    reason_of,
)
from prism_server.platform.database.migrations import refuse_under_older_server
from prism_server.platform.database.postgres_url import HOW_TO_VERIFY, arguments_and_settings
from prism_server.platform.errors import OperatorError
from prism_server.platform.urls import named_option, without_secrets

if TYPE_CHECKING:
    Connection = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

# Any constant that all nodes share: "PRISM" in ASCII.
_WRITE_LOCK = f"pg_advisory_xact_lock({0x505249534D})"
TAKE_WRITE_LOCK = f"SELECT {_WRITE_LOCK}"
_TIME_MS = "SELECT floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint"
FAILURES = (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError, asyncpg.PostgresError)

_TIMEOUT_S = 5.0
_READERS = 4
_USUAL_SPREAD, _USUAL_STEP = 4, 1.1
_CACHED_STATEMENTS = 256
_SETTINGS = {
    # A node that freezes while it holds the write lock must not stop the others for long.
    "idle_in_transaction_session_timeout": "5s",
    # Each of our queries has an index. A plan made while a table was small would scan it until it is next analysed.
    "enable_seqscan": "off",
    # The few scans that remain now look so costly that they would be compiled, which takes longer than running them.
    "jit": "off",
    # The trigger on an append must see what was committed while its statement waited, whatever the server's default.
    "default_transaction_isolation": "read committed",
}
_SET_ALL = "SELECT set_config(name, value, false) FROM unnest($1::text[], $2::text[]) AS setting (name, value)"
_SESSION = "SELECT pg_backend_pid()"
# A connection is named by the schema that it needs. One of this name needs none, as a backup's does not.
_HELPER = "prism helper"
_IS_OUTDATED_AND_IN_USE = """
    SELECT EXISTS (SELECT FROM prism_schema WHERE version < $1) AND EXISTS (
        SELECT FROM pg_stat_activity
        WHERE datname = current_database() AND application_name ~ '^prism( schema [0-9]+)?$'
            AND application_name <> current_setting('application_name'))"""
_ARRAY_TYPES = {str: "text[]", int: "bigint[]", float: "float8[]", bytes: "bytea[]"}
# An answered action must be on disk, whatever the server's default. Stricter settings are left alone.
_SYNC_COMMITS = """
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"""
_TEMPORARY_FAILURES = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.OperatorInterventionError,
    asyncpg.TransactionRollbackError,
    asyncpg.LockNotAvailableError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.PostgresSystemError,
)


async def connect(url: str, settings: dict[str, str] | None = None) -> Connection:
    """Whatever goes wrong is one line for the operator."""
    with _explained(url), ExitStack() as on_failure:
        arguments, url_settings = arguments_and_settings(url, _TIMEOUT_S)
        connection: Connection = await asyncpg.connect(**arguments, statement_cache_size=_CACHED_STATEMENTS)
        on_failure.callback(connection.terminate)
        if (encoding := connection.get_settings().server_encoding) not in ("UTF8", "SQL_ASCII"):
            raise OperatorError(f"The database's encoding is {encoding}, and players' names need UTF8.")
        settings = url_settings | {"application_name": _HELPER} | (settings or {})
        await connection.execute(_SET_ALL, list(settings), list(settings.values()), timeout=_TIMEOUT_S)
        await connection.execute(_SYNC_COMMITS, timeout=_TIMEOUT_S)
        on_failure.pop_all()
    return connection


async def refuse_shared_sessions(url: str) -> None:
    """A pooler in transaction mode would give our settings and prepared statements to its other clients."""
    with _explained(url), ExitStack() as stack:
        arguments, _ = arguments_and_settings(url, _TIMEOUT_S)

        async def probe() -> Connection:
            # With no cache, it leaves nothing behind in a session.
            connection: Connection = await asyncpg.connect(
                **arguments, statement_cache_size=0, command_timeout=_TIMEOUT_S
            )
            stack.callback(connection.terminate)
            return connection

        first = await probe()
        # A pooler makes up the number that it gives on connecting.
        if (session := await first.fetchval(_SESSION)) == first.get_server_pid():
            return
        second = await probe()
        async with second.transaction():
            if await second.fetchval(_SESSION) == session or await first.fetchval(_SESSION) != session:
                raise OperatorError(
                    f"PostgreSQL at {without_secrets(url)} is behind a pooler that shares sessions between clients."
                    " Use the direct address, or a pool in session mode."
                )


@contextmanager
def _explained(url: str) -> Iterator[None]:
    try:
        yield
    except (*FAILURES, ValueError, OverflowError, IndexError) as error:
        raise OperatorError(_why_not_connected(url, error)) from None


def _why_not_connected(url: str, error: Exception) -> str:
    server, reason = f"PostgreSQL at {without_secrets(url)}", reason_of(error)
    match error:
        case ssl.SSLCertVerificationError():
            return f"{server} has a certificate that is not trusted: {error.verify_message.rstrip('.')}."
        case ssl.SSLError():
            return f"Cannot set up TLS with {server}: {reason}."
        case PermissionError(filename=str(path)):
            return f"Cannot look for PostgreSQL's {path}: {error.strerror}. Set HOME to a folder that may be read."
        case asyncpg.ClientConfigurationError() if reason.startswith("root certificate file"):
            return f"There is no authority to check the certificate of {server} against. Write {HOW_TO_VERIFY}."
        case asyncpg.ClientConfigurationError():
            return f"The PostgreSQL URL cannot be used: {reason}."
        case asyncpg.UndefinedObjectError() if found := re.search(r'parameter "(.+)"', reason):
            return f"The PostgreSQL URL has {named_option(url, found[1])}, which neither we nor the server know."
        case ValueError() | OverflowError() | IndexError():
            return "That is not a PostgreSQL URL like postgresql://user:password@host/name."
    return f"Cannot reach {server}: {reason}."


class _LazyConnection:
    """A connection that is made when needed, and given up at the first sign of trouble."""

    def __init__(self, connector: Callable[[], Awaitable[Connection]], connection: Connection | None = None) -> None:
        self._connect, self._connection = connector, connection
        self._opening: asyncio.Task[None] | None = None
        # It moves towards the median time of a statement.
        self._usual_s = 0.002

    @property
    def is_open(self) -> bool:
        return self._connection is not None and not self._connection.is_closed()

    async def fetch(self, sql: str, params: Sequence[object], timeout_s: float | None) -> Sequence[Row]:
        try:
            connection, began = await self._opened(), time.perf_counter()
            rows = await connection.fetch(with_numbered_params(sql), *params, timeout=timeout_s)
        except (*_TEMPORARY_FAILURES, OperatorError) as error:
            self.drop()
            raise EngineError(reason_of(error)) from error
        except asyncpg.UniqueViolationError as error:
            raise ConstraintError(reason_of(error)) from error
        except asyncpg.ForeignKeyViolationError as error:
            raise MissingParentError(reason_of(error)) from error
        except asyncio.CancelledError:
            self.drop()
            raise
        self._charge(time.perf_counter() - began)
        return cast("list[Row]", rows)

    def _charge(self, took_s: float) -> None:
        """PostgreSQL does not say what a statement cost. Distance and load slow them all, so only the excess counts."""
        costs.add(max(0, took_s - _USUAL_SPREAD * self._usual_s))
        self._usual_s *= _USUAL_STEP if took_s > self._usual_s else 1 / _USUAL_STEP

    async def _opened(self) -> Connection:
        if not self.is_open:
            if self._opening is None or self._opening.done():
                self._opening = asyncio.create_task(self._open())
                self._opening.add_done_callback(lambda task: task.cancelled() or task.exception())
            # Cancelled in mid-handshake, asyncpg logs an error.
            await asyncio.shield(self._opening)
        if self._connection is None:
            raise ConnectionError("the connection was closed")
        return self._connection

    async def _open(self) -> None:
        self._connection = await self._connect()

    async def close(self) -> None:
        if self._opening is not None:
            await asyncio.wait([self._opening])
        self.drop()

    def drop(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
            self._connection = None


async def _is_outdated_and_in_use(connection: Connection, schema: int) -> bool:
    try:
        return bool(await connection.fetchval(_IS_OUTDATED_AND_IN_USE, schema))
    except asyncpg.SyntaxOrAccessError:
        return False  # It is empty, or else migrating will say what is wrong.


def _one_of(keys: Sequence[str]) -> Fragment:
    return "= ANY(?)", [keys]


def _values(rows: Sequence[Row]) -> Fragment:
    """An array for each column, so that batches of every size share a statement: a new one costs a round trip."""
    selected, params = [], []
    for number, column in enumerate(zip(*rows, strict=True), 1):
        sample = next((each for each in column if each is not None), None)
        if sample is None:
            selected.append(f"NULL AS column{number}")
        else:
            selected.append(f"unnest(?::{_ARRAY_TYPES[type(sample)]}) AS column{number}")
            params.append(column)
    return f"SELECT {', '.join(selected)}", params


class Postgres:
    """The engine for several machines."""

    # Ids and days are compared as bytes, as in SQLite, whatever the database's language.
    dialect = Dialect("", 'TEXT COLLATE "C"', has_full_alter_table=True, one_of=_one_of, values=_values)
    has_one_writer = False

    def __init__(self, connector: Callable[[], Awaitable[Connection]], first_reader: Connection) -> None:
        self._writer, self._appender = _LazyConnection(connector), _LazyConnection(connector)
        self._readers = [_LazyConnection(connector) for _ in range(_READERS - 1)]
        self._readers.append(_LazyConnection(connector, first_reader))
        # Last in, first out, so that a quiet node opens no more connections than it needs.
        self._idle_readers = list(self._readers)
        self._reader_free = asyncio.Semaphore(_READERS)
        self._in_transaction = self._no_timeout = False

    @classmethod
    async def open(cls, url: str, schema: int | None = None) -> Self:
        await refuse_shared_sessions(url)
        name = _HELPER if schema is None else f"prism schema {schema}"
        connector = partial(connect, url, _SETTINGS | {"application_name": name})
        with ExitStack() as on_failure:
            first_reader = await connector()
            on_failure.callback(first_reader.terminate)
            if schema is not None:
                with _explained(url):
                    await refuse_under_older_server(partial(_is_outdated_and_in_use, first_reader, schema))
            on_failure.pop_all()
        return cls(connector, first_reader)

    async def read(self, sql: str, params: Sequence[object]) -> Sequence[Row]:
        try:
            async with asyncio.timeout(_TIMEOUT_S), self._reader_free:
                reader = self._idle_readers.pop()
                try:
                    return await reader.fetch(sql, params, None)
                finally:
                    self._idle_readers.append(reader)
        except TimeoutError as error:
            raise EngineError(reason_of(error)) from error

    async def execute_apart(self, sql: str, params: Sequence[object]) -> None:
        await self._appender.fetch(sql, params, 2 * _TIMEOUT_S)

    async def execute(self, sql: str, params: Sequence[object] = ()) -> Sequence[Row]:
        # On a new connection the rest of a transaction would commit by itself, piece by piece.
        if self._in_transaction and not self._writer.is_open:
            raise EngineError("the connection was lost in a transaction")
        rows = await self._writer.fetch(sql, params, None if self._no_timeout else 2 * _TIMEOUT_S)
        if sql == "COMMIT":
            self._in_transaction = self._no_timeout = False
        return rows

    async def begin(self, *, no_timeout: bool = False) -> int:
        await self.execute("BEGIN ISOLATION LEVEL READ COMMITTED")
        self._in_transaction, self._no_timeout = True, no_timeout
        ((now,),) = await self.execute(f"{_TIME_MS} FROM {_WRITE_LOCK}")
        return int(now)

    async def rollback(self) -> None:
        self._no_timeout = False
        try:
            if self._in_transaction:
                await self.execute("ROLLBACK")
        except (EngineError, asyncpg.PostgresError):
            self._writer.drop()
        self._in_transaction = False

    async def time_ms(self) -> int:
        ((now,),) = await self.read(_TIME_MS, ())
        return int(now)

    def is_full(self) -> bool:
        return False

    async def close(self) -> None:
        await asyncio.gather(*(each.close() for each in (self._writer, self._appender, *self._readers)))


@lru_cache(maxsize=1024)
def with_numbered_params(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
