"""Recovery keys: how they are written, read and stored."""

from textwrap import wrap

from prism_protocol import Refusal
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader, value
from prism_server.platform.database.transaction import Tx
from prism_server.players.store import player_topic

# 27 to the 20th is 95 bits. The letters that are left out are read as the ones that handwriting confuses them with.
_ALPHABET = "0123456789ACDEFHJKMNPRTVWXY"
_MISREAD = str.maketrans("OQILZSGBU", "00112568V")
_LENGTH = 20


async def make(tx: Tx, player: str, now: int) -> str:
    """It voids the player's last one."""
    key = ids.random_text(_ALPHABET, _LENGTH)
    sql = """
        INSERT INTO recovery_keys VALUES (?,?,?)
        ON CONFLICT (player) DO UPDATE SET hash = excluded.hash, created_at = excluded.created_at"""
    await tx.rows(sql, player, ids.digest(key), now)
    tx.touch(player_topic(player))
    return "-".join(wrap(key, 4))


async def owner(db: Reader, typed: str) -> str:
    key = ids.as_typed(typed).translate(_MISREAD)
    if len(key) != _LENGTH:
        raise Refusal.BAD_KEY_LENGTH.error(needed=_LENGTH, length=len(key))
    if (player := await value(db, "SELECT player FROM recovery_keys WHERE hash = ?", ids.digest(key))) is None:
        raise Refusal.BAD_KEY.error()
    return str(player)


async def made_at(db: Reader, player: str) -> int | None:
    moment: int | None = await value(db, "SELECT created_at FROM recovery_keys WHERE player = ?", player)
    return moment
