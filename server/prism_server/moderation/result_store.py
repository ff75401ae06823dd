"""The results that can be reported and held: ranked dailies, first finishes in races, and Rushes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from prism_protocol import Refusal
from prism_protocol.fields import HoldReason
from prism_server.games import store as game_store
from prism_server.platform.database.engine import Reader, first
from prism_server.players.store import is_erased
from prism_server.rush import store as rush_store
from prism_server.rush.rules import Run

_RESULTS = f"""
    SELECT g.id, g.player, g.day, g.race, g.started_at, f.par, f.moves, f.pours, f.time_ms, f.finished_at, h.reason,
           r.removed
    FROM games g JOIN finishes f ON f.game = g.id AND f.run = 0 LEFT JOIN holds h ON h.game = g.id
    LEFT JOIN results r ON r.player = g.player AND r.day = g.day AND r.game = g.id
    WHERE (r.game IS NOT NULL OR g.race IS NOT NULL) AND NOT {is_erased("g.player")}"""


class Result(NamedTuple):
    """`removed` is None unless it is on a leaderboard. A Rush has a `score`, and its other figures are sums."""

    game: str
    player: str
    day: str | None
    race: str | None
    started_at: int
    par: int
    moves: int
    pours: int
    time_ms: int
    finished_at: int
    held: HoldReason | None
    removed: int | None
    score: int | None = None


class Removal(NamedTuple):
    """A daily or a Rush that a moderator has taken off the leaderboards, and since when it is held too."""

    game: str
    day: str | None
    at: int
    note: str | None
    held_at: int | None


async def removals(db: Reader, player: str) -> list[Removal]:
    """One that is older than the log counts from its finish. A Rush has no day."""
    sql = """
        SELECT r.player, r.game, r.day, COALESCE(m.at, r.finished_at), m.note, h.at FROM (
            SELECT r.player, r.game, r.day, f.finished_at FROM results r
            JOIN finishes f ON f.game = r.game AND f.run = 0 WHERE r.removed = 1
            UNION ALL SELECT player, id, NULL, ends_at FROM rushes WHERE removed = 1
        ) r LEFT JOIN holds h ON h.game = r.game
        LEFT JOIN moderation_log m ON m.serial = (
            SELECT MAX(serial) FROM moderation_log
            WHERE player = r.player AND game = r.game AND action = 'remove' AND undone = 0)
        WHERE r.player IN ({keys})"""
    return [Removal(*row[1:]) for row in await db.look_up(sql, [player])]


async def find(db: Reader, game: str) -> Result | None:
    """Any board of a Rush stands for the whole."""
    if row := await first(db, f"{_RESULTS} AND g.id = ?", game):
        return Result(*row)
    run = await _ranked_rush(db, game)
    return None if run is None else (await _of_rushes(db, [run]))[0]


async def exists(db: Reader, game: str) -> bool:
    """As `find`, without reading the logs of a whole Rush."""
    return bool(await first(db, f"{_RESULTS} AND g.id = ?", game) or await _ranked_rush(db, game))


async def _ranked_rush(db: Reader, game: str) -> Run | None:
    run = await rush_store.find(db, game)
    return run if run is not None and run.is_ranked else None


async def load(db: Reader, game: str) -> Result:
    if (result := await find(db, game)) is None:
        raise Refusal.NOT_A_RESULT.error()
    return result


async def latest(db: Reader, player: str, limit: int) -> list[Result]:
    rows = await db.rows(f"{_RESULTS} AND g.player = ? ORDER BY g.id DESC LIMIT ?", player, limit)
    rushes = await _of_rushes(db, await rush_store.ranked(db, player, limit=limit))
    return sorted([*(Result(*row) for row in rows), *rushes], key=lambda result: result.game, reverse=True)[:limit]


async def pauses_ms(db: Reader, result: Result, limit: int) -> list[int]:
    if result.score is not None:
        paces = await rush_store.paces(db, await rush_store.boards_of(db, [result.game]))
        return paces[result.game].pauses_ms[:limit]
    first_page = (await anext(game_store.log_pages(db, [result.game]))).get(result.game, [])
    times = [action.at for action in first_page[:limit] if action.at <= result.started_at + result.time_ms]
    return [later - earlier for earlier, later in pairwise([result.started_at, *times])]


async def flagged(db: Reader, limit: int) -> list[tuple[str, Result]]:
    """Ranked results that are held for their timing, or wait for a look because of it; with their players' names."""
    sql = f"""
        SELECT p.name, found.* FROM ({_RESULTS} AND r.removed = 0 AND g.id IN (
            SELECT game FROM holds WHERE reason <> 'moderator'
            UNION SELECT game FROM reports WHERE closed_by IS NULL AND cause = 'flagged'
        )) found JOIN players p ON p.id = found.player WHERE p.banned = 0 ORDER BY found.finished_at DESC LIMIT ?"""
    found = [(name, Result(*result)) for name, *result in await db.rows(sql, limit)]
    sql = """
        SELECT p.name, r.id FROM holds h JOIN rushes r ON r.id = h.game JOIN players p ON p.id = r.player
        WHERE h.reason <> 'moderator' AND r.removed = 0 AND p.banned = 0 ORDER BY r.ends_at DESC LIMIT ?"""
    found += [(name, await load(db, rush)) for name, rush in await db.rows(sql, limit)]
    return sorted(found, key=lambda named: named[1].finished_at, reverse=True)[:limit]


async def _of_rushes(db: Reader, runs: Sequence[Run]) -> list[Result]:
    boards = await rush_store.boards_of(db, [run.id for run in runs])
    paces, results = await rush_store.paces(db, boards), []
    for run in runs:
        par, (moves, pours, _) = sum(board.par for board in boards[run.id]), paces[run.id]
        figures = par, moves, pours, run.ends_at - run.started_at - run.outage_ms, run.ends_at
        results.append(
            Result(run.id, run.player, run.day, None, run.started_at, *figures, run.held, run.removed, run.score)
        )
    return results
