"""The rows of a player's history: their games, and what modes keep beside those."""

from collections.abc import Iterable

from prism_protocol import Player, replies
from prism_server.games import store
from prism_server.games.hooks import GameHooks, HistoryRows
from prism_server.games.rules import stars_of
from prism_server.platform.database.engine import Reader


def row_of(game: store.PastGame, level: int | None = None) -> replies.PastGame:
    figures = game.moves, game.pours, game.hints, game.time_ms
    row = replies.PastGame(game.id, game.kind, game.size, game.day, game.race, game.par, game.started_at, *figures)
    row.event, row.run, row.head_start, row.level = game.event, game.run, game.head_start, level
    if game.moves is not None:
        row.stars = stars_of(game.par, game.moves, game.pours or 0, game.hints or 0, game.head_start)
    return row


async def latest_rows(
    db: Reader, hooks: GameHooks, player: str, games: Iterable[store.PastGame], before: str | None, limit: int
) -> HistoryRows:
    """Newest first. `games` are the latest `limit` of those that are wanted."""
    rows = {game.id: row_of(game, hooks.modes.level_of(game.deal)) for game in games}
    named: dict[str, Player] = {}
    for of_mode in await hooks.history.run(db, player, before, limit):
        rows |= of_mode.rows
        named |= of_mode.named
    rows = {key: rows[key] for key in sorted(rows, reverse=True)[:limit]}
    marks = await store.marks(db, list({row.game for row in rows.values() if row.game}))
    for row in rows.values():
        mark = marks.get(row.game or "")
        # A race that was lost is not held for what its game did later.
        row.mark = row.mark or (mark if row.moves is not None or row.score is not None or mark == "bot" else None)
    return HistoryRows(rows, named)
