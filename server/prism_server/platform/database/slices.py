"""Writes that grow with a history or a crowd, in slices: transactions of a few milliseconds, with rests between."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from prism_server.platform.database.database import Database
from prism_server.platform.database.engine import Row
from prism_server.platform.database.transaction import Tx

# It goes by rows and not by time, since a statement cannot be cut short once it has begun.
_ROWS_PER_SLICE = 250
# As a multiple of the slice's time. Another process gets SQLite's lock only if it finds it free when it next looks.
_REST = 2
_LONGEST_REST_S = 0.1


class Slice:
    """What one transaction may still do. A cost is in rows: one that is written, with its indexes, costs 1."""

    def __init__(self) -> None:
        self.left: float = _ROWS_PER_SLICE

    @property
    def is_spent(self) -> bool:
        return self.left <= 0

    def room_for(self, cost: float = 1) -> int:
        """How many things of that cost to ask for. At least one, and taking them all spends the slice."""
        return max(1, int(-(-self.left // cost)))

    def spend(self, cost: float) -> None:
        self.left -= cost


# Gives whether there may be more to do.
SlicedJob = Callable[[Tx, Slice], Awaitable[bool]]


class Rows(NamedTuple):
    """Some rows of a table. `key` lists the columns that tell them apart, and `where` is SQL with one parameter."""

    table: str
    key: str
    where: str

    async def delete_some(self, tx: Tx, slice_: Slice, param: object, returning: str = "1") -> Sequence[Row]:
        """If this leaves the slice unspent, none is left."""
        sql = f"""
            DELETE FROM {self.table} WHERE ({self.key}) IN (
                SELECT {self.key} FROM {self.table} WHERE {self.where} LIMIT ?) RETURNING {returning}"""
        rows = await tx.rows(sql, param, slice_.room_for())
        slice_.spend(len(rows))
        return rows


async def in_slices(db: Database, job: SlicedJob) -> None:
    while True:
        began = time.monotonic()
        if not await db.write(lambda tx: job(tx, Slice())):
            return
        await asyncio.sleep(min(_REST * (time.monotonic() - began), _LONGEST_REST_S))


async def until_done(db: Database, work: Callable[[Tx, Slice], Awaitable[object]]) -> None:
    """For work that is done once it leaves a slice unspent."""

    async def job(tx: Tx, slice_: Slice) -> bool:
        await work(tx, slice_)
        return slice_.is_spent

    await in_slices(db, job)


async def delete_in_slices(db: Database, rows: Rows, param: Callable[[], object]) -> None:
    """`param` is asked inside each transaction, since only there is it known that the clock has not jumped."""
    await until_done(db, lambda tx, slice_: rows.delete_some(tx, slice_, param()))
