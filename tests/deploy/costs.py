"""What a daily player costs two nodes, Redis and PostgreSQL: python -m tests.deploy.costs [--players 1000]

Each step is taken by all the players. What the idle servers use in the same time is subtracted. Needs Linux.
"""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, asynccontextmanager

import asyncpg
import msgpack
from redis.asyncio import Redis

from tests.support.postgres_process import PostgresProcess
from tests.support.processes import ServerProcess
from tests.support.redis_process import RedisProcess
from tests.support.usage import cpu_s
from tests.support.wire import Wire, best_line

_STATEMENTS = r"""
    SELECT SUM(calls), SUM(rows) FILTER (WHERE query ~ '^\s*(INSERT|UPDATE|DELETE)'),
           pg_current_wal_insert_lsn() - '0/0'
    FROM pg_stat_statements WHERE query NOT LIKE '%pg_stat_statements%'"""
# Long enough for every node to have read the journal.
_SETTLE_S = 1.5
_IDLE_S = 5


def _cpu_us(process):
    return cpu_s(process.pid) * 1e6


def _commits(node):
    return node.metric("prism_commit_batch_count")


class Meter:
    def __init__(self, sql, redis, nodes, processes, wires):
        self._nodes = nodes
        self._sql, self._redis, self._processes, self._wires = sql, redis, processes, wires
        self._idle_per_s = Counter()
        self.table = {}

    async def _read(self):
        statements, rows, log = await self._sql.fetchrow(_STATEMENTS)
        redis = await self._redis.info("stats")
        scripts = (await self._redis.info("commandstats"))["cmdstat_eval"]["calls"]
        return {
            "seconds": time.monotonic(),
            "SQL statements": int(statements),
            "SQL rows written": int(rows),
            "SQL commits": sum(map(_commits, self._nodes)),
            "SQL log bytes": int(log),
            "Redis scripts": scripts,
            "Redis commands, those in scripts too": redis["total_commands_processed"],
            "Redis bytes, in and out": redis["total_net_input_bytes"] + redis["total_net_output_bytes"],
            **{f"CPU µs, {name}": sum(map(_cpu_us, group)) for name, group in self._processes.items()},
        }

    async def learn_idle(self):
        before = await self._read()
        await asyncio.sleep(_IDLE_S)
        after = await self._read()
        self._idle_per_s = {name: (after[name] - before[name]) / _IDLE_S for name in after}

    @asynccontextmanager
    async def step(self, title, count):
        before = await self._read()
        yield
        took = time.monotonic() - before["seconds"]
        await asyncio.sleep(_SETTLE_S)
        after = await self._read()
        seconds = after.pop("seconds") - before["seconds"]
        used = {name: after[name] - before[name] - self._idle_per_s[name] * seconds for name in after}
        used["Bytes to the player"] = sum(len(msgpack.packb(frame)) for wire in self._wires for frame in wire.frames)
        for wire in self._wires:
            wire.frames.clear()
        self.table[title] = {name: max(0, total) / count for name, total in used.items()} | {"A second": count / took}


async def _play_the_daily(meter, nodes, wires, players):
    async def arrive(number):
        wires.append(wire := await Wire.open(nodes[number % len(nodes)].ws_url))
        games[wire] = await (await wire.hello()).ask("play")

    async def pour(wire, *moves):
        games[wire] = await wire.pour(games[wire], *moves)

    games = {}
    async with meter.step("arrive", players):
        for first in range(0, players, 100):
            await asyncio.gather(*map(arrive, range(first, min(first + 100, players))))
    await meter.learn_idle()
    first, *middle, last = best_line(games[wires[0]])
    async with meter.step("pour alone", players):
        for wire in wires:
            await pour(wire, first)
    async with meter.step("pour in a crowd", players * len(middle)):
        await asyncio.gather(*(pour(wire, *middle) for wire in wires))
    async with meter.step("finish", players):
        await asyncio.gather(*(pour(wire, last) for wire in wires))
    async with meter.step("leaderboard", players):
        await asyncio.gather(*(wire.ask("leaderboard") for wire in wires))
    return len(middle) + 2


async def measure(url, redis_url, nodes, processes, players):
    sql, wires = await asyncpg.connect(url), []
    await sql.execute("CREATE EXTENSION pg_stat_statements")
    async with Redis.from_url(redis_url, protocol=2) as redis:
        empty = await sql.fetchval("SELECT pg_database_size(current_database())")
        meter = Meter(sql, redis, nodes, processes, wires)
        await meter.learn_idle()
        pours = await _play_the_daily(meter, nodes, wires, players)
        stored = await sql.fetchval("SELECT pg_database_size(current_database())") - empty
        ranked = sum([await redis.memory_usage(key, samples=0) for key in await redis.keys("*:day:*")])
    await asyncio.gather(sql.close(), *(wire.close() for wire in wires))
    print(f"{'For each':38}" + "".join(f"{title:>17}" for title in meter.table))
    for name in meter.table["arrive"]:
        print(f"{name:38}" + "".join(f"{column[name]:17,.2f}" for column in meter.table.values()))
    print(f"A new player's daily of {pours} pours takes {stored / players:,.0f} bytes in PostgreSQL.")
    print(f"An entry of the day's leaderboard takes {ranked / players:,.0f} bytes in Redis.")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--players", type=int, default=1000, choices=range(10, 5001), metavar="10-5000")
    players = parser.parse_args().players
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        postgres = stack.enter_context(PostgresProcess(settings=["shared_preload_libraries=pg_stat_statements"]))
        stack.callback((redis := RedisProcess(folder).start()).kill)
        url = postgres.new_database()
        nodes = [ServerProcess(folder, "--redis", redis.url, "--rate-limits", "off") for _ in range(2)]
        for node in nodes:
            # A Friday, so the daily is a hard one.
            node.db = url
            node.set_time("2027-01-08T12:00:00Z")
            stack.callback(node.launch().kill)
            node.wait_until_listening()
        processes = {
            "nodes": [node.process for node in nodes],
            "PostgreSQL": [postgres.process],
            "Redis": [redis.process],
        }
        asyncio.run(measure(url, redis.url, nodes, processes, players))


if __name__ == "__main__":
    main()
