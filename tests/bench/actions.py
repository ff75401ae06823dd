"""CPU for one stored and answered action with 100 busy players, in bare echoes."""

import asyncio
import statistics
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from tests.bench import fixed_daily, servers
from tests.bench.crowd import Player, gather_crowd, play_flat_out
from tests.support.usage import cpu_s

PLAYERS, ROUNDS, SECONDS = 100, 15, 1
TARGETS = {"daily": 2.3, "own Expert board": 5, "daily, Redis": 4, "own Expert board, Redis": 6}


async def main(stack):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    redis = stack.enter_context(servers.redis())
    bare = stack.enter_context(servers.bare())
    cases = {"echo": (bare, await gather_crowd(PLAYERS, partial(Player.join_bare, bare.port)))}
    for label in TARGETS:
        (folder / label).mkdir()
        fixed_daily.prepare(folder / label)
        server = stack.enter_context(servers.prism(folder / label, *(["--redis", redis.url] * ("Redis" in label))))
        choice = {"size": "expert"} if "Expert" in label else {}
        cases[label] = server, await gather_crowd(PLAYERS, partial(Player.join, server.port, **choice))

    # The cases take turns, so that the machine's moods fall on all alike.
    costs = {label: [] for label in cases}
    for _ in range(ROUNDS):
        for label, (server, players) in cases.items():
            before = server.cpu_s() + cpu_s(redis.process.pid)
            count = await play_flat_out(players, SECONDS)
            costs[label].append((server.cpu_s() + cpu_s(redis.process.pid) - before) / count * 1e6)
    print(f"echo: {statistics.median(costs['echo']):.0f} µs")
    for label, most in TARGETS.items():
        ratio = statistics.median(cost / echo for cost, echo in zip(costs[label], costs["echo"], strict=True))
        servers.verdict(f"{label}, {statistics.median(costs[label]):.0f} µs", ratio, most)


if __name__ == "__main__":
    with ExitStack() as stack:
        asyncio.run(main(stack))
