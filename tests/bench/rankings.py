"""The top 100 with my rank, on a day with 10,000 results and on one with 1,000,000, in the process and in Redis.

Then Redis is wiped, and readers ask for the larger one.
"""

import asyncio
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from redis.asyncio import Redis

from prism_server.daily.entries import DAY, day_entry
from prism_server.daily.rules import Result
from prism_server.platform import days
from tests.bench import servers
from tests.bench.crowd import Client, Player, RefusedError, timed
from tests.bench.tables import insert_players

# Recent days, since an old leaderboard is packed, and has no ranking.
_TODAY = days.day_of(time.time_ns() // 10**6)
RESULTS = {days.shift(_TODAY, -3): 10_000, days.shift(_TODAY, -2): 1_000_000}
READERS, READERS_AFTER_WIPE = 500, 8
LARGEST_DAY = max(RESULTS, key=RESULTS.get)


def person(number):
    return f"p{number:011}"


def fill(path):
    rng = random.Random(1)

    def standing(day, number):
        moves = 30 + min(rng.randrange(12), rng.randrange(12))
        figures = moves, moves + rng.randrange(30), int(rng.random() < 0.1), rng.randrange(40_000, 900_000)
        result = Result(day, person(number), "g" * 19, 30, *figures, figures[-1], number + 1)
        return result.player, DAY.leaderboard_on(day), day_entry(result), result.serial

    with closing(sqlite3.connect(path)) as db, db:
        insert_players(db, [person(number) for number in range(max(RESULTS.values()))], READERS)
        for day, count in RESULTS.items():
            db.execute("INSERT INTO dailies VALUES (?, 'expert', '', 30, ?)", (day, count))
            db.execute("INSERT INTO leaderboards (name, version) VALUES (?, ?)", (DAY.leaderboard_on(day), count))
            db.executemany("INSERT INTO standings VALUES (?, ?, ?, ?)", (standing(day, n) for n in range(count)))


async def timed_read(client, day):
    began = time.perf_counter()
    board = await client.ask("leaderboard", day=day, limit=100)
    seconds = time.perf_counter() - began
    assert (board["total"], len(board["rows"]), board["me"] is not None) == (RESULTS[day], 100, True)
    return seconds


async def until_rebuilt(server):
    """The node has nothing else to do, so that is when it goes quiet."""
    while True:
        before = server.cpu_s()
        await asyncio.sleep(0.5)
        if server.cpu_s() - before < 0.05:
            return


async def measure(label, server):
    client, waits = await Client.open(server.port), {day: [] for day in RESULTS}
    await client.ask("hello", token=person(0))
    first_s = await timed_read(client, LARGEST_DAY)
    rebuilt_s, _ = await timed(until_rebuilt(server))
    print(f"{label}: the first page of a million took {first_s:.2f} s, and its ranking {rebuilt_s:.0f} s more")
    await timed_read(client, min(RESULTS, key=RESULTS.get))
    await until_rebuilt(server)
    for number in range(READERS):
        await client.ask("hello", token=person(number))
        await client.ask("account")
        for day in RESULTS:
            waits[day].append(await timed_read(client, day))
    small, large = (statistics.median(each) * 1000 for each in waits.values())
    servers.verdict(f"{label}: {small:.2f} ms and {large:.2f} ms to the reply", large / small, 3)


async def real_page(client, around):
    """Asks again while the answer is `busy`, as a client would."""
    while True:
        try:
            return await client.ask("leaderboard", day=LARGEST_DAY, limit=100, around=around) | {"re": None}
        except RefusedError as error:
            if error.code != "busy":
                raise
            await asyncio.sleep(0.1)


async def read_and_pour(player, around, expected):
    """Seconds until the page, and until the reply to a pour that is sent right behind its request."""
    (read_s, page), pour_s = await asyncio.gather(timed(real_page(player.client, around)), player.act())
    assert page == expected
    return read_s, pour_s


async def after_wipe(server, redis_url):
    readers = []
    for number in range(READERS_AFTER_WIPE):
        client, around = await Client.greet(server.port, token=person(number)), number % 2 == 1
        player = Player(client, await client.ask("play"))
        readers.append((player, around, await real_page(client, around)))
    async with Redis.from_url(redis_url, protocol=2) as redis:
        await redis.flushall()
    async with asyncio.timeout(120):
        reads, pours = zip(*await asyncio.gather(*(read_and_pour(*reader) for reader in readers)), strict=True)
    servers.verdict("after a wipe, the last reader of the top", max(reads[::2]), 2, " s")
    servers.verdict("after a wipe, the last reader around their own row", max(reads[1::2]), 2, " s")
    servers.verdict("the slowest pour behind such a read", max(pours) * 1000, 50, " ms")


async def main(folder):
    with servers.prism(folder):
        pass
    fill(folder / "prism.db")
    with servers.prism(folder) as server:
        await measure("in the process", server)
    with servers.redis() as redis, servers.prism(folder, "--redis", redis.url) as server:
        await measure("in Redis", server)
        await after_wipe(server, redis.url)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
