"""The wiring: which features make up the server, lowest first. Each registers itself with the node."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from prism_server import schema
from prism_server.admin import shrinking, word_lists
from prism_server.admin.moderation import Operator
from prism_server.admin.opening import check_exists, existing_database
from prism_server.admin.public_events import PublicEvents
from prism_server.coach.feature import Coach
from prism_server.daily.feature import Daily
from prism_server.events.feature import Events
from prism_server.friends.feature import Friends
from prism_server.games.feature import Games
from prism_server.groups.feature import Groups
from prism_server.leaderboards.feature import Leaderboards
from prism_server.levels.feature import Levels
from prism_server.moderation.feature import Moderation
from prism_server.platform.clock import Clock
from prism_server.platform.config import Config
from prism_server.platform.lookalikes import look_key
from prism_server.platform.node import Node, offline_node, open_node
from prism_server.platform.serving import Announce, serve_until_stopped
from prism_server.platform.timekeeper import Timekeeper
from prism_server.players.feature import Players
from prism_server.previews.feature import Previews
from prism_server.qr.feature import QrCodes
from prism_server.races.feature import Races
from prism_server.rush.feature import Rush
from prism_server.watching.feature import Watching


class App:
    """Every feature, on one node."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.players = players = Players(node)
        self.qr_codes = QrCodes(node)
        self.games = games = Games(node, players)
        self.leaderboards = leaderboards = Leaderboards(node, players)
        self.daily = daily = Daily(node, players, games, leaderboards)
        self.levels = Levels(node, players, games)
        self.rush = Rush(node, players, games, leaderboards, daily)
        self.races = races = Races(node, players, games, leaderboards, daily)
        self.watching = watching = Watching(node, players, games, leaderboards, races)
        self.groups = Groups(node, players, leaderboards)
        self.friends = Friends(node, players, games, leaderboards, races)
        self.events = Events(node, players, games, daily, watching)
        self.coach = Coach(node, players, games)
        self.moderation = Moderation(node, players, games, self.events)
        self.previews = Previews(node, games.modes)


@asynccontextmanager
async def open_app(config: Config, now: Clock, keeper: Timekeeper | None = None) -> AsyncIterator[App]:
    """With no `keeper` behind it, `now` is taken as it comes: no step or outage is looked for."""
    async with open_node(config, now, schema.STEPS) as node:
        app = App(node)
        if keeper is not None:
            await keeper.keep_time_for(node)
        await node.start()
        yield app


async def serve(config: Config, announce: Announce, *, until_stdin_closes: bool = False) -> None:
    await serve_until_stopped(config, _running_node(config), announce, until_stdin_closes=until_stdin_closes)


@asynccontextmanager
async def _running_node(config: Config) -> AsyncIterator[Node]:
    keeper = Timekeeper()
    async with open_app(config, keeper.now, keeper) as app:
        yield app.node


@asynccontextmanager
async def offline_app(location: str) -> AsyncIterator[App]:
    """All the features are wired, since a ban or a new name concerns each of them."""
    async with existing_database(location) as db:
        app = App(node := offline_node(location, db))
        # Nothing runs in the background here, where the end of the command would cut it off.
        await node.tasks.close()
        # Its first call loads a table, for which a running node should not have to wait.
        look_key("")
        yield app
        # There may be no node to do them.
        await node.chores.finish()


async def moderate(location: str, task: Callable[[Operator], Awaitable[str]]) -> str:
    async with offline_app(location) as app:
        return await task(Operator(app.node.db, app.moderation.actions))


async def compact(location: str) -> str:
    check_exists(location)
    size_before = await shrinking.size_of(location)
    async with existing_database(location) as db:
        # Servers that run meanwhile get the write lock half of the time.
        totals = await App(offline_node(location, db)).node.compaction.run(rest=1)
    why_not = await shrinking.shrink(location)
    lines = [f"{counted}: {total:,}." for counted, total in totals.items()]
    lines.append(f"The database took {size_before:,} bytes, and now takes {await shrinking.size_of(location):,}.")
    return "\n".join([*lines, why_not] if why_not else lines)


async def block_words(location: str, edit: word_lists.WordEdit) -> str:
    async with existing_database(location) as db:
        return await (word_lists.show(db) if edit == word_lists.WordEdit() else word_lists.change(db, edit))


async def manage_events(location: str, task: Callable[[PublicEvents], Awaitable[str]]) -> str:
    async with offline_app(location) as app:
        return await task(PublicEvents(app.node.db, app.events.managing))
