"""Players, their tokens and their device codes."""

from collections.abc import Collection, Mapping, Sequence

from prism_protocol import Refusal
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader, Row, first, rows_for, value, with_values
from prism_server.platform.database.transaction import Tx
from prism_server.players.names import name_key
from prism_server.players.rules import Profile

_PROFILE = "p.id, p.name, p.private, p.banned, p.created_at, p.seen_at"


def player_topic(player: str) -> str:
    """Topics are kept in the journal, which outlives an erasure, so this one does not hold the id."""
    return "player:" + ids.fingerprint(player)


def _profile(row: Row) -> Profile:
    player, name, private, banned, created_at, seen_at = row
    return Profile(player, name, bool(private), bool(banned), created_at, seen_at)


async def find(db: Reader, player: str) -> Profile | None:
    return (await find_all(db, [player])).get(player)


async def load(db: Reader, player: str) -> Profile:
    if profile := await find(db, player):
        return profile
    raise Refusal.NO_SUCH_PLAYER.error()


async def find_all(db: Reader, players: Collection[str]) -> dict[str, Profile]:
    rows = await db.look_up(f"SELECT {_PROFILE} FROM players p WHERE id IN ({{keys}})", list(players))
    return {row[0]: _profile(row) for row in rows}


async def by_name(db: Reader, name: str) -> Profile | None:
    row = await first(db, f"SELECT {_PROFILE} FROM players p WHERE name_key = ?", name_key(name))
    return None if row is None else _profile(row)


async def by_token(db: Reader, token_hash: str) -> Profile | None:
    sql = f"SELECT t.hash, {_PROFILE} FROM tokens t JOIN players p ON p.id = t.player WHERE t.hash IN ({{keys}})"
    rows = await db.look_up(sql, [token_hash])
    return _profile(rows[0][1:]) if rows else None


async def insert(tx: Tx, names: Mapping[str, str], now: int) -> list[Profile]:
    """`names` is by id. Those whose name is taken are left out."""
    sql = """
        INSERT INTO players (id, name, name_key, created_at, seen_at) VALUES {rows}
        ON CONFLICT DO NOTHING RETURNING id"""
    stored = await with_values(tx, sql, [(player, name, name_key(name), now, now) for player, name in names.items()])
    return [Profile(player, names[player], False, False, now, now) for (player,) in stored]


async def update(tx: Tx, profile: Profile) -> None:
    sql = "UPDATE players SET name = ?, name_key = ?, private = ?, banned = ? WHERE id = ?"
    await tx.rows(sql, profile.name, name_key(profile.name), int(profile.private), int(profile.banned), profile.id)
    tx.touch(player_topic(profile.id))


async def delete(tx: Tx, player: str) -> None:
    """Foreign keys take every row of theirs too, and refuse any that is written later."""
    await tx.rows("DELETE FROM players WHERE id = ?", player)
    tx.touch(player_topic(player))


async def set_seen(tx: Tx, players: Sequence[str], now: int) -> None:
    await rows_for(tx, "UPDATE players SET seen_at = ? WHERE id IN ({keys})", players, now)


async def mark_has_results(tx: Tx, players: Sequence[str]) -> None:
    """A player who has something to lose is never erased for being idle."""
    await rows_for(tx, "UPDATE players SET has_results = 1 WHERE has_results = 0 AND id IN ({keys})", players)


async def idle_guests(db: Reader, before: int, limit: int) -> list[str]:
    sql = "SELECT id FROM players WHERE has_results = 0 AND banned = 0 AND seen_at < ? LIMIT ?"
    return [row[0] for row in await db.rows(sql, before, limit)]


async def add_tokens(tx: Tx, token_hashes: Mapping[str, str], now: int) -> None:
    """By player."""
    rows = [(token_hash, player, now) for player, token_hash in token_hashes.items()]
    await with_values(tx, "INSERT INTO tokens VALUES {rows}", rows)


async def count_tokens(db: Reader, player: str) -> int:
    return int(await value(db, "SELECT COUNT(*) FROM tokens WHERE player = ?", player))


async def keep_only_token(tx: Tx, player: str, token_hash: str) -> None:
    await tx.rows("DELETE FROM tokens WHERE player = ? AND hash <> ?", player, token_hash)
    await tx.rows("DELETE FROM device_codes WHERE player = ?", player)
    tx.touch(player_topic(player))


async def set_device_code(tx: Tx, player: str, code_hash: str, expires_at: int) -> None:
    await tx.rows("DELETE FROM device_codes WHERE player = ? OR hash = ?", player, code_hash)
    await tx.rows("INSERT INTO device_codes VALUES (?,?,?)", player, code_hash, expires_at)


async def use_device_code(tx: Tx, code_hash: str, now: int) -> str | None:
    sql = "DELETE FROM device_codes WHERE hash = ? AND expires_at > ? RETURNING player"
    row = await first(tx, sql, code_hash, now)
    return None if row is None else row[0]


async def delete_expired_device_codes(tx: Tx, now: int) -> None:
    await tx.rows("DELETE FROM device_codes WHERE expires_at <= ?", now)
