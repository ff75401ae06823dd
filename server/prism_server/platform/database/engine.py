"""What the server needs of a SQL engine. Statements mark their parameters with `?`."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, Protocol

from prism_server.platform.pacing import chunks

Row = Sequence[Any]
# Part of a statement, and its parameters.
Fragment = tuple[str, Sequence[object]]

_KEYS_PER_QUERY = 500
_ROWS_PER_STATEMENT = 500


class EngineError(Exception):
    """The engine is away, locked or full. Unlike a mistake in a statement, it may pass."""


class ConstraintError(Exception):
    """A key refused a statement, as when another row has that key."""


class MissingParentError(ConstraintError):
    """A foreign key refers to a row that is not there."""


def reason_of(error: Exception) -> str:
    """One line, to be put in a sentence."""
    return str(error).strip().partition("\n")[0].rstrip(".") or "no answer"


class Dialect(NamedTuple):
    """Where the engines' SQL differs."""

    # Follows CREATE TABLE for tables that are only ever reached by their primary key.
    clustered: str
    # Stands for TEXT.
    text: str
    # Whether ALTER TABLE can add a foreign key, or change a column's type.
    has_full_alter_table: bool
    # Stands for `IN ({keys})`.
    one_of: Callable[[Sequence[str]], Fragment]
    # Stands for `VALUES {rows}`. As a subquery, its columns are column1, column2 and so on.
    values: Callable[[Sequence[Row]], Fragment]


class Executor(Protocol):
    """A connection that writes."""

    dialect: Dialect

    async def execute(self, sql: str, params: Sequence[object] = ()) -> Sequence[Row]:
        """Outside a transaction, the statement commits by itself."""


class Engine(Executor, Protocol):
    """A database, with one connection for transactions and others that read."""

    # If so, `execute_apart` must not be called during a transaction.
    has_one_writer: bool

    async def execute_apart(self, sql: str, params: Sequence[object]) -> None:
        """Commit one statement by itself, without the write lock."""

    async def read(self, sql: str, params: Sequence[object]) -> Sequence[Row]:
        """Query what is committed."""

    async def begin(self, *, no_timeout: bool = False) -> int:
        """Open a transaction that excludes every other node's, and give `time_ms` from then."""

    async def rollback(self) -> None:
        """Leave any transaction; never raises."""

    async def time_ms(self) -> int:
        """The time of day on the database's machine."""

    def is_full(self) -> bool:
        """Whether the disk is known to have no room, short of trying a write."""

    async def close(self) -> None: ...


class Reader(Protocol):
    """Either the database or a transaction, so that one query serves both."""

    dialect: Dialect

    async def rows(self, sql: str, *params: object) -> Sequence[Row]: ...

    def look_up(self, sql: str, keys: Sequence[str], *params: object) -> Awaitable[list[Row]]:
        """As `rows_for`, where each row begins with its key. Look-ups that are made together share a statement."""


async def first(db: Reader, sql: str, *params: object) -> Row | None:
    rows = await db.rows(sql, *params)
    return rows[0] if rows else None


async def value(db: Reader, sql: str, *params: object) -> Any:
    rows = await db.rows(sql, *params)
    return rows[0][0] if rows else None


async def rows_for(db: Reader, sql: str, keys: Sequence[str], *params: object) -> list[Row]:
    """Run a statement that ends its parameters with `IN ({keys})`, for any number of keys."""
    rows: list[Row] = []
    for chunk in chunks(keys, _KEYS_PER_QUERY):
        one_of, key_params = db.dialect.one_of(chunk)
        rows += await db.rows(sql.replace("IN ({keys})", one_of), *params, *key_params)
    return rows


async def with_values(db: Reader, sql: str, rows: Sequence[Row]) -> list[Row]:
    """Run a statement that has `VALUES {rows}`, for any number of rows, and give what it returns."""
    returned: list[Row] = []
    for chunk in chunks(rows, _ROWS_PER_STATEMENT):
        values, params = db.dialect.values(chunk)
        returned += await db.rows(sql.replace("VALUES {rows}", values), *params)
    return returned


def marks(count: int) -> str:
    return ",".join("?" * count)
