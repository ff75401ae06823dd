"""Running SQLite's short statements on the event loop, for only so long in each turn."""

import asyncio
import sqlite3
from collections.abc import Sequence
from time import perf_counter

from prism_server.platform.database.engine import Row

_TURN_S = 0.002
_READ_S = 0.001
# Steps of SQLite's virtual machine. So few read only some tens of rows, which even a slow disk gives soon.
_STEPS_BETWEEN_LOOKS = 1000


class OnLoop:
    """Counts the time that statements take. When they have had their share, no more run until the loop has turned."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._left_s = _TURN_S

    def read(self, connection: sqlite3.Connection, sql: str, params: Sequence[object]) -> list[Row] | None:
        """None if a thread must do it: the turn is used up, or the query takes long or meets a lock."""
        if self._left_s <= 0:
            return None
        began = perf_counter()
        connection.set_progress_handler(lambda: perf_counter() - began > _READ_S, _STEPS_BETWEEN_LOOKS)
        try:
            return connection.execute(sql, params).fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname.startswith(("SQLITE_INTERRUPT", "SQLITE_BUSY")):
                return None
            raise
        finally:
            connection.set_progress_handler(None, 0)
            self._count(began)

    async def write(self, connection: sqlite3.Connection, sql: str, params: Sequence[object]) -> list[Row]:
        while self._left_s <= 0:
            await asyncio.sleep(0)
        began = perf_counter()
        try:
            return connection.execute(sql, params).fetchall()
        finally:
            self._count(began)

    def _count(self, began: float) -> None:
        self._left_s -= perf_counter() - began
        if self._left_s <= 0:
            self._loop.call_soon(self._renew)

    def _renew(self) -> None:
        self._left_s = _TURN_S
