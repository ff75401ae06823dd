"""Groups and their members."""

from typing import NamedTuple

from prism_server.platform.database.engine import Reader, first
from prism_server.platform.database.transaction import Tx
from prism_server.players.store import player_topic

_GROUPS = "SELECT g.code, g.name, (SELECT COUNT(*) FROM group_members WHERE code = g.code) FROM friend_groups g"


class Group(NamedTuple):
    """A group, and how many members it has."""

    code: str
    name: str
    members: int


def group_topic(code: str) -> str:
    return "group:" + code


async def create(tx: Tx, code: str, name: str) -> None:
    await tx.rows("INSERT INTO friend_groups VALUES (?,?)", code, name)


async def find(db: Reader, code: str) -> Group | None:
    row = await first(db, f"{_GROUPS} WHERE g.code = ?", code)
    return None if row is None else Group(*row)


async def of_player(db: Reader, player: str) -> list[Group]:
    sql = f"{_GROUPS} JOIN group_members m ON m.code = g.code WHERE m.player = ? ORDER BY g.name, g.code"
    return [Group(*row) for row in await db.rows(sql, player)]


async def members(db: Reader, code: str) -> list[str]:
    return [row[1] for row in await db.look_up("SELECT code, player FROM group_members WHERE code IN ({keys})", [code])]


async def add(tx: Tx, code: str, player: str) -> None:
    await tx.rows("INSERT INTO group_members VALUES (?,?)", code, player)
    tx.touch(group_topic(code))
    tx.touch(player_topic(player))


async def remove(tx: Tx, code: str, player: str) -> None:
    """The last member to leave takes the group with them."""
    if not await tx.rows("DELETE FROM group_members WHERE code = ? AND player = ? RETURNING code", code, player):
        return
    if not await members(tx, code):
        await tx.rows("DELETE FROM friend_groups WHERE code = ?", code)
    tx.touch(group_topic(code))
    tx.touch(player_topic(player))
