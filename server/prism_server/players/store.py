"""Players."""

from collections.abc import Collection, Sequence

from prism_protocol import Refusal
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader, Row, first, rows_for, with_values
from prism_server.platform.database.transaction import Tx
from prism_server.platform.lookalikes import look_key
from prism_server.players.names import name_key
from prism_server.players.rules import Profile

# Of the table `players p`.
PROFILE_COLUMNS = ", ".join(f"p.{column}" for column in Profile._fields)
# The kind of chore.
ERASURE = "erasure"


def is_erased(player: str) -> str:
    """SQL, of a column that names a player: their rows are still being cleared, and nobody may see them."""
    return f"EXISTS (SELECT 1 FROM chores erased WHERE erased.player = {player} AND erased.kind = '{ERASURE}')"


# The gate: whoever is read from this as `p` has not been erased. A read that leaves out the banned needs none.
PLAYERS = f"(SELECT * FROM players WHERE banned = 0 OR NOT {is_erased('players.id')})"


def player_topic(player: str) -> str:
    """Topics are kept in the journal, which outlives an erasure by an hour or two, so this one does not hold the id."""
    return "player:" + ids.fingerprint(player)


def profile_of(row: Row) -> Profile:
    player, name, private, banned, created_at, seen_at, bot, moderator, locked, renamed_from = row
    flags = bool(bot), bool(moderator), bool(locked)
    return Profile(player, name, bool(private), bool(banned), created_at, seen_at, *flags, renamed_from)


async def find(db: Reader, player: str) -> Profile | None:
    return (await find_all(db, [player])).get(player)


async def load(db: Reader, player: str) -> Profile:
    if profile := await find(db, player):
        return profile
    raise Refusal.NO_SUCH_PLAYER.error()


async def find_all(db: Reader, players: Collection[str]) -> dict[str, Profile]:
    rows = await db.look_up(f"SELECT {PROFILE_COLUMNS} FROM {PLAYERS} p WHERE id IN ({{keys}})", list(players))
    return {row[0]: profile_of(row) for row in rows}


async def by_name(db: Reader, name: str) -> Profile | None:
    row = await first(db, f"SELECT {PROFILE_COLUMNS} FROM {PLAYERS} p WHERE name_key = ?", name_key(name))
    return None if row is None else profile_of(row)


async def look_alike(db: Reader, name: str, other_than: str) -> bool:
    """Whether another player's name looks like this one."""
    return bool(await db.rows("SELECT 1 FROM players WHERE look_key = ? AND id <> ?", look_key(name), other_than))


async def search(db: Reader, text: str, limit: int) -> list[Profile]:
    """By id, by a name that looks the same, or by a part of the name. It reads every player."""
    key = name_key(text)
    sql = f"""
        SELECT {PROFILE_COLUMNS} FROM {PLAYERS} p WHERE id = ? OR look_key = ? OR replace(name_key, ?, '') <> name_key
        ORDER BY id <> ?, length(name_key), name_key LIMIT ?"""
    return [profile_of(row) for row in await db.rows(sql, text, look_key(text), key, text, limit)]


async def being_erased(db: Reader) -> set[str]:
    return {row[0] for row in await db.rows("SELECT player FROM chores WHERE kind = ?", ERASURE)}


async def moderators(db: Reader) -> list[Profile]:
    rows = await db.rows(f"SELECT {PROFILE_COLUMNS} FROM players p WHERE moderator = 1 ORDER BY name_key")
    return [profile_of(row) for row in rows]


async def insert(tx: Tx, profiles: Sequence[Profile]) -> list[Profile]:
    """Those whose name is taken, or looks like one that is, are left out."""
    sql = """
        INSERT INTO players (id, name, name_key, look_key, created_at, seen_at, bot, ranking_key)
        SELECT * FROM (VALUES {rows}) guests WHERE NOT EXISTS (SELECT 1 FROM players WHERE look_key = column4)
        ON CONFLICT DO NOTHING RETURNING id"""
    by_look = {look_key(each.name): each for each in reversed(profiles)}
    rows = [
        (each.id, each.name, name_key(each.name), look, each.created_at, each.seen_at, int(each.bot), ids.random_id())
        for look, each in reversed(by_look.items())
    ]
    stored = {row[0] for row in await with_values(tx, sql, rows)}
    return [profile for profile in profiles if profile.id in stored]


async def update(tx: Tx, profile: Profile) -> None:
    sql = """
        UPDATE players SET name = ?, name_key = ?, look_key = ?, private = ?, banned = ?, bot = ?, moderator = ?,
            name_locked = ?, renamed_from = ? WHERE id = ?"""
    flags = map(int, (profile.private, profile.banned, profile.bot, profile.moderator, profile.name_locked))
    keys = name_key(profile.name), look_key(profile.name)
    await tx.rows(sql, profile.name, *keys, *flags, profile.renamed_from, profile.id)
    tx.touch(player_topic(profile.id))


async def blank(tx: Tx, player: str, name: str) -> None:
    """What is left of one who is being erased. `name` takes the place of theirs, which is free again."""
    await update(tx, Profile(player, name, private=True, banned=True, created_at=0, seen_at=0))
    for table in ("tokens", "device_codes", "recovery_keys", "passkeys"):
        await tx.rows(f"DELETE FROM {table} WHERE player = ?", player)


async def delete(tx: Tx, player: str) -> None:
    """Foreign keys take every row of theirs too, and refuse any that is written later."""
    await tx.rows("DELETE FROM players WHERE id = ?", player)
    tx.touch(player_topic(player))


async def set_seen(tx: Tx, players: Sequence[str], now: int) -> None:
    await rows_for(tx, "UPDATE players SET seen_at = ? WHERE id IN ({keys})", players, now)


async def mark_has_results(tx: Tx, players: Sequence[str]) -> None:
    """A player who has something to lose is never erased for being idle."""
    await rows_for(tx, "UPDATE players SET has_results = 1 WHERE has_results = 0 AND id IN ({keys})", players)


async def meets_any(db: Reader, player: str, conditions: Sequence[str]) -> bool:
    """Each condition is SQL about a row of `players`."""
    sql = f"SELECT id FROM players WHERE ({' OR '.join(conditions) or 'FALSE'}) AND id IN ({{keys}})"
    return bool(await db.look_up(sql, [player]))


async def idle_guests(db: Reader, before: int, unless: Sequence[str], limit: int) -> list[str]:
    """`unless` has conditions, as for `meets_any`."""
    sql = f"""
        SELECT id FROM players WHERE has_results = 0 AND banned = 0 AND seen_at < ? AND moderator = 0
            AND NOT EXISTS (SELECT 1 FROM recovery_keys WHERE player = id)
            AND NOT EXISTS (SELECT 1 FROM passkeys WHERE player = id)
            AND NOT ({" OR ".join(unless) or "FALSE"})
        LIMIT ?"""
    return [row[0] for row in await db.rows(sql, before, limit)]
