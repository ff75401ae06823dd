"""The review of a finished game, and trying again from one of its steps."""

from prism_protocol import Refusal, replies, requests
from prism_server.games import limits, store
from prism_server.games.hooks import GameHooks
from prism_server.games.lifecycle import full_header
from prism_server.games.requests import GameRequests
from prism_server.games.rules import Header
from prism_server.games.sights import Sights
from prism_server.games.solving import Solver
from prism_server.games.steps import Run, finished_runs
from prism_server.games.views import Sight, colours_in
from prism_server.platform.database.engine import Reader
from prism_server.platform.pacing import in_turns
from prism_server.platform.session import Session
from prism_server.players.outdating import Outdating

_STEPS_PER_TURN = 250
_BEST_POURS_PER_TURN = 25


class Reviews:
    """Walks through a run's log, and asks the solver what would have been better."""

    def __init__(
        self, db: Reader, hooks: GameHooks, solver: Solver, sights: Sights, games: GameRequests, outdating: Outdating
    ) -> None:
        self._db, self._hooks, self._solver, self._sights, self._games = db, hooks, solver, sights, games
        self._outdating = outdating

    async def try_again(self, session: Session, request: requests.TryAgain) -> replies.Game:
        await self._games.check_room_for_practice(session.player)
        header, run, _ = await self._walk(session, request.game, request.run)
        await self._hooks.modes.check_practice(self._db, session.player, header.info.deal)
        if run.blind:
            raise Refusal.REVIEW_BLIND.error()
        if request.step >= len(run.steps):
            raise Refusal.NO_SUCH_STEP.error()
        line = run.line_before(request.step)
        deal = header.info.deal
        # As a board of their own it is listed nowhere, where its pours would match the account with a nickname.
        if header.info.is_under_nickname and deal.day is None:
            deal = deal._replace(size=None)
        return await self._games.practise(session, deal, first_look=False, line=line)

    async def review(self, session: Session, request: requests.GetReview) -> replies.Review:
        header, run, runs = await self._walk(session, request.game, request.run)
        info, asker, blind = header.info, session.player, run.blind
        boards = list(run.mistakes)[: limits.REVIEWED_MISTAKES]
        async for some in in_turns(boards, _BEST_POURS_PER_TURN):
            for board in some:
                best = await self._solver.best_pour(info, board, asker)
                for step in run.mistakes[board]:
                    step.best = best
        await self._add_continuations(run)
        last = run.steps[-1]
        review = replies.Review(
            game=info.id,
            player=header.player if asker == info.player else header.shown_to_others,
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
            in_event=info.is_under_nickname,
            in_duel=info.kind == "duel",
            head_start=run.head_start,
            stars=run.stars,
            unsorted=run.stars is None,
        )
        self._hooks.modes.label_summary(info.deal.tubes, review)
        if not blind:
            await self._hooks.review.run(asker, info, review)
        if request.follow:
            self._outdating.follow(session, ("review", info.id), [info.player], lambda: self._is_current(asker, review))
        return review

    async def _is_current(self, asker: str, review: replies.Review) -> bool:
        """By what the asker is shown, so that a nickname's review does not tell when its account is renamed."""
        header = await full_header(self._db, self._hooks, review.game)
        sight = (await self._sights.of([asker], header.info, header.info.player))[asker]
        player = header.player if asker == header.info.player else header.shown_to_others
        return sight is not Sight.HIDDEN and (player, header.mark) == (review.player, review.mark)

    async def _walk(self, session: Session, game_id: str, number: int) -> tuple[Header, Run, int]:
        """A run as the asker may see it, and how many runs are finished."""
        header, log = await full_header(self._db, self._hooks, game_id), await store.log_of(self._db, game_id)
        # The owner is asked about too: in a race for par, their own review would hand them the perfect line.
        sight = (await self._sights.of([session.player], header.info, header.info.player))[session.player]
        if sight is Sight.HIDDEN:
            raise Refusal.GAME_PRIVATE.error()
        if number >= (runs := finished_runs(log)):
            raise Refusal.RUN_UNFINISHED.error()
        run = Run(header.info, number, blind=sight is Sight.BLIND)
        async for actions in in_turns(log, _STEPS_PER_TURN):
            run.walk(actions)
        return header, run, runs

    async def _add_continuations(self, run: Run) -> None:
        blocks = [
            (board, step.pour, step)
            for board, steps in run.mistakes.items()
            for step in steps
            if step.pour and step.why == "blocks"
        ]
        distinct = list(dict.fromkeys((board, move) for board, move, _ in blocks))[: limits.REVIEWED_CONTINUATIONS]
        found = await self._solver.continuations(distinct)
        for board, move, step in blocks:
            step.runs_out = found.get((board, move))
