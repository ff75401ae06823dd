"""Registers the Rush feature."""

from functools import partial

from prism_protocol import requests
from prism_server.daily.feature import Daily
from prism_server.games.feature import Games
from prism_server.games.totals import Totals
from prism_server.leaderboards.feature import Leaderboards
from prism_server.platform.node import Node
from prism_server.players.feature import Players
from prism_server.rush import counted_time, records, score_totals, standings, store
from prism_server.rush.advancing import Advancing
from prism_server.rush.feed import RushFeeds
from prism_server.rush.mode import RushMode
from prism_server.rush.moderated import ModeratedRushes
from prism_server.rush.requests import RushRequests
from prism_server.rush.stock import Stock


class Rush:
    """Three minutes of boards that nobody can see in advance, and their leaderboards."""

    def __init__(self, node: Node, players: Players, games: Games, leaderboards: Leaderboards, daily: Daily) -> None:
        self.stock = stock = Stock(node, games.modes)
        results = records.Records(node.db, leaderboards.pages)
        self.advancing = advancing = Advancing(node, games.hooks, stock)
        feeds = RushFeeds(node, games.feeds, advancing, stock, results)
        rushes = RushRequests(node, games, advancing, feeds, results)
        scores = Totals(node, score_totals.NAME, score_totals.ScoreTotals, store.scores)

        node.router.add(requests.RushStart, rushes.start)
        node.router.add(requests.GetRush, rushes.read)
        node.router.add(requests.RushEnd, rushes.end)

        leaderboards.pages.add_kind(standings.OF_DAY)
        leaderboards.pages.add_kind(standings.OF_ALL_TIME)
        leaderboards.pages.completers.append(counted_time.add_rush_to_beat)

        players.hooks.changed.add(standings.restore_after_ban)
        players.hooks.stats.add(partial(records.fill_stats, scores))
        players.hooks.erasing.add(store.delete_running)
        node.chores.workers[standings.ENTER_AGAIN] = standings.enter_some_again
        players.hooks.profile.add(records.fill_profile)
        players.hooks.as_friends.add(records.fill_friends)
        players.hooks.export_page.add(records.trim_export)
        games.modes.add(RushMode(node.now, games.modes, advancing))
        games.hooks.history.add(records.history_rows)
        games.hooks.review.add(results.fill_review)
        games.hooks.own_results["rush"] = ModeratedRushes()
        daily.least_times.add(counted_time.least_times)
        node.router.link_readers["rush"] = results.preview

        node.time_moved.add(store.move_deadlines)
        node.every_tick(feeds.advance_those_due, times=5)
        node.every_tick(advancing.sweep)
