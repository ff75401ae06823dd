"""Open duels: at most one from each player to each friend."""

from collections.abc import Sequence

from prism_server.friends.records import Duel
from prism_server.friends.store import touch
from prism_server.platform.database.engine import Reader, with_values
from prism_server.platform.database.transaction import Tx

_COLUMNS = ", ".join(Duel._fields)


async def begun_by(db: Reader, players: Sequence[str], now: int) -> list[Duel]:
    rows = await db.look_up(f"SELECT {_COLUMNS} FROM duels WHERE player IN ({{keys}})", players)
    return [duel for duel in map(Duel._make, rows) if duel.expires_at > now]


async def of_player(db: Reader, player: str, now: int) -> list[Duel]:
    sql = f"SELECT {_COLUMNS} FROM duels WHERE (player = ? OR other = ?) AND expires_at > ? ORDER BY game"
    return list(map(Duel._make, await db.rows(sql, player, player, now)))


async def put(tx: Tx, duels: Sequence[Duel]) -> None:
    sql = f"""
        INSERT INTO duels ({_COLUMNS}) VALUES {{rows}} ON CONFLICT (player, other)
        DO UPDATE SET {", ".join(f"{column} = excluded.{column}" for column in Duel._fields[2:])}"""
    await with_values(tx, sql, duels)
    touch(tx, *(player for duel in duels for player in (duel.player, duel.other)))


async def delete(tx: Tx, duels: Sequence[Duel]) -> None:
    """With their notices."""
    sql = "DELETE FROM duels WHERE (player, other) IN (VALUES {rows})"
    await with_values(tx, sql, [(duel.player, duel.other) for duel in duels])
    sql = "DELETE FROM notices WHERE kind = 'duel' AND (player, other) IN (VALUES {rows})"
    await with_values(tx, sql, [(duel.other, duel.player) for duel in duels])
    touch(tx, *(player for duel in duels for player in (duel.player, duel.other)))


async def expired(db: Reader, now: int, limit: int) -> list[Duel]:
    sql = f"SELECT {_COLUMNS} FROM duels WHERE expires_at <= ? LIMIT ?"
    return list(map(Duel._make, await db.rows(sql, now, limit)))
