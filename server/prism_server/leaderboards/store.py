"""Each player's entry on each leaderboard.

Every change takes the leaderboard's next version, and a removal is recorded too. So a ranking that knows its version
can always catch up from here, whether it missed one change or all of them. The record of a removal outlives an erased
player, so it and the rankings know a player only by the fingerprint of their id.
"""

from collections.abc import Sequence

from prism_server.platform import ids
from prism_server.platform.database.engine import Reader, rows_for, value
from prism_server.platform.database.transaction import Tx

# Touched by a change that may show on any leaderboard, such as a new name.
ALL_LEADERBOARDS = "leaderboards"


def leaderboard_topic(leaderboard: str) -> str:
    return "leaderboard:" + leaderboard


async def put(tx: Tx, leaderboard: str, player: str, entry: str) -> None:
    sql = """
        INSERT INTO standings VALUES (?,?,?,?)
        ON CONFLICT (player, leaderboard) DO UPDATE SET entry = excluded.entry, version = excluded.version"""
    await tx.rows(sql, player, leaderboard, entry, await _next_version(tx, leaderboard))


async def remove(tx: Tx, leaderboard: str, player: str) -> None:
    if await tx.rows("DELETE FROM standings WHERE player = ? AND leaderboard = ? RETURNING 1", player, leaderboard):
        await _record_removal(tx, leaderboard, player)


async def remove_everywhere(tx: Tx, player: str) -> None:
    for (leaderboard,) in await tx.rows("DELETE FROM standings WHERE player = ? RETURNING leaderboard", player):
        await _record_removal(tx, leaderboard, player)


async def version(db: Reader, leaderboard: str) -> int:
    return await value(db, "SELECT version FROM leaderboards WHERE name = ?", leaderboard) or 0


async def changes(db: Reader, leaderboard: str, after: int, limit: int) -> tuple[dict[str, str | None], int]:
    """The next entries changed since a version, by fingerprint, and the version that they lead to."""
    sql = """
        SELECT player, entry, version FROM standings WHERE leaderboard = ? AND version > ?
        UNION ALL SELECT fingerprint, NULL, version FROM removed_standings WHERE leaderboard = ? AND version > ?
        ORDER BY version LIMIT ?"""
    rows = await db.rows(sql, leaderboard, after, leaderboard, after, limit)
    changed = {owner if entry is None else ids.fingerprint(owner): entry for owner, entry, _ in rows}
    return changed, rows[-1][2] if rows else after


async def entries(db: Reader, leaderboard: str, players: Sequence[str]) -> dict[str, str]:
    sql = "SELECT player, entry FROM standings WHERE leaderboard = ? AND player IN ({keys})"
    return {row[0]: row[1] for row in await rows_for(db, sql, players, leaderboard)}


async def _record_removal(tx: Tx, leaderboard: str, player: str) -> None:
    row = leaderboard, await _next_version(tx, leaderboard), ids.fingerprint(player)
    await tx.rows("INSERT INTO removed_standings VALUES (?,?,?)", *row)


async def _next_version(tx: Tx, leaderboard: str) -> int:
    sql = """
        INSERT INTO leaderboards VALUES (?, 1)
        ON CONFLICT (name) DO UPDATE SET version = leaderboards.version + 1 RETURNING version"""
    tx.touch(leaderboard_topic(leaderboard))
    return int(await value(tx, sql, leaderboard))
