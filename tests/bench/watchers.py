"""5,000 watchers of one race: CPU for each delivery, and what they do to the racers' reply times."""

import asyncio
import tempfile
import time
from contextlib import asynccontextmanager

from tests.bench import servers
from tests.bench.apart import LOWEST_PRIORITY, apart
from tests.bench.audience import Audience
from tests.bench.crowd import Client, Player, play_steadily
from tests.bench.racing import all_boards_after, open_lobby

WATCHERS, EVERY_S, SECONDS = 5_000, 0.4, 60


@asynccontextmanager
async def watching(port, code):
    with apart(Audience, port, niceness=LOWEST_PRIORITY) as audience:
        await audience.join(WATCHERS, "watch", {"race": code}, decodes_pushes=False)
        yield audience.deliveries


async def micros_per_delivery(server, deliveries, work):
    count, cpu = await deliveries(), server.cpu_s()
    outcome = await work
    count = await deliveries() - count
    return (server.cpu_s() - cpu) / count * 1e6, count, outcome


async def start_race(port):
    code, clients = await open_lobby(port)
    games, _ = await all_boards_after(clients, "race_ready", race=code)
    return code, list(map(Player, clients, games))


async def shout(client, frames):
    until = time.perf_counter() + SECONDS / 3
    while time.perf_counter() < until:
        for frame in frames:
            await client.ask("shout", frame=frame)
        await asyncio.sleep(EVERY_S / 2)


async def main(folder):
    with servers.prism(folder) as server:
        code, racers = await start_race(server.port)
        alone = await play_steadily(racers, EVERY_S, SECONDS)
        async with watching(server.port, code) as deliveries:
            cost, count, watched = await micros_per_delivery(
                server, deliveries, play_steadily(racers, EVERY_S, SECONDS)
            )
    with servers.bare() as server:
        async with watching(server.port, code) as deliveries:
            shouting = shout(await Client.open(server.port), racers[0].client.last_pushes.values())
            bare_cost, _, _ = await micros_per_delivery(server, deliveries, shouting)
    print(f"{count:,} deliveries at {cost:.1f} µs; a bare broadcast() of the same frames: {bare_cost:.1f} µs")
    servers.verdict("CPU for a delivery", cost / bare_cost, 1.5)
    for label, waits in (("unwatched", alone), ("watched", watched)):
        median, p99 = (servers.percentile(waits, share) * 1000 for share in (0.5, 0.99))
        print(f"the racers' {len(waits)} replies, {label}: median {median:.1f} ms, p99 {p99:.1f} ms")
    servers.verdict("the racers' p99", servers.percentile(watched, 0.99) / servers.percentile(alone, 0.99), 2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(folder))
