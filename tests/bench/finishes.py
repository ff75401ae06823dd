"""300 starts and 300 winning pours at once, against the last release: two nodes, Redis, and PostgreSQL 2 ms away."""

import asyncio
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import asyncpg

from tests.bench import servers
from tests.bench.apart import apart
from tests.bench.bystander import Bystander
from tests.bench.crowd import Client, pour_along, timed
from tests.support import releases
from tests.support.postgres_process import PostgresProcess
from tests.support.wire import best_line

PLAYERS, ROUND_TRIP_MS = 300, 2
# A round of the release takes half a minute, nearly all of it waiting on the link, so one is enough.
ROUNDS, RELEASED_ROUNDS = 5, 1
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


async def measure(label, url, rounds, env=None):
    """For each kind of burst, the medians of its figures."""
    with ExitStack() as stack:
        redis = stack.enter_context(servers.redis())
        nodes = [stack.enter_context(servers.node(url, "--redis", redis.url, env=env)) for _ in range(2)]
        bystander = stack.enter_context(apart(Bystander, nodes[0].port, {}))
        played = [await play_round(nodes, bystander, number * PLAYERS) for number in range(rounds)]
    medians = {}
    for kind in played[0]:
        bursts = [each[kind] for each in played]
        medians[kind] = Burst(*servers.medians(bursts))
        print(f"{label}, {kind}: {medians[kind]}")
        print("  each round, a second:", *(f"{each.per_second:.0f}" for each in bursts), flush=True)
    return medians


async def round_trip_ms(url):
    sql = await asyncpg.connect(url)
    waits = [(await timed(sql.execute("SELECT 1")))[0] for _ in range(200)]
    await sql.close()
    return statistics.median(waits) * 1000


async def main(stack):
    commit, folder = releases.RELEASES[-1], Path(stack.enter_context(tempfile.TemporaryDirectory()))
    releases.extract(commit, folder)
    releases.build_c_core(folder)
    postgres = stack.enter_context(PostgresProcess(settings=["fsync=on"]))
    link = stack.enter_context(servers.slow_link(postgres.port, ROUND_TRIP_MS))

    def distant(url):
        return url.replace(f":{postgres.port}/", f":{link.port}/")

    url = postgres.new_database()
    print(f"the link adds {await round_trip_ms(distant(url)) - await round_trip_ms(url):.2f} ms", flush=True)
    ours = await measure("this code", distant(url), ROUNDS)
    env = releases.environment_for(folder, solver="native")
    released = await measure(commit, distant(postgres.new_database()), RELEASED_ROUNDS, env)
    for kind, now in ours.items():
        servers.verdict(f"{kind}, against {commit}", now.per_second / released[kind].per_second, 20, at_least=True)
        servers.verdict(f"{kind}, a bystander's worst pour", now.worst_ms, round(max(50, 3 * now.quiet_ms)), " ms")


if __name__ == "__main__":
    with ExitStack() as stack:
        asyncio.run(main(stack))
