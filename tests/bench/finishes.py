"""300 starts and 300 winning pours at once: two nodes, Redis, and PostgreSQL 2 ms away."""

import asyncio
import statistics
from contextlib import ExitStack
from typing import NamedTuple

import asyncpg

from tests.bench import servers
from tests.bench.apart import apart
from tests.bench.bystander import Bystander
from tests.bench.crowd import Client, pour_along, timed
from tests.support.postgres_process import PostgresProcess
from tests.support.wire import best_line

PLAYERS, ROUND_TRIP_MS = 300, 2
ROUNDS = 5
# Twenty times what that link allows when each request has a transaction to itself.
TARGETS_PER_SECOND = {"hello + play": 1200, "winning pours": 400}
# For what the nodes still do after the last reply, such as reading the journal.
SETTLE_S = 0.5


class Burst(NamedTuple):
    per_second: float
    quiet_ms: float
    median_ms: float
    worst_ms: float

    def __str__(self):
        pours = f"median {self.median_ms:.1f} ms, worst {self.worst_ms:.1f} ms, quiet {self.quiet_ms:.1f} ms"
        return f"{self.per_second:.1f} a second; a bystander's pour: {pours}"


async def burst(bystander, requests):
    """Its figures, and the replies."""
    await asyncio.sleep(SETTLE_S)
    quiet = await bystander.start()
    seconds, replies = await timed(asyncio.gather(*requests))
    waits = await bystander.stop()
    return Burst(PLAYERS / seconds, statistics.median(quiet), statistics.median(waits), max(waits)), replies


async def start_daily(client):
    await client.ask("hello")
    return await client.ask("play")


async def play_round(nodes, bystander, ranked_before):
    clients = await asyncio.gather(*(Client.open(nodes[number % 2].port) for number in range(PLAYERS)))
    starts, games = await burst(bystander, map(start_daily, clients))
    assert len({game["game"] for game in games}) == PLAYERS

    def all_pour(games, pours):
        return [pour_along(client, game, pours) for client, game in zip(clients, games, strict=True)]

    *line, last = best_line(games[0])
    games = await asyncio.gather(*all_pour(games, line))
    finishes, games = await burst(bystander, all_pour(games, [last]))
    assert all(game["status"] == "won" and game["ranked"] for game in games)
    for client in clients[:2]:
        assert (await client.ask("leaderboard"))["total"] == ranked_before + PLAYERS
    await asyncio.gather(*(client.close() for client in clients))
    return {"hello + play": starts, "winning pours": finishes}


async def measure(url):
    """For each kind of burst, the medians of its figures."""
    with ExitStack() as stack:
        redis = stack.enter_context(servers.redis())
        nodes = [stack.enter_context(servers.node(url, "--redis", redis.url)) for _ in range(2)]
        bystander = stack.enter_context(apart(Bystander, nodes[0].port, {}))
        played = [await play_round(nodes, bystander, number * PLAYERS) for number in range(ROUNDS)]
    medians = {}
    for kind in played[0]:
        bursts = [each[kind] for each in played]
        medians[kind] = Burst(*servers.medians(bursts))
        print(f"{kind}: {medians[kind]}")
        print("  each round, a second:", *(f"{each.per_second:.0f}" for each in bursts), flush=True)
    return medians


async def round_trip_ms(url):
    sql = await asyncpg.connect(url)
    waits = [(await timed(sql.execute("SELECT 1")))[0] for _ in range(200)]
    await sql.close()
    return statistics.median(waits) * 1000


async def main(stack):
    postgres = stack.enter_context(PostgresProcess(settings=["fsync=on"]))
    link = stack.enter_context(servers.slow_link(postgres.port, ROUND_TRIP_MS))

    def distant(url):
        return url.replace(f":{postgres.port}/", f":{link.port}/")

    url = postgres.new_database()
    print(f"the link adds {await round_trip_ms(distant(url)) - await round_trip_ms(url):.2f} ms", flush=True)
    for kind, now in (await measure(distant(url))).items():
        servers.verdict(kind, now.per_second, TARGETS_PER_SECOND[kind], " a second", at_least=True)
        servers.verdict(f"{kind}, a bystander's worst pour", now.worst_ms, round(max(50, 3 * now.quiet_ms)), " ms")


if __name__ == "__main__":
    with ExitStack() as stack:
        asyncio.run(main(stack))
