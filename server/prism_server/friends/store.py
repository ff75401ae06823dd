"""Who has added whom, and who has blocked whom. Friends have a row each, and both are `mutual`."""

from collections.abc import Sequence

from prism_server.friends.records import Pair, Tie
from prism_server.platform.database.engine import Reader, first, value, with_values
from prism_server.platform.database.slices import Rows, Slice
from prism_server.platform.database.transaction import Tx
from prism_server.players.store import player_topic

# Of a row of `players`.
HAS_A_FRIEND = "EXISTS (SELECT 1 FROM friendships WHERE player = players.id AND mutual = 1)"
# Of a row of a table of this feature. It takes a pair, and then the pair reversed.
BETWEEN = "(player = ? AND other = ? OR player = ? AND other = ?)"

# Rows that name a player, and that no limit of theirs bounds.
ROWS_OF_A_PLAYER = [
    Rows("friendships", "player, other", "other = ?"),
    Rows("blocks", "player, other", "other = ?"),
    *(
        Rows(table, key, f"{column} = ?")
        for table, key in (
            ("notices", "player, other, kind, subject"),
            ("head_to_head", "player, other"),
            ("answered_ghosts", "player, other, deal"),
        )
        for column in ("other", "player")
    ),
    Rows("friendships", "player, other", "player = ?"),
]
_OLD_REQUESTS = Rows("friendships", "player, other", "mutual = 0 AND at <= ?")


def touch(tx: Tx, *players: str) -> None:
    for player in players:
        tx.touch(player_topic(player))


async def ties(db: Reader, player: str) -> list[Tie]:
    sql = """
        SELECT f.other, f.mutual, COALESCE(s.wins, 0), COALESCE(s.losses, 0) FROM friendships f
        LEFT JOIN head_to_head s ON s.player = f.player AND s.other = f.other WHERE f.player = ? ORDER BY f.other"""
    return [Tie(other, bool(mutual), *score) for other, mutual, *score in await db.rows(sql, player)]


async def public_friends_of(db: Reader, player: str) -> list[str]:
    sql = """
        SELECT other FROM friendships JOIN players p ON p.id = other
        WHERE player = ? AND mutual = 1 AND banned = 0 AND private = 0"""
    return [row[0] for row in await db.rows(sql, player)]


async def added(db: Reader, pairs: Sequence[Pair]) -> dict[Pair, bool]:
    """The pairs in which the first has added the second, and whether they are friends."""
    sql = """
        SELECT player, other, mutual FROM (VALUES {rows}) asked
        JOIN friendships ON player = column1 AND other = column2"""
    return {(player, other): bool(mutual) for player, other, mutual in await with_values(db, sql, pairs)}


async def count_added(db: Reader, player: str) -> int:
    return int(await value(db, "SELECT COUNT(*) FROM friendships WHERE player = ?", player))


async def add(tx: Tx, player: str, other: str, now: int, *, mutual: bool) -> None:
    await tx.rows("INSERT INTO friendships VALUES (?, ?, ?, ?)", player, other, int(mutual), now)
    await tx.rows("UPDATE friendships SET mutual = 1 WHERE player = ? AND other = ?", other, player)


async def remove(tx: Tx, player: str, other: str) -> None:
    await tx.rows(f"DELETE FROM friendships WHERE {BETWEEN}", player, other, other, player)


async def delete_old_requests(tx: Tx, before: int, slice_: Slice) -> None:
    touch(tx, *(row[0] for row in await _OLD_REQUESTS.delete_some(tx, slice_, before, returning="player")))


async def blocked_by_each(db: Reader, players: Sequence[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {player: [] for player in players}
    sql = "SELECT player, other FROM blocks WHERE player IN ({keys}) ORDER BY other"
    for player, other in await db.look_up(sql, players):
        found[player].append(other)
    return found


async def blocked_by(db: Reader, player: str) -> list[str]:
    return (await blocked_by_each(db, [player]))[player]


async def blocking(db: Reader, pairs: Sequence[Pair]) -> set[Pair]:
    """The pairs in which the first has blocked the second."""
    sql = "SELECT player, other FROM (VALUES {rows}) asked JOIN blocks ON player = column1 AND other = column2"
    return {(player, other) for player, other in await with_values(db, sql, pairs)}


async def set_blocked(tx: Tx, player: str, other: str, *, blocked: bool) -> None:
    insert = "INSERT INTO blocks VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.rows(insert if blocked else "DELETE FROM blocks WHERE player = ? AND other = ?", player, other)


async def who_played(db: Reader, player: str, day: str) -> tuple[int, str | None]:
    """How many friends who are not private have sorted that day's board, and the latest of them."""
    sql = """
        SELECT COUNT(*) OVER (), f.other FROM friendships f
        JOIN player_days d ON d.player = f.other AND d.day = ? JOIN players p ON p.id = f.other
        WHERE f.player = ? AND f.mutual = 1 AND d.finished_at IS NOT NULL AND p.private = 0 AND p.banned = 0
        ORDER BY d.finished_at DESC LIMIT 1"""
    count, latest = await first(db, sql, day, player) or (0, None)
    return count, latest
