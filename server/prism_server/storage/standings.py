"""Each player's entry on each leaderboard.

Every change takes the board's next version, and a removal stays as a row with no entry. So an index that knows its
version can always catch up from here, whether it missed one change or all of them.
"""

from collections.abc import Sequence

from prism_server import topics
from prism_server.storage.engine import Reader, rows_for, value
from prism_server.storage.transaction import Tx


async def put(tx: Tx, board: str, player: str, entry: str | None) -> None:
    bump = "INSERT INTO boards VALUES (?, 1) ON CONFLICT (name) DO UPDATE SET version = boards.version + 1"
    await tx.rows(bump, board)
    sql = """
        INSERT INTO standings VALUES (?, ?, ?, (SELECT version FROM boards WHERE name = ?))
        ON CONFLICT (player, board) DO UPDATE SET entry = excluded.entry, version = excluded.version"""
    await tx.rows(sql, player, board, entry, board)
    tx.touch(topics.board(board))


async def withdraw(tx: Tx, player: str) -> None:
    for row in await tx.rows("SELECT board FROM standings WHERE player = ? AND entry IS NOT NULL", player):
        await put(tx, row[0], player, None)


async def version(db: Reader, board: str) -> int:
    return await value(db, "SELECT version FROM boards WHERE name = ?", board) or 0


async def changes(db: Reader, board: str, after: int, limit: int) -> tuple[dict[str, str | None], int]:
    """The next entries changed since a version, and the version that they lead to."""
    sql = "SELECT player, entry, version FROM standings WHERE board = ? AND version > ? ORDER BY version LIMIT ?"
    rows = await db.rows(sql, board, after, limit)
    return {row[0]: row[1] for row in rows}, rows[-1][2] if rows else after


async def entries(db: Reader, board: str, players: Sequence[str]) -> dict[str, str]:
    sql = "SELECT player, entry FROM standings WHERE board = ? AND entry IS NOT NULL AND player IN ({keys})"
    return {row[0]: row[1] for row in await rows_for(db, sql, players, board)}
