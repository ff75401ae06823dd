"""The log of what moderators and the operator have done."""

from prism_server.moderation.rules import Entry
from prism_server.platform.database.engine import Reader, Row, first, marks, value
from prism_server.platform.database.slices import Rows, Slice
from prism_server.platform.database.transaction import Tx
from prism_server.players.store import is_erased

_COLUMNS = ", ".join(Entry._fields)
# Without what is about an erased player, and without the notes that one wrote.
_LOG = f"""(
    SELECT serial, {_COLUMNS.replace("note", f"CASE WHEN NOT {is_erased('m.moderator')} THEN note END AS note")}
    FROM moderation_log m WHERE NOT {is_erased("m.player")}) log"""
ROWS_OF_A_PLAYER = [Rows("moderation_log", "id", "player = ?")]


def _entry(row: Row) -> Entry:
    entry = Entry(*row)
    return entry._replace(by_operator=bool(entry.by_operator), undone=bool(entry.undone))


async def add(tx: Tx, entry: Entry) -> None:
    serial = await value(tx, "SELECT COALESCE(MAX(serial), 0) + 1 FROM moderation_log")
    fields = [int(field) if isinstance(field, bool) else field for field in entry]
    await tx.rows(f"INSERT INTO moderation_log (serial, {_COLUMNS}) VALUES ({marks(1 + len(fields))})", serial, *fields)


async def find(db: Reader, entry: str) -> Entry | None:
    row = await first(db, f"SELECT {_COLUMNS} FROM {_LOG} WHERE id = ?", entry)
    return None if row is None else _entry(row)


async def mark_undone(tx: Tx, entry: str) -> None:
    await tx.rows("UPDATE moderation_log SET undone = 1 WHERE id = ?", entry)


async def is_overtaken(db: Reader, entry: Entry) -> bool:
    """Whether a later entry that still stands changed the same thing."""
    sql = f"""
        SELECT {_COLUMNS} FROM {_LOG}
        WHERE player = ? AND undone = 0 AND serial > (SELECT serial FROM moderation_log WHERE id = ?)"""
    later = map(_entry, await db.rows(sql, entry.player, entry.id))
    return any((each.aspect, each.game, each.event) == (entry.aspect, entry.game, entry.event) for each in later)


async def latest_ban(db: Reader, player: str) -> Entry | None:
    sql = f"SELECT {_COLUMNS} FROM {_LOG} WHERE player = ? AND action = 'ban' ORDER BY serial DESC LIMIT 1"
    row = await first(db, sql, player)
    return None if row is None else _entry(row)


async def clear_some(tx: Tx, moderator: str, _now: int, slice_: Slice) -> None:
    """What they did stays, without their name and their notes."""
    sql = """
        UPDATE moderation_log SET note = NULL, moderator = NULL
        WHERE id IN (SELECT id FROM moderation_log WHERE moderator = ? LIMIT ?) RETURNING 1"""
    slice_.spend(len(await tx.rows(sql, moderator, slice_.room_for())))


async def page(db: Reader, player: str | None, before: str | None, limit: int) -> list[Entry]:
    """Newest first."""
    wanted = {"player = ?": player, "serial < (SELECT serial FROM moderation_log WHERE id = ?)": before}
    given = {condition: param for condition, param in wanted.items() if param is not None}
    sql = f"SELECT {_COLUMNS} FROM {_LOG} WHERE {' AND '.join(given) or 'TRUE'} ORDER BY serial DESC LIMIT ?"
    return [_entry(row) for row in await db.rows(sql, *given.values(), limit)]


async def by_or_about(db: Reader, player: str, limit: int) -> list[Entry]:
    sql = f"SELECT {_COLUMNS} FROM {_LOG} WHERE player = ? OR moderator = ? ORDER BY serial DESC LIMIT ?"
    return [_entry(row) for row in await db.rows(sql, player, player, limit)]
