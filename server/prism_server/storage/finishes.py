"""Every finished run, and the ranked results among them."""

from dataclasses import astuple

from prism_protocol import replies
from prism_server.logic.game import Departure, Finish, GameInfo
from prism_server.logic.ranking import Result
from prism_server.storage.engine import Reader, first
from prism_server.storage.transaction import Tx
from prism_solver import format_board, parse_board

_RESULT = "r.day, r.player, r.game, r.par, r.moves, r.pours, r.hints, r.time_ms, r.serial"


async def insert(tx: Tx, info: GameInfo, finish: Finish, share: str | None, ghost_pool: str | None) -> None:
    deal = info.deal
    figures = finish.moves, finish.pours, finish.hints, finish.time_ms, finish.at
    row = info.id, finish.run, info.player, deal.size, deal.day, deal.par, *figures, share, ghost_pool
    await tx.rows("INSERT INTO finishes VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)", *row)
    await tx.rows("UPDATE players SET has_finished = 1 WHERE id = ? AND has_finished = 0", info.player)


async def first_finish(db: Reader, game_id: str) -> tuple[int, int] | None:
    """Moves and time."""
    row = await first(db, "SELECT moves, time_ms FROM finishes WHERE game = ? AND run = 0", game_id)
    return None if row is None else (row[0], row[1])


async def ghosts(db: Reader, pool: str, player: str, *, unplayed: bool) -> list[str]:
    """Recent first attempts by others; `pool` is a day or a size. `unplayed` leaves out deals that `player` knows."""
    sql = """
        SELECT f.game FROM finishes f JOIN players p ON p.id = f.player JOIN games g ON g.id = f.game
        WHERE f.ghost_pool = ? AND f.player <> ? AND p.private = 0 AND p.banned = 0
          AND (? = 0 OR g.deal NOT IN (SELECT deal FROM games WHERE player = ?))
        ORDER BY f.finished_at DESC LIMIT 30"""
    return [row[0] for row in await db.rows(sql, pool, player, int(unplayed), player)]


async def by_size(db: Reader, player: str) -> list[replies.SizeStats]:
    sql = """
        SELECT size, COUNT(*), SUM(CASE WHEN moves = par AND hints = 0 THEN 1 ELSE 0 END), MIN(moves - par),
               MIN(time_ms), AVG(time_ms)
        FROM finishes WHERE player = ? AND size IS NOT NULL GROUP BY size"""
    return [replies.SizeStats(size, *map(int, figures)) for size, *figures in await db.rows(sql, player)]


async def by_day(db: Reader, player: str, limit: int) -> list[replies.DayStats]:
    """The latest finished dailies, oldest first, each with its best run."""
    sql = """
        SELECT d.day, d.on_par, f.par, f.moves, f.time_ms FROM (
            SELECT day, on_par, game FROM player_days WHERE player = ? AND finished_at IS NOT NULL
            ORDER BY day DESC LIMIT ?
        ) d JOIN finishes f ON f.game = d.game ORDER BY d.day, f.moves DESC, f.time_ms DESC"""
    rows = await db.rows(sql, player, limit)
    return list({day: replies.DayStats(day, bool(on_par), *best) for day, on_par, *best in rows}.values())


async def insert_result(tx: Tx, result: Result, *, flagged: bool) -> None:
    sql = (
        "INSERT INTO results (day, player, game, par, moves, pours, hints, time_ms, serial, flagged)"
        " VALUES (?,?,?,?,?,?,?,?,?,?)"
    )
    await tx.rows(sql, *astuple(result), int(flagged))


async def results_of(db: Reader, player: str, first_day: str, last_day: str) -> list[Result]:
    sql = f"SELECT {_RESULT} FROM results r WHERE player = ? AND day BETWEEN ? AND ? AND removed = 0"
    return [Result(*row) for row in await db.rows(sql, player, first_day, last_day)]


async def remove_result(tx: Tx, player: str, day: str) -> bool:
    sql = "UPDATE results SET removed = 1 WHERE player = ? AND day = ? AND removed = 0 RETURNING game"
    row = await first(tx, sql, player, day)
    if row is not None:
        await tx.rows("UPDATE finishes SET ghost_pool = NULL WHERE game = ?", row[0])
    return row is not None


async def flagged_results(db: Reader, limit: int) -> list[tuple[str, Result]]:
    sql = f"""
        SELECT p.name, {_RESULT} FROM results r JOIN players p ON p.id = r.player
        WHERE r.flagged = 1 AND r.removed = 0 AND p.banned = 0 ORDER BY r.day DESC, r.serial DESC LIMIT ?"""
    return [(name, Result(*result)) for name, *result in await db.rows(sql, limit)]


async def count_departure(tx: Tx, day: str, departure: Departure) -> None:
    sql = """
        INSERT INTO departures VALUES (?,?,?,?,?,1)
        ON CONFLICT (day, move, tubes, src, dst) DO UPDATE SET players = departures.players + 1"""
    await tx.rows(sql, day, departure.move, format_board(departure.board), *departure.pour)


async def commonest_departure(db: Reader, day: str) -> tuple[Departure, int] | None:
    sql = "SELECT move, tubes, src, dst, players FROM departures WHERE day = ? ORDER BY players DESC, move LIMIT 1"
    row = await first(db, sql, day)
    return None if row is None else (Departure(row[0], parse_board(row[1]), (row[2], row[3])), row[4])
