"""Registers the games feature."""

import logging
from functools import partial

from prometheus_client import Gauge

from prism_protocol import requests
from prism_server.games import size_totals, store, totals
from prism_server.games.actions import KINDS, Actions
from prism_server.games.feeds import GameFeeds
from prism_server.games.figures import PlayersToday, count_finishes
from prism_server.games.hooks import GameHooks
from prism_server.games.packing import pack_quiet_games
from prism_server.games.records import Records, fill_account
from prism_server.games.refused_steps import RefusedSteps
from prism_server.games.requests import GameRequests
from prism_server.games.reviews import Reviews
from prism_server.games.sights import Sights
from prism_server.games.solving import Solver
from prism_server.platform.node import Node
from prism_server.players.feature import Players
from prism_solver import BACKEND

log = logging.getLogger(__name__)

_GAMES = Gauge("prism_games", "Games that this node's clients play or watch.")


class Games:
    """Playing, and the parts with which higher features begin, solve and show games."""

    def __init__(self, node: Node, players: Players) -> None:
        self.hooks = hooks = GameHooks()
        self.modes = hooks.modes
        self.solver = solver = Solver(node, hooks.modes)
        self.sights = Sights(node.db, hooks)
        self.feeds = feeds = GameFeeds(node, hooks, self.sights, players.presence)
        self.refused_steps = RefusedSteps(node.subscriptions)
        self.requests = GameRequests(node, hooks, feeds, solver, self.refused_steps)
        actions = Actions(node, hooks, feeds, solver, self.refused_steps)
        records = Records(node, hooks, players.outdating)
        reviews = Reviews(node.db, hooks, solver, self.sights, self.requests, players.outdating)
        self.players_today = PlayersToday(node)

        for kind in KINDS:
            is_free = None if kind is requests.GetHint else actions.is_plain
            # An action's own pushes follow its reply anyway, and a rival's should not wait for our commit.
            node.router.add(kind, actions.act, holds_pushes=False, is_free=is_free)
        node.router.add(requests.Play, self.requests.play)
        node.router.add(requests.Resume, self.requests.resume)
        node.router.add(requests.ReadBoard, self.requests.supplied.read)
        node.router.add(requests.GetSolution, self.requests.supplied.solution)
        node.router.add(requests.GetReview, reviews.review)
        node.router.add(requests.TryAgain, reviews.try_again)
        node.router.add(requests.GetHistory, records.history)
        node.router.on_refusal.append(self.refused_steps.note)

        hooks.finished.add(count_finishes)
        hooks.finished.add(size_totals.outdate)
        players.hooks.rechecking.add(feeds.recheck_sights)
        players.hooks.clearing.append(store.delete_some_of)
        players.hooks.account.add(fill_account)
        players.hooks.stats.add(records.fill_stats)
        players.hooks.export_page.add(records.fill_export)

        node.time_moved.add(totals.outdate_if_set_back)
        node.starting.add(_warn_if_solver_is_slow)
        node.every_tick(feeds.find_lost_actions)
        node.every_tick(feeds.find_absent_players)
        node.every_tick(self.players_today.catch_up)
        node.every_hour(feeds.recheck_all_sights)
        node.every_hour(records.delete_abandoned_practice)
        node.compaction.add("Actions packed", partial(pack_quiet_games, node.db))
        _GAMES.set_function(lambda: len(feeds))


async def _warn_if_solver_is_slow() -> None:
    if BACKEND != "native":
        log.warning("The solver is on its slow path, in Python. For the C core, install a C compiler and reinstall.")
