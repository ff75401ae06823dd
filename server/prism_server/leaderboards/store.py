"""Each player's entry on each leaderboard.

Every change takes the leaderboard's next version, and a removal is recorded too. So a ranking that knows its version
can always catch up from here, whether it missed one change or all of them. The record of a removal outlives an erased
player, so it and the rankings know a player only by a random key, which leads nowhere once the player is gone.

An entry is either a row of `standings` or part of its player's week in `packed_standings`, and never both.
A leaderboard that is marked as packed may have both sorts, and has no ranking.
"""

from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from prism_server.leaderboards.packed_entries import entry_on, pack, unpack, week_of
from prism_server.leaderboards.rules import with_mark
from prism_server.platform.database.engine import Reader, first, rows_for, value, with_values
from prism_server.platform.database.transaction import Tx
from prism_server.players.store import find_all, player_topic

# Touched by a change that may show on any public leaderboard, such as a new name.
ALL_LEADERBOARDS = "leaderboards"

# Of a slice, to write or remove an entry: it has three indexes, and its leaderboard a version.
COST_OF_AN_ENTRY = 3

_ENTRIES_PER_READ = 200
# Those whose ban, erasure or declaration may not have reached every leaderboard, and whether their entries are to go.
_BEING_UPDATED = """
    SELECT player, (SELECT banned FROM players WHERE id = player) FROM chores
    WHERE (SELECT banned + bot FROM players WHERE id = player) > 0"""

# By player and week, the entry on each leaderboard.
PackedWeeks = dict[tuple[str, str], dict[str, str]]


class PackedError(Exception):
    """The leaderboard has been packed, so its changes no longer lead to its entries."""


class State(NamedTuple):
    """Of a leaderboard. If it `may_be_outdated`, `updating.before_reading` has to look at it."""

    version: int
    is_packed: bool
    may_be_outdated: bool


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
        if standing.player in profiles and not profiles[standing.player].banned
    ]
    sql = """
        INSERT INTO standings VALUES {rows}
        ON CONFLICT (player, leaderboard) DO UPDATE SET entry = excluded.entry, version = excluded.version"""
    versions, packed = await _next_versions(tx, [standing.leaderboard for standing in standings])
    await _remove_packed(tx, [(player, name) for player, name, _ in standings if name in packed])
    await with_values(tx, sql, [(*standing, version) for standing, version in zip(standings, versions, strict=True)])
    for player in {standing.player for standing in standings}:
        tx.touch(player_topic(player))


async def remove(tx: Tx, player: str, leaderboards: Sequence[str]) -> None:
    sql = "DELETE FROM standings WHERE player = ? AND leaderboard IN ({keys}) RETURNING leaderboard"
    rows = {row[0] for row in await rows_for(tx, sql, leaderboards, player)}
    packed = await _remove_packed(tx, [(player, name) for name in leaderboards if name not in rows])
    if removed := [*sorted(rows), *packed]:
        await _record_removals(tx, removed, player)


async def put_those_that_differ(tx: Tx, player: str, standings: Sequence[Standing]) -> None:
    stored = await entries_of(tx, player, [standing.leaderboard for standing in standings])
    await put(tx, [each for each in standings if stored.get(each.leaderboard) != each.entry])


async def state(db: Reader, leaderboard: str) -> State:
    sql = f"SELECT version, packed, EXISTS ({_BEING_UPDATED}) FROM leaderboards WHERE name = ?"
    version, packed, may_be_outdated = await first(db, sql, leaderboard) or (0, 0, 0)
    return State(version, bool(packed), bool(may_be_outdated))


async def players_being_updated(db: Reader) -> dict[str, bool]:
    return {player: bool(is_gone) for player, is_gone in await db.rows(_BEING_UPDATED)}


async def changes(db: Reader, leaderboard: str, after: int, limit: int) -> tuple[dict[str, str | None], int]:
    """The next entries changed since a version, by their players' keys, and the version that they lead to."""
    sql = """
        SELECT (SELECT ranking_key FROM players WHERE id = player), entry, version FROM standings
        WHERE leaderboard = ? AND version > ?
        UNION ALL SELECT ranking_key, NULL, version FROM removed_standings WHERE leaderboard = ? AND version > ?
        UNION ALL SELECT NULL, NULL, -packed FROM leaderboards WHERE name = ? AND packed = 1
        ORDER BY version LIMIT ?"""
    rows = await db.rows(sql, leaderboard, after, leaderboard, after, leaderboard, limit)
    if rows and rows[0][2] < 0:
        raise PackedError
    return {key: entry for key, entry, _ in rows}, rows[-1][2] if rows else after


async def entries(db: Reader, leaderboard: str, players: Sequence[str]) -> dict[str, str]:
    sql = """
        SELECT * FROM (
            SELECT player, entry, NULL AS packed FROM standings WHERE leaderboard = ?
            UNION ALL SELECT player, NULL, entries FROM packed_standings WHERE week = ?
        ) either WHERE player IN ({keys})"""
    week = week_of(leaderboard)
    return {
        player: found
        for player, entry, packed in await db.look_up(sql, players, leaderboard, week)
        if (found := entry or entry_on(leaderboard, player, packed))
    }


