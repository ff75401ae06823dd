"""Registers the leaderboards feature."""

from functools import partial

from prism_protocol import requests
from prism_server.leaderboards import updating
from prism_server.leaderboards.feed import LeaderboardFeed
from prism_server.leaderboards.packing import pack_old_weeks
from prism_server.leaderboards.pages import Pages
from prism_server.leaderboards.requests import LeaderboardRequests
from prism_server.platform.node import Node
from prism_server.players.feature import Players


class Leaderboards:
    """Higher features add their kinds to `pages`, and write entries with `store.put`."""

    def __init__(self, node: Node, players: Players) -> None:
        self.pages = Pages(node)
        self.feed = LeaderboardFeed(node, self.pages)
        self.requests = LeaderboardRequests(node.now, self.pages, self.feed)

        node.router.add(requests.GetLeaderboard, self.requests.read)
        players.hooks.rechecking.add(self.feed.hurry)
        players.hooks.changed.add(updating.on_player_changed)
        players.hooks.erasing.add(updating.on_player_erasing)
        players.hooks.clearing.append(updating.clear_some)
        node.chores.workers[updating.UPDATE_ENTRIES] = updating.update_some
        node.every_hour(self.feed.turn_day)
        node.compaction.add("Leaderboard entries packed", partial(pack_old_weeks, node.db))
