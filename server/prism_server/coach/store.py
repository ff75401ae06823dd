"""Ratings and open drills, the mistakes that are to return, and each game's tally."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from prism_protocol.fields import Size
from prism_server.coach import limits
from prism_server.coach.rules import KINDS, Drill, DrillState, Tally
from prism_server.games.rules import Deal
from prism_server.platform.database.engine import Reader, Row, first, marks, with_values
from prism_server.platform.database.transaction import Tx
from prism_solver.mistakes import Why

_TALLY_COLUMNS = [*KINDS, *(f"{kind}_cost" for kind in KINDS)]


class Returning(NamedTuple):
    """A position in which a player went wrong. `deal` is None if that was in a drill."""

    tubes: str
    why: Why
    due_at: int
    deal: str | None = None
    size: Size | None = None
    day: str | None = None


class FirstTry(NamedTuple):
    """A finished game on a board that was new to its player."""

    game: str
    finished_at: int
    deal: Deal


async def drill_state(db: Reader, player: str) -> DrillState:
    sql = """
        SELECT rating, answered, id, tubes, fewest, why, difficulty, src, dst, rating_change
        FROM drills WHERE player = ?"""
    if (row := await first(db, sql, player)) is None:
        return DrillState()
    rating, answered, *drill, src, dst, change = row
    return DrillState(rating, answered, Drill(*drill), None if src is None else (src, dst), change)


async def save_drill_state(tx: Tx, player: str, state: DrillState) -> None:
    assert state.drill is not None
    row = player, state.rating, state.answered, *state.drill, *(state.answer or (None, None)), state.rating_change
    await tx.rows("DELETE FROM drills WHERE player = ?", player)
    await tx.rows(f"INSERT INTO drills VALUES ({marks(len(row))})", *row)


async def returning(db: Reader, player: str) -> list[Returning]:
    """The longest due first."""
    sql = "SELECT tubes, why, due_at, deal, size, day FROM returning_mistakes WHERE player = ? ORDER BY due_at, tubes"
    return [Returning(*row) for row in await db.rows(sql, player)]


async def add_returning(tx: Tx, player: str, mistakes: Sequence[Returning]) -> None:
    """One that is there already is put off. Past the limit, the longest due are dropped."""
    sql = """
        INSERT INTO returning_mistakes (player, tubes, why, due_at, deal, size, day) VALUES {rows}
        ON CONFLICT (player, tubes) DO UPDATE SET why = excluded.why, due_at = excluded.due_at
        WHERE excluded.due_at > returning_mistakes.due_at"""
    latest = {each.tubes: each for each in sorted(mistakes, key=lambda each: each.due_at)}
    await with_values(tx, sql, [(player, *each) for each in latest.values()])
    trim = """
        DELETE FROM returning_mistakes WHERE player = ? AND tubes NOT IN (
            SELECT tubes FROM returning_mistakes WHERE player = ? ORDER BY due_at DESC, tubes LIMIT ?)"""
    await tx.rows(trim, player, player, limits.RETURNING_MISTAKES)


async def drop_returning(tx: Tx, player: str, tubes: str) -> None:
    await tx.rows("DELETE FROM returning_mistakes WHERE player = ? AND tubes = ?", player, tubes)


async def first_finishes(db: Reader, player: str, after: str, limit: int) -> Sequence[Row]:
    """The next games that have been sorted, and when they first were."""
    sql = """
        SELECT g.id, f.finished_at FROM games g JOIN finishes f ON f.game = g.id AND f.run = 0
        WHERE g.player = ? AND g.id > ? ORDER BY g.id LIMIT ?"""
    return await db.rows(sql, player, after, limit)


async def untallied(db: Reader, player: str, first_id: str, since: int, until: int, limit: int) -> list[FirstTry]:
    """Newest first. A supplied board is never a first look, so there the player's first game on it counts."""
    sql = """
        SELECT g.id, f.finished_at, g.deal, g.par, g.size, g.day FROM finishes f JOIN games g ON g.id = f.game
        WHERE g.player = ? AND g.id >= ? AND f.run = 0 AND f.finished_at BETWEEN ? AND ?
        AND g.head_start = 0 AND NOT EXISTS (SELECT 1 FROM tallies t WHERE t.game = f.game)
        AND (g.first_look = 1 OR g.size IS NULL AND g.day IS NULL AND NOT EXISTS (
            SELECT 1 FROM games e WHERE e.player = g.player AND e.id < g.id AND e.deal = g.deal))
        ORDER BY f.finished_at DESC LIMIT ?"""
    return [
        FirstTry(game, at, Deal(*deal)) for game, at, *deal in await db.rows(sql, player, first_id, since, until, limit)
    ]


async def insert_tallies(tx: Tx, tallies: Mapping[str, Tally]) -> set[str]:
    """Give the games that had none yet."""
    columns = ", ".join(_TALLY_COLUMNS)
    sql = f"INSERT INTO tallies (game, {columns}) VALUES {{rows}} ON CONFLICT DO NOTHING RETURNING game"
    rows = [(game, *each.counts, *each.costs) for game, each in tallies.items()]
    return {row[0] for row in await with_values(tx, sql, rows)}


async def tallies_by_period(
    db: Reader, player: str, first_id: str, since: int, period_ms: int
) -> dict[int, tuple[int, Tally]]:
    """The number of games and their sum, for each period that has any. The first is 0."""
    sql = f"""
        SELECT (f.finished_at - ?) / ?, COUNT(*), {", ".join(f"SUM(t.{column})" for column in _TALLY_COLUMNS)}
        FROM games g JOIN finishes f ON f.game = g.id JOIN tallies t ON t.game = g.id
        WHERE g.player = ? AND g.id >= ? AND f.run = 0 AND f.finished_at >= ? GROUP BY 1"""
    rows = [list(map(int, row)) for row in await db.rows(sql, since, period_ms, player, first_id, since)]
    return {period: (games, Tally(sums[: len(KINDS)], sums[len(KINDS) :])) for period, games, *sums in rows}
