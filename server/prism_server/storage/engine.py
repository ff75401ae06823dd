"""What storage needs of a SQL engine. Statements mark their parameters with `?`."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
Row = Sequence[Any]

_KEYS_PER_QUERY = 500


class EngineError(Exception):
    """The engine is away, locked or full. Unlike a mistake in a statement, it may pass."""


def reason_of(error: Exception) -> str:
    """One line, to be put in a sentence."""
    return str(error).strip().partition("\n")[0].rstrip(".") or "no answer"


class Dialect(NamedTuple):
    # Follows CREATE TABLE for tables that are only ever reached by their primary key.
    clustered: str
    # Raised by an INSERT whose key is taken.
    conflict: type[Exception]
    # Stands for TEXT.
    text: str


class Engine(Protocol):
    dialect: Dialect

    async def read(self, sql: str, params: Sequence[object]) -> Sequence[Row]:
        """Query what is committed."""

    async def execute(self, sql: str, params: Sequence[object] = ()) -> Sequence[Row]:
        """Run on the one writing connection; outside `begin` it commits by itself."""

    async def begin(self, *, patient: bool = False) -> None:
        """Open a transaction that excludes every other node's. In a `patient` one, statements may take any time."""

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


def marks(count: int) -> str:
    return ",".join("?" * count)


def chunks(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
