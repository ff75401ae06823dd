"""Pour, undo, reset and hint: check, solve, store, answer, publish."""

from prism_protocol import RefusedError, replies, requests
from prism_protocol.fields import ActionKind
from prism_server import limits
from prism_server.context import Context
from prism_server.feeds.game import GameFeed
from prism_server.feeds.games import GameFeeds
from prism_server.logic.game import Action, GameInfo, Position
from prism_server.logic.views import Sight, hint_given
from prism_server.services.oracle import Oracle
from prism_server.session import Session
from prism_server.storage import players, races
from prism_server.transactions.finishing import store_win
from prism_solver import Board, Pour

_KINDS: dict[type[requests.Act], ActionKind] = {
    requests.Pour: "pour",
    requests.Undo: "undo",
    requests.Reset: "reset",
    requests.GetHint: "hint",
}


def note_refusal(session: Session, game_id: str, seq: int) -> None:
    """Whatever the connection sent after a refused action was meant for a board that never was."""
    if seq < 1:
        return
    session.refused[game_id] = min(seq, session.refused.pop(game_id, seq))
    if len(session.refused) > limits.FOLLOWED_OWN_GAMES:
        del session.refused[next(iter(session.refused))]


def check_owner(session: Session, feed: GameFeed) -> None:
    if feed.header.info.player != session.player:
        raise RefusedError("forbidden", "That game is another player's.")


class Actions:
    def __init__(self, context: Context, feeds: GameFeeds, oracle: Oracle) -> None:
        self._context, self._feeds, self._oracle = context, feeds, oracle

    async def act(self, session: Session, request: requests.Act) -> replies.Game:
        feed = session.own_games.get(request.game) or await self._take_up(session, request.game)
        refused = session.refused.get(request.game)
        if refused is not None and request.seq > refused:
            raise RefusedError("stale_seq", f"Step {refused} was refused, so this one is too. Resume the game.")
        kind = _KINDS[type(request)]
        tubes = (request.src, request.dst) if isinstance(request, requests.Pour) else None
        async with feed.lock:
            await self._apply_once(session, feed, request.seq, kind, tubes)
        frame = feed.frame(Sight.OWNER)
        if kind == "hint" and request.seq == feed.game.seq:
            frame.hint = hint_given(feed.game)
        if request.seq == refused:
            del session.refused[request.game]
        return frame

    async def _take_up(self, session: Session, game_id: str) -> GameFeed:
        async with self._feeds.using(game_id) as feed:
            check_owner(session, feed)
            self._feeds.add_owner(session, feed)
            return feed

    async def _apply_once(
        self, session: Session, feed: GameFeed, seq: int, kind: ActionKind, tubes: Pour | None
    ) -> None:
        game, caught_up = feed.game, False
        while True:
            try:
                position = game.preview(seq, kind, tubes)
            except RefusedError:
                # Another node may know more of this game, so nothing is refused, or called a repeat, on our copy alone.
                if caught_up:
                    if game.is_repeat(seq, kind, tubes):
                        return
                    raise
            else:
                action = await self._worked_out(feed, seq, kind, position)
                if await self._store(session, feed, action, position.board):
                    self._feeds.publish(feed, action)
                    return
            await self._feeds.catch_up(feed)
            caught_up = True

    async def _worked_out(self, feed: GameFeed, seq: int, kind: ActionKind, position: Position) -> Action:
        game, tubes, remaining = feed.game, None, position.remaining
        if kind == "pour":
            tubes = position.reached_by
            # No pour leads from a dead board back to a live one.
            remaining = None if game.remaining is None else await self._oracle.remaining(game.info, position.board)
        elif kind == "hint":
            if await self._would_help_in_race(game.info):
                raise RefusedError("forbidden", "There are no hints while the race runs.")
            if remaining is not None:
                tubes = await self._oracle.best_pour(game.info, position.board, game.info.player)
        src, dst = tubes or (None, None)
        return Action(seq, kind, src, dst, remaining, max(self._context.now(), game.last_at))

    async def _would_help_in_race(self, info: GameInfo) -> bool:
        db = self._context.db
        if info.race is not None and (await races.load(db, info.race)).state == "running":
            return True
        # Another game on that deal would do as well, and a supplied board may be any position of it.
        racing = (await players.load(db, info.player)).racing_deal
        return racing is not None and (racing == info.deal.tubes or info.deal.size is None)

    async def _store(self, session: Session, feed: GameFeed, action: Action, board: Board) -> bool:
        """False if another node stored an action with this number first."""
        db, info, header = self._context.db, feed.game.info, None
        if action.wins:
            finish = feed.game.finish_by(action)
            header = await db.write(lambda tx: store_win(tx, info, action, finish))
            stored = header is not None
        else:
            stored = await db.append(info.id, action)
        if stored:
            feed.accept(action, board, header, session)
        return stored
