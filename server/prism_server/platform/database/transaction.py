"""The writing connection, as a job sees it."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from types import MappingProxyType
from typing import Any

from prism_server.platform.database.engine import EngineError, Executor, Row, rows_for
from prism_server.platform.hooks import Hook

Listeners = Mapping[type, Hook[["Tx", Any], None]]


class Tx:
    """An open transaction, and the topics to publish once it commits."""

    def __init__(self, connection: Executor, listeners: Listeners = MappingProxyType({})) -> None:
        self._connection, self._listeners = connection, listeners
        self.dialect = connection.dialect
        # A dict for its order.
        self.touched: dict[str, None] = {}
        self.on_commit: list[Callable[[], object]] = []
        # The node's, as this transaction began.
        self.clock_steps = self.doubted_ms = 0
        self.spans_outage: Callable[[], bool] = lambda: False

    async def rows(self, sql: str, *params: object) -> Sequence[Row]:
        return await self._connection.execute(sql, params)

    def look_up(self, sql: str, keys: Sequence[str], *params: object) -> Awaitable[list[Row]]:
        return rows_for(self, sql, keys, *params)

    @asynccontextmanager
    async def all_or_nothing(self) -> AsyncIterator[None]:
        """If the block raises, what it wrote, touched and left for after the commit is undone."""
        touched, calls = dict(self.touched), len(self.on_commit)
        await self.rows("SAVEPOINT job")
        try:
            yield
        except EngineError:
            raise
        except Exception:
            await self.rows("ROLLBACK TO job")
            self.touched = touched
            del self.on_commit[calls:]
            raise

    async def announce(self, event: object) -> None:
        """Run the hook for this type of event. For code that is reached by too many paths to be handed one."""
        if hook := self._listeners.get(type(event)):
            await hook.run(self, event)

    def touch(self, topic: str) -> None:
        """Once this commits, tell everyone who follows `topic`, on any node, to read it again."""
        self.touched[topic] = None

    def after_commit(self, call: Callable[[], object]) -> None:
        """For a metric: a job may be undone and run again, and only what is stored should count."""
        self.on_commit.append(call)
