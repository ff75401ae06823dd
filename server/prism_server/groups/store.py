"""Groups, their members, and those who were removed from them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from prism_protocol import Player
from prism_server.groups import limits
from prism_server.groups.rules import Group, Member, Season, Totals
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader, Row, first, rows_for, with_values
from prism_server.platform.database.transaction import Tx
from prism_server.players.store import player_topic

_GROUP = """
    g.code, g.link, g.name, g.owner,
    (SELECT COUNT(*) FROM group_members c JOIN players p ON p.id = c.player WHERE c.code = g.code AND p.banned = 0),
    g.first_day, g.last_day"""
_MEMBER = "m.code, p.id, p.name, p.bot, p.banned, p.private, m.joined_at, m.displaced_at"

# Of a row of `players`: they own, or have named, a group that somebody else is in.
_FOR_OTHERS = """EXISTS (
    SELECT 1 FROM friend_groups g JOIN group_members m ON m.code = g.code
    WHERE g.{} = players.id AND m.player <> players.id)"""
OWNS_FOR_OTHERS, NAMED_FOR_OTHERS = _FOR_OTHERS.format("owner"), _FOR_OTHERS.format("named_by")


class Membership(NamedTuple):
    """One of a player's groups, and since when."""

    group: Group
    joined_at: int | None


def group_topic(code: str) -> str:
    """Touched when the group, its members or its removals change."""
    return "group:" + code


def _group(row: Row) -> Group:
    code, link, name, owner, members, first_day, last_day = row
    return Group(code, link, name, owner, members, Season(first_day, last_day) if first_day else None)


async def create(tx: Tx, code: str, link: str, name: str, owner: str) -> None:
    sql = "INSERT INTO friend_groups (code, link, name, owner, named_by) VALUES (?,?,?,?,?)"
    await tx.rows(sql, code, link, name, owner, owner)


async def by_link(db: Reader, typed_link: str) -> Group | None:
    """By the protocol's `group`, however it was typed."""
    row = await first(db, f"SELECT {_GROUP} FROM friend_groups g WHERE g.link = ?", ids.as_typed(typed_link))
    return None if row is None else _group(row)


async def by_code(db: Reader, code: str) -> Group | None:
    """By its permanent key."""
    rows = await db.look_up(f"SELECT {_GROUP} FROM friend_groups g WHERE g.code IN ({{keys}})", [code])
    return _group(rows[0]) if rows else None


async def update(tx: Tx, group: Group) -> None:
    sql = "UPDATE friend_groups SET link = ?, owner = ?, first_day = ?, last_day = ? WHERE code = ?"
    await tx.rows(sql, group.link, group.owner, *(group.season or (None, None)), group.code)
    tx.touch(group_topic(group.code))


async def rename(tx: Tx, names: Mapping[str, str], by: str | None) -> None:
    """The names are by code."""
    sql = "UPDATE friend_groups SET name = column2, named_by = column3 FROM (VALUES {rows}) new WHERE code = column1"
    await with_values(tx, sql, [(code, name, by) for code, name in names.items()])
    touch(tx, names)


async def set_owners(tx: Tx, owners: Mapping[str, str | None]) -> None:
    """By code."""
    sql = "UPDATE friend_groups SET owner = column2 FROM (VALUES {rows}) new WHERE code = column1"
    await with_values(tx, sql, list(owners.items()))
    touch(tx, owners)


def touch(tx: Tx, codes: Iterable[str]) -> None:
    for code in codes:
        tx.touch(group_topic(code))


async def named_by(db: Reader, player: str) -> list[str]:
    return [row[0] for row in await db.rows("SELECT code FROM friend_groups WHERE named_by = ?", player)]


async def set_displaced(tx: Tx, members: Sequence[tuple[str, str]], at: int | None) -> None:
    """Each is a group's code and a player."""
    sql = """
        UPDATE group_members SET displaced_at = CAST(column3 AS BIGINT) FROM (VALUES {rows}) displaced
        WHERE code = column1 AND player = column2"""
    await with_values(tx, sql, [(*member, at) for member in members])


async def delete_if_empty(tx: Tx, codes: Sequence[str]) -> None:
    sql = """
        DELETE FROM friend_groups WHERE NOT EXISTS (SELECT 1 FROM group_members m WHERE m.code = friend_groups.code)
        AND code IN ({keys})"""
    await rows_for(tx, sql, codes)


async def of_player(db: Reader, player: str) -> list[Membership]:
    sql = f"""
        SELECT m.player, m.joined_at, {_GROUP} FROM friend_groups g JOIN group_members m ON m.code = g.code
        WHERE m.player IN ({{keys}}) ORDER BY g.name, g.code"""
    return [Membership(_group(row[2:]), row[1]) for row in await db.look_up(sql, [player])]


