"""The longest garbage collection while 10,000 players come and go.

On the loop of systems without uvloop: python -m tests.bench.garbage asyncio
"""

import asyncio
import gc
import signal
import sys
import tempfile
from collections import deque
from functools import partial
from pathlib import Path

from tests.bench import fixed_daily, servers
from tests.bench.crowd import Client, gather_crowd, pour_along
from tests.bench.timed_server import shared_number

PLAYERS, TURNOVER, AT_ONCE = 10_000, 10_000, 100


async def arrive(port):
    client = await Client.greet(port)
    game, *_ = await asyncio.gather(client.ask("play"), *(client.ask(t, follow=True) for t in ("today", "notices")))
    await pour_along(client, game, fixed_daily.LINE[:1])
    return client


async def measure(loop, folder):
    fixed_daily.prepare(folder)
    longest_s = shared_number(path := folder / "longest-collection")
    with servers.prism(folder, launcher=("tests.bench.collecting_server", path, loop)) as server:
        longest_s[0] = 0
        clients = deque(await gather_crowd(PLAYERS, partial(arrive, server.port)))
        before_mib = server.memory_kib() / 1024

        async def come_and_go():
            for number in range(TURNOVER // AT_ONCE):
                # Half of them say goodbye, and half just vanish.
                await clients.popleft().close() if number % 2 else clients.popleft().transport.abort()
                clients.append(await arrive(server.port))

        await asyncio.gather(*(come_and_go() for _ in range(AT_ONCE)))
        longest_ms, after_mib = longest_s[0] * 1000, server.memory_kib() / 1024
        server.process.send_signal(signal.SIGUSR1)
        found, full_ms = int(server.process.stdout.readline()), longest_s[0] * 1000
        for client in clients:
            client.transport.abort()
    print(f"{loop}: {before_mib:.0f} MiB, and {after_mib:.0f} MiB once {TURNOVER:,} have been replaced")
    print(f"  a full collection, forced then, takes {full_ms:.0f} ms and finds {found:,} objects")
    servers.verdict("the longest collection", longest_ms, 100, " ms")
    servers.verdict("against a full one", longest_ms / full_ms, 0.2)


if __name__ == "__main__":
    gc.disable()
    for loop in sys.argv[1:] or ["uvloop"]:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(measure(loop, Path(folder)))
