"""Registers the races feature."""

from functools import partial

from prometheus_client import Gauge

from prism_protocol import requests
from prism_server.daily.feature import Daily
from prism_server.games.feature import Games
from prism_server.leaderboards.feature import Leaderboards
from prism_server.platform.node import Node
from prism_server.players.feature import Players
from prism_server.races import ladder, racers, store
from prism_server.races.deadlines import Deadlines
from prism_server.races.feeds import RaceFeeds
from prism_server.races.finishing import move_in_time
from prism_server.races.ghosts import Ghosts, retire_daily_ghosts
from prism_server.races.history import race_rows
from prism_server.races.matchmaker import Matchmaker
from prism_server.races.mode import RaceMode
from prism_server.races.requests import RaceRequests
from prism_server.races.rules import RacesEnded
from prism_server.races.standings import RATING

_RACES = Gauge("prism_races", "Races that this node's clients sit in or watch.")


class Races:
    """Several racers on one board at one moment."""

    def __init__(self, node: Node, players: Players, games: Games, leaderboards: Leaderboards, daily: Daily) -> None:
        deadlines = Deadlines(node, games, daily.deals)
        self.feeds = feeds = RaceFeeds(node, players.presence, games, deadlines)
        races = RaceRequests(node, feeds)
        self.ghosts = ghosts = Ghosts(node, games.modes, races)
        self.matchmaker = matchmaker = Matchmaker(node, ghosts, feeds)

        node.router.add(requests.RaceCreate, races.create)
        node.router.add(requests.RaceJoin, races.join)
        node.router.add(requests.RaceReady, races.ready)
        node.router.add(requests.RaceStart, races.start)
        node.router.add(requests.RaceLeave, races.leave)
        node.router.add(requests.RaceFreeSeat, races.free_seat)
        node.router.add(requests.RaceResign, races.resign)
        node.router.add(requests.RaceRematch, races.rematch)
        node.router.add(requests.RaceDecline, races.decline)
        node.router.add(requests.RaceBot, races.race_bot)
        node.router.add(requests.RaceAddBot, races.add_bot)
        node.router.add(requests.GetLadder, partial(ladder.describe, node.db))
        node.router.add(requests.RaceFind, matchmaker.find)
        node.router.add(requests.RaceCancel, matchmaker.cancel)
        node.router.add(requests.RaceGhost, ghosts.race)
        node.router.add(requests.GetChallenge, ghosts.challenge)

        leaderboards.pages.add_kind(RATING)

        players.hooks.changed.add(racers.on_player_changed)
        players.hooks.erasing.add(racers.on_player_erasing)
        players.hooks.clearing.append(racers.clear_some)
        players.hooks.growing_rows += store.ROWS_OF_A_PLAYER
        node.chores.workers[racers.SETTLE_AGAIN] = racers.settle_some_again
        players.hooks.in_shared_records.append(store.RACED_A_PERSON)
        players.hooks.came_or_went.add(racers.on_came_or_went)
        players.hooks.rechecking.add(matchmaker.recheck)
        players.hooks.rechecking.add(feeds.follow_own_race)
        players.hooks.welcome.add(racers.fill_welcome)
        players.hooks.account.add(racers.fill_rating)
        players.hooks.stats.add(racers.fill_rating)
        players.hooks.export.add(partial(racers.fill_export, node.db))
        players.hooks.export.add(partial(ladder.fill_export, node.db))
        node.db.jobs.listen(RacesEnded, ladder.record_wins)
        games.modes.add(RaceMode())
        games.hooks.history.add(race_rows)

        node.time_moved.add(move_in_time)
        node.every_tick(feeds.tend)
        node.every_tick(deadlines.sweep)
        node.every_tick(matchmaker.match_soon, times=2)
        node.every_hour(deadlines.delete_unused)
        node.every_hour(matchmaker.recheck_all)
        node.every_hour(matchmaker.delete_old_meetings)
        node.compaction.add("Old dailies no longer listed as ghosts", partial(retire_daily_ghosts, node.db))
        node.on_stop.append(feeds.close)
        _RACES.set_function(lambda: len(feeds))
