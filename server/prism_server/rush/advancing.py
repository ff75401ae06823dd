"""Beginning a Rush, dealing its next board and ending it. Any node may do it, and a repeat changes nothing.

Its row has the boards that are done, and the log of the one in play has the rest, so a pour writes nothing more. A win
takes the next board from the node's stock, in its own transaction. The end is an action, so the key (game, seq) decides
between it and a last pour.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from prism_server.games import holds
from prism_server.games.hooks import GameHooks
from prism_server.games.lifecycle import close_logs, new_game, replayed, start_games
from prism_server.games.mode import Win
from prism_server.games.rules import Game
from prism_server.games.store import game_topic
from prism_server.games.timing import automation_reason
from prism_server.platform import days
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.players import store as player_store
from prism_server.rush import standings, store
from prism_server.rush.rules import RUSH_MS, Run, colours_of, points
from prism_server.rush.stock import Stock


class _Asked(NamedTuple):
    player: str
    begins: bool
    gives_up: str | None


class _Played(NamedTuple):
    """A Rush, and what its board in play has added."""

    run: Run
    points: int
    mistakes: int

    @classmethod
    def of(cls, run: Run, board: Game) -> "_Played":
        return cls(run, points(board), board.mistakes)

    @property
    def counted(self) -> Run:
        return self.run.plus(self.points, self.mistakes)

    @property
    def board_row(self) -> tuple[str, str, int, int, int]:
        return self.run.game, self.run.id, self.run.board, self.points, self.mistakes


class Advancing:
    """Does whatever a player's Rush is due, going by its row, the log of its board and the clock."""

    def __init__(self, node: Node, hooks: GameHooks, stock: Stock) -> None:
        self._node, self._hooks, self._stock = node, hooks, stock

    async def advance(self, player: str, *, begins: bool = False, gives_up: str | None = None) -> None:
        """`begins` one unless one goes on running; `gives_up` the one with that id."""
        while colours := await self._node.db.write_in_batch(
            self._advance, _Asked(player, begins, gives_up), key=player
        ):
            await self._stock.deal(colours)

    def advance_soon(self, player: str) -> None:
        self._node.tasks.soon(partial(self.advance, player), key=("advance rush", player))

    async def deal_after(self, tx: Tx, wins: Sequence[Win]) -> None:
        """In the transaction of the win, so that the next board follows its answer at once."""
        now, runs = self._node.now(), await store.latest(tx, [win.info.player for win in wins])
        cleared = [_Played(runs[win.info.player], win.info.deal.par, len(win.finish.mistakes_at)) for win in wins]
        for player in await self._deal_next(tx, [each for each in cleared if each.counted.ends_at > now], now):
            tx.after_commit(partial(self.advance_soon, player))

    async def sweep(self) -> None:
        """Reaches those that no node follows, such as those whose node died."""
        for player in await store.overdue(self._node.db, self._node.now()):
            self.advance_soon(player)

    async def _advance(self, tx: Tx, asked: list[_Asked]) -> list[int | None]:
        """Gives the colours of a board that is due but was not in stock, since a transaction cannot wait for one."""
        now, runs = self._node.now(), await store.latest(tx, [each.player for each in asked])
        games = await replayed(tx, [run.game for run in runs.values() if not run.finished])
        given_up = {each.gives_up for each in asked}
        in_play = [(run, games[run.game]) for run in runs.values() if not run.finished]
        over = [(run, game) for run, game in in_play if run.id in given_up or run.deadline(game) <= now]
        runs |= await self._end(tx, over, now)
        cleared = [_Played.of(run, game) for run, game in in_play if game.won and not runs[run.player].finished]
        beginning = [
            each.player for each in asked if each.begins and (each.player not in runs or runs[each.player].finished)
        ]
        for played in cleared:
            tx.touch(game_topic(played.run.game))
        lacking = await self._deal_next(tx, cleared, now) | await self._begin(tx, beginning, runs, now)
        return [lacking.get(each.player) for each in asked]

    async def _begin(self, tx: Tx, players: Sequence[str], last: dict[str, Run], now: int) -> dict[str, int]:
        deals = {player: self._stock.take(colours_of(1)) for player in players}
        starts = [new_game(player, "rush", deal, now, first_look=True) for player, deal in deals.items() if deal]
        if starts:
            bests, runs = await store.bests(tx, players), []
            for info, _ in starts:
                number = last[info.player].number + 1 if info.player in last else 1
                clock = days.day_of(now), now, now + RUSH_MS
                runs.append(Run(info.id, info.player, number, *clock, bests[info.player], info.id))
            await start_games(tx, self._hooks, starts)
            await store.save(tx, runs)
            await store.save_boards(tx, [(run.game, run.id, 1, 0, 0) for run in runs])
        return {player: colours_of(1) for player, deal in deals.items() if deal is None}

    async def _deal_next(self, tx: Tx, cleared: Sequence[_Played], now: int) -> dict[str, int]:
        lacking, starts, runs, boards = {}, [], [], []
        for played in cleared:
            run = played.counted
            if (deal := self._stock.take(colours := colours_of(run.board + 1))) is None:
                lacking[run.player] = colours
                continue
            starts.append(start := new_game(run.player, "rush", deal, now, first_look=True))
            runs.append(run._replace(game=start.info.id, board=run.board + 1))
            boards += [played.board_row, (start.info.id, run.id, run.board + 1, 0, 0)]
        if starts:
            await start_games(tx, self._hooks, starts)
            await store.save(tx, runs)
            await store.save_boards(tx, boards)
        return lacking

    async def _end(self, tx: Tx, over: Sequence[tuple[Run, Game]], now: int) -> dict[str, Run]:
        if not over:
            return {}
        games = {run.game: game for run, game in over}
        unclosed = list(games.values())
        while overtaken := await close_logs(tx, [game for game in unclosed if not game.won], now):
            games |= (later := await replayed(tx, list(overtaken)))
            unclosed = list(later.values())
        await store.save_boards(tx, [_Played.of(run, games[run.game]).board_row for run, _ in over])
        runs = await _hold_inhuman(tx, [_ended(run, games[run.game], now, tx.clock_steps) for run, _ in over])
        await store.save(tx, runs)
        ranked = [run for run in runs if run.is_ranked]
        lifts = await standings.enter(tx, ranked, now)
        lifted = [
            run._replace(lifted_day=lift.day, lifted_from_ms=lift.from_ms, lifted_to_ms=lift.to_ms)
            for run in ranked
            if (lift := lifts.get(run.player))
        ]
        await store.save(tx, lifted)
        await player_store.mark_has_results(tx, [run.player for run in ranked])
        for run in runs:
            tx.touch(player_store.player_topic(run.player))
        return {run.player: run for run in runs}


def _ended(run: Run, game: Game, now: int, clock_steps: int) -> Run:
    """A mistake may take more time than was left, and then it ends with that pour."""
    last_at = game.last_at - game.info.clock_steps + clock_steps
    return run.counting(game)._replace(ends_at=min(now, max(run.deadline(game), last_at)), finished=1)


async def _hold_inhuman(tx: Tx, runs: Sequence[Run]) -> list[Run]:
    """As a daily is judged only once it is sorted, so is a Rush: a quick pour or two tell nothing."""
    profiles = await player_store.find_all(tx, [run.player for run in runs])
    boards = await store.boards_of(tx, [run.id for run in runs if not profiles[run.player].bot])
    paces = await store.paces(tx, {run_id: each for run_id, each in boards.items() if each[0].sorted})
    reasons = {
        run_id: reason for run_id, pace in paces.items() if (reason := automation_reason(pace.pours, pace.pauses_ms))
    }
    await holds.insert(tx, [(run.id, run.player, reasons[run.id], run.ends_at) for run in runs if run.id in reasons])
    return [run._replace(held=reasons.get(run.id)) for run in runs]
