"""Rushes, and which games are their boards."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from prism_server.games import store as game_store
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader, Row, with_values
from prism_server.platform.database.transaction import Tx
from prism_server.platform.outages import TimeMoved
from prism_server.players.store import is_erased
from prism_server.rush.rules import Board, Run

_STORED = Run._fields[:-1]
_RUN = ", ".join(f"r.{column}" for column in _STORED) + ", (SELECT reason FROM holds WHERE game = r.id)"
_IS_UNMARKED = "r.finished = 1 AND r.removed = 0 AND NOT EXISTS (SELECT 1 FROM holds WHERE game = r.id)"
REMOVED = "SELECT player, id AS game, ends_at AS finished_at FROM rushes WHERE removed = 1"


class Place(NamedTuple):
    """Where a game is in its Rush, and the game that came after it."""

    run: Run
    board: int
    next_game: str | None


class Pace(NamedTuple):
    """The moves and pours of a whole Rush, and the wait before each of its actions."""

    moves: int
    pours: int
    pauses_ms: list[int]


def rush_topic(player: str) -> str:
    """As with `player_topic`, the journal must not hold the id."""
    return "rush:" + ids.fingerprint(player)


async def save(tx: Tx, runs: Sequence[Run]) -> None:
    changing = ", ".join(f"{column} = excluded.{column}" for column in ("ends_at", *_STORED[_STORED.index("game") :]))
    sql = f"INSERT INTO rushes VALUES {{rows}} ON CONFLICT (id) DO UPDATE SET {changing}"
    await with_values(tx, sql, [run[:-1] for run in runs])
    for run in runs:
        tx.touch(rush_topic(run.player))


async def save_boards(tx: Tx, rows: Sequence[tuple[str, str, int, int, int]]) -> None:
    """Each is a game, its Rush, its number there, its points and its mistakes."""
    sql = """
        INSERT INTO rush_boards VALUES {rows}
        ON CONFLICT (game) DO UPDATE SET points = excluded.points, mistakes = excluded.mistakes"""
    await with_values(tx, sql, rows)


async def set_best_to_beat(tx: Tx, player: str, best: int) -> None:
    await tx.rows("UPDATE rushes SET best_before = ? WHERE player = ? AND finished = 0", best, player)


async def latest(db: Reader, players: Sequence[str]) -> dict[str, Run]:
    sql = f"""
        SELECT p.id, {_RUN} FROM players p
        JOIN rushes r ON r.player = p.id AND r.number = (SELECT MAX(number) FROM rushes WHERE player = p.id)
        WHERE p.id IN ({{keys}})"""
    return {row[0]: Run(*row[1:]) for row in await db.look_up(sql, players)}


async def places(db: Reader, game_ids: Sequence[str]) -> dict[str, Place]:
    sql = f"""
        SELECT b.game, b.number, (SELECT game FROM rush_boards WHERE rush = b.rush AND number = b.number + 1), {_RUN}
        FROM rush_boards b JOIN rushes r ON r.id = b.rush
        WHERE NOT {is_erased("r.player")} AND b.game IN ({{keys}})"""
    return {row[0]: Place(Run(*row[3:]), row[1], row[2]) for row in await db.look_up(sql, game_ids)}


async def find(db: Reader, game_id: str) -> Run | None:
    """By any of its games."""
    place = (await places(db, [game_id])).get(game_id)
    return None if place is None else place.run


async def boards_of(db: Reader, run_ids: Sequence[str]) -> dict[str, list[Board]]:
    sql = """
        SELECT b.rush, b.game, g.deal, g.par, g.started_at, b.points, b.mistakes, g.finished
        FROM rush_boards b JOIN games g ON g.id = b.game WHERE b.rush IN ({keys}) ORDER BY b.rush, b.number"""
    found: dict[str, list[Board]] = {run_id: [] for run_id in run_ids}
    for row in await db.look_up(sql, run_ids):
        found[row[0]].append(Board(*row[1:])._replace(sorted=bool(row[-1])))
    return found


async def paces(db: Reader, boards: dict[str, list[Board]]) -> dict[str, Pace]:
    times = {board.game: [board.started_at] for of_run in boards.values() for board in of_run}
    moves, pours = dict.fromkeys(times, 0), dict.fromkeys(times, 0)
    async for page in game_store.log_pages(db, list(times)):
        for game_id, actions in page.items():
            for action in (each for each in actions if each.kind != "end"):
                times[game_id].append(action.at)
                pours[game_id] += action.kind == "pour"
                moves[game_id] = 0 if action.kind == "reset" else moves[game_id] + (1 if action.kind == "pour" else -1)
    return {
        run_id: Pace(
            sum(moves[board.game] for board in of_run),
            sum(pours[board.game] for board in of_run),
            [later - earlier for board in of_run for earlier, later in pairwise(times[board.game])],
        )
        for run_id, of_run in boards.items()
    }


async def overdue(db: Reader, now: int) -> list[str]:
    """The players."""
    return [row[0] for row in await db.rows("SELECT player FROM rushes WHERE finished = 0 AND ends_at <= ?", now)]


async def move_deadlines(tx: Tx, moved: TimeMoved) -> None:
    sql = """
        UPDATE rushes SET ends_at = ends_at + ?, started_at = started_at + ?, outage_ms = outage_ms + ?
        WHERE finished = 0 RETURNING player, game"""
    for player, game_id in await tx.rows(sql, moved.ms, moved.step_ms, moved.outage_ms):
        tx.touch(rush_topic(player))
        tx.touch(game_store.game_topic(game_id))


async def bests(db: Reader, players: Sequence[str], *, of_bots: bool = True) -> dict[str, int]:
    """Each player's best score that is neither held nor removed, or 0."""
    sql = f"""
        SELECT p.id, (SELECT score FROM rushes r WHERE r.player = p.id AND {_IS_UNMARKED} ORDER BY score DESC LIMIT 1)
        FROM players p WHERE p.bot <= ? AND p.id IN ({{keys}})"""
    return dict.fromkeys(players, 0) | {row[0]: row[1] or 0 for row in await db.look_up(sql, players, int(of_bots))}


