"""Games whose first finish is held. Only one that has a `Result` ever is."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol.fields import GameKind, HoldReason
from prism_server.games.hooks import GameHooks
from prism_server.games.mode import Win
from prism_server.games.results import OwnResultsByKind
from prism_server.games.rules import GameInfo
from prism_server.games.timing import Inhuman
from prism_server.platform.database.engine import Reader, with_values
from prism_server.platform.database.transaction import Tx
from prism_server.players.store import player_topic


class Hold(NamedTuple):
    """Why and since when a game is held."""

    game: str
    kind: GameKind
    day: str | None
    reason: HoldReason
    at: int


class HeldByTiming(NamedTuple):
    """Announced with the rows that were inserted."""

    rows: Sequence[tuple[str, str, Inhuman, int]]


async def hold_inhuman(tx: Tx, wins: Sequence[Win]) -> None:
    """For wins that count for something. A declared bot is marked already, and no moderator need look at it."""
    rows = []
    for win in wins:
        if win.finish.inhuman and not (win.bot or win.held or win.finish.run):
            win.held = win.finish.inhuman
            rows.append((win.info.id, win.info.player, win.held, win.finish.at))
    await insert(tx, rows)


async def insert(tx: Tx, rows: Sequence[tuple[str, str, Inhuman, int]]) -> None:
    """Each is a game, its player, the reason and the moment."""
    if rows:
        await with_values(tx, "INSERT INTO holds VALUES {rows}", rows)
        await tx.announce(HeldByTiming(rows))


async def set_hold(tx: Tx, hooks: GameHooks, info: GameInfo, reason: HoldReason | None, now: int) -> None:
    """With no reason, the game is released."""
    await tx.rows("DELETE FROM holds WHERE game = ?", info.id)
    if reason is not None:
        await tx.rows("INSERT INTO holds VALUES (?,?,?,?)", info.id, info.player, reason, now)
    await hooks.modes.on_hold_changed(tx, info, held=reason is not None)
    tx.touch(player_topic(info.player))


async def of_player(db: Reader, own_results: OwnResultsByKind, player: str) -> list[Hold]:
    """The latest first. A result that has been removed is past being held."""
    removed = [f"SELECT 1 FROM ({each.removed_sql()}) own WHERE own.game = h.game" for each in own_results.values()]
    removed.append("SELECT 1 FROM results WHERE player = h.player AND day = g.day AND game = h.game AND removed = 1")
    sql = f"""
        SELECT h.player, h.game, g.kind, g.day, h.reason, h.at FROM holds h JOIN games g ON g.id = h.game
        WHERE NOT EXISTS ({" UNION ALL ".join(removed)}) AND h.player IN ({{keys}}) ORDER BY h.at DESC, h.game DESC"""
    return [Hold(*row[1:]) for row in await db.look_up(sql, [player])]
