"""Deleting: what a player asks to have erased, and what has been left unused."""

from prism_server.storage.engine import Reader
from prism_server.storage.transaction import Tx

_OWNED = ("games", "finishes", "results", "player_days", "seats", "tokens", "device_codes")


async def erase_player(tx: Tx, player: str) -> None:
    await tx.rows("DELETE FROM actions WHERE game IN (SELECT id FROM games WHERE player = ?)", player)
    for table in _OWNED:
        await tx.rows(f"DELETE FROM {table} WHERE player = ?", player)
    await tx.rows("DELETE FROM players WHERE id = ?", player)


async def idle_guests(db: Reader, before: int, limit: int) -> list[str]:
    sql = """
        SELECT id FROM players WHERE has_finished = 0 AND banned = 0 AND seen_at < ? AND rated_races = 0 LIMIT ?"""
    return [row[0] for row in await db.rows(sql, before, limit)]


async def erase_abandoned_practice(tx: Tx, before: int, limit: int) -> list[str]:
    """Erase unfinished practice games untouched since `before`, and give their players."""
    sql = """
        SELECT id, player FROM games g WHERE finished = 0 AND kind = 'practice' AND started_at < ?
        AND NOT EXISTS (SELECT 1 FROM actions WHERE game = g.id AND at >= ?) LIMIT ?"""
    rows = await tx.rows(sql, before, before, limit)
    for row in rows:
        await tx.rows("DELETE FROM actions WHERE game = ?", row[0])
        await tx.rows("DELETE FROM games WHERE id = ?", row[0])
    return [row[1] for row in rows]


async def erase_spent(tx: Tx, now: int, before_day: str) -> None:
    await tx.rows("DELETE FROM device_codes WHERE expires_at <= ?", now)
    await tx.rows("DELETE FROM rated_pairs WHERE day < ?", before_day)
