"""Registers the daily feature."""

from prism_protocol import requests
from prism_server.daily import entries, results, standings
from prism_server.daily.deals import DailyDeals
from prism_server.daily.fairness import DailyFairness
from prism_server.daily.reports import DailyReports
from prism_server.daily.requests import DailyRequests
from prism_server.games.feature import Games
from prism_server.leaderboards.feature import Leaderboards
from prism_server.platform.node import Node
from prism_server.players.feature import Players


class Daily:
    """One board a day for everyone, and its leaderboards."""

    def __init__(self, node: Node, players: Players, games: Games, leaderboards: Leaderboards) -> None:
        self.deals = DailyDeals(node, games.solver)
        daily, reports = DailyRequests(node, players, games, self.deals), DailyReports(node, games.solver, self.deals)
        fairness = DailyFairness(node.now, self.deals)

        node.router.add(requests.GetToday, daily.today)
        node.router.add(requests.Reveal, daily.reveal)
        node.router.add(requests.Play, daily.play, when=lambda play: play.size is None and play.deal is None)

        leaderboards.pages.add_kind(entries.DAY, standings.distribution_of)
        leaderboards.pages.add_kind(entries.WEEK)
        leaderboards.pages.add_kind(entries.STREAK)

        players.hooks.changed.add(standings.restore_after_ban)
        players.hooks.stats.add(reports.fill_stats)
        players.hooks.export.add(reports.fill_export)
        games.hooks.started.add(results.record_starts)
        games.hooks.finished.add(results.record_wins)
        games.hooks.hold_changed.add(results.on_hold_changed)
        games.hooks.headers.add(results.fill_headers)
        games.hooks.review.add(reports.fill_review)
        games.hooks.day_of_board.add(self.deals.day_of_board)
        games.hooks.before_practice.add(fairness.before_practice)
        games.hooks.blind_viewers.add(fairness.blind_viewers)

        node.starting.add(self.deals.prepare)
        node.every_hour(self.deals.prepare)
        node.every_hour(daily.announce_new_day)
