"""The beginning of a game and its winning pour: the two moments at which other features' records change too."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from prism_protocol.fields import GameKind
from prism_server.games import store
from prism_server.games.hooks import GameHooks
from prism_server.games.mode import Start, Win
from prism_server.games.rules import Action, Deal, Finish, Game, GameInfo, Header
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store


class WinningPour(NamedTuple):
    """An action that sorts the board, and the figures of the run that it ends. `connected_ms` is as in `Win`."""

    info: GameInfo
    action: Action
    finish: Finish
    connected_ms: int


def new_game(player: str, kind: GameKind, deal: Deal, now: int, *, first_look: bool) -> Start:
    return Start(GameInfo(ids.timed_id(now), player, kind, deal, None, now), first_look)


async def start_games(tx: Tx, hooks: GameHooks, starts: Sequence[Start]) -> None:
    for start in starts:
        start.info.clock_steps = tx.clock_steps
    await store.insert(tx, starts)
    await hooks.modes.on_start(tx, starts)


async def restart_games(tx: Tx, game_ids: Sequence[str], now: int) -> None:
    """Put games back on their deals for a race or a round. A player may be pouring on another node at this moment."""
    while game_ids:
        resets = [
            (
                game_id,
                Action(end.seq + 1, "enter", None, None, end.par, max(now - tx.clock_steps + end.clock_steps, end.at)),
            )
            for game_id, end in (await store.log_ends(tx, game_ids)).items()
        ]
        game_ids = list(await store.insert_actions(tx, resets))


async def close_logs(tx: Tx, games: Sequence[Game], now: int) -> set[str]:
    """End games whose time is up. Gives those in which a pour, on its way meanwhile, took the number first."""
    ends = []
    for game in games:
        at = max(now - tx.clock_steps + game.info.clock_steps, game.last_at)
        ends.append((game.info.id, Action(game.seq + 1, "end", None, None, game.remaining, at)))
        tx.touch(store.game_topic(game.info.id))
    return await store.insert_actions(tx, ends)


async def store_wins(hooks: GameHooks, tx: Tx, pours: Sequence[WinningPour]) -> list[Header | None]:
    """No two are of one player. Gives each game's header, or None if another action took the number first."""
    taken = await store.insert_actions(tx, [(pour.info.id, pour.action) for pour in pours])
    finished = await store.mark_finished(tx, [pour.info.id for pour in pours if pour.info.id not in taken])
    wins = []
    for info, _, finish, connected_ms in pours:
        if info.id in finished:
            # `info` may be out of date: a race or an event on another node can take over a daily game.
            race, event, first_look, bot = finished[info.id]
            by_time_of_day = replace(finish, at=finish.at - info.clock_steps + tx.clock_steps)
            wins.append(Win(replace(info, race=race, event=event), by_time_of_day, first_look, bot, connected_ms))
            tx.touch(player_store.player_topic(info.player))
    await hooks.modes.on_finish(tx, wins)
    await hooks.finished.run(tx, wins)
    await store.insert_finishes(tx, wins)
    await player_store.mark_has_results(tx, [win.info.player for win in wins])
    headers = await full_headers(tx, hooks, list(finished))
    return [headers.get(pour.info.id) for pour in pours]


async def full_headers(db: Reader, hooks: GameHooks, game_ids: Sequence[str]) -> dict[str, Header]:
    headers = await store.headers(db, game_ids)
    await hooks.modes.describe(db, list(headers.values()))
    return headers


async def full_header(db: Reader, hooks: GameHooks, game_id: str) -> Header:
    header = await store.header(db, game_id)
    await hooks.modes.describe(db, [header])
    return header


async def replayed(db: Reader, game_ids: Sequence[str], until: float = math.inf) -> dict[str, Game]:
    """With the actions made by the moment `until`, on the clock without its steps."""
    games = {game_id: Game(header.info) for game_id, header in (await store.headers(db, game_ids)).items()}
    async for page in store.log_pages(db, list(games)):
        for game_id, actions in page.items():
            for action in actions:
                if action.at - games[game_id].info.clock_steps <= until:
                    games[game_id].apply(action)
    return games
