"""Registers the watching feature."""

from prism_protocol import requests
from prism_server.games.feature import Games
from prism_server.leaderboards.feature import Leaderboards
from prism_server.platform.node import Node
from prism_server.players.feature import Players
from prism_server.races.feature import Races
from prism_server.watching.live import LiveList
from prism_server.watching.profiles import Profiles
from prism_server.watching.requests import WatchRequests
from prism_server.watching.tv import Tv


class Watching:
    """Finding and following what others play."""

    def __init__(self, node: Node, players: Players, games: Games, leaderboards: Leaderboards, races: Races) -> None:
        self.live = live = LiveList(node, games, races.feeds)
        self.tv = tv = Tv(node, games, races.feeds, live)
        watching = WatchRequests(node, games.feeds, races.feeds, tv, live, leaderboards.feed)
        self.unwatching = watching.unwatching

        node.router.add(requests.Watch, watching.watch)
        node.router.add(requests.WatchTv, watching.watch_tv)
        node.router.add(requests.Unwatch, watching.unwatch)
        node.router.add(requests.GetLive, live.read)
        node.router.add(requests.GetProfile, Profiles(node, players, games).read)

        players.hooks.rechecking.add(tv.forget_blindness)

        node.every_hour(tv.forget_all_blindness)
        node.every_tick(self.update)
        node.on_stop.append(tv.close)

    async def update(self) -> None:
        """In this order, since TV chooses from the list."""
        await self.live.update()
        await self.tv.update()
