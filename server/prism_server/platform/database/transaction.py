"""The writing connection, as a job sees it."""

from collections.abc import Awaitable, Callable, Sequence

from prism_server.platform.database.engine import Executor, Row, rows_for


class Tx:
    """An open transaction, and the topics to publish once it commits."""

    def __init__(self, connection: Executor) -> None:
        self._connection = connection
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

    def touch(self, topic: str) -> None:
        """Once this commits, tell everyone who follows `topic`, on any node, to read it again."""
        self.touched[topic] = None

    def after_commit(self, call: Callable[[], object]) -> None:
        """For a metric: a job may be undone and run again, and only what is stored should count."""
        self.on_commit.append(call)
