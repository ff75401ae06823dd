"""10,000 players on one node: reply times, memory, repeated waves, and all coming back after a restart."""

import asyncio
import gc
import random
import tempfile
import time
from functools import partial

from tests.bench import servers
from tests.bench.crowd import Client, Player, gather_crowd, play_steadily

PLAYERS, EVERY_S, SECONDS = 10_000, 5, 45
WAVES, WAVE_PLAYERS = 12, 3_000


async def load(server, join):
    """The players, the 99th percentile of reply times in ms, and KiB for each player."""
    await (await join(server.port)).act()
    empty = server.memory_kib()
    players = await gather_crowd(PLAYERS, partial(join, server.port))
    # The generator's own collections would be counted as the server's delay.
    gc.collect()
    gc.disable()
    waits = await play_steadily(players, EVERY_S, SECONDS)
    gc.enable()
    median, p99, worst = (servers.percentile(waits, share) * 1000 for share in (0.5, 0.99, 1))
    each = (server.memory_kib() - empty) / PLAYERS
    print(f"  {len(waits):,} replies, no errors: median {median:.1f} ms, p99 {p99:.1f} ms, most {worst:.0f} ms")
    print(f"  {each:.1f} KiB for each player")
    return players, p99, each


async def come_back(player, port, failures):
    while True:
        try:
            player.client = await Client.open(port)
            await player.client.ask("hello", token=player.token)
            assert (await player.client.ask("resume", game=player.game))["seq"] == player.seq
            return
        except (OSError, RuntimeError) as error:
            failures.append(error)
            await asyncio.sleep(random.uniform(0.5, 2))


async def waves(server):
    sizes = []
    for _ in range(WAVES):
        players = await gather_crowd(WAVE_PLAYERS, partial(Player.join, server.port))
        await play_steadily(players, 1, 2)
        sizes.append(server.memory_kib() / 1024)
        for player in players:
            player.client.transport.close()
    print(f"MiB at the height of each wave of {WAVE_PLAYERS:,} new players:", *(f"{size:.0f}" for size in sizes))


async def main(folder):
    print("bare echo server")
    with servers.bare() as server:
        _, bare_p99, bare_kib = await load(server, Player.join_bare)
    print("Prism Sort, on the daily")
    with servers.prism(folder) as server:
        players, p99, kib = await load(server, Player.join)
    servers.verdict("p99 reply", p99, round(max(50, 5 * bare_p99)), " ms")
    servers.verdict("memory for a player, in bare connections", kib / bare_kib, 2)

    with servers.prism(folder, port=server.port) as server:
        began, failures = time.perf_counter(), []
        async with asyncio.timeout(300):
            await asyncio.gather(*(come_back(player, server.port, failures) for player in players))
        seconds = time.perf_counter() - began
        print(f"after SIGKILL all {len(players):,} resumed at once in {seconds:.1f} s, with {len(failures)} retries")
    with servers.prism(folder) as server:
        await waves(server)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(folder))
