"""Real nodes, a real Redis and a real database, all on loopback."""

import asyncio
import re
from contextlib import ExitStack, asynccontextmanager

from redis.asyncio import Redis

from prism_server.platform.database.database import Database
from prism_server.schema import STEPS
from tests.faults.disks import SmallDisk
from tests.support import postgres_process
from tests.support.postgres_process import PostgresProcess
from tests.support.processes import ServerProcess
from tests.support.redis_process import RedisProcess

REDIS_PASSWORD = "redis-test-secret"
# Machines that share only PostgreSQL have clocks of their own.
_SKEWS_MS = (-4_000, 5_000, 0)


class Node(ServerProcess):
    launcher = "tests.faults.doomed_server"


class Cluster:
    def __init__(self, folder, engine, nodes=2):
        self.folder, self.engine, self._size = folder, engine, nodes
        self.doom_file = folder / "doomed-game"

    def __enter__(self):
        with ExitStack() as stack:
            self.redis = RedisProcess(self.folder, "--requirepass", REDIS_PASSWORD).start()
            stack.callback(self.redis.kill)
            self.redis_url = self.redis.url.replace("//", f"//:{REDIS_PASSWORD}@")
            if self.engine == "postgres":
                self.postgres = stack.enter_context(PostgresProcess())
                self.location = self.postgres.new_database()
            else:
                self.disk = stack.enter_context(SmallDisk(self.folder / "disk"))
                self.location = str(self.disk.folder / "prism.db")
            self.nodes = [self._node(number) for number in range(self._size)]
            self.nodes[0].set_time("2027-01-04T12:00:00Z")
            # All at once, on an empty database.
            for node in self.nodes:
                stack.callback(node.launch().kill)
            for node in self.nodes:
                node.wait_until_listening()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _node(self, number):
        skew_ms = _SKEWS_MS[number % len(_SKEWS_MS)] if self.engine == "postgres" else 0
        env = {"DOOM_FILE": str(self.doom_file), "CLOCK_SKEW_MS": str(skew_ms), "PRISM_DRAIN_SECONDS": "0.5"}
        node = Node(self.folder, "--redis", self.redis_url, "--rate-limits", "off", env=env)
        node.db = self.location
        return node

    @property
    def urls(self):
        return [node.ws_url for node in self.nodes]

    def node_of(self, client):
        return self.nodes[self.urls.index(client.url)]

    @property
    def log(self):
        return "".join(path.read_text() for path in sorted(self.folder.glob("server-*.log")))

    def check_log(self):
        log = self.log
        assert not re.search(r"ERROR|Traceback|never retrieved|never awaited", log), log
        assert REDIS_PASSWORD not in log
        assert postgres_process.PASSWORD not in log

    async def tell_redis(self, *command):
        async with Redis.from_url(self.redis_url, protocol=2) as client:
            return await client.execute_command(*command)

    async def tell_redis_at_once(self, *commands):
        async with Redis.from_url(self.redis_url, protocol=2) as client, client.pipeline(transaction=True) as batch:
            for command in commands:
                batch.execute_command(*command)
            return await batch.execute()


@asynccontextmanager
async def opened(location):
    db = await Database.open(str(location), STEPS, create=False)
    try:
        yield db
    finally:
        await db.close()


async def start_again(process):
    """In a thread, so that the clients play on meanwhile."""
    await asyncio.to_thread(process.start)
