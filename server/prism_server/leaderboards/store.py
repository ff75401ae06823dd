"""Each player's entry on each leaderboard.

Every change takes the leaderboard's next version, and a removal is recorded too. So a ranking that knows its version
can always catch up from here, whether it missed one change or all of them. The record of a removal outlives an erased
player, so it and the rankings know a player only by a random key, which leads nowhere once the player is gone.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from prism_server.leaderboards.rules import with_mark
from prism_server.platform.database.engine import Reader, value, with_values
from prism_server.platform.database.transaction import Tx
from prism_server.players.store import find_all, player_topic

# Touched by a change that may show on any public leaderboard, such as a new name.
ALL_LEADERBOARDS = "leaderboards"


class Standing(NamedTuple):
    """A player's entry on a leaderboard."""

    player: str
    leaderboard: str
    entry: str


def leaderboard_topic(leaderboard: str) -> str:
    return "leaderboard:" + leaderboard


async def put(tx: Tx, standings: Sequence[Standing]) -> None:
    """At most one for a player and leaderboard. A banned player's are left out, and a declared bot's are marked."""
    profiles = await find_all(tx, {standing.player for standing in standings})
    standings = [
        standing._replace(entry=with_mark(standing.entry, "bot")) if profiles[standing.player].bot else standing
        for standing in standings
        if not profiles[standing.player].banned
    ]
    sql = """
        INSERT INTO standings VALUES {rows}
        ON CONFLICT (player, leaderboard) DO UPDATE SET entry = excluded.entry, version = excluded.version"""
    versions = await _next_versions(tx, [standing.leaderboard for standing in standings])
    await with_values(tx, sql, [(*standing, version) for standing, version in zip(standings, versions, strict=True)])
    for player in {standing.player for standing in standings}:
        tx.touch(player_topic(player))


async def remove(tx: Tx, leaderboard: str, player: str) -> None:
    if await tx.rows("DELETE FROM standings WHERE player = ? AND leaderboard = ? RETURNING 1", player, leaderboard):
        await _record_removals(tx, [leaderboard], player)


async def remove_everywhere(tx: Tx, player: str) -> None:
    rows = await tx.rows("DELETE FROM standings WHERE player = ? RETURNING leaderboard", player)
    await _record_removals(tx, [row[0] for row in rows], player)


async def version(db: Reader, leaderboard: str) -> int:
    return await value(db, "SELECT version FROM leaderboards WHERE name = ?", leaderboard) or 0


async def changes(db: Reader, leaderboard: str, after: int, limit: int) -> tuple[dict[str, str | None], int]:
    """The next entries changed since a version, by their players' keys, and the version that they lead to."""
    sql = """
        SELECT (SELECT ranking_key FROM players WHERE id = player), entry, version FROM standings
        WHERE leaderboard = ? AND version > ?
        UNION ALL SELECT ranking_key, NULL, version FROM removed_standings WHERE leaderboard = ? AND version > ?
        ORDER BY version LIMIT ?"""
    rows = await db.rows(sql, leaderboard, after, leaderboard, after, limit)
    return {key: entry for key, entry, _ in rows}, rows[-1][2] if rows else after


async def entries(db: Reader, leaderboard: str, players: Sequence[str]) -> dict[str, str]:
    sql = "SELECT player, entry FROM standings WHERE leaderboard = ? AND player IN ({keys})"
    return {row[0]: row[1] for row in await db.look_up(sql, players, leaderboard)}


async def of_player(db: Reader, player: str) -> list[Standing]:
    rows = await db.rows("SELECT player, leaderboard, entry FROM standings WHERE player = ?", player)
    return [Standing(*row) for row in rows]


async def count_between(db: Reader, leaderboard: str, spans: Sequence[tuple[str, str]]) -> dict[str, int]:
    """By the start of each span, how many entries sort from there to before its end. Each of them is read."""
    sql = """
        SELECT column2, (
            SELECT COUNT(*) FROM standings WHERE leaderboard = column1 AND entry >= column2 AND entry < column3
        ) FROM (VALUES {rows}) spans"""
    return {row[0]: row[1] for row in await with_values(db, sql, [(leaderboard, *span) for span in spans])}


async def entries_from(db: Reader, leaderboard: str, point: str, skip: int, limit: int) -> list[str]:
    """A negative `skip` begins that many entries before the point. Each skipped entry is read."""
    if skip < 0:
        sql = "SELECT entry FROM standings WHERE leaderboard = ? AND entry < ? ORDER BY entry DESC LIMIT 1 OFFSET ?"
        point, skip = await value(db, sql, leaderboard, point, -skip - 1) or "", 0
    sql = "SELECT entry FROM standings WHERE leaderboard = ? AND entry >= ? ORDER BY entry LIMIT ? OFFSET ?"
    return [row[0] for row in await db.rows(sql, leaderboard, point, limit, skip)]


async def _record_removals(tx: Tx, leaderboards: Sequence[str], player: str) -> None:
    versions = zip(leaderboards, await _next_versions(tx, leaderboards), strict=True)
    key = await value(tx, "SELECT ranking_key FROM players WHERE id = ?", player)
    rows = [(leaderboard, version, key) for leaderboard, version in versions]
    await with_values(tx, "INSERT INTO removed_standings VALUES {rows}", rows)
    tx.touch(player_topic(player))


async def _next_versions(tx: Tx, leaderboards: Sequence[str]) -> list[int]:
    """One for each mention of a leaderboard."""
    sql = """
        INSERT INTO leaderboards VALUES {rows}
        ON CONFLICT (name) DO UPDATE SET version = leaderboards.version + excluded.version RETURNING name, version"""
    taken = Counter(leaderboards)
    versions = {name: count(last - taken[name] + 1) for name, last in await with_values(tx, sql, list(taken.items()))}
    for name in taken:
        tx.touch(leaderboard_topic(name))
    return [next(versions[name]) for name in leaderboards]
