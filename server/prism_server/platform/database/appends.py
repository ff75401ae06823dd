"""Single rows that need no transaction, inserted together."""

import asyncio
from collections.abc import Awaitable
from typing import Any

from prism_server.platform.database.engine import ConstraintError, Engine, Row
from prism_server.platform.database.write_queue import Health, WriteQueue

# A table, a row for it, and whether that was stored.
_Append = tuple[str, Row, asyncio.Future[bool]]

_ROWS_PER_COMMIT = 500
_TURNS_TO_GATHER = 3


class Appends(WriteQueue):
    """One statement inserts the rows of everyone who is waiting."""

    def __init__(self, engine: Engine, health: Health, turn: asyncio.Lock) -> None:
        super().__init__(engine, health, turn)
        self._waiting: list[_Append] = []

    def add(self, table: str, row: Row) -> Awaitable[bool]:
        """Insert one row without the write lock. False if its key is taken, or what it refers to is gone."""
        stored = self._admit()
        self._waiting.append((table, row, stored))
        return stored

    async def _gather(self) -> None:
        """A commit costs as much as several pours, so it lets those join that this turn of the loop has read."""
        for _ in range(_TURNS_TO_GATHER):
            before = self._queued
            await asyncio.sleep(0)
            if self._queued == before:
                return

    async def _commit_some(self) -> None:
        await self._gather()
        batch, self._waiting = self._waiting[:_ROWS_PER_COMMIT], self._waiting[_ROWS_PER_COMMIT:]
        self._queued -= len(batch)
        try:
            for table in {table for table, _, _ in batch}:
                await self._insert(table, [append for append in batch if append[0] == table])
        except Exception as error:
            self._fail([stored for _, _, stored in batch], error)

    def _take_all(self) -> list[asyncio.Future[Any]]:
        waiting, self._waiting = self._waiting, []
        return [stored for _, _, stored in waiting]

    async def _insert(self, table: str, batch: list[_Append]) -> None:
        """If a key refuses the statement, which is rare, halving the batch finds the rows at fault."""
        values, params = self._engine.dialect.values([row for _, row, _ in batch])
        try:
            await self._engine.execute_apart(f"INSERT INTO {table} {values}", params)
        except ConstraintError:
            if half := len(batch) // 2:
                await self._insert(table, batch[:half])
                await self._insert(table, batch[half:])
                return
            inserted = False
        else:
            self._health.committed(len(batch))
            inserted = True
        for _, _, stored in batch:
            if not stored.done():
                stored.set_result(inserted)
