"""`drill` and `drill_answer`. A player has one open drill, shared by their devices."""

import time
from functools import partial

from prism_protocol import Refusal, RefusedError, replies, requests
from prism_server.coach import limits, rules, solver_jobs, store
from prism_server.coach.progress import RETURNS_IN_MS, Progress
from prism_server.games import lanes
from prism_server.games.feature import Games
from prism_server.games.rules import Deal, checked_pour
from prism_server.games.why import explain
from prism_server.platform import ids
from prism_server.platform.buckets import Buckets
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import BusyError
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_solver import Board, Pour, parse_board
from prism_solver.mistakes import Why, why

# Of the mistakes that are due, so many are tried before a fresh trap is taken instead.
_GAMES_TALLIED = 20
_MISTAKES_TRIED = 3


class Drills:
    """The player's own mistakes that are due take turns with traps from fresh boards."""

    def __init__(self, node: Node, games: Games, progress: Progress) -> None:
        self._db, self._now, self._pool, self._games, self._progress = node.db, node.now, node.pool, games, progress
        self._allowances = Buckets(limits.DRILLS_PER_PLAYER, enforced=node.config.rate_limits)

    async def drill(self, session: Session, request: requests.GetDrill) -> replies.Drill:
        self._take_allowance(session)
        state = await store.drill_state(self._db, session.player)
        waiting = state.open_drill
        if (
            waiting is None
            or request.why not in (None, waiting.why)
            or not await self._is_still_fair(session.player, waiting)
        ):
            drill = await self._own_mistake(session.player, state, request.why) or await self._pool.run(
                solver_jobs.fresh_drill, state.rating, request.why or "blocks", lane=lanes.SURVEY
            )
            state = await self._db.write(
                partial(_open, session.player, state.drill, drill._replace(id=ids.random_id()))
            )
        assert state.drill is not None
        return replies.Drill(
            state.drill.id, state.drill.tubes, state.drill.fewest, state.drill.difficulty, state.rating
        )

    async def answer(self, session: Session, request: requests.DrillAnswer) -> replies.DrillResult:
        self._take_allowance(session)
        drill = (await store.drill_state(self._db, session.player)).drill
        if drill is None or drill.id != request.drill or not await self._is_still_fair(session.player, drill):
            raise Refusal.DRILL_GONE.error()
        board, move = parse_board(drill.tubes), (request.src, request.dst)
        checked_pour(board, move)
        if (weighed := await self._pool.run(solver_jobs.weigh, board, lane=lanes.SURVEY)) is None:
            raise Refusal.TOO_HARD.error()
        cost_of = weighed[1]
        state = await self._db.write(
            partial(self._record, session.player, drill, move, _cost(board, move, cost_of) == 0)
        )
        return await self._result(board, cost_of, state)

    async def fill_export(self, session: Session, _request: requests.GetExport, export: replies.Export) -> None:
        state, returning = (
            await store.drill_state(self._db, session.player),
            await store.returning(self._db, session.player),
        )
        if state.drill or returning:
            mistakes = [replies.ReturningMistake(each.tubes, each.why, each.due_at) for each in returning]
            export.drills = replies.ExportedDrills(state.rating, state.answered, mistakes)

    async def _record(self, player: str, drill: rules.Drill, move: Pour, right: bool, tx: Tx) -> rules.DrillState:
        state = await store.drill_state(tx, player)
        if state.drill != drill:
            raise Refusal.DRILL_GONE.error()
        if state.answer is None:
            state = state.after(move, right=right)
            await store.save_drill_state(tx, player, state)
            if right:
                await store.drop_returning(tx, player, drill.tubes)
            else:
                kind, due_at = why(parse_board(drill.tubes), *move, drill.fewest), self._now() + RETURNS_IN_MS
                await store.add_returning(tx, player, [store.Returning(drill.tubes, kind, due_at)])
        return state

    async def _result(
        self, board: Board, cost_of: dict[Pour, int | None], state: rules.DrillState
    ) -> replies.DrillResult:
        assert state.drill is not None
        assert state.answer is not None
        move, cost = state.answer, _cost(board, state.answer, cost_of)
        best = move if cost == 0 else next(each for each, its_cost in cost_of.items() if its_cost == 0)
        result = replies.DrillResult(state.drill.id, cost == 0, move, best, state.rating, state.rating_change)
        if cost != 0:
            result.cost, result.fatal = cost, cost is None
            result.why, result.why_values = explain(board, move, state.drill.fewest)
            result.returns_in_days = rules.RETURNS_IN_DAYS
        if result.why == "blocks":
            result.runs_out = (await self._games.solver.continuations([(board, move)])).get((board, move))
        return result

    async def _own_mistake(self, player: str, state: rules.DrillState, kind: Why | None) -> rules.Drill | None:
        if state.drill is not None and state.drill.difficulty is None and state.answer is not None:
            return None
        now = self._now()
        await self._progress.tally_latest(player, _GAMES_TALLIED, until=now - RETURNS_IN_MS)
        due = [
            each for each in await store.returning(self._db, player) if each.due_at <= now and kind in (None, each.why)
        ]
        for mistake in due[:_MISTAKES_TRIED]:
            if await self._is_fair(player, mistake):
                if weighed := await self._pool.run(solver_jobs.weigh, parse_board(mistake.tubes), lane=lanes.SURVEY):
                    return rules.Drill("", mistake.tubes, weighed[0], mistake.why, None)
                await self._db.write(partial(store.drop_returning, player=player, tubes=mistake.tubes))
        return None

    async def _is_still_fair(self, player: str, drill: rules.Drill) -> bool:
        """A race on the board that it comes from may have begun since."""
        returning = await store.returning(self._db, player) if drill.difficulty is None else []
        return all([await self._is_fair(player, each) for each in returning if each.tubes == drill.tubes])

    async def _is_fair(self, player: str, mistake: store.Returning) -> bool:
        """Whether the player could practise its game's board now, and take a hint there."""
        if mistake.deal is None:
            return True
        deal = Deal(mistake.deal, 0, mistake.size, mistake.day)
        try:
            await self._games.modes.check_practice(self._db, player, deal)
            await self._games.modes.check_hint(self._db, player, deal)
        except BusyError:
            raise
        except RefusedError:
            return False
        return True

    def _take_allowance(self, session: Session) -> None:
        if not self._allowances.take(session.player, time.monotonic()):
            raise Refusal.DRILLS_TOO_FAST.error()


async def _open(player: str, last: rules.Drill | None, drill: rules.Drill, tx: Tx) -> rules.DrillState:
    """Unless another device has opened one meanwhile."""
    state = await store.drill_state(tx, player)
    if state.drill == last or state.open_drill is None:
        state = rules.DrillState(state.rating, state.answered, drill)
        await store.save_drill_state(tx, player, state)
    return state


def _cost(board: Board, move: Pour, cost_of: dict[Pour, int | None]) -> int | None:
    src, dst = move
    return cost_of[src, dst if board[dst] else board.index("")]
