"""Games, their logs and their finished runs."""

from collections.abc import Awaitable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from prism_protocol import Player, Refusal
from prism_protocol.fields import GameKind, Size
from prism_server.games.hooks import Start, Win
from prism_server.games.rules import Action, Deal, Game, GameInfo, Header
from prism_server.platform import ids
from prism_server.platform.database.database import Database
from prism_server.platform.database.engine import Reader, chunks, first, insert_rows, value
from prism_server.platform.database.transaction import Tx

_GAMES_PER_QUERY = 500


class PastGame(NamedTuple):
    """A game, with the figures of its first finish if it has one."""

    id: str
    kind: GameKind
    size: Size | None
    day: str | None
    race: str | None
    par: int
    started_at: int
    moves: int | None
    pours: int | None
    hints: int | None
    time_ms: int | None
    deal: str


class SizeTotals(NamedTuple):
    """Over a player's boards of one size. The times are of unseen boards, unless there are none: it is `untimed`."""

    size: Size
    finished: int
    on_par: int
    best_over_par: int
    best_time_ms: int
    mean_time_ms: int
    untimed: bool


def game_topic(game_id: str) -> str:
    """The one kind of topic whose messages have a payload: an action."""
    return "game:" + game_id


async def insert(tx: Tx, starts: Sequence[Start]) -> None:
    sql = "INSERT INTO games (id, player, kind, deal, par, size, day, race, started_at, first_look) VALUES {rows}"
    rows = [
        (info.id, info.player, info.kind, *info.deal, info.race, info.started_at, int(first_look))
        for info, first_look in starts
    ]
    await insert_rows(tx, sql, rows)


async def header(db: Reader, game_id: str) -> Header:
    sql = """
        SELECT g.player, g.kind, g.deal, g.par, g.size, g.day, g.race, g.started_at,
               p.name, p.private + p.banned, f.share
        FROM games g JOIN players p ON p.id = g.player LEFT JOIN finishes f ON f.game = g.id AND f.run = 0
        WHERE g.id = ?"""
    if (row := await first(db, sql, game_id)) is None:
        raise Refusal.NO_SUCH_GAME.error()
    player, kind, tubes, par, size, day, race, started_at, name, private, share = row
    info = GameInfo(game_id, player, kind, Deal(tubes, par, size, day), race, started_at)
    return Header(info, Player(player, name), bool(private), share)


async def replayed(db: Reader, game_id: str) -> Game:
    return Game((await header(db, game_id)).info, await log_of(db, game_id))


async def set_race(tx: Tx, game_id: str, race: str) -> None:
    await tx.rows("UPDATE games SET race = ? WHERE id = ?", race, game_id)


async def mark_finished(tx: Tx, game_id: str) -> tuple[str | None, bool]:
    """Give the game's race, and whether its player had never seen the deal before."""
    ((race, first_look),) = await tx.rows(
        "UPDATE games SET finished = 1 WHERE id = ? RETURNING race, first_look", game_id
    )
    return race, bool(first_look)


async def has_played(db: Reader, player: str, tubes: str) -> bool:
    return bool(await db.rows("SELECT 1 FROM games WHERE player = ? AND deal = ? LIMIT 1", player, tubes))


async def open_practice(db: Reader, player: str, since: int) -> int:
    sql = "SELECT COUNT(*) FROM games WHERE player = ? AND id >= ? AND kind = 'practice' AND finished = 0"
    return int(await value(db, sql, player, ids.timed_id_floor(since)))


async def delete_abandoned_practice(tx: Tx, before: int, limit: int) -> list[str]:
    """Delete unfinished practice games untouched since `before`, and give their players."""
    sql = """
        DELETE FROM games WHERE id IN (
            SELECT id FROM games g WHERE finished = 0 AND kind = 'practice' AND started_at < ?
            AND NOT EXISTS (SELECT 1 FROM actions WHERE game = g.id AND at >= ?) LIMIT ?
        ) RETURNING player"""
    return [row[0] for row in await tx.rows(sql, before, before, limit)]


async def last_played(db: Reader, player: str) -> tuple[str, int] | None:
    """The game in which the player acted last, and when. Boards that they supplied are left out."""
    sql = """
        SELECT id, COALESCE((SELECT at FROM actions WHERE game = g.id ORDER BY seq DESC LIMIT 1), started_at) AS latest
        FROM (SELECT id, size, started_at FROM games WHERE player = ? ORDER BY id DESC LIMIT 20) g
        WHERE size IS NOT NULL ORDER BY latest DESC LIMIT 1"""
    row = await first(db, sql, player)
    return None if row is None else (row[0], row[1])