async def is_member(db: Reader, code: str, player: str) -> bool:
    return await first(db, "SELECT 1 FROM group_members WHERE code = ? AND player = ?", code, player) is not None


async def members(db: Reader, code: str) -> list[Member]:
    """By name, with those who are banned."""
    sql = f"""
        SELECT {_MEMBER} FROM group_members m JOIN players p ON p.id = m.player
        WHERE m.code IN ({{keys}}) ORDER BY p.name_key"""
    return list(map(_member, await db.look_up(sql, [code])))


async def possible_owners(db: Reader, codes: Sequence[str]) -> dict[str, list[Member]]:
    """Of the members of each group that has any: the owner, those who lost it to a ban, and the longest-standing."""
    sql = f"""
        SELECT {_MEMBER} FROM (
            SELECT m.*, ROW_NUMBER() OVER (PARTITION BY code ORDER BY banned, COALESCE(joined_at, 0), player) AS place
            FROM group_members m JOIN players ON id = player WHERE code IN ({{keys}})
        ) m JOIN players p ON p.id = m.player JOIN friend_groups g ON g.code = m.code
        WHERE m.displaced_at IS NOT NULL OR m.player = g.owner OR m.place = 1"""
    found: dict[str, list[Member]] = {}
    for row in await rows_for(db, sql, codes):
        found.setdefault(row[0], []).append(_member(row))
    return found


def _member(row: Row) -> Member:
    _, player, name, bot, banned, private, *times = row
    return Member(Player(player, name, bool(bot)), bool(banned), bool(private), *times)


async def add_member(tx: Tx, code: str, player: str, now: int) -> None:
    await tx.rows("INSERT INTO group_members (code, player, joined_at) VALUES (?,?,?)", code, player, now)
    tx.touch(group_topic(code))
    tx.touch(player_topic(player))


async def delete_member(tx: Tx, codes: Sequence[str], player: str) -> list[str]:
    """Gives the groups in which they were."""
    sql = "DELETE FROM group_members WHERE player = ? AND code IN ({keys}) RETURNING code"
    if left := [row[0] for row in await rows_for(tx, sql, codes, player)]:
        touch(tx, left)
        tx.touch(player_topic(player))
    return left


async def add_removal(tx: Tx, code: str, player: str, now: int) -> None:
    make_room = """
        DELETE FROM group_removals WHERE code = ? AND player NOT IN (
            SELECT player FROM group_removals WHERE code = ? ORDER BY removed_at DESC LIMIT ?)"""
    await tx.rows(make_room, code, code, limits.REMOVALS_PER_GROUP - 1)
    await tx.rows("INSERT INTO group_removals VALUES (?,?,?)", code, player, now)


async def delete_removal(tx: Tx, code: str, player: str) -> None:
    await tx.rows("DELETE FROM group_removals WHERE code = ? AND player = ?", code, player)
    tx.touch(group_topic(code))


async def was_removed(db: Reader, code: str, player: str) -> bool:
    return await first(db, "SELECT 1 FROM group_removals WHERE code = ? AND player = ?", code, player) is not None


async def removed_from(db: Reader, code: str) -> list[Player]:
    """The latest first, without those who are banned."""
    sql = """
        SELECT p.id, p.name FROM group_removals r JOIN players p ON p.id = r.player
        WHERE r.code = ? AND p.banned = 0 ORDER BY r.removed_at DESC, p.name_key"""
    return [Player(*row) for row in await db.rows(sql, code)]


async def removals_of(db: Reader, player: str) -> dict[str, int]:
    """By the code of each group that removed them, when it did."""
    rows = await db.rows("SELECT code, removed_at FROM group_removals WHERE player = ? ORDER BY removed_at", player)
    return {row[0]: row[1] for row in rows}


async def totals(db: Reader, players: Sequence[str], season: Season) -> dict[str, Totals]:
    """By player, for those who have a ranked result in the season."""
    sql = """
        SELECT r.player, COUNT(*), SUM(CASE WHEN r.moves = r.par AND r.hints = 0 THEN 1 ELSE 0 END),
               SUM(r.hints), SUM(r.moves - r.par), SUM(r.pours), SUM(r.time_ms),
               SUM(COALESCE(r.counted_ms, r.time_ms)), COUNT(h.game)
        FROM results r LEFT JOIN holds h ON h.game = r.game
        WHERE r.day BETWEEN ? AND ? AND r.removed = 0 AND r.player IN ({keys}) GROUP BY r.player"""
    # PostgreSQL's sums are decimals.
    return {player: Totals(*map(int, sums)) for player, *sums in await rows_for(db, sql, players, *season)}
