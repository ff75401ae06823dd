"""The review of a finished game."""

from prism_protocol import RefusedError, replies, requests
from prism_server import limits
from prism_server.context import Context
from prism_server.feeds.sights import sights
from prism_server.logic.game import GameInfo
from prism_server.logic.review import finished_runs, walk_run
from prism_server.logic.views import Sight, colours_in
from prism_server.services.oracle import Oracle
from prism_server.session import Session
from prism_server.storage import actions, dailies, finishes, games
from prism_solver import format_board


class Reviews:
    def __init__(self, context: Context, oracle: Oracle) -> None:
        self._context, self._oracle = context, oracle

    async def review(self, session: Session, request: requests.GetReview) -> replies.Review:
        db, asker = self._context.db, session.player
        header = await games.header(db, request.game)
        info, log = header.info, await actions.log_of(db, request.game)
        # The owner is asked about too: in a race for par, their own review would hand them the perfect line.
        sight = (await sights(self._context, [asker], info))[asker]
        if sight is Sight.HIDDEN:
            raise RefusedError("forbidden", "That game is private.")
        runs = finished_runs(log)
        if request.run >= runs:
            raise RefusedError("forbidden", "A run can be reviewed once it is finished.")
        blind = sight is Sight.BLIND
        run = walk_run(info, log, request.run, blind=blind)
        boards = list(dict.fromkeys(run.mistakes.values()))[: limits.REVIEWED_MISTAKES]
        best = {board: await self._oracle.best_pour(info, board, asker) for board in boards}
        for index, board in run.mistakes.items():
            run.steps[index].best = best.get(board)
        last = run.steps[-1]
        return replies.Review(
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
            perfect=None if blind else await self._oracle.perfect_line(info, asker),
            daily=None if blind else await self._of_the_day(info, asker),
        )

    async def _of_the_day(self, info: GameInfo, asker: str) -> replies.DailyReview | None:
        if info.deal.day is None or info.deal.size is None:
            return None
        par_chance, players = await dailies.difficulty(self._context.db, info.deal.day)
        review = replies.DailyReview(par_chance, players, None)
        if commonest := await finishes.commonest_departure(self._context.db, info.deal.day):
            (move, board, pour), count = commonest
            if best := await self._oracle.best_pour(info, board, asker):
                review.departure = replies.Departure(move, format_board(board), pour, best, count)
        return review