async def history(db: Reader, player: str, before: str | None, limit: int) -> list[PastGame]:
    """Newest first."""
    sql = f"""
        SELECT g.id, g.kind, g.size, g.day, g.race, g.par, g.started_at, f.moves, f.pours, f.hints, f.time_ms, g.deal
        FROM games g LEFT JOIN finishes f ON f.game = g.id AND f.run = 0
        WHERE g.player = ? {"" if before is None else "AND g.id < ?"} ORDER BY g.id DESC LIMIT ?"""
    return [PastGame(*row) for row in await db.rows(sql, player, *([] if before is None else [before]), limit)]


def append_action(db: Database, game_id: str, action: Action) -> Awaitable[bool]:
    """False if its number is taken, which is how two writers to one game are settled, or if the game is gone."""
    return db.append("actions", (game_id, *action))


async def insert_actions(tx: Tx, batch: Sequence[tuple[str, Action]]) -> set[str]:
    """Give the games in which the number was already taken."""
    sql = "INSERT INTO actions VALUES {rows} ON CONFLICT DO NOTHING RETURNING game"
    stored = await insert_rows(tx, sql, [(game_id, *action) for game_id, action in batch])
    return {game_id for game_id, _ in batch} - {row[0] for row in stored}


async def log_of(db: Reader, game_id: str, after: int = 0) -> list[Action]:
    sql = "SELECT seq, kind, src, dst, remaining, at FROM actions WHERE game = ? AND seq > ? ORDER BY seq"
    return [Action(*row) for row in await db.rows(sql, game_id, after)]


async def with_later_actions(db: Reader, seqs: Mapping[str, int]) -> list[str]:
    """The games whose logs are longer than given. Asked this way, the usual answer has no rows to carry."""
    found: list[str] = []
    for chunk in chunks(list(seqs.items()), _GAMES_PER_QUERY):
        known = ",".join(["(CAST(? AS TEXT), CAST(? AS BIGINT))"] * len(chunk))
        sql = f"""
            WITH known (game, seq) AS (VALUES {known})
            SELECT game FROM known
            WHERE EXISTS (SELECT 1 FROM actions a WHERE a.game = known.game AND a.seq > known.seq)"""
        found += [row[0] for row in await db.rows(sql, *chain.from_iterable(chunk))]
    return found


async def insert_finishes(tx: Tx, wins: Sequence[Win]) -> None:
    rows = []
    for win in wins:
        info, deal, finish = win.info, win.info.deal, win.finish
        figures = finish.moves, finish.pours, finish.hints, finish.time_ms, finish.at
        rows.append(
            (info.id, finish.run, info.player, deal.size, deal.day, deal.par, *figures, win.share, win.ghost_pool)
        )
    await insert_rows(tx, "INSERT INTO finishes VALUES {rows}", rows)


async def first_finish(db: Reader, game_id: str) -> tuple[int, int] | None:
    """Moves and time."""
    row = await first(db, "SELECT moves, time_ms FROM finishes WHERE game = ? AND run = 0", game_id)
    return None if row is None else (row[0], row[1])


async def leave_ghost_pool(tx: Tx, game_id: str) -> None:
    await tx.rows("UPDATE finishes SET ghost_pool = NULL WHERE game = ?", game_id)


async def totals_by_size(db: Reader, player: str) -> list[SizeTotals]:
    sql = """
        SELECT size, COUNT(DISTINCT deal), COUNT(DISTINCT CASE WHEN over_par = 0 AND hints = 0 THEN deal END),
               MIN(over_par), COALESCE(MIN(unseen_ms), MIN(time_ms)), COALESCE(AVG(unseen_ms), AVG(time_ms)),
               COUNT(unseen_ms)
        FROM (
            SELECT f.size, g.deal, f.moves - f.par AS over_par, f.hints, f.time_ms,
                   CASE WHEN g.first_look = 1 AND f.run = 0 THEN f.time_ms END AS unseen_ms
            FROM finishes f JOIN games g ON g.id = f.game WHERE f.player = ? AND f.size IS NOT NULL
        ) runs GROUP BY size"""
    return [
        SizeTotals(size, boards, on_par, best, fastest, int(mean), untimed=not timed)
        for size, boards, on_par, best, fastest, mean, timed in await db.rows(sql, player)
    ]
