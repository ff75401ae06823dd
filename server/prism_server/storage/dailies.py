"""The daily boards, and how far each player got with them."""

from typing import NamedTuple

from prism_server.logic.game import Deal
from prism_server.logic.views import Viewer
from prism_server.storage.engine import Reader, first, value
from prism_server.storage.transaction import Tx


class PlayerDay(NamedTuple):
    game: str | None = None
    revealed: bool = False
    finished: bool = False

    @property
    def seen(self) -> bool:
        return self.game is not None or self.revealed

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.game is not None, self.revealed or self.finished, racing_on_it=False)


async def load(db: Reader, day: str) -> Deal | None:
    row = await first(db, "SELECT deal, par, size, day FROM dailies WHERE day = ?", day)
    return None if row is None else Deal(*row)


async def keep_first(tx: Tx, deal: Deal, par_chance: float) -> Deal:
    """Store a day's deal unless another node got there first; give the one that stands."""
    sql = "INSERT INTO dailies (deal, par, size, day, par_chance) VALUES (?,?,?,?,?) ON CONFLICT DO NOTHING"
    await tx.rows(sql, *deal, par_chance)
    return await load(tx, deal.day or "") or deal


async def difficulty(db: Reader, day: str) -> tuple[float, int]:
    """The chance that random pours land on par, and the number of ranked finishes."""
    (row,) = await db.rows("SELECT par_chance, finishes FROM dailies WHERE day = ?", day)
    return row[0], row[1]


async def next_serial(tx: Tx, day: str) -> int:
    return int(await value(tx, "UPDATE dailies SET finishes = finishes + 1 WHERE day = ? RETURNING finishes", day))


async def player_day(db: Reader, player: str, day: str) -> PlayerDay:
    sql = "SELECT game, revealed, finished_at FROM player_days WHERE player = ? AND day = ?"
    row = await first(db, sql, player, day)
    return PlayerDay() if row is None else PlayerDay(row[0], bool(row[1]), row[2] is not None)


async def set_game(tx: Tx, player: str, day: str, game_id: str) -> None:
    sql = """
        INSERT INTO player_days (player, day, game) VALUES (?,?,?)
        ON CONFLICT (player, day) DO UPDATE SET game = excluded.game"""
    await tx.rows(sql, player, day, game_id)


async def reveal(tx: Tx, player: str, day: str) -> None:
    sql = """
        INSERT INTO player_days (player, day, revealed) VALUES (?,?,1)
        ON CONFLICT (player, day) DO UPDATE SET revealed = 1 WHERE player_days.finished_at IS NULL"""
    await tx.rows(sql, player, day)


async def mark_finished(tx: Tx, player: str, day: str, at: int, *, on_par: bool) -> None:
    sql = """
        UPDATE player_days SET finished_at = COALESCE(finished_at, ?), on_par = on_par | ?
        WHERE player = ? AND day = ?"""
    await tx.rows(sql, at, int(on_par), player, day)


async def finished_days(db: Reader, player: str) -> dict[str, int]:
    """When each of the player's dailies was finished."""
    sql = "SELECT day, finished_at FROM player_days WHERE player = ? AND finished_at IS NOT NULL"
    return {row[0]: row[1] for row in await db.rows(sql, player)}


async def days_on_par(db: Reader, player: str) -> int:
    return int(await value(db, "SELECT COUNT(*) FROM player_days WHERE player = ? AND on_par = 1", player))


async def revealed_days(db: Reader, player: str) -> list[str]:
    sql = "SELECT day FROM player_days WHERE player = ? AND revealed = 1 ORDER BY day"
    return [row[0] for row in await db.rows(sql, player)]
