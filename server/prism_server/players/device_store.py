"""Devices, each known by the hash of its token, and the codes that add one."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_server.platform import ids
from prism_server.platform.database.engine import Reader, first, with_values
from prism_server.platform.database.slices import Rows
from prism_server.platform.database.transaction import Tx
from prism_server.players import limits
from prism_server.players.rules import Profile
from prism_server.players.store import PROFILE_COLUMNS, player_topic, profile_of


class Device(NamedTuple):
    """A token of a player's."""

    token_hash: str
    player: str
    name: str | None
    created_at: int
    seen_at: int

    @property
    def id(self) -> str:
        """For the player's other devices to name it by. It opens nothing."""
        return ids.fingerprint(self.token_hash)


class SignedIn(NamedTuple):
    """Whose token it is."""

    device: Device
    profile: Profile


class WaysIn(NamedTuple):
    """What a player has to lose, and to get back in with."""

    has_results: bool
    devices: int
    # With a recovery key or a passkey.
    recoverable: bool


EXPIRED_CODES = Rows("device_codes", "player", "expires_at <= ?")
_DEVICE = "t.hash, t.player, t.name, t.created_at, t.seen_at"


async def by_token(db: Reader, token_hash: str) -> SignedIn | None:
    sql = f"""
        SELECT {_DEVICE}, {PROFILE_COLUMNS}
        FROM tokens t JOIN players p ON p.id = t.player WHERE t.hash IN ({{keys}})"""
    rows = await db.look_up(sql, [token_hash])
    return SignedIn(Device(*rows[0][:5]), profile_of(rows[0][5:])) if rows else None


async def of_player(db: Reader, player: str) -> list[Device]:
    """The one seen last comes first."""
    sql = f"SELECT {_DEVICE} FROM tokens t WHERE player = ? ORDER BY seen_at DESC, created_at DESC, hash"
    return [Device(*row) for row in await db.rows(sql, player)]


async def ways_in(db: Reader, player: str) -> WaysIn:
    sql = """
        SELECT id, has_results, (SELECT COUNT(*) FROM tokens WHERE player = id),
               EXISTS (SELECT 1 FROM recovery_keys WHERE player = id)
               OR EXISTS (SELECT 1 FROM passkeys WHERE player = id)
        FROM players WHERE id IN ({keys})"""
    rows = await db.look_up(sql, [player])
    return WaysIn(bool(rows[0][1]), rows[0][2], bool(rows[0][3])) if rows else WaysIn(False, 0, False)


async def add(tx: Tx, devices: Sequence[Device]) -> None:
    await with_values(tx, "INSERT INTO tokens (hash, player, name, created_at, seen_at) VALUES {rows}", devices)


async def add_another(tx: Tx, device: Device) -> None:
    """At the limit, it takes the place of the one that has gone unseen for longest."""
    for oldest in (await of_player(tx, device.player))[limits.DEVICES_PER_PLAYER - 1 :]:
        await delete(tx, oldest)
    await add(tx, [device])
    tx.touch(player_topic(device.player))


async def set_seen(tx: Tx, seen: Sequence[tuple[str, str, int]]) -> None:
    """Each is a token's hash, its device's name or "" to keep that, and the time."""
    sql = """
        UPDATE tokens SET name = COALESCE(NULLIF(column2, ''), name), seen_at = column3 FROM (VALUES {rows}) seen
        WHERE hash = column1"""
    await with_values(tx, sql, seen)


async def delete(tx: Tx, device: Device) -> None:
    """With any device code, which may be on that device's screen."""
    await tx.rows("DELETE FROM tokens WHERE hash = ?", device.token_hash)
    await tx.rows("DELETE FROM device_codes WHERE player = ?", device.player)
    tx.touch(player_topic(device.player))


async def delete_all_but(tx: Tx, player: str, token_hash: str) -> None:
    await tx.rows("DELETE FROM tokens WHERE player = ? AND hash <> ?", player, token_hash)
    await tx.rows("DELETE FROM device_codes WHERE player = ?", player)
    tx.touch(player_topic(player))


async def set_code(tx: Tx, player: str, code_hash: str, expires_at: int) -> None:
    await tx.rows("DELETE FROM device_codes WHERE player = ? OR hash = ?", player, code_hash)
    await tx.rows("INSERT INTO device_codes VALUES (?,?,?)", player, code_hash, expires_at)


async def use_code(tx: Tx, code_hash: str, now: int) -> str | None:
    sql = "DELETE FROM device_codes WHERE hash = ? AND expires_at > ? RETURNING player"
    row = await first(tx, sql, code_hash, now)
    return None if row is None else row[0]