async def all_entries(db: Reader, leaderboard: str, version: int) -> AsyncIterator[dict[str, str]]:
    """By player, a few at a time, of a packed leaderboard that has reached `version`. A later one replaces an earlier.

    An entry may move while they are read: from its row into its week as that is packed, and back if it changes.
    """
    async for some in _unpacked_entries(db, leaderboard, 0):
        yield some
    sql = "SELECT player, entries FROM packed_standings WHERE week = ? AND player > ? ORDER BY player LIMIT ?"
    week, after = week_of(leaderboard), ""
    while rows := await db.rows(sql, week, after, _ENTRIES_PER_READ):
        yield {player: found for player, packed in rows if (found := entry_on(leaderboard, player, packed))}
        after = rows[-1][0]
    async for some in _unpacked_entries(db, leaderboard, version):
        yield some


async def entries_of(tx: Tx, player: str, leaderboards: Sequence[str]) -> dict[str, str]:
    """By leaderboard. It may give others of the same weeks too."""
    sql = "SELECT leaderboard, entry FROM standings WHERE player = ? AND leaderboard IN ({keys})"
    found = {row[0]: row[1] for row in await rows_for(tx, sql, leaderboards, player)}
    for week in (await packed_weeks(tx, list({(player, week_of(name)) for name in leaderboards}))).values():
        found |= week
    return found


async def rows_after(db: Reader, player: str, leaderboard: str, limit: int) -> dict[str, str]:
    """By leaderboard, the next of the player's entries that are not packed."""
    sql = "SELECT leaderboard, entry FROM standings WHERE player = ? AND leaderboard > ? ORDER BY leaderboard LIMIT ?"
    return {row[0]: row[1] for row in await db.rows(sql, player, leaderboard, limit)}


async def packed_week_after(db: Reader, player: str, week: str) -> tuple[str, dict[str, str]] | None:
    sql = "SELECT week, entries FROM packed_standings WHERE player = ? AND week > ? ORDER BY week LIMIT 1"
    row = await first(db, sql, player, week)
    return None if row is None else (row[0], unpack(player, *row))


async def delete_packed_week(tx: Tx, player: str, week: str) -> None:
    await tx.rows("DELETE FROM packed_standings WHERE player = ? AND week = ?", player, week)


async def packed_weeks(db: Reader, pairs: Sequence[tuple[str, str]]) -> PackedWeeks:
    """For pairs of a player and a week."""
    sql = """
        SELECT column1, column2, (SELECT entries FROM packed_standings WHERE player = column1 AND week = column2)
        FROM (VALUES {rows}) asked"""
    rows = await with_values(db, sql, pairs)
    return {(player, week): unpack(player, week, packed) if packed else {} for player, week, packed in rows}


async def save_packed_weeks(tx: Tx, weeks: Mapping[tuple[str, str], Mapping[str, str]]) -> None:
    sql = """
        INSERT INTO packed_standings VALUES {rows}
        ON CONFLICT (week, player) DO UPDATE SET entries = excluded.entries"""
    await with_values(tx, sql, [(*key, pack(*key, entries)) for key, entries in weeks.items()])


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


async def _unpacked_entries(db: Reader, leaderboard: str, after: int) -> AsyncIterator[dict[str, str]]:
    sql = "SELECT player, entry, version FROM standings WHERE leaderboard = ? AND version > ? ORDER BY version LIMIT ?"
    while rows := await db.rows(sql, leaderboard, after, _ENTRIES_PER_READ):
        yield {player: entry for player, entry, _ in rows}
        after = rows[-1][2]


async def _remove_packed(tx: Tx, pairs: Sequence[tuple[str, str]]) -> list[str]:
    """The entries of pairs of a player and a leaderboard. Gives the leaderboards of those that were packed."""
    weeks, changed = await packed_weeks(tx, list({(player, week_of(name)) for player, name in pairs})), {}
    removed = []
    for player, name in pairs:
        if weeks[key := (player, week_of(name))].pop(name, None):
            changed[key] = weeks[key]
            removed.append(name)
    await save_packed_weeks(tx, changed)
    return removed


async def _record_removals(tx: Tx, leaderboards: Sequence[str], player: str) -> None:
    versions, packed = await _next_versions(tx, leaderboards)
    key = await value(tx, "SELECT ranking_key FROM players WHERE id = ?", player)
    rows = [(name, version, key) for name, version in zip(leaderboards, versions, strict=True) if name not in packed]
    await with_values(tx, "INSERT INTO removed_standings VALUES {rows}", rows)
    tx.touch(player_topic(player))


async def _next_versions(tx: Tx, leaderboards: Sequence[str]) -> tuple[list[int], set[str]]:
    """One for each mention of a leaderboard; and those of them that are packed."""
    sql = """
        INSERT INTO leaderboards (name, version) VALUES {rows}
        ON CONFLICT (name) DO UPDATE SET version = leaderboards.version + excluded.version
        RETURNING name, version, packed"""
    taken = Counter(leaderboards)
    rows = await with_values(tx, sql, list(taken.items()))
    versions = {name: count(last - taken[name] + 1) for name, last, _ in rows}
    for name in taken:
        tx.touch(leaderboard_topic(name))
    return [next(versions[name]) for name in leaderboards], {name for name, _, packed in rows if packed}
