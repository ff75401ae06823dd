"""Private groups of friends."""

from prism_protocol import replies
from prism_server import topics
from prism_server.storage.engine import Reader, first
from prism_server.storage.transaction import Tx

_GROUP = "SELECT g.code, g.name, (SELECT COUNT(*) FROM group_members WHERE code = g.code) FROM friend_groups g"


async def create(tx: Tx, code: str, name: str) -> None:
    await tx.rows("INSERT INTO friend_groups VALUES (?,?)", code, name)


async def find(db: Reader, code: str) -> replies.Group | None:
    row = await first(db, f"{_GROUP} WHERE g.code = ?", code)
    return None if row is None else replies.Group(*row)


async def of_player(db: Reader, player: str) -> list[replies.Group]:
    sql = f"{_GROUP} JOIN group_members m ON m.code = g.code WHERE m.player = ? ORDER BY g.name, g.code"
    return [replies.Group(*row) for row in await db.rows(sql, player)]


async def members(db: Reader, code: str) -> list[str]:
    return [row[0] for row in await db.rows("SELECT player FROM group_members WHERE code = ?", code)]


async def add(tx: Tx, code: str, player: str) -> None:
    await tx.rows("INSERT INTO group_members VALUES (?,?)", code, player)
    tx.touch(topics.ALL_BOARDS)


async def remove(tx: Tx, code: str, player: str) -> None:
    """The last member to leave takes the group with them."""
    if not await tx.rows("DELETE FROM group_members WHERE code = ? AND player = ? RETURNING code", code, player):
        return
    if not await members(tx, code):
        await tx.rows("DELETE FROM friend_groups WHERE code = ?", code)
    tx.touch(topics.ALL_BOARDS)
