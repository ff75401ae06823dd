"""Beginning a duel, and letting its ghost be raced by the one friend."""

from collections.abc import Sequence

from prism_protocol import Refusal, replies, requests
from prism_server.friends import duel_store, limits, notice_store
from prism_server.friends.befriending import check_friends
from prism_server.friends.records import Duel, Notice
from prism_server.friends.rules import NOTICE_MS
from prism_server.games.feature import Games
from prism_server.games.lifecycle import new_game, start_games
from prism_server.games.rules import GameInfo
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session


async def drop_unanswered(tx: Tx, duels: Sequence[Duel], now: int) -> None:
    """Whoever has played their turn is told."""
    await duel_store.delete(tx, duels)
    notices = [
        Notice(duel.player, duel.other, "result", duel.game, ids.random_id(), now, now + NOTICE_MS)._replace(
            game=duel.game, size=duel.size, of_duel=1
        )
        for duel in duels
        if duel.sent
    ]
    await notice_store.put(tx, notices)


class Duels:
    """A player cannot begin afresh against a friend, so throwing away a bad start costs them an hour."""

    def __init__(self, node: Node, games: Games) -> None:
        self._db, self._now, self._games = node.db, node.now, games

    async def begin(self, session: Session, request: requests.BeginDuel) -> replies.Game:
        me, friend = session.player, request.player
        if begun := await self._unfinished_game(self._db, me, friend):
            return await self._games.requests.open_begun(session, begun)
        deal = await self._games.solver.fresh_deal(request.size)

        async def store(tx: Tx) -> str:
            if begun := await self._unfinished_game(tx, me, friend):
                return begun
            start = new_game(me, "duel", deal, now := self._now(), first_look=True)
            await start_games(tx, self._games.hooks, [start])
            until = now + limits.DUEL_FIRST_TURN_MS
            await duel_store.put(tx, [Duel(me, friend, start.info.id, deal.tubes, request.size, 0, until)])
            return start.info.id

        return await self._games.requests.open_begun(session, await self._db.write(store))

    async def is_theirs_to_answer(self, player: str, game: GameInfo, run: int) -> bool:
        if game.kind != "duel":
            return False
        duels = await duel_store.begun_by(self._db, [game.player], self._now())
        if run or all((duel.game, duel.other) != (game.id, player) for duel in duels):
            raise Refusal.DUEL_OVER.error()
        return True

    async def _unfinished_game(self, db: Reader, me: str, friend: str) -> str | None:
        await check_friends(db, me, friend)
        duel = next((each for each in await duel_store.begun_by(db, [me], self._now()) if each.other == friend), None)
        if duel is not None and duel.sent:
            raise Refusal.DUEL_UNANSWERED.error()
        return None if duel is None else duel.game
