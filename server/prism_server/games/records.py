"""A player's past games: their history, their part of the stats and the export, and the expiry of abandoned ones."""

from functools import partial

from prism_protocol import replies, requests
from prism_server.games import limits, size_totals, store
from prism_server.games.history import labelled_row, latest_rows
from prism_server.games.hooks import GameHooks, HistoryRows
from prism_server.games.totals import Totals
from prism_server.platform import days
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.slices import Slice, until_done
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.pacing import chunks
from prism_server.platform.session import Session
from prism_server.players.outdating import Outdating
from prism_server.players.store import player_topic

# So that a turn of the event loop stays short.
_LOGS_PER_QUERY = 25


async def fill_account(db: Reader, player: str, account: replies.Account) -> None:
    account.has_played = account.has_results or await store.has_begun_contest(db, player)


class Records:
    """Pages through a player's games."""

    def __init__(self, node: Node, hooks: GameHooks, outdating: Outdating) -> None:
        self._db, self._settled_now, self._hooks = node.db, node.settled_now, hooks
        self._outdating = outdating
        self._sizes = Totals(node, size_totals.NAME, size_totals.SizeTotals, store.sized_runs)

    async def fill_stats(self, _db: Reader, player: str, stats: replies.Stats) -> None:
        stats.sizes = (await self._sizes.of(player)).shown()

    async def history(self, session: Session, request: requests.GetHistory) -> replies.History:
        (rows, named), _ = await self._rows(session.player, request.before, limits.HISTORY_GAMES + 1, whole=False)
        if request.follow:
            self._outdating.follow_names(session, ("history", request.before), named)
        keys = list(rows)[: limits.HISTORY_GAMES]
        return replies.History([rows[key] for key in keys], keys[-1] if len(rows) > len(keys) else None)

    async def fill_export(self, session: Session, request: requests.GetExport, export: replies.Export) -> None:
        (rows, _), games = await self._rows(session.player, request.after, limits.EXPORT_GAMES + 1, whole=True)
        lengths = await store.log_lengths(self._db, [key for key in rows if key in games])
        room, last, logs = limits.EXPORT_ACTIONS, None, dict[str, list[replies.LoggedAction]]()
        for number, (key, row) in enumerate(rows.items()):
            room -= lengths.get(key, 0)
            if number == limits.EXPORT_GAMES or (room < 0 and export.games):
                export.next = last
                break
            if key in games:
                logs[key] = []
                summary = labelled_row(games[key], self._hooks.modes)
                export.games.append(replies.ExportedGame(summary, games[key].deal, logs[key]))
            self._hooks.modes.add_to_export(row, export)
            last = key
        for some in chunks(list(logs), _LOGS_PER_QUERY):
            async for page in store.log_pages(self._db, some):
                for game_id, actions in page.items():
                    logs[game_id] += [replies.LoggedAction(*each[:4], each.at) for each in actions]

    async def delete_abandoned_practice(self) -> None:
        async def delete_some(tx: Tx, slice_: Slice) -> None:
            before = self._settled_now() - limits.ABANDONED_PRACTICE_DAYS * days.DAY_MS
            deleted = await store.delete_abandoned_practice(tx, before, slice_)
            await self._hooks.expired.run(tx, deleted)
            for game in deleted:
                tx.touch(player_topic(game.player))

        await until_done(self._db, delete_some)

    async def _rows(
        self, player: str, before: str | None, limit: int, *, whole: bool
    ) -> tuple[HistoryRows, dict[str, store.PastGame]]:
        read_games = partial(store.history, self._db, player, before, whole=whole)
        return await latest_rows(self._db, self._hooks, player, read_games, before, limit)
