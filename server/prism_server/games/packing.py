"""Packing the logs of quiet games, finished or not. So `actions` holds only recent games, and is quick to look through.

A log is its rows in `packed_logs`, which never change, and then its rows in `actions`. A packed game is played on as
any other, and a trigger refuses a number that has been packed, as the key (game, seq) did before.
"""

from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import NamedTuple

from prism_server.games import packed_log
from prism_server.games.rules import Action
from prism_server.games.store import ACTIONS_PER_PAGE
from prism_server.platform import ids
from prism_server.platform.database.database import Database
from prism_server.platform.database.engine import Reader, rows_for, value, with_values
from prism_server.platform.database.transaction import Tx

_GAMES_PER_LOOK = 20
# More than a page, so that a transaction never has to split one.
_ACTIONS_PER_TRANSACTION = 2 * ACTIONS_PER_PAGE


class _Part(NamedTuple):
    """Consecutive actions of one game, all on one page of its log."""

    game: str
    actions: list[Action]


async def pack_quiet_games(db: Database, before: int) -> AsyncIterator[int]:
    """Yields numbers of actions."""
    # Logs are timed by the clock without its steps.
    steady_before, after = before - (await value(db, "SELECT steps FROM clock") or 0), ""
    sql = """
        SELECT game, MAX(at) - (SELECT clock_steps FROM games WHERE id = game) FROM actions
        WHERE game > ? AND game < ? GROUP BY game ORDER BY game LIMIT ?"""
    while games := await db.rows(sql, after, ids.timed_id_floor(max(0, before)), _GAMES_PER_LOOK):
        after, quiet = games[-1][0], [game for game, last_at in games if last_at < steady_before]
        has_more = bool(quiet)
        while has_more:
            parts, has_more = await _first_parts(db, quiet)
            yield await db.write(partial(_store, parts))


async def _first_parts(db: Reader, games: Sequence[str]) -> tuple[list[_Part], bool]:
    """And whether the games have more."""
    sql = f"""
        SELECT game, seq, kind, src, dst, remaining, at FROM actions WHERE game IN ({{keys}})
        ORDER BY game, seq LIMIT {_ACTIONS_PER_TRANSACTION}"""
    rows, parts = await rows_for(db, sql, games), list[_Part]()
    for game, *fields in rows:
        action = Action(*fields)
        follows = parts and parts[-1].game == game and parts[-1].actions[-1].seq == action.seq - 1
        if follows and (action.seq - 1) % ACTIONS_PER_PAGE:
            parts[-1].actions.append(action)
        else:
            parts.append(_Part(game, [action]))
    return (parts[:-1], True) if len(rows) == _ACTIONS_PER_TRANSACTION else (parts, False)


async def _store(parts: Sequence[_Part], tx: Tx) -> int:
    """Leaves alone the parts that were packed or erased since they were read, and any action that came meanwhile."""
    sql = """
        SELECT column1, column2 FROM (VALUES {rows}) parts
        WHERE EXISTS (SELECT 1 FROM actions WHERE game = column1 AND seq = column2)"""
    firsts = [(game, actions[0].seq) for game, actions in parts]
    gone = set(firsts) - {(game, seq) for game, seq in await with_values(tx, sql, firsts)}
    # Whole games, since another process may have packed a shorter part than ours, and what follows must not skip.
    parts = [part for part in parts if all(game != part.game for game, _ in gone)]
    rows = [(game, actions[-1].seq, actions[-1].at, packed_log.pack(actions)) for game, actions in parts]
    await with_values(tx, "INSERT INTO packed_logs VALUES {rows}", rows)
    # The first bound spares a long log's later rows from being tried.
    sql = """
        DELETE FROM actions WHERE seq <= ? AND seq <= (SELECT MAX(seq) FROM packed_logs p WHERE p.game = actions.game)
        AND game IN ({keys})"""
    await rows_for(tx, sql, [part.game for part in parts], max((row[1] for row in rows), default=0))
    return sum(len(part.actions) for part in parts)
