"""A player's past games: their history, their part of the stats and the export, and the expiry of abandoned ones."""

from prism_protocol import replies, requests
from prism_server.games import limits, store
from prism_server.games.history import latest_rows, row_of
from prism_server.games.hooks import GameHooks, HistoryRows
from prism_server.platform import days
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players.outdating import Outdating
from prism_server.players.store import player_topic
from prism_solver import SIZES

# Small, so that players' writes get in between.
_DELETIONS_PER_TRANSACTION = 50


async def fill_stats(db: Reader, player: str, stats: replies.Stats) -> None:
    by_size = sorted(await store.totals_by_size(db, player), key=lambda totals: SIZES[totals.size])
    stats.sizes = [replies.SizeStats(*totals) for totals in by_size]


async def fill_account(db: Reader, player: str, account: replies.Account) -> None:
    account.has_played = account.has_results or await store.has_begun_contest(db, player)


class Records:
    """Pages through a player's games."""

    def __init__(self, node: Node, hooks: GameHooks, outdating: Outdating) -> None:
        self._db, self._settled_now, self._hooks = node.db, node.settled_now, hooks
        self._outdating = outdating

    async def history(self, session: Session, request: requests.GetHistory) -> replies.History:
        (rows, named), _ = await self._rows(session.player, request.before, limits.HISTORY_GAMES + 1, whole=False)
        if request.follow:
            self._outdating.follow_names(session, ("history", request.before), named)
        keys = list(rows)[: limits.HISTORY_GAMES]
        return replies.History([rows[key] for key in keys], keys[-1] if len(rows) > len(keys) else None)

    async def fill_export(self, session: Session, request: requests.GetExport, export: replies.Export) -> None:
        (rows, _), games = await self._rows(session.player, request.after, limits.EXPORT_GAMES + 1, whole=True)
        room, last = limits.EXPORT_ACTIONS, None
        for number, (key, row) in enumerate(rows.items()):
            is_past_page = number == limits.EXPORT_GAMES
            logged = [] if is_past_page or key not in games else await self._logged(key)
            room -= len(logged)
            if is_past_page or (room < 0 and export.games):
                export.next = last
                break
            if key in games:
                export.games.append(replies.ExportedGame(row_of(games[key], row.level), games[key].deal, logged))
            if row.raced:
                export.race_results.append(row)
            elif row.score is not None:
                export.rush_results.append(row)
            last = key
        session.charge_for(sum(len(game.actions) for game in export.games))

    async def delete_abandoned_practice(self) -> None:
        async def delete_some(tx: Tx) -> bool:
            before = self._settled_now() - limits.ABANDONED_PRACTICE_DAYS * days.DAY_MS
            owners = await store.delete_abandoned_practice(tx, before, _DELETIONS_PER_TRANSACTION)
            for owner in owners:
                tx.touch(player_topic(owner))
            return bool(owners)

        while await self._db.write(delete_some):
            pass

    async def _rows(
        self, player: str, before: str | None, limit: int, *, whole: bool
    ) -> tuple[HistoryRows, dict[str, store.PastGame]]:
        games = {game.id: game for game in await store.history(self._db, player, before, limit, whole=whole)}
        return await latest_rows(self._db, self._hooks, player, games.values(), before, limit), games

    async def _logged(self, game_id: str) -> list[replies.LoggedAction]:
        pages = store.log_pages(self._db, [game_id])
        return [replies.LoggedAction(*each[:4], each.at) async for page in pages for each in page.get(game_id, ())]
