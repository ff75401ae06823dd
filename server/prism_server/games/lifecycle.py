"""The beginning of a game and its winning pour: the two moments at which other features' records change too."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from prism_protocol.fields import GameKind
from prism_server.games import store
from prism_server.games.hooks import GameHooks, Start, Win
from prism_server.games.rules import Action, Deal, Finish, Game, GameInfo, Header
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store


class WinningPour(NamedTuple):
    """An action that sorts the board, and the figures of the run that it ends."""

    info: GameInfo
    action: Action
    finish: Finish


def new_game(player: str, kind: GameKind, deal: Deal, now: int, *, first_look: bool, race: str | None = None) -> Start:
    return Start(GameInfo(ids.timed_id(now), player, kind, deal, race, now), first_look)


async def start_games(tx: Tx, hooks: GameHooks, starts: Sequence[Start]) -> None:
    await store.insert(tx, starts)
    await hooks.started.run(tx, starts)


async def store_wins(hooks: GameHooks, tx: Tx, pours: Sequence[WinningPour]) -> list[Header | None]:
    """No two are of one player. Gives each game's header, or None if another action took the number first."""
    taken = await store.insert_actions(tx, [(pour.info.id, pour.action) for pour in pours])
    finished = await store.mark_finished(tx, [pour.info.id for pour in pours if pour.info.id not in taken])
    wins = []
    for info, _, finish in pours:
        if info.id in finished:
            # `info.race` may be out of date: a race on another node can take over a daily game.
            race, first_look = finished[info.id]
            wins.append(Win(replace(info, race=race), finish, first_look))
            tx.touch(player_store.player_topic(info.player))
    await hooks.finished.run(tx, wins)
    await store.insert_finishes(tx, wins)
    await player_store.mark_has_results(tx, [win.info.player for win in wins])
    headers = await store.headers(tx, list(finished))
    await hooks.headers.run(tx, list(headers.values()))
    return [headers.get(pour.info.id) for pour in pours]


async def full_header(db: Reader, hooks: GameHooks, game_id: str) -> Header:
    header = await store.header(db, game_id)
    await hooks.headers.run(db, [header])
    return header


async def replayed(db: Reader, game_ids: Sequence[str]) -> dict[str, Game]:
    games = {game_id: Game(header.info) for game_id, header in (await store.headers(db, game_ids)).items()}
    async for page in store.log_pages(db, list(games)):
        for game_id, actions in page.items():
            for action in actions:
                games[game_id].apply(action)
    return games
