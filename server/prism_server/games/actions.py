"""Pour, undo, reset and hint: check, solve, store, answer, publish."""

from functools import partial

from prism_protocol import Refusal, RefusedError, replies, requests
from prism_protocol.fields import ActionKind
from prism_server.games import store
from prism_server.games.feed import GameFeed
from prism_server.games.feeds import GameFeeds
from prism_server.games.hooks import GameHooks
from prism_server.games.lifecycle import WinningPour, store_wins
from prism_server.games.line import Position
from prism_server.games.refused_steps import RefusedSteps
from prism_server.games.rules import Action, Game
from prism_server.games.solving import Solver
from prism_server.games.views import Sight, hint_given
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_solver import Pour

KINDS: dict[type[requests.Act], ActionKind] = {
    requests.Pour: "pour",
    requests.Undo: "undo",
    requests.Reset: "reset",
    requests.GetHint: "hint",
}


class Actions:
    """Applies each numbered action exactly once, whichever nodes it is sent to."""

    def __init__(self, node: Node, hooks: GameHooks, feeds: GameFeeds, solver: Solver, refused: RefusedSteps) -> None:
        self._db, self._now, self._steady_now = node.db, node.now, node.steady_now
        self._hooks, self._feeds, self._solver, self._refused = hooks, feeds, solver, refused
        self._store_wins = partial(store_wins, hooks)

    def is_plain(self, session: Session, request: requests.Act) -> bool:
        """Whether it needs no log to be read, and at most one search of a small board."""
        feed = self._feeds.own.get(session, request.game)
        return feed is not None and feed.header.info.is_on_our_board

    async def act(self, session: Session, request: requests.Act) -> replies.Game:
        feed = self._feeds.own.get(session, request.game) or await self._feeds.open_own(session, request.game)
        refused = self._refused.lowest(session, request.game)
        if refused is not None and request.seq > refused:
            raise Refusal.AFTER_REFUSED_STEP.error(seq=refused)
        kind = KINDS[type(request)]
        tubes = (request.src, request.dst) if isinstance(request, requests.Pour) else None
        # Not `async with`, whose two extra coroutines would be made for every pour.
        await feed.lock.acquire()
        try:
            await self._apply_once(session, feed, request.seq, kind, tubes)
        finally:
            feed.lock.release()
        frame = feed.frame(Sight.OWNER)
        if kind == "hint" and request.seq == feed.game.seq:
            frame.hint = hint_given(feed.game)
        if request.seq == refused:
            self._refused.clear(session, request.game)
        return frame

    async def _apply_once(
        self, session: Session, feed: GameFeed, seq: int, kind: ActionKind, tubes: Pour | None
    ) -> None:
        game, caught_up = feed.game, False
        if (limit := feed.header.time_limit) is not None and limit.is_up(game, self._now()):
            await self._hooks.modes.on_time_up(game.info)
            await self._feeds.catch_up(feed)
        while True:
            try:
                position = game.preview(seq, kind, tubes)
                if kind == "hint":
                    await self._hooks.modes.check_hint(self._db, game.info.player, game.info.deal, game.info)
            except RefusedError:
                # Another node may know more of this game, so nothing is refused, or called a repeat, on our copy alone.
                if caught_up:
                    if game.is_repeat(seq, kind, tubes):
                        return
                    raise
            else:
                action = self._look_up(game, seq, kind, position) or await self._solve(game, seq, kind, position)
                header = None
                if action.wins:
                    win = WinningPour(game.info, action, game.finish_by(action), self._steady_now() - session.began_at)
                    # A race's deadline that comes later must not be stored first.
                    header = await self._db.write_in_batch(self._store_wins, win, key=game.info.player, goes_first=True)
                    stored = header is not None
                else:
                    stored = await store.append_action(self._db, game.info.id, action)
                if stored:
                    feed.accept(action, position.board, header, session)
                    self._feeds.publish(feed, action)
                    return
            # This also refuses the action if the game has been erased.
            await self._feeds.catch_up(feed)
            caught_up = True

    def _look_up(self, game: Game, seq: int, kind: ActionKind, position: Position) -> Action | None:
        """The action as it is logged, with the pours that then remain. None if that takes the solver's processes."""
        if kind == "hint":
            return None
        if kind != "pour":
            return self._logged(game, seq, kind, None, position.remaining)
        # No pour leads from a dead board back to a live one.
        if game.remaining is None:
            return self._logged(game, seq, kind, position.reached_by, None)
        if surveyed := self._solver.survey_of(game.info.deal):
            return self._logged(game, seq, kind, position.reached_by, surveyed.fewest(position.board))
        return None

    async def _solve(self, game: Game, seq: int, kind: ActionKind, position: Position) -> Action:
        info, board = game.info, position.board
        if kind == "pour":
            line = await self._solver.best_line(info.deal, board, info.player, ours=info.is_on_our_board)
            return self._logged(game, seq, kind, position.reached_by, None if line is None else len(line))
        advice = None if position.remaining is None else await self._solver.best_pour(info, board, info.player)
        return self._logged(game, seq, kind, advice, position.remaining)

    def _logged(self, game: Game, seq: int, kind: ActionKind, tubes: Pour | None, remaining: int | None) -> Action:
        src, dst = tubes or (None, None)
        return Action(seq, kind, src, dst, remaining, max(self._steady_now(game.info.clock_steps), game.last_at))
