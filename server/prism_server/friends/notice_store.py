"""Notices."""

from collections.abc import Sequence

from prism_server.friends.records import Notice
from prism_server.friends.store import BETWEEN, touch
from prism_server.platform.database.engine import Reader, rows_for, with_values
from prism_server.platform.database.slices import Rows, Slice
from prism_server.platform.database.transaction import Tx

_COLUMNS = ", ".join(Notice._fields)
_EXPIRED = Rows("notices", "player, other, kind, subject", "expires_at <= ?")


async def of_players(db: Reader, players: Sequence[str], now: int) -> list[Notice]:
    """Newest first, and with those that are hidden."""
    sql = f"SELECT {_COLUMNS} FROM notices WHERE player IN ({{keys}}) ORDER BY at DESC, id"
    return [notice for notice in map(Notice._make, await db.look_up(sql, players)) if notice.expires_at > now]


async def invitations_from(db: Reader, player: str, now: int) -> list[Notice]:
    sql = f"SELECT {_COLUMNS} FROM notices WHERE other = ? AND kind = 'invite' AND expires_at > ? ORDER BY player"
    return list(map(Notice._make, await db.rows(sql, player, now)))


async def put(tx: Tx, notices: Sequence[Notice]) -> None:
    sql = f"""
        INSERT INTO notices ({_COLUMNS}) VALUES {{rows}} ON CONFLICT (player, other, kind, subject)
        DO UPDATE SET {", ".join(f"{column} = excluded.{column}" for column in Notice._fields[4:])}"""
    await with_values(tx, sql, notices)
    touch(tx, *(notice.player for notice in notices))


async def shorten_invitations(tx: Tx, senders: Sequence[str], until: int) -> None:
    sql = "UPDATE notices SET expires_at = ? WHERE kind = 'invite' AND expires_at > ? AND other IN ({keys})"
    await rows_for(tx, sql, senders, until, until)


async def restore_invitations(tx: Tx, senders: Sequence[str], shortened_to: int, lasts_ms: int) -> None:
    sql = """
        UPDATE notices SET expires_at = at + ? WHERE kind = 'invite' AND expires_at <= ? AND other IN ({keys})
        RETURNING player, other"""
    touch(tx, *(player for row in await rows_for(tx, sql, senders, lasts_ms, shortened_to) for player in row))


async def expiring(db: Reader, after: int, until: int) -> set[str]:
    """The players whose notices expire in that time."""
    sql = "SELECT player FROM notices WHERE expires_at > ? AND expires_at <= ?"
    return {row[0] for row in await db.rows(sql, after, until)}


async def mark_read(tx: Tx, player: str, notice_ids: Sequence[str]) -> None:
    sql = "UPDATE notices SET is_read = 1 WHERE player = ? AND is_read = 0 AND id IN ({keys}) RETURNING id"
    if await rows_for(tx, sql, notice_ids, player):
        touch(tx, player)


async def hide_request(tx: Tx, player: str, other: str, *, dismissed_until: int | None = None) -> None:
    """That of `other`. With no `dismissed_until`, they have withdrawn it."""
    sql = """
        UPDATE notices SET hidden = ?, expires_at = COALESCE(?, expires_at)
        WHERE player = ? AND other = ? AND kind = 'friend' AND hidden IS NULL"""
    await tx.rows(sql, "dismissed" if dismissed_until else "withdrawn", dismissed_until, player, other)


async def delete_but_results(tx: Tx, player: str, other: str) -> None:
    """In both directions."""
    await tx.rows(f"DELETE FROM notices WHERE {BETWEEN} AND kind <> 'result'", player, other, other, player)


async def delete_results(tx: Tx, player: str, other: str) -> None:
    await tx.rows("DELETE FROM notices WHERE player = ? AND other = ? AND kind = 'result'", player, other)


async def delete_expired(tx: Tx, now: int, slice_: Slice) -> None:
    touch(tx, *(row[0] for row in await _EXPIRED.delete_some(tx, slice_, now, returning="player")))
