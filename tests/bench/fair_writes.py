"""A stranger's finish behind 190 writes of one type, and the rate of lobby requests, with PostgreSQL 2 ms away."""

import asyncio
import statistics
from contextlib import ExitStack
from functools import partial

from tests.bench import servers
from tests.bench.crowd import Client, gather_crowd, pour_along, timed
from tests.support.postgres_process import PostgresProcess
from tests.support.wire import best_line

CROWD, ROUND_TRIP_MS, QUIET_FINISHES = 190, 2, 15
ONE_POUR_DEAL = "AAA/BBBB/A"
SETTLE_S = 0.3


class Stranger:
    """Has games ready, so that only their last pours are timed."""

    def __init__(self, client):
        self._client, self._games = client, []

    async def get_ready(self, count):
        while len(self._games) < count:
            self._games.append(await self._client.ask("play", deal=ONE_POUR_DEAL))

    async def finish_ms(self):
        game = self._games.pop()
        seconds, won = await timed(pour_along(self._client, game, best_line(game)))
        assert won["status"] == "won"
        return seconds * 1000

    async def worst_ms_until(self, done):
        waits = [await self.finish_ms()]
        while self._games and not done.done():
            waits.append(await self.finish_ms())
        return max(waits)


class Bursts:
    def __init__(self, stranger):
        self._stranger, self.waits_ms, self.per_second = stranger, {}, {}

    async def send(self, t, clients, fields=lambda number: {}):
        await self._stranger.get_ready(QUIET_FINISHES)
        await asyncio.sleep(SETTLE_S)
        asking = (client.ask(t, **fields(number)) for number, client in enumerate(clients))
        burst = asyncio.create_task(timed(asyncio.gather(*asking)))
        await asyncio.sleep(0.01)
        self.waits_ms[t] = await self._stranger.worst_ms_until(burst)
        seconds, replies = await burst
        self.per_second[t] = len(clients) / seconds
        print(f"{t:<16}{self.per_second[t]:>10.0f}{self.waits_ms[t]:>26.0f}", flush=True)
        return replies


async def measure(port):
    stranger = Stranger(await Client.greet(port))
    hosts, guests = [await gather_crowd(CROWD, partial(Client.greet, port)) for _ in range(2)]
    await stranger.get_ready(QUIET_FINISHES)
    quiet_ms = statistics.median([await stranger.finish_ms() for _ in range(QUIET_FINISHES)])
    bursts = Bursts(stranger)
    print(f"{'':<16}{'a second':>10}{'the worst finish, ms':>26}")
    await bursts.send("rename", hosts, lambda number: {"name": f"Player {number}"})
    await bursts.send("recovery_key", hosts)
    group = await hosts[0].ask("group_create", name="Chess club")
    await bursts.send("group_join", guests, lambda _: {"group": group["group"]})
    await bursts.send("friend_add", guests, lambda number: {"player": hosts[number].welcome["player"]["id"]})
    events = await bursts.send("event_create", hosts, lambda _: {"name": "Friday quiz", "rounds": ["easy"]})
    await bursts.send("event_join", guests, lambda number: {"event": events[number]["event"]})
    races = await bursts.send("race_create", hosts, lambda _: {"size": "easy", "seats": 3})
    for t, clients in (("race_join", guests), ("race_leave", guests), ("race_add_bot", hosts), ("race_ready", hosts)):
        await bursts.send(t, clients, lambda number: {"race": races[number]["race"]})
    await bursts.send("race_find", guests, lambda _: {"size": "easy"})
    await bursts.send("delete_me", hosts)
    worst = max(bursts.waits_ms, key=bursts.waits_ms.get)
    servers.verdict(f"a finish behind {worst}, against {quiet_ms:.0f} ms alone", bursts.waits_ms[worst] / quiet_ms, 10)
    rate, slowest = min((rate, t) for t, rate in bursts.per_second.items() if t.startswith("race_"))
    servers.verdict(f"the slowest lobby request, {slowest}", rate, 500, " a second", at_least=True)


if __name__ == "__main__":
    with ExitStack() as stack:
        postgres = stack.enter_context(PostgresProcess(settings=["fsync=on"]))
        link = stack.enter_context(servers.slow_link(postgres.port, ROUND_TRIP_MS))
        url = postgres.new_database().replace(f":{postgres.port}/", f":{link.port}/")
        asyncio.run(measure(stack.enter_context(servers.node(url)).port))
