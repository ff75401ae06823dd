"""The beginning of a game and its winning pour: the two moments at which other features' records change too."""

from collections.abc import Sequence
from dataclasses import replace

from prism_protocol.fields import GameKind
from prism_server.games import store
from prism_server.games.hooks import GameHooks, Start, Win
from prism_server.games.rules import Action, Deal, Finish, GameInfo, Header
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store


def new_game(player: str, kind: GameKind, deal: Deal, now: int, *, first_look: bool, race: str | None = None) -> Start:
    return Start(GameInfo(ids.timed_id(now), player, kind, deal, race, now), first_look)


async def start_games(tx: Tx, hooks: GameHooks, starts: Sequence[Start]) -> None:
    await store.insert(tx, starts)
    await hooks.started.run(tx, starts)


async def store_win(tx: Tx, hooks: GameHooks, info: GameInfo, action: Action, finish: Finish) -> Header | None:
    """None if another action took the number first."""
    if await store.insert_actions(tx, [(info.id, action)]):
        return None
    # `info.race` may be out of date: a race on another node can take over a daily game.
    race, first_look = await store.mark_finished(tx, info.id)
    wins = [Win(replace(info, race=race), finish, first_look)]
    await hooks.finished.run(tx, wins)
    await store.insert_finishes(tx, wins)
    await player_store.mark_has_results(tx, info.player)
    tx.touch(player_store.player_topic(info.player))
    return await full_header(tx, hooks, info.id)


async def full_header(db: Reader, hooks: GameHooks, game_id: str) -> Header:
    header = await store.header(db, game_id)
    await hooks.header.run(db, header)
    return header
