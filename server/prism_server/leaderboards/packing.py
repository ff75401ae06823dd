"""Packing the leaderboards of old weeks. An entry that changes afterwards is a row again, until the next time.

A player's entries of one week become one value. Such a leaderboard has no ranking: see `packed_orders.py`.
"""

from collections.abc import AsyncIterator, Sequence
from functools import partial

from prism_server.leaderboards import store
from prism_server.leaderboards.packed_entries import week_of
from prism_server.platform import days
from prism_server.platform.database.database import Database
from prism_server.platform.database.engine import marks, rows_for
from prism_server.platform.database.transaction import Tx

_PLAYERS_PER_TRANSACTION = 10
_REMOVALS_PER_TRANSACTION = 500
# It steps along the table's index from one name to the next, and so reads one row of each.
_NAMES_IN = """
    WITH RECURSIVE names (name) AS (
        SELECT MIN(leaderboard) FROM {table}
        UNION ALL SELECT (SELECT MIN(leaderboard) FROM {table} WHERE leaderboard > name) FROM names WHERE name <> '')
    SELECT name FROM names WHERE name <> ''"""


async def pack_old_weeks(db: Database, before: int) -> AsyncIterator[int]:
    """Yields numbers of entries."""
    for week, names in (await _old_weeks(db, "standings", before)).items():
        for name in names:
            while packed := await db.write(partial(_pack_some, week, names, name)):
                yield packed
    for names in (await _old_weeks(db, "removed_standings", before)).values():
        for name in names:
            while await db.write(partial(_forget_removals, name)):
                yield 0


async def _old_weeks(db: Database, table: str, before: int) -> dict[str, list[str]]:
    """By week, the leaderboards that have rows in the table."""
    first_kept, weeks = days.monday_of(days.day_of(before)), dict[str, list[str]]()
    for (name,) in await db.rows(_NAMES_IN.format(table=table)):
        if "" < (week := week_of(name)) < first_kept:
            weeks.setdefault(week, []).append(name)
    return weeks


async def _pack_some(week: str, names: Sequence[str], name: str, tx: Tx) -> int:
    """The whole week of a few players who have a row on the leaderboard `name`."""
    sql = "SELECT player FROM standings WHERE leaderboard = ? ORDER BY version LIMIT ?"
    if not (players := [row[0] for row in await tx.rows(sql, name, _PLAYERS_PER_TRANSACTION)]):
        return 0
    await _mark_packed(tx, names)
    sql = f"""
        DELETE FROM standings WHERE leaderboard IN ({marks(len(names))}) AND player IN ({{keys}})
        RETURNING player, leaderboard, entry"""
    rows = await rows_for(tx, sql, players, *names)
    weeks = await store.packed_weeks(tx, [(player, week) for player in players])
    for player, leaderboard, entry in rows:
        weeks[player, week][leaderboard] = entry
    await store.save_packed_weeks(tx, weeks)
    return len(rows)


async def _forget_removals(name: str, tx: Tx) -> bool:
    """They were kept for rankings, and a packed leaderboard has none."""
    await _mark_packed(tx, [name])
    sql = """
        DELETE FROM removed_standings WHERE leaderboard = ? AND version IN (
            SELECT version FROM removed_standings WHERE leaderboard = ? LIMIT ?
        ) RETURNING 1"""
    return bool(await tx.rows(sql, name, name, _REMOVALS_PER_TRANSACTION))


async def _mark_packed(tx: Tx, names: Sequence[str]) -> None:
    await rows_for(tx, "UPDATE leaderboards SET packed = 1 WHERE packed = 0 AND name IN ({keys})", names)
