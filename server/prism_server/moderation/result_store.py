"""The results that can be reported and held: ranked dailies, first finishes in races, and modes' own."""

from itertools import pairwise
from typing import NamedTuple

from prism_protocol import Refusal
from prism_protocol.fields import GameKind
from prism_server.games import store as game_store
from prism_server.games.results import OwnResultsByKind, Result
from prism_server.platform.database.engine import Reader, first
from prism_server.players.store import is_erased

_RESULTS = f"""
    SELECT g.id, g.kind, g.player, g.day, g.race, g.started_at, f.par, f.moves, f.pours, f.time_ms, f.finished_at,
           h.reason, r.removed
    FROM games g JOIN finishes f ON f.game = g.id AND f.run = 0 LEFT JOIN holds h ON h.game = g.id
    LEFT JOIN results r ON r.player = g.player AND r.day = g.day AND r.game = g.id
    WHERE (r.game IS NOT NULL OR g.race IS NOT NULL) AND NOT {is_erased("g.player")}"""


class Removal(NamedTuple):
    """A result that a moderator has taken off the leaderboards, and since when it is held too."""

    game: str
    kind: GameKind
    day: str | None
    at: int
    note: str | None
    held_at: int | None


async def removals(db: Reader, own_results: OwnResultsByKind, player: str) -> list[Removal]:
    """One that is older than the log counts from its finish."""
    of_modes = "".join(f" UNION ALL {each.removed_sql()}" for each in own_results.values())
    sql = f"""
        SELECT r.player, r.game, g.kind, g.day, COALESCE(m.at, r.finished_at), m.note, h.at FROM (
            SELECT r.player, r.game, f.finished_at FROM results r
            JOIN finishes f ON f.game = r.game AND f.run = 0 WHERE r.removed = 1 {of_modes}
        ) r JOIN games g ON g.id = r.game LEFT JOIN holds h ON h.game = r.game
        LEFT JOIN moderation_log m ON m.serial = (
            SELECT MAX(serial) FROM moderation_log
            WHERE player = r.player AND game = r.game AND action = 'remove' AND undone = 0)
        WHERE r.player IN ({{keys}})"""
    return [Removal(*row[1:]) for row in await db.look_up(sql, [player])]


async def find(db: Reader, own_results: OwnResultsByKind, game: str) -> Result | None:
    if row := await first(db, f"{_RESULTS} AND g.id = ?", game):
        return Result(*row)
    return next(filter(None, [await each.find(db, game) for each in own_results.values()]), None)


async def exists(db: Reader, own_results: OwnResultsByKind, game: str) -> bool:
    """As `find`, without reading any log."""
    row = await first(db, f"{_RESULTS} AND g.id = ?", game)
    of_modes = [] if row else [await each.exists(db, game) for each in own_results.values()]
    return row is not None or any(of_modes)


async def load(db: Reader, own_results: OwnResultsByKind, game: str) -> Result:
    if (result := await find(db, own_results, game)) is None:
        raise Refusal.NOT_A_RESULT.error()
    return result


async def latest(db: Reader, own_results: OwnResultsByKind, player: str, limit: int) -> list[Result]:
    rows = await db.rows(f"{_RESULTS} AND g.player = ? ORDER BY g.id DESC LIMIT ?", player, limit)
    of_modes = [result for each in own_results.values() for result in await each.latest(db, player, limit)]
    return sorted([*(Result(*row) for row in rows), *of_modes], key=lambda result: result.game, reverse=True)[:limit]


async def pauses_ms(db: Reader, own_results: OwnResultsByKind, result: Result, limit: int) -> list[int]:
    if result.kind in own_results:
        return (await own_results[result.kind].pauses_ms(db, result.game))[:limit]
    first_page = (await anext(game_store.log_pages(db, [result.game]))).get(result.game, [])
    times = [action.at for action in first_page[:limit] if action.at <= result.started_at + result.time_ms]
    return [later - earlier for earlier, later in pairwise([result.started_at, *times])]


async def flagged(db: Reader, own_results: OwnResultsByKind, limit: int) -> list[tuple[str, Result]]:
    """Ranked results that are held for their timing, or wait for a look because of it; with their players' names."""
    sql = f"""
        SELECT p.name, found.* FROM ({_RESULTS} AND r.removed = 0 AND g.id IN (
            SELECT game FROM holds WHERE reason <> 'moderator'
            UNION SELECT game FROM reports WHERE closed_by IS NULL AND cause = 'flagged'
        )) found JOIN players p ON p.id = found.player WHERE p.banned = 0 ORDER BY found.finished_at DESC LIMIT ?"""
    found = [(name, Result(*result)) for name, *result in await db.rows(sql, limit)]
    found += [named for each in own_results.values() for named in await each.flagged(db, limit)]
    return sorted(found, key=lambda named: named[1].finished_at, reverse=True)[:limit]
