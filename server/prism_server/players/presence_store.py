"""Which players are connected to which nodes, and each node's count of heartbeats."""

from collections.abc import Sequence

from prism_server.platform.database.engine import Reader, rows_for, value
from prism_server.platform.database.transaction import Tx


async def beat(tx: Tx, node: str) -> bool:
    """True if this is the node's first beat, or its first since it was taken for dead."""
    sql = "INSERT INTO nodes VALUES (?, 1) ON CONFLICT (id) DO UPDATE SET beats = nodes.beats + 1 RETURNING beats"
    return bool(await value(tx, sql, node) == 1)


async def beats_of_others(db: Reader, node: str) -> set[tuple[str, int]]:
    return {(row[0], row[1]) for row in await db.rows("SELECT id, beats FROM nodes WHERE id <> ?", node)}


async def remove_node(tx: Tx, node: str) -> list[str]:
    """Give the players who were connected to it."""
    await tx.rows("DELETE FROM nodes WHERE id = ?", node)
    return [row[0] for row in await tx.rows("DELETE FROM presence WHERE node = ? RETURNING player", node)]


async def add(tx: Tx, node: str, players: Sequence[str]) -> None:
    # From `players`, so that one who has just been erased does not fail the rest.
    sql = "INSERT INTO presence SELECT id, CAST(? AS TEXT) FROM players WHERE id IN ({keys}) ON CONFLICT DO NOTHING"
    await rows_for(tx, sql, players, node)


async def remove(tx: Tx, node: str, players: Sequence[str]) -> None:
    await rows_for(tx, "DELETE FROM presence WHERE node = ? AND player IN ({keys})", players, node)


async def present_elsewhere(db: Reader, node: str, players: Sequence[str]) -> set[str]:
    sql = "SELECT player FROM presence WHERE node <> ? AND player IN ({keys})"
    return {row[0] for row in await rows_for(db, sql, players, node)}
