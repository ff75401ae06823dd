"""`play` on a level, and `levels`."""

from prism_protocol import replies, requests
from prism_server.games.feature import Games
from prism_server.games.lifecycle import new_game, start_games
from prism_server.games.requests import check_one_board
from prism_server.games.rules import Deal
from prism_server.levels import level_list, store
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players.feature import Players
from prism_server.players.followed import FollowedReply


class LevelRequests:
    """Opens levels, whose pars are known, so that the solver has no work until the first pour."""

    def __init__(self, node: Node, players: Players, games: Games) -> None:
        self._db, self._now, self._games = node.db, node.now, games
        self._levels = FollowedReply(node, players.hooks, self.describe)

    async def levels(self, session: Session, request: requests.GetLevels) -> replies.Levels:
        return await self._levels.answer(session, request.follow)

    async def describe(self, session: Session) -> replies.Levels:
        return (await store.progress(self._db, session.player)).reply()

    async def play(self, session: Session, request: requests.Play) -> replies.Game:
        assert request.level is not None
        check_one_board(request)
        player, deal = session.player, level_list.deal_of(request.level)
        game_id = await store.game_on(self._db, player, deal.tubes) or await self.begin(player, deal)
        return await self._games.requests.open_begun(session, game_id)

    async def begin(self, player: str, deal: Deal) -> str:
        """The player's one game on a level; another device may just have begun it."""
        return await self._db.write_in_batch(self._begin, (player, deal), key=player)

    async def _begin(self, tx: Tx, asked: list[tuple[str, Deal]]) -> list[str]:
        game_ids, now = await store.games_on(tx, [(player, deal.tubes) for player, deal in asked]), self._now()
        new = [(player, deal) for player, deal in asked if (player, deal.tubes) not in game_ids]
        starts = [new_game(player, "level", deal, now, first_look=True) for player, deal in new]
        await start_games(tx, self._games.hooks, starts)
        game_ids |= {(info.player, info.deal.tubes): info.id for info, _ in starts}
        return [game_ids[player, deal.tubes] for player, deal in asked]
