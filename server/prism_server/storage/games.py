"""Games, apart from their logs."""

from typing import NamedTuple

from prism_protocol import Player, RefusedError, replies
from prism_server import ids
from prism_server.logic.game import Deal, Game, GameInfo
from prism_server.storage import actions
from prism_server.storage.engine import Reader, first, value
from prism_server.storage.transaction import Tx


class Header(NamedTuple):
    """What is shown of a game that its log does not tell."""

    info: GameInfo
    player: Player
    private: bool = False
    revealed: bool = False
    has_result: bool = False
    share: str | None = None


def no_such_game() -> RefusedError:
    return RefusedError("not_found", "There is no such game.")


async def insert(tx: Tx, info: GameInfo, *, first_look: bool) -> None:
    sql = (
        "INSERT INTO games (id, player, kind, deal, par, size, day, race, started_at, first_look)"
        " VALUES (?,?,?,?,?,?,?,?,?,?)"
    )
    await tx.rows(sql, info.id, info.player, info.kind, *info.deal, info.race, info.started_at, int(first_look))


async def header(db: Reader, game_id: str) -> Header:
    sql = """
        SELECT g.player, g.kind, g.deal, g.par, g.size, g.day, g.race, g.started_at,
               p.name, p.private + p.banned, d.revealed, r.removed, f.share
        FROM games g JOIN players p ON p.id = g.player
        LEFT JOIN player_days d ON d.player = g.player AND d.day = g.day
        LEFT JOIN results r ON r.player = g.player AND r.day = g.day
        LEFT JOIN finishes f ON f.game = g.id AND f.run = 0
        WHERE g.id = ?"""
    row = await first(db, sql, game_id)
    if row is None:
        raise no_such_game()
    player, kind, tubes, par, size, day, race, started_at, name, private, revealed, removed, share = row
    info = GameInfo(game_id, player, kind, Deal(tubes, par, size, day), race, started_at)
    return Header(info, Player(player, name), bool(private), bool(revealed), removed == 0, share)


async def replayed(db: Reader, game_id: str) -> Game:
    return Game((await header(db, game_id)).info, await actions.log_of(db, game_id))


async def enter_race(tx: Tx, game_id: str, race: str) -> None:
    await tx.rows("UPDATE games SET race = ? WHERE id = ?", race, game_id)


async def mark_finished(tx: Tx, game_id: str) -> tuple[str | None, bool]:
    """Give the game's race, and whether its player had never seen the deal before."""
    row = await first(tx, "UPDATE games SET finished = 1 WHERE id = ? RETURNING race, first_look", game_id)
    if row is None:
        raise no_such_game()
    return row[0], bool(row[1])


async def has_played(db: Reader, player: str, tubes: str) -> bool:
    return bool(await db.rows("SELECT 1 FROM games WHERE player = ? AND deal = ? LIMIT 1", player, tubes))


async def open_practice(db: Reader, player: str, since: int) -> int:
    sql = """
        SELECT COUNT(*) FROM games WHERE player = ? AND id >= ? AND kind = 'practice' AND finished = 0"""
    return int(await value(db, sql, player, ids.game_id_floor(since)))


async def last_played(db: Reader, player: str) -> tuple[str, int] | None:
    """The listed game in which the player acted last, and when."""
    sql = """
        SELECT id, COALESCE((SELECT at FROM actions WHERE game = g.id ORDER BY seq DESC LIMIT 1), started_at) AS latest
        FROM (SELECT id, size, started_at FROM games WHERE player = ? ORDER BY id DESC LIMIT 20) g
        WHERE size IS NOT NULL ORDER BY latest DESC LIMIT 1"""
    row = await first(db, sql, player)
    return None if row is None else (row[0], row[1])


async def history(db: Reader, player: str, before: str | None, limit: int) -> list[tuple[replies.PastGame, str]]:
    """Games with their deals, newest first."""
    sql = f"""
        SELECT g.id, g.kind, g.size, g.day, g.race, g.par, g.started_at, f.moves, f.pours, f.hints, f.time_ms, g.deal
        FROM games g LEFT JOIN finishes f ON f.game = g.id AND f.run = 0
        WHERE g.player = ? {"" if before is None else "AND g.id < ?"} ORDER BY g.id DESC LIMIT ?"""
    rows = await db.rows(sql, player, *([] if before is None else [before]), limit)
    return [(replies.PastGame(*tuple(row)[:-1]), row[-1]) for row in rows]
