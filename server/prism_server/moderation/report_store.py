"""Reports, and the queue that the open ones make."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_server.moderation.rules import Report
from prism_server.platform.database.engine import Reader, value, with_values
from prism_server.platform.database.slices import Rows
from prism_server.platform.database.transaction import Tx
from prism_server.players.store import is_erased, player_topic

_COLUMNS = ", ".join(Report._fields)
# Without those by or about an erased player.
_REPORTS = f"(SELECT * FROM reports a WHERE NOT {is_erased('a.player')} AND NOT {is_erased('a.reporter')}) r"
ROWS_OF_A_PLAYER = [Rows("reports", f"{column}, at", f"{column} = ?") for column in ("player", "reporter")]
# A ban or a declaration takes cases out of the queue without closing them, so they are back if the ban is undone.
_CASES = f"""
    FROM {_REPORTS} JOIN players p ON p.id = r.player
    WHERE r.closed_by IS NULL AND p.banned = 0 AND p.moderator <= ? AND (
        p.bot = 0 OR r.cause = 'report'
        OR r.cause = 'appeal' AND r.game IN (SELECT game FROM results WHERE player = r.player AND removed = 1))
    GROUP BY r.player, r.game"""
_SUBJECT = "player = ? AND COALESCE(game, '') = ?"


class Case(NamedTuple):
    """A name or a result that has open reports."""

    player: str
    game: str | None
    reports: int


async def add(tx: Tx, reports: Sequence[Report]) -> None:
    await with_values(tx, f"INSERT INTO reports ({_COLUMNS}) VALUES {{rows}}", reports)


async def is_repeat(db: Reader, report: Report) -> bool:
    """Only of one that still waits. What was dealt with may have come back."""
    sql = f"SELECT 1 FROM reports WHERE {_SUBJECT} AND reporter = ? AND COALESCE(name, '') = ? AND closed_by IS NULL"
    return bool(await db.rows(sql, report.player, report.game or "", report.reporter, report.name or ""))


async def count_made(db: Reader, reporter: str, since: int) -> int:
    sql = "SELECT COUNT(*) FROM reports WHERE reporter = ? AND at >= ? AND cause = 'report'"
    return int(await value(db, sql, reporter, since))


async def appeals_of(db: Reader, player: str) -> list[Report]:
    sql = f"SELECT {_COLUMNS} FROM {_REPORTS} WHERE reporter = ? AND cause = 'appeal'"
    return [Report(*row) for row in await db.rows(sql, player)]


async def count_cases(db: Reader, *, of_moderators: bool) -> int:
    return int(await value(db, f"SELECT COUNT(*) FROM (SELECT 1 AS one {_CASES}) cases", int(of_moderators)))


async def cases(db: Reader, offset: int, limit: int, *, of_moderators: bool) -> list[Case]:
    """Those whose player waits for an answer come first, then the most reported, then the newest."""
    sql = f"""
        SELECT r.player, r.game, COUNT(*) {_CASES}
        ORDER BY COUNT(CASE WHEN r.cause = 'appeal' THEN 1 END) DESC, COUNT(DISTINCT r.reporter) DESC,
            MAX(r.at) DESC, r.player, r.game LIMIT ? OFFSET ?"""
    return [Case(*row) for row in await db.rows(sql, int(of_moderators), limit, offset)]


async def open_about(db: Reader, player: str, game: str | None, limit: int) -> list[Report]:
    """An appeal first, and then the oldest."""
    sql = f"""
        SELECT {_COLUMNS} FROM {_REPORTS} WHERE {_SUBJECT} AND closed_by IS NULL
        ORDER BY cause <> 'appeal', at LIMIT ?"""
    return [Report(*row) for row in await db.rows(sql, player, game or "", limit)]


async def close(tx: Tx, player: str, game: str | None, entry: str) -> bool:
    """False if none was open."""
    sql = f"UPDATE reports SET closed_by = ? WHERE {_SUBJECT} AND closed_by IS NULL RETURNING 1"
    tx.touch(player_topic(player))
    return bool(await tx.rows(sql, entry, player, game or ""))


async def close_appeals(tx: Tx, player: str, game: str, entry: str) -> None:
    sql = f"UPDATE reports SET closed_by = ? WHERE {_SUBJECT} AND cause = 'appeal' AND closed_by IS NULL"
    await tx.rows(sql, entry, player, game)


async def reopen(tx: Tx, player: str, entry: str) -> None:
    await tx.rows("UPDATE reports SET closed_by = NULL WHERE player = ? AND closed_by = ?", player, entry)
    tx.touch(player_topic(player))


async def by_or_about(db: Reader, player: str, limit: int) -> list[Report]:
    sql = f"SELECT {_COLUMNS} FROM {_REPORTS} WHERE player = ? OR reporter = ? ORDER BY at DESC LIMIT ?"
    return [Report(*row) for row in await db.rows(sql, player, player, limit)]
