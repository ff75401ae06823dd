"""The database as the server uses it. Whatever many ask of it at once, reading or writing, is done in one batch."""

import asyncio
import importlib.util
from collections import defaultdict
from collections.abc import Awaitable, Sequence
from itertools import chain
from typing import Self

from prism_server.platform import costs
from prism_server.platform.batcher import Batcher
from prism_server.platform.database import journal
from prism_server.platform.database.appends import Appends
from prism_server.platform.database.engine import Engine, EngineError, Row, reason_of, rows_for
from prism_server.platform.database.jobs import Jobs
from prism_server.platform.database.migrations import Step, migrate
from prism_server.platform.database.sqlite import Sqlite
from prism_server.platform.database.write_queue import Health
from prism_server.platform.errors import BusyError, OperatorError
from prism_server.platform.pacing import Pacer
from prism_server.platform.urls import is_path, is_postgres

_LOOK_UPS_PER_BATCH = 100
_MIGRATION_TRIES = 15


def check_location(location: str) -> None:
    if is_postgres(location):
        if importlib.util.find_spec("asyncpg") is None:
            raise OperatorError(
                "PostgreSQL needs the extra `postgres`. In the source folder: pip install '.[postgres]'"
            )
    elif not is_path(location):
        raise OperatorError("--db takes the path of a SQLite file or a postgresql:// URL.")


async def open_engine(location: str, schema: int | None = None) -> Engine:
    """`schema` is the version to which the caller will migrate it. That is refused while an older server runs."""
    check_location(location)
    if is_postgres(location):
        from prism_server.platform.database.postgres import Postgres

        return await Postgres.open(location, schema)
    return await Sqlite.open(location, schema)


class Database:
    """Reads, single rows to `append`, and jobs to `write` in transactions: alone, or with `write_in_batch`."""

    def __init__(self, engine: Engine, instance: str) -> None:
        self.engine, self.dialect, self.instance = engine, engine.dialect, instance
        self._health, turn = Health(), asyncio.Lock()
        # A busy event loop would hold the GIL, and so starve the thread for whose writes an action is waiting.
        self.pacer = Pacer(give_way=lambda: engine.has_one_writer and turn.locked() and self._appends.is_busy)
        self._appends = Appends(engine, self._health, turn)
        self.jobs = Jobs(engine, self._health, turn if engine.has_one_writer else asyncio.Lock(), self.pacer)
        self._look_ups = Batcher(self._look_up_together, self.pacer, most=_LOOK_UPS_PER_BATCH)
        self.append, self.write, self.write_in_batch = self._appends.add, self.jobs.add, self.jobs.add_to_batch

    @classmethod
    async def open(cls, location: str, schema: Sequence[Step], *, create: bool = True) -> Self:
        engine = await open_engine(location, len(schema))
        try:
            for _ in range(_MIGRATION_TRIES):
                try:
                    return cls(engine, await migrate(engine, schema, create=create))
                except EngineError as error:
                    reason = reason_of(error)
                except OperatorError:
                    raise
                except Exception as error:
                    # Such as a missing right, or another program's table of the same name.
                    reason = reason_of(error)
                    break
            raise OperatorError(f"Cannot prepare the database: {reason}.")
        except BaseException:
            await engine.close()
            raise

    async def close(self) -> None:
        """Finish the writes that are waiting, then close."""
        await asyncio.gather(self._appends.close(), self.jobs.close(), self._look_ups.close())
        await self.engine.close()

    async def rows(self, sql: str, *params: object) -> Sequence[Row]:
        costs.stop_if_abandoned()
        try:
            return await self.engine.read(sql, params)
        except EngineError as error:
            raise self._health.failed(error) from None

    def look_up(self, sql: str, keys: Sequence[str], *params: object) -> Awaitable[list[Row]]:
        costs.stop_if_abandoned()
        return self._look_ups.ask((sql, params), keys) if keys else rows_for(self, sql, keys)

    async def why_unusable(self) -> str | None:
        """A write is tried only after a failure, since it waits for its turn and a busy node is not an unfit one."""
        if self.engine.is_full():
            return "the disk is full"
        try:
            await journal.latest(self)
        except BusyError:
            return "the database is away"
        try:
            if self._health.is_failing:
                await self.write(journal.probe)
        except BusyError:
            return "the database cannot be written"
        return None

    async def _look_up_together(
        self, query: tuple[str, tuple[object, ...]], asked: list[Sequence[str]]
    ) -> list[list[Row]]:
        sql, params = query
        rows = await rows_for(self, sql, list(dict.fromkeys(chain.from_iterable(asked))), *params)
        if len(asked) == 1:
            return [rows]
        by_key: defaultdict[str, list[Row]] = defaultdict(list)
        for row in rows:
            by_key[row[0]].append(row)
        return [[row for key in dict.fromkeys(keys) for row in by_key[key]] for keys in asked]
