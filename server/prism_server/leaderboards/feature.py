"""Registers the leaderboards feature."""

from functools import partial

from prism_protocol import requests
from prism_server.leaderboards import store
from prism_server.leaderboards.feed import LeaderboardFeed
from prism_server.leaderboards.packing import pack_old_weeks
from prism_server.leaderboards.pages import Pages
from prism_server.leaderboards.requests import LeaderboardRequests
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.players.feature import Players
from prism_server.players.hooks import PlayerChange


class Leaderboards:
    """Higher features add their kinds to `pages`, and write entries with `store.put`."""

    def __init__(self, node: Node, players: Players) -> None:
        self.pages = Pages(node)
        self.feed = LeaderboardFeed(node, self.pages)
        self.requests = LeaderboardRequests(node.now, self.pages, self.feed)

        node.router.add(requests.GetLeaderboard, self.requests.read)
        players.hooks.rechecking.add(self.feed.hurry)
        players.hooks.changed.add(_on_player_changed)
        players.hooks.erasing.add(lambda tx, player, _now: store.remove_everywhere(tx, player))
        node.every_hour(self.feed.turn_day)
        node.compaction.add("Leaderboard entries packed", partial(pack_old_weeks, node.db))


async def _on_player_changed(tx: Tx, change: PlayerChange) -> None:
    if change.after.banned:
        await store.remove_everywhere(tx, change.after.id)
    elif change.after.bot != change.before.bot:
        await store.put(tx, await store.of_player(tx, change.after.id))
    elif change.after.name != change.before.name:
        tx.touch(store.ALL_LEADERBOARDS)
