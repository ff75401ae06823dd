"""Servers inside the test's own event loop: real sockets, storage and workers, on a clock that stands still."""

import asyncio
import sys
from contextlib import asynccontextmanager
from datetime import datetime

from prism_server.config import Config
from prism_server.net.front import Front
from prism_server.node import open_node

MONDAY = "2027-01-04"


def ms(moment):
    return round(datetime.fromisoformat(moment).timestamp() * 1000)


class FakeClock:
    def __init__(self, moment=f"{MONDAY}T12:00:00Z"):
        self.now = ms(moment)

    def __call__(self):
        return self.now

    def set(self, moment):
        self.now = ms(moment)

    def advance(self, by_ms):
        self.now += by_ms


class LocalServer:
    def __init__(self, node, front, port):
        self.node, self.front, self.port = node, front, port
        self.url = f"http://127.0.0.1:{port}"
        self.ws_url = f"ws://127.0.0.1:{port}/ws"
        self.db = node.context.db


@asynccontextmanager
async def local_server(db, clock, **options):
    config = Config(**{"db": str(db), "workers": 1, "rate_limits": False, "tick_s": 0.05} | options)
    async with open_node(config, clock) as node:
        front = Front(node)
        try:
            yield LocalServer(node, front, await front.listen())
        finally:
            await front.close()


async def prism(*arguments):
    """Run the command as an operator would; give its status, output and errors."""
    pipe = asyncio.subprocess.PIPE
    command = sys.executable, "-m", "prism_cli", *map(str, arguments)
    process = await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=pipe)
    output, errors = await process.communicate()
    return process.returncode, output.decode(), errors.decode()
