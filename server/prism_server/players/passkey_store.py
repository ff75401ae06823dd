"""Passkeys, and the challenge that each token has open."""

from typing import NamedTuple

from prism_server.platform import ids
from prism_server.platform.database.engine import Reader, first, marks, value
from prism_server.platform.database.transaction import Tx
from prism_server.players.store import player_topic


class Passkey(NamedTuple):
    """`credential` and `public_key` are in base64url. `origin` is that of the page that added it."""

    credential: str
    player: str
    origin: str
    public_key: str
    sign_count: int
    name: str | None
    created_at: int
    used_at: int | None = None

    @property
    def id(self) -> str:
        """Short, where a credential's id may be a kilobyte."""
        return ids.fingerprint(self.credential)


_COLUMNS = ", ".join(Passkey._fields)


async def find(db: Reader, credential: str) -> Passkey | None:
    row = await first(db, f"SELECT {_COLUMNS} FROM passkeys WHERE credential = ?", credential)
    return None if row is None else Passkey(*row)


async def of_player(db: Reader, player: str) -> list[Passkey]:
    sql = f"SELECT {_COLUMNS} FROM passkeys WHERE player = ? ORDER BY created_at, credential"
    return [Passkey(*row) for row in await db.rows(sql, player)]


async def add(tx: Tx, passkey: Passkey) -> None:
    await tx.rows(f"INSERT INTO passkeys ({_COLUMNS}) VALUES ({marks(len(passkey))})", *passkey)
    tx.touch(player_topic(passkey.player))


async def note_use(tx: Tx, passkey: Passkey, now: int) -> bool:
    """False if it has been removed."""
    sql = "UPDATE passkeys SET sign_count = ?, used_at = ? WHERE credential = ? RETURNING 1"
    tx.touch(player_topic(passkey.player))
    return bool(await tx.rows(sql, passkey.sign_count, now, passkey.credential))


async def delete(tx: Tx, passkey: Passkey) -> None:
    await tx.rows("DELETE FROM passkeys WHERE credential = ?", passkey.credential)
    tx.touch(player_topic(passkey.player))


async def set_challenge(tx: Tx, token_hash: str, challenge: str | None, expires_at: int | None) -> None:
    """In SQL, since a phone may lose its connection while it asks for a fingerprint, and come back to another node."""
    sql = "UPDATE tokens SET challenge = ?, challenge_expires_at = ? WHERE hash = ?"
    await tx.rows(sql, challenge, expires_at, token_hash)


async def take_challenge(tx: Tx, token_hash: str, now: int) -> str | None:
    sql = "SELECT challenge FROM tokens WHERE hash = ? AND challenge_expires_at > ?"
    challenge: str | None = await value(tx, sql, token_hash, now)
    await set_challenge(tx, token_hash, None, None)
    return challenge
