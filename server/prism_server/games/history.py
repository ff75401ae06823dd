"""The rows of a player's history: their games, and what modes keep beside those."""

from collections.abc import Awaitable, Callable

from prism_protocol import Player, replies
from prism_server.games import store
from prism_server.games.hooks import GameHooks, HistoryRows
from prism_server.games.mode import Mode
from prism_server.games.rules import stars_of
from prism_server.platform.database.engine import Reader

# Given an id and a limit: the latest so many since then, of the games that are wanted.
ReadGames = Callable[[str, int], Awaitable[list[store.PastGame]]]


def row_of(game: store.PastGame) -> replies.PastGame:
    figures = game.moves, game.pours, game.hints, game.time_ms
    row = replies.PastGame(game.id, game.kind, game.size, game.day, game.race, game.par, game.started_at, *figures)
    row.event, row.run, row.head_start = game.event, game.run, game.head_start
    if game.moves is not None:
        row.stars = stars_of(game.par, game.moves, game.pours or 0, game.hints or 0, game.head_start)
    return row


def labelled_row(game: store.PastGame, modes: Mode) -> replies.PastGame:
    modes.label_summary(game.deal, row := row_of(game))
    return row


async def latest_rows(
    db: Reader, hooks: GameHooks, player: str, read_games: ReadGames, before: str | None, limit: int
) -> tuple[HistoryRows, dict[str, store.PastGame]]:
    """Newest first, and the games that were read for them."""
    of_modes = await hooks.history.run(db, player, before, limit)
    # Nothing older than a mode's full page can be shown, so this need not pass all the games behind its rows.
    since = max((min(of_mode.rows) for of_mode in of_modes if len(of_mode.rows) >= limit), default="")
    games = {game.id: game for game in await read_games(since, limit)}
    rows = {game.id: labelled_row(game, hooks.modes) for game in games.values()}
    named: dict[str, Player] = {}
    for of_mode in of_modes:
        rows |= of_mode.rows
        named |= of_mode.named
    rows = {key: rows[key] for key in sorted(rows, reverse=True)[:limit]}
    marks = await store.marks(db, list({row.game for row in rows.values() if row.game}))
    for row in rows.values():
        mark = marks.get(row.game or "")
        # A race that was lost is not held for what its game did later.
        row.mark = row.mark or (mark if row.moves is not None or row.score is not None or mark == "bot" else None)
    return HistoryRows(rows, named), games
