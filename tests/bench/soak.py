"""A node's memory over 30,000 whole visits, to tell a plateau from a leak.

The rankings are in Redis, since in the node they rightly grow with each result. To see by how much:
python -m tests.bench.soak --without-redis
"""

import asyncio
import statistics
import sys
import tempfile
from pathlib import Path

from tests.bench import fixed_daily, servers
from tests.bench.crowd import Client
from tests.bench.visit import visit_in_crowds

STEPS, VISITS_PER_STEP = 10, 3_000


async def measure(label, folder, *options):
    fixed_daily.prepare(folder)
    visits, sizes = range(VISITS_PER_STEP, STEPS * VISITS_PER_STEP + 1, VISITS_PER_STEP), []
    with servers.prism(folder, *options) as server:
        print(f"{label}, MiB after each {VISITS_PER_STEP:,} visits: {server.memory_kib() / 1024:.1f}", end="")
        for _ in visits:
            await visit_in_crowds(server.port, VISITS_PER_STEP)
            sizes.append(server.memory_kib())
            print(f" {sizes[-1] / 1024:.1f}", end="", flush=True)
        client = await Client.greet(server.port)
        assert (await client.ask("leaderboard"))["total"] == visits[-1]
    growth = statistics.linear_regression(visits[STEPS // 2 - 1 :], sizes[STEPS // 2 - 1 :]).slope * 1024
    print(f"\n  over the second half it grew by {growth:.0f} bytes a visit")
    return growth


async def main(folder):
    if sys.argv[1:] == ["--without-redis"]:
        await measure("rankings in the process", folder)
        return
    with servers.redis() as redis:
        growth = await measure("rankings in Redis", folder, "--redis", redis.url)
    # That is 1.5 MiB over the second half, which leaves room for the allocator's swings.
    servers.verdict("growth for a visit", growth, 100, " bytes")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
