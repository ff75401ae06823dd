"""`level_sorted`: a level that was played with no network is replayed here, and stored whole or not at all."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol import Refusal, RefusedError, replies, requests
from prism_server.games import store as game_store
from prism_server.games.feature import Games
from prism_server.games.lifecycle import WinningPour, store_wins
from prism_server.games.rules import Action, Deal, Game, GameInfo
from prism_server.levels import level_list, rules, store
from prism_server.levels.requests import LevelRequests
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.pacing import in_turns
from prism_server.platform.session import Session
from prism_server.players.store import player_topic
from prism_solver import Pour

_ACTIONS_PER_TURN = 500


class _Addition(NamedTuple):
    """The actions that a game gains: those before the win, and the win."""

    before_win: list[Action]
    win: WinningPour


class HandingIn:
    """Judges a try by its steps alone. One that the game has already is not added again."""

    def __init__(self, node: Node, games: Games, levels: LevelRequests) -> None:
        self._db, self._steady_now, self._games, self._levels = node.db, node.steady_now, games, levels

    async def level_sorted(self, session: Session, request: requests.LevelSorted) -> replies.Game:
        player, deal = session.player, level_list.deal_of(request.level)
        game_id = await store.game_on(self._db, player, deal.tubes)
        log = await game_store.log_of(self._db, game_id) if game_id else []
        if len(log) < request.after:
            raise Refusal.LEVEL_NOT_SORTED.error()
        won_try = await self._judged(player, deal, rules.tries_in(log[: request.after])[-1], request.steps)
        game_id = game_id or await self._levels.begin(player, deal)
        while missing := rules.missing_actions(log, won_try, deal.par):
            if await self._db.write_in_batch(self._store, await self._addition(game_id, log, missing), key=player):
                break
            # Another device has acted in between.
            log = await game_store.log_of(self._db, game_id)
        else:
            await self._note_as_last(player, request.level)
        return await self._games.requests.open_begun(session, game_id)

    async def _note_as_last(self, player: str, level: int) -> None:
        """A try like an earlier one adds nothing to the game, but Continue goes on from it all the same."""
        if (await store.progress(self._db, player)).last != level:
            await self._db.write_in_batch(_set_last, (player, level), key=player)

    async def _judged(self, player: str, deal: Deal, begun: list[Action], steps: list[Pour | None]) -> list[Action]:
        """The try that `begun` and the steps make, with the pours that remain after each."""
        game, actions = await _replayed(GameInfo("", player, "level", deal, None, 0), begun), [*begun]
        for step in steps:
            try:
                board, remaining, _ = game.preview(game.seq + 1, "pour" if step else "undo", step)
            except RefusedError:
                raise Refusal.LEVEL_NOT_SORTED.error() from None
            if step and game.remaining is not None:
                line = await self._games.solver.best_line(deal, board, player)
                remaining = None if line is None else len(line)
            src, dst = step or (None, None)
            actions.append(Action(0, "pour" if step else "undo", src, dst, remaining, 0))
            game.apply(actions[-1])
        if not game.won:
            raise Refusal.LEVEL_NOT_SORTED.error()
        return actions

    async def _addition(self, game_id: str, log: list[Action], missing: list[Action]) -> _Addition:
        info = (await game_store.header(self._db, game_id)).info
        at = max(self._steady_now(info.clock_steps), log[-1].at if log else info.started_at)
        *before_win, winning = [action._replace(seq=seq, at=at) for seq, action in enumerate(missing, len(log) + 1)]
        game = await _replayed(info, [*log, *before_win])
        return _Addition(before_win, WinningPour(info, winning, game.finish_by(winning), 0))

    async def _store(self, tx: Tx, additions: list[_Addition]) -> list[bool]:
        """Once a game's next number is ours, nobody can take those after it. So the first of each goes in alone."""
        firsts = [(win.info.id, before_win[0]) for before_win, win in additions if before_win]
        taken = await game_store.insert_actions(tx, firsts)
        ours = [addition for addition in additions if addition.win.info.id not in taken]
        await game_store.insert_actions(tx, [(win.info.id, each) for before, win in ours for each in before[1:]])
        headers = await store_wins(self._games.hooks, tx, [win for _, win in ours])
        stored = {header.info.id for header in headers if header}
        return [win.info.id in stored for _, win in additions]


async def _set_last(tx: Tx, levels: list[tuple[str, int]]) -> list[None]:
    await store.record_wins(tx, {player: (level, 0) for player, level in levels})
    for player, _ in levels:
        tx.touch(player_topic(player))
    return [None] * len(levels)


async def _replayed(info: GameInfo, log: Sequence[Action]) -> Game:
    game = Game(info)
    async for actions in in_turns(log, _ACTIONS_PER_TURN):
        for action in actions:
            game.apply(action)
    return game