async def scores(db: Reader, player: str, after: str, limit: int) -> Sequence[Row]:
    """The id, day and score of the next Rushes. One that is running, held or removed has a score of 0."""
    sql = f"""
        SELECT id, day, CASE WHEN {_IS_UNMARKED} THEN score ELSE 0 END FROM rushes r
        WHERE player = ? AND id > ? ORDER BY id LIMIT ?"""
    return await db.rows(sql, player, after, limit)


async def ranked(db: Reader, player: str, before: str | None = None, limit: int = 2**31 - 1) -> list[Run]:
    """Newest first, marked ones too."""
    # As a product, or SQLite would read them all by the index of scores, and then sort them.
    sql = f"""
        SELECT {_RUN} FROM rushes r WHERE player = ? {"" if before is None else "AND id < ?"}
        AND finished * score > 0 ORDER BY id DESC LIMIT ?"""
    return [Run(*row) for row in await db.rows(sql, player, *([] if before is None else [before]), limit)]


async def best_ranked(db: Reader, player: str, day: str | None = None) -> list[Run]:
    """The one, if any, that stands for the player on the leaderboard of a day or of all time."""
    sql = f"""
        SELECT {_RUN} FROM rushes r WHERE player = ? AND day = COALESCE(?, day)
        AND finished = 1 AND score > 0 AND removed = 0
        ORDER BY EXISTS (SELECT 1 FROM holds WHERE game = r.id), score DESC, mistakes, ends_at, id LIMIT 1"""
    return [Run(*row) for row in await db.rows(sql, player, day)]


async def held_for_timing(db: Reader, limit: int) -> list[tuple[str, Run]]:
    """The latest first, with their players' names."""
    sql = f"""
        SELECT p.name, {_RUN} FROM holds h JOIN rushes r ON r.id = h.game JOIN players p ON p.id = r.player
        WHERE h.reason <> 'moderator' AND r.removed = 0 AND p.banned = 0 ORDER BY r.ends_at DESC LIMIT ?"""
    return [(name, Run(*row)) for name, *row in await db.rows(sql, limit)]


async def delete_running(tx: Tx, player: str, _now: int) -> None:
    await tx.rows("DELETE FROM rushes WHERE finished = 0 AND player = ?", player)
