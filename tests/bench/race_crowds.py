"""Expert races in crowds: 400 players queueing at once, 500 races at once, and a start that 1,000 watch."""

import asyncio
import random
import statistics
import time
from functools import partial

from tests.bench import servers
from tests.bench.apart import LOWEST_PRIORITY, apart
from tests.bench.audience import Audience
from tests.bench.bystander import Bystander
from tests.bench.crowd import Client, Player, gather_crowd, timed
from tests.bench.racing import all_boards_after, board_after, open_lobby

ROUNDS = 3
QUEUEING = 400
RACES, POURING_AT_ONCE, POURS, POUR_ROUNDS = (50, 500), 50, 1_000, 5
WATCHERS, JUST_AFTER_S = (5, 1_000), 0.5


async def queue_round(server, stranger):
    clients = await gather_crowd(QUEUEING, partial(Client.greet, server.port))
    await stranger.start()
    games, lateness = await all_boards_after(clients, "race_find", size="expert")
    waits = await stranger.stop()
    assert len({game["race"] for game in games}) == QUEUEING // 2
    await asyncio.gather(*(client.close() for client in clients))
    return statistics.median(lateness), max(lateness), max(waits)


async def queueing():
    with servers.fresh_prism() as server, apart(Bystander, server.port, {"size": "expert"}) as stranger:
        median, worst, pour = servers.medians([await queue_round(server, stranger) for _ in range(ROUNDS)])
    servers.verdict(f"{QUEUEING} queueing: the last board's delay (median {median:.0f} ms)", worst, 250, " ms")
    servers.verdict(f"{QUEUEING} queueing: a stranger's worst pour", pour, 50, " ms")


async def start_races(server, count):
    clients = await gather_crowd(2 * count, partial(Client.greet, server.port))
    games, _ = await all_boards_after(clients, "race_find", size="expert")
    assert len({game["tubes"] for game in games}) == count
    # Rivals who always poured one after the other would flatter a cache.
    return random.sample(list(map(Player, clients, games)), len(clients))


async def micros_per_pour(server, racers):
    """As many pour at once however many race, so that the batches are alike."""

    async def take_turns(share):
        for turn in range(POURS // POURING_AT_ONCE):
            await share[turn % len(share)].act()

    before = server.cpu_s()
    await asyncio.gather(*(take_turns(racers[first::POURING_AT_ONCE]) for first in range(POURING_AT_ONCE)))
    return (server.cpu_s() - before) / POURS * 1e6


async def many_races():
    with servers.fresh_prism() as first, servers.fresh_prism() as second:
        nodes = first, second
        cases = list(zip(nodes, await asyncio.gather(*map(start_races, nodes, RACES)), strict=True))
        few, many = servers.medians([[await micros_per_pour(*case) for case in cases] for _ in range(POUR_ROUNDS)])
        few_mib, many_mib = (server.memory_kib() / 1024 for server in nodes)
    # The same cost, give or take what rounds differ by.
    servers.verdict(f"a pour with {RACES[0]} and {RACES[1]} races, {few:.0f} and {many:.0f} µs", many / few, 1.2)
    servers.verdict(
        f"the node's memory with {RACES[1]} races ({few_mib:.0f} MiB with {RACES[0]})", many_mib, 150, " MiB"
    )


async def watched_start(server, audience, watchers):
    """In ms: how late the racer's board came, and the longest wait of the requests that they then send."""
    code, (racer, rival) = await open_lobby(server.port)
    await audience.join(watchers, "watch", {"race": code})
    await rival.ask("race_ready", race=code)
    _, late_ms = await board_after(racer, "race_ready", race=code)
    until, waits = time.perf_counter() + JUST_AFTER_S, []
    while time.perf_counter() < until:
        waits.append((await timed(racer.ask("race_join", race=code)))[0] * 1000)
        await asyncio.sleep(0.02)
    assert [game["race"] for game in await audience.last_pushes("game")] == [code] * watchers
    await audience.leave()
    return late_ms, max(waits)


async def watched_starts():
    with servers.fresh_prism() as server, apart(Audience, server.port, niceness=LOWEST_PRIORITY) as audience:
        rounds = [[await watched_start(server, audience, count) for count in WATCHERS] for _ in range(ROUNDS)]
    (few_late, few), (many_late, many) = map(servers.medians, zip(*rounds, strict=True))
    print(
        f"a racer's board with {WATCHERS[0]} and {WATCHERS[1]:,} watching: {few_late:.0f} and {many_late:.0f} ms late"
    )
    label = f"a racer's worst request just after the start ({few:.1f} ms with {WATCHERS[0]} watching)"
    servers.verdict(label, many, round(max(50, 2 * few)), " ms")


if __name__ == "__main__":
    for part in (queueing, many_races, watched_starts):
        asyncio.run(part())
