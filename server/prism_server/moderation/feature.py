"""Registers the moderation feature."""

from functools import partial
from typing import get_args

from prism_protocol import requests
from prism_server.events.feature import Events
from prism_server.games.feature import Games
from prism_server.games.holds import HeldByTiming
from prism_server.moderation import log_store, records, report_store
from prism_server.moderation.actions import Actions
from prism_server.moderation.reporting import Reporting, report_holds
from prism_server.moderation.requests import ModeratorRequests, moderators_who_may_see
from prism_server.platform.node import Node
from prism_server.players.feature import Players


class Moderation:
    """Keeping the leaderboards honest and the names decent."""

    def __init__(self, node: Node, players: Players, games: Games, events: Events) -> None:
        self.actions = Actions(players, games.hooks, events.managing)
        own_results = games.hooks.own_results
        reporting, moderators = Reporting(node, players.hooks, own_results), ModeratorRequests(node, self.actions)

        node.router.add(requests.Report, reporting.report)
        node.router.add(requests.Appeal, reporting.appeal)
        for kind in get_args(requests.ModeratorsRequest):
            node.router.add(kind, moderators.answer)

        players.hooks.welcome.add(records.fill_welcome)
        players.hooks.clearing.append(log_store.clear_some)
        players.hooks.growing_rows += [*report_store.ROWS_OF_A_PLAYER, *log_store.ROWS_OF_A_PLAYER]
        players.hooks.account.add(partial(records.fill_account, own_results))
        players.hooks.export.add(partial(records.fill_export, own_results, node.db))
        games.hooks.review.add(partial(records.fill_review, own_results, node.db))
        games.hooks.moderators.add(partial(moderators_who_may_see, own_results))
        node.db.jobs.listen(HeldByTiming, report_holds)
