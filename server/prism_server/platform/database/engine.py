"""What the server needs of a SQL engine. Statements mark their parameters with `?`."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
Row = Sequence[Any]

_KEYS_PER_QUERY = 500
_ROWS_PER_INSERT = 500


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
    # Whether ALTER TABLE can add a foreign key.
    can_add_constraints: bool


class Executor(Protocol):
    """A connection that writes."""

    dialect: Dialect

    async def execute(self, sql: str, params: Sequence[object] = ()) -> Sequence[Row]:
        """Outside a transaction, the statement commits by itself."""


class Engine(Executor, Protocol):
    """A database, with one connection that writes and others that read."""

    async def read(self, sql: str, params: Sequence[object]) -> Sequence[Row]:
        """Query what is committed."""

    async def begin(self, *, no_timeout: bool = False) -> None:
        """Open a transaction that excludes every other node's."""

    async def rollback(self) -> None:
        """Leave any transaction; never raises."""

    async def time_ms(self) -> int:
        """The time of day on the database's machine."""

    async def close(self) -> None: ...


class Reader(Protocol):
    """Either the database or a transaction, so that one query serves both."""

    async def rows(self, sql: str, *params: object) -> Sequence[Row]: ...


async def first(db: Reader, sql: str, *params: object) -> Row | None:
    rows = await db.rows(sql, *params)
    return rows[0] if rows else None


async def value(db: Reader, sql: str, *params: object) -> Any:
    rows = await db.rows(sql, *params)
    return rows[0][0] if rows else None


async def rows_for(db: Reader, sql: str, keys: Sequence[str], *params: object) -> list[Row]:
    """Run a query that ends its parameters with `IN ({keys})`, for any number of keys."""
    rows: list[Row] = []
    for chunk in chunks(keys, _KEYS_PER_QUERY):
        rows += await db.rows(sql.format(keys=marks(len(chunk))), *params, *chunk)
    return rows


async def insert_rows(tx: Reader, sql: str, rows: Sequence[Row]) -> list[Row]:
    """Run a statement that has `VALUES {rows}`, for any number of rows, and give what it returns."""
    returned: list[Row] = []
    for chunk in chunks(rows, _ROWS_PER_INSERT):
        returned += await tx.rows(sql.format(rows=row_marks(chunk)), *chain.from_iterable(chunk))
    return returned


def row_marks(rows: Sequence[Row]) -> str:
    return ",".join([f"({marks(len(rows[0]))})"] * len(rows))


def marks(count: int) -> str:
    return ",".join("?" * count)


def chunks(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
