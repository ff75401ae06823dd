"""Opening games: `play` on a fresh or a supplied board, and `resume`."""

from collections.abc import Sequence

from msgspec.structs import astuple

from prism_protocol import Refusal, RefusedError, replies, requests
from prism_server.games import limits, store
from prism_server.games.feeds import GameFeeds
from prism_server.games.hooks import GameHooks
from prism_server.games.lifecycle import new_game, start_games
from prism_server.games.mode import Start
from prism_server.games.refused_steps import RefusedSteps
from prism_server.games.rules import Action, Deal
from prism_server.games.solving import Solver
from prism_server.games.supplied import SuppliedBoards
from prism_server.platform.after_commit import read_after_commit
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session

_MINUTE_MS = 60_000


class GameRequests:
    """Begins practice games, and hands a player any game of theirs."""

    def __init__(self, node: Node, hooks: GameHooks, feeds: GameFeeds, solver: Solver, refused: RefusedSteps) -> None:
        self._db, self._now = node.db, node.now
        self._hooks, self._feeds, self._solver, self._refused = hooks, feeds, solver, refused
        self.supplied = SuppliedBoards(node, hooks, solver)

    async def play(self, session: Session, request: requests.Play) -> replies.Game:
        check_one_board(request)
        await self.check_room_for_practice(session.player)
        if request.size is not None:
            return await self.practise(session, await self._solver.fresh_deal(request.size), first_look=True)
        deal, _ = await self.supplied.solved(request.deal or "", session.player)
        return await self.practise(session, deal, first_look=False)

    async def resume(self, session: Session, request: requests.Resume) -> replies.Game:
        feed = await self._feeds.open_own(session, request.game, fresh=True)
        self._refused.clear(session, request.game)
        return feed.own_frame()

    async def practise(
        self, session: Session, deal: Deal, *, first_look: bool, line: Sequence[Action] = ()
    ) -> replies.Game:
        """`line` is the pours with which the game begins."""
        start = new_game(session.player, "practice", deal, self._now(), first_look=first_look)
        start.info.head_start = len(line)
        await self._db.write_in_batch(self._begin_practice, (start, line), key=session.player)
        return await self.open_begun(session, start.info.id)

    async def open_begun(self, session: Session, game_id: str) -> replies.Game:
        """The reply to a request that has just stored this game."""
        return await read_after_commit(session, lambda: self.resume(session, requests.Resume(game_id)))

    async def check_room_for_practice(self, player: str) -> None:
        """Ahead of the exact check in `practise`, so that the solver does not work for a player who will be refused."""
        # From a whole minute, so that players who ask together share a query.
        since = (self._now() // _MINUTE_MS + 1) * _MINUTE_MS - limits.GAME_COUNTS_AS_OPEN_MS
        if refusal := _refusal_with((await store.open_practice(self._db, [player], since))[player]):
            raise refusal

    async def _begin_practice(self, tx: Tx, asked: list[tuple[Start, Sequence[Action]]]) -> list[RefusedError | None]:
        players, now = [start.info.player for start, _ in asked], self._now()
        open_games = await store.open_practice(tx, players, now - limits.GAME_COUNTS_AS_OPEN_MS)
        refusals = [_refusal_with(open_games[player]) for player in players]
        begun = [each for each, refusal in zip(asked, refusals, strict=True) if refusal is None]
        for start, _ in begun:
            # The wait for the transaction is not the player's time.
            start.info.started_at = now
        await start_games(tx, self._hooks, [start for start, _ in begun])
        await store.insert_actions(
            tx, [(start.info.id, each._replace(at=now)) for start, line in begun for each in line]
        )
        return refusals


def check_one_board(play: requests.Play) -> None:
    """Each field of the request names one."""
    if sum(field is not None for field in astuple(play)) > 1:
        raise Refusal.SEVERAL_BOARDS_NAMED.error()


def _refusal_with(open_games: int) -> RefusedError | None:
    return Refusal.TOO_MANY_OPEN_GAMES.error(most=limits.OPEN_GAMES) if open_games >= limits.OPEN_GAMES else None
