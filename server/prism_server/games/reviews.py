"""The review of a finished game."""

from prism_protocol import Refusal, replies, requests
from prism_server.games import store
from prism_server.games.hooks import GameHooks
from prism_server.games.sights import Sights
from prism_server.games.solving import Solver
from prism_server.games.steps import Run, finished_runs
from prism_server.games.views import Sight, colours_in
from prism_server.platform import limits
from prism_server.platform.database.engine import Reader
from prism_server.platform.pacing import in_turns
from prism_server.platform.session import Session

# The work of one search, in rows read.
_ROWS_PER_SEARCH = 20
_STEPS_PER_TURN = 250
_BEST_POURS_PER_TURN = 25


class Reviews:
    """Walks through a run's log, and asks the solver what would have been better."""

    def __init__(self, db: Reader, hooks: GameHooks, solver: Solver, sights: Sights) -> None:
        self._db, self._hooks, self._solver, self._sights = db, hooks, solver, sights

    async def review(self, session: Session, request: requests.GetReview) -> replies.Review:
        db, asker = self._db, session.player
        header = await store.header(db, request.game)
        info, log = header.info, await store.log_of(db, request.game)
        session.charge_for(len(log))
        # The owner is asked about too: in a race for par, their own review would hand them the perfect line.
        sight = (await self._sights.of([asker], info, info.player))[asker]
        if sight is Sight.HIDDEN:
            raise Refusal.GAME_PRIVATE.error()
        runs = finished_runs(log)
        if request.run >= runs:
            raise Refusal.RUN_UNFINISHED.error()
        blind = sight is Sight.BLIND
        run = Run(info, request.run, blind=blind)
        async for actions in in_turns(log, _STEPS_PER_TURN):
            run.walk(actions)
        boards = list(run.mistakes)[: limits.REVIEWED_MISTAKES]
        # Finding the best pour for a mistake may take a search.
        session.charge_for(len(boards) * _ROWS_PER_SEARCH)
        async for some in in_turns(boards, _BEST_POURS_PER_TURN):
            for board in some:
                best = await self._solver.best_pour(info, board, asker)
                for step in run.mistakes[board]:
                    step.best = best
        last = run.steps[-1]
        review = replies.Review(
            game=info.id,
            player=header.player,
            size=info.deal.size,
            day=info.deal.day,
            run=request.run,
            runs=runs,
            deal=None if blind else info.deal.tubes,
            par=info.deal.par,
            colours=colours_in(info.deal.tubes),
            moves=last.moves,
            pours=last.pours,
            hints=run.hints,
            time_ms=last.at_ms,
            steps=run.steps,
            line=run.line,
            perfect=None if blind else await self._solver.perfect_line(info, asker),
            daily=None,
            mark=header.mark,
        )
        if not blind:
            await self._hooks.review.run(asker, info, review)
        return review
