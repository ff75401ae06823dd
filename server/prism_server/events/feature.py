"""Registers the events feature."""

from functools import partial
from typing import get_args

from prometheus_client import Gauge

from prism_protocol import requests
from prism_server.daily.feature import Daily
from prism_server.events import people, presets, store
from prism_server.events.deadlines import Deadlines, move_in_time
from prism_server.events.dealing import Dealer
from prism_server.events.exports import EventExports
from prism_server.events.feeds import EventFeeds
from prism_server.events.hosting import Command, HostRequests
from prism_server.events.listing import EventList
from prism_server.events.managing import RENAME_SERIES, Managing, rename_some_of_series
from prism_server.events.mode import EventMode
from prism_server.events.recaps import Recaps
from prism_server.events.requests import EventRequests
from prism_server.events.rounds import Rounds
from prism_server.games.feature import Games
from prism_server.platform.node import Node
from prism_server.players.feature import Players
from prism_server.watching.feature import Watching

_EVENTS = Gauge("prism_events", "Events that this node's clients play in or watch.")


class Events:
    """A room or a crowd on the same boards, for points."""

    def __init__(self, node: Node, players: Players, games: Games, daily: Daily, watching: Watching) -> None:
        deadlines = Deadlines(node, games.solver, daily.deals, players.presence)
        dealer = Dealer(node, players.presence, games)
        rounds = Rounds(node, players.presence, games, deadlines, dealer)
        self.feeds = feeds = EventFeeds(node, deadlines, dealer, rounds)
        self.managing = managing = Managing(players.changes.made_up_name)
        events = EventRequests(node, feeds, players.naming, players.changes.made_up_name)
        hosts = HostRequests(node, feeds, deadlines, players.naming, managing)
        exports = EventExports(node, feeds)

        node.router.add(requests.EventJoin, events.join)
        node.router.add(requests.EventLeave, events.leave)
        node.router.add(requests.Watch, events.watch, when=lambda watch: watch.event is not None or watch.screen)
        node.router.add(requests.GetEventPresets, presets.describe)
        node.router.add(requests.EventCreate, hosts.create)
        for command in get_args(Command):
            node.router.add(command, hosts.command)
        node.router.add(requests.EventAgain, hosts.again)
        node.router.add(requests.GetEventEntrants, hosts.entrants)
        node.router.add(requests.EventUnlist, hosts.unlist)
        node.router.add(requests.GetHostKey, hosts.host_key)
        node.router.add(requests.EventCohost, hosts.cohost)
        node.router.add(requests.GetEvents, EventList(node, players.hooks).read)
        node.router.add(requests.GetEventStandings, exports.standings)
        node.router.add(requests.GetEventCsv, exports.csv)
        node.router.add(requests.GetEventCalendar, exports.calendar)
        node.router.add(requests.GetEventRecap, Recaps(node, feeds, games).recap)

        players.hooks.changed.add(partial(people.on_player_changed, managing))
        players.hooks.in_charge.append(store.IS_ONLY_HOST)
        players.hooks.in_shared_records.append(store.SHARES_AN_EVENT)
        players.hooks.erasing.add(people.on_player_erasing)
        players.hooks.clearing.append(people.clear_some)
        node.chores.workers[people.MARK_ENTRANTS] = people.mark_some_entrants
        node.chores.workers[people.FOLLOW_NAME_LOCK] = partial(people.follow_name_lock_in_some, managing)
        node.chores.workers[RENAME_SERIES] = rename_some_of_series
        players.hooks.account.add(people.fill_account)
        players.hooks.export.add(partial(people.fill_export, node.db))
        games.modes.add(EventMode())
        watching.unwatching.add(events.unwatch)

        node.bus.subscribe(store.ROUND_END_TOPIC, lambda _payload: node.tasks.soon(games.feeds.recheck_blind_sights))
        node.time_moved.add(move_in_time)
        node.every_tick(feeds.tend, times=2)
        node.every_tick(deadlines.sweep)
        node.every_hour(deadlines.delete_unused)
        node.stopping.add(feeds.close)
        _EVENTS.set_function(lambda: len(feeds))
