"""The top 100 with my rank, on a day with 10,000 results and on one with 1,000,000, in the process and in Redis."""

import asyncio
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from prism_server.daily.entries import DAY, day_entry
from prism_server.daily.rules import Result
from prism_server.platform import ids
from tests.bench import servers
from tests.bench.crowd import Client
from tests.support.redis_process import RedisProcess

RESULTS = {"2024-01-07": 10_000, "2024-01-14": 1_000_000}
READERS = 500


def person(number):
    return f"p{number:011}"


def fill(path):
    rng, now = random.Random(1), time.time_ns() // 10**6

    def standing(day, number):
        moves = 30 + min(rng.randrange(12), rng.randrange(12))
        figures = moves, moves + rng.randrange(30), int(rng.random() < 0.1), rng.randrange(40_000, 900_000)
        result = Result(day, person(number), "g" * 19, 30, *figures, number + 1)
        return result.player, DAY.leaderboard_on(day), day_entry(result), result.serial

    with closing(sqlite3.connect(path)) as db, db:
        db.executemany(
            "INSERT INTO players (id, name, name_key, has_results, created_at, seen_at) VALUES (?1, ?1, ?1, 1, ?2, ?2)",
            ((person(number), now) for number in range(max(RESULTS.values()))),
        )
        db.executemany(
            "INSERT INTO tokens VALUES (?, ?, 0)", ((ids.digest(person(n)), person(n)) for n in range(READERS))
        )
        for day, count in RESULTS.items():
            db.execute("INSERT INTO dailies VALUES (?, 'expert', '', 30, 0, ?)", (day, count))
            db.execute("INSERT INTO leaderboards VALUES (?, ?)", (DAY.leaderboard_on(day), count))
            db.executemany("INSERT INTO standings VALUES (?, ?, ?, ?)", (standing(day, n) for n in range(count)))


async def timed_read(client, day):
    began = time.perf_counter()
    board = await client.ask("leaderboard", day=day, limit=100)
    seconds = time.perf_counter() - began
    assert (board["total"], len(board["rows"]), board["me"] is not None) == (RESULTS[day], 100, True)
    return seconds


async def measure(label, server):
    client, waits = await Client.open(server.port), {day: [] for day in RESULTS}
    await client.ask("hello", token=person(0))
    building = [await timed_read(client, day) for day in RESULTS]
    print(f"{label}: building the indexes from SQL took {building[0]:.2f} s and {building[1]:.1f} s")
    for number in range(READERS):
        await client.ask("hello", token=person(number))
        await client.ask("account")
        for day in RESULTS:
            waits[day].append(await timed_read(client, day))
    small, large = (statistics.median(each) * 1000 for each in waits.values())
    servers.verdict(f"{label}: {small:.2f} ms and {large:.2f} ms to the reply", large / small, 3)


async def main(folder):
    with servers.prism(folder):
        pass
    fill(folder / "prism.db")
    with servers.prism(folder) as server:
        await measure("in the process", server)
    redis = RedisProcess(folder).start()
    try:
        with servers.prism(folder, "--redis", redis.url) as server:
            await measure("in Redis", server)
    finally:
        redis.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
