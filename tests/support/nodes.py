"""Servers inside the test's own event loop: real sockets, storage and workers, on a clock that stands still."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from datetime import datetime

from prism_server.app import open_app
from prism_server.platform.config import Config
from prism_server.platform.database import journal
from prism_server.platform.net.server import Server
from tests.support.forked import AsyncProcess
from tests.support.wire import eventually

MONDAY = "2027-01-04"


def ms(moment):
    return round(datetime.fromisoformat(moment).timestamp() * 1000)


def run_in_thread(coroutine):
    """For a plain fixture, which may be set up while a test's event loop is current."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class FakeClock:
    def __init__(self, moment=f"{MONDAY}T12:00:00Z"):
        self.now = ms(moment)

    def __call__(self):
        return self.now

    def set(self, moment):
        self.now = ms(moment)

    def advance(self, by_ms):
        self.now += round(by_ms)


class LocalServer:
    def __init__(self, app, port):
        self.app, self.node, self.port = app, app.node, port
        self.url = f"http://127.0.0.1:{port}"
        self.ws_url = f"ws://127.0.0.1:{port}/ws"
        self.db = app.node.db

    async def flush(self, *wires):
        """A barrier: afterwards these connections have every push that the changes stored so far will cause."""
        # A write's caller is woken just before its topics are published, and a short read does not suspend.
        await asyncio.sleep(0)
        node, latest = self.node, await journal.latest(self.db)

        def is_idle():
            one_off = [key for key in node.tasks._tasks if getattr(key, "__name__", "") != "repeat"]
            feeds = [*self.app.games.feeds.all(), *self.app.races.feeds.all()]
            fanning_out = any(feed._fanout and feed._fanout.under_way for feed in feeds)
            fanning_out |= self.app.watching.live._fanout.under_way
            fanning_out |= not all(feed.audience.is_idle for feed in self.app.events.feeds.all())
            busy = one_off or fanning_out or node.bus._due or self.db.pacer._due
            return node._last_change >= latest and not busy

        await eventually(is_idle)
        await self.app.watching.update()
        await eventually(is_idle)
        for wire in wires:
            await wire.ask("ping")


@asynccontextmanager
async def local_server(location, clock, keeper=None, **options):
    config = Config(**{"db": str(location), "workers": 1, "rate_limits": False, "tick_s": 0.05} | options)
    async with open_app(config, clock, keeper) as app:
        server = Server(app.node)
        try:
            yield LocalServer(app, await server.listen())
        finally:
            await server.close()


async def prism(*arguments):
    """Run the command as an operator would; give its status, output and errors."""
    process = await AsyncProcess.start("prism_cli", *map(str, arguments))
    process.stdin.close()
    output, errors = await asyncio.gather(process.stdout.read(), process.stderr.read())
    return await process.wait(), output.decode(), errors.decode()
