"""The topics that each commit touched. Nodes read it, so a change reaches them even when the bus loses it."""

from collections.abc import Collection
from typing import NamedTuple

from prism_server.platform import limits
from prism_server.platform.database.engine import Reader, value
from prism_server.platform.database.transaction import Tx


class JournalEntry(NamedTuple):
    """One commit: the node that made it, and its topics parted by spaces."""

    id: int
    node: str
    topics: str


async def record(tx: Tx, node: str, topics: Collection[str]) -> None:
    # Transactions exclude each other, so ids are in the order of commits and a reader can skip none.
    if topics:
        sql = "INSERT INTO changes VALUES ((SELECT COALESCE(MAX(id), 0) + 1 FROM changes), ?, ?)"
        await tx.rows(sql, node, " ".join(topics))


async def probe(tx: Tx) -> None:
    """A change that concerns nobody, to find out whether the database can be written."""
    tx.touch("probe")


async def latest(db: Reader) -> int:
    return await value(db, "SELECT MAX(id) FROM changes") or 0


async def since(db: Reader, change_id: int) -> list[JournalEntry]:
    rows = await db.rows("SELECT id, node, topics FROM changes WHERE id > ? ORDER BY id", change_id)
    return [JournalEntry(*row) for row in rows]


async def trim(tx: Tx, up_to: int, limit: int) -> bool:
    """Drop some of the changes up to that one, and of those beyond the limit. True if there may be more."""
    newest = await latest(tx)
    sql = """
        DELETE FROM changes WHERE id IN (SELECT id FROM changes WHERE id <= ? AND id < ? ORDER BY id LIMIT ?)
        RETURNING 1"""
    if len(await tx.rows(sql, max(up_to, newest - limits.JOURNAL_ROWS), newest, limit)) == limit:
        return True
    # The newest row has to stay, since the next id follows from it.
    await tx.rows("UPDATE changes SET topics = '' WHERE id <= ?", up_to)
    return False
