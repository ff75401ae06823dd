"""5,000 watchers of one race: CPU for each delivery, and what they do to the racers' reply times."""

import asyncio
import multiprocessing
import os
import tempfile
import time
from contextlib import contextmanager

from tests.bench import servers
from tests.bench.crowd import Client, Player, gather_crowd, play_steadily
from tests.support.wire import eventually

WATCHERS, EVERY_S, SECONDS = 5_000, 0.4, 60


def watch(port, code, pipe):
    """In a process of its own, so that reading the watchers' sockets does not delay the racers' client."""
    # Real watchers use their own machines' processors.
    os.nice(19)

    async def join():
        client = await Client.open(port)
        await client.ask("hello")
        await client.ask("watch", race=code)
        client.decodes_pushes = False
        return client

    async def count_on_request():
        crowd = await gather_crowd(WATCHERS, join)
        while await asyncio.to_thread(pipe.recv):
            pipe.send(sum(client.pushes for client in crowd))

    asyncio.run(count_on_request())


@contextmanager
def watching(port, code):
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=watch, args=(port, code, theirs))
    process.start()

    async def deliveries():
        """Once no more are arriving."""
        count = None
        while True:
            ours.send(True)
            if count == (count := await asyncio.to_thread(ours.recv)):
                return count
            await asyncio.sleep(0.5)

    try:
        yield deliveries
    finally:
        process.kill()


async def micros_per_delivery(server, deliveries, work):
    count, cpu = await deliveries(), server.cpu_s()
    outcome = await work
    count = await deliveries() - count
    return (server.cpu_s() - cpu) / count * 1e6, count, outcome


async def start_race(port):
    clients = [await Client.open(port) for _ in range(2)]
    for client in clients:
        await client.ask("hello")
    code = (await clients[0].ask("race_create", size="expert"))["race"]
    for client in clients:
        await client.ask("race_join", race=code)
        await client.ask("race_ready", race=code)
    await eventually(lambda: all("game" in client.last_pushes for client in clients))
    return code, [Player(client, client.last_pushes["game"]) for client in clients]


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
        with watching(server.port, code) as deliveries:
            cost, count, watched = await micros_per_delivery(
                server, deliveries, play_steadily(racers, EVERY_S, SECONDS)
            )
    with servers.bare() as server, watching(server.port, code) as deliveries:
        frames = racers[0].client.last_pushes.values()
        bare_cost, _, _ = await micros_per_delivery(server, deliveries, shout(await Client.open(server.port), frames))
    print(f"{count:,} deliveries at {cost:.1f} µs; a bare broadcast() of the same frames: {bare_cost:.1f} µs")
    servers.verdict("CPU for a delivery", cost / bare_cost, 1.5)
    for label, waits in (("unwatched", alone), ("watched", watched)):
        median, p99 = (servers.percentile(waits, share) * 1000 for share in (0.5, 0.99))
        print(f"the racers' {len(waits)} replies, {label}: median {median:.1f} ms, p99 {p99:.1f} ms")
    servers.verdict("the racers' p99", servers.percentile(watched, 0.99) / servers.percentile(alone, 0.99), 2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(folder))
