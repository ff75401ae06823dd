"""Registers the daily feature."""

from prism_protocol import requests
from prism_server.daily import entries, standings, store
from prism_server.daily.deals import DailyDeals
from prism_server.daily.hooks import LeastTimes
from prism_server.daily.mode import DailyMode
from prism_server.daily.requests import DailyRequests
from prism_server.daily.stats import DailyStats, outdate_calendars
from prism_server.games.feature import Games
from prism_server.leaderboards.feature import Leaderboards
from prism_server.platform.node import Node
from prism_server.players.feature import Players


class Daily:
    """One board a day for everyone, and its leaderboards."""

    def __init__(self, node: Node, players: Players, games: Games, leaderboards: Leaderboards) -> None:
        self.deals = DailyDeals(node, games.solver)
        self.least_times = LeastTimes()
        daily, stats = DailyRequests(node, players, games, self.deals), DailyStats(node, games.solver, self.deals)

        node.router.add(requests.GetToday, daily.today)
        node.router.add(requests.Reveal, daily.reveal)
        node.router.add(requests.Play, daily.play, when=lambda play: play.size is None and play.deal is None)

        leaderboards.pages.add_kind(entries.DAY, standings.distribution_of)
        leaderboards.pages.add_kind(entries.WEEK)
        leaderboards.pages.add_kind(entries.STREAK)

        players.hooks.changed.add(standings.restore_after_ban)
        players.hooks.growing_rows += store.ROWS_OF_A_PLAYER
        node.chores.workers[standings.ENTER_AGAIN] = standings.enter_some_again
        players.hooks.stats.add(stats.fill_stats)
        players.hooks.profile.add(stats.fill_profile)
        players.hooks.export.add(stats.fill_export)
        games.modes.add(DailyMode(node.now, self.deals, self.least_times))
        games.hooks.expired.add(outdate_calendars)
        games.hooks.review.add(stats.fill_review)

        node.starting.add(self.deals.prepare)
        node.every_hour(self.deals.prepare)
        node.every_hour(daily.announce_new_day)
