"""The writing connection, as a job sees it."""

from collections.abc import Sequence

from prism_server.storage.engine import Engine, Row


class Tx:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # A dict for its order.
        self.touched: dict[str, None] = {}

    async def rows(self, sql: str, *params: object) -> Sequence[Row]:
        return await self._engine.execute(sql, params)

    async def time_ms(self) -> int:
        return await self._engine.time_ms()

    def touch(self, topic: str) -> None:
        """Once this commits, tell everyone who follows `topic`, on any node, to read it again."""
        self.touched[topic] = None
