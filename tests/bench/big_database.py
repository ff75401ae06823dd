"""A pour, start-up and a page of history, with 100,000 games stored and with 1,000,000."""

import asyncio
import os
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from prism_server.platform import ids
from prism_server.platform.days import DAY_MS
from tests.bench import servers
from tests.bench.crowd import Client, Player, gather_crowd, play_flat_out
from tests.bench.tables import insert_players

SIZES, GAMES_PER_PLAYER, ACTIONS_PER_GAME, ROUNDS = (100_000, 1_000_000), 50, 20, 7
DEAL = "ABCA/BBCA/CABC/-/-"


def fill(path, games):
    """Finished games from the last five days, so that none is packed meanwhile, written straight into the tables."""
    now, people = time.time_ns() // 10**6, [f"p{number:011}" for number in range(games // GAMES_PER_PLAYER)]
    with closing(sqlite3.connect(path)) as db, db:
        insert_players(db, people)
        starts = (now - 5 * DAY_MS + number * (5 * DAY_MS // games) for number in range(games))
        db.executemany(
            "INSERT INTO games (id, player, kind, deal, par, size, started_at, first_look, finished)"
            " VALUES (?, ?, 'practice', ?, 10, 'easy', ?, 1, 1)",
            ((ids.timed_id(at), people[number % len(people)], DEAL, at) for number, at in enumerate(starts)),
        )
        db.execute(
            "INSERT INTO finishes (game, run, player, size, par, moves, pours, hints, time_ms, finished_at, ghost_pool)"
            " SELECT id, 0, player, size, par, 10, 15, 0, 60000, started_at + 60000, size FROM games"
        )
        db.execute(
            "WITH RECURSIVE n(seq) AS (SELECT 1 UNION ALL SELECT seq + 1 FROM n WHERE seq < ?)"
            " INSERT INTO actions SELECT id, seq, 'pour', 0, 3, 9, started_at + seq FROM games CROSS JOIN n",
            (ACTIONS_PER_GAME,),
        )
    return people


def start_up_ms(folder):
    began = time.perf_counter()
    with servers.prism(folder):
        return (time.perf_counter() - began) * 1000


async def pour_micros(server, players):
    before = server.cpu_s()
    count = await play_flat_out(players, 2)
    return (server.cpu_s() - before) / count * 1e6


async def history_micros(server, people):
    client, waits = await Client.open(server.port), []
    for person in random.sample(people, 300):
        await client.ask("hello", token=person)
        await client.ask("account")
        began = time.perf_counter()
        assert (await client.ask("history"))["next"]
        waits.append(time.perf_counter() - began)
    return statistics.median(waits) * 1e6


async def main(stack):
    cases = []
    for games in SIZES:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        start_up_ms(folder)
        cases.append((folder, fill(folder / "prism.db", games)))
        print(f"{games:,} games: {(folder / 'prism.db').stat().st_size / 2**20:,.0f} MiB", flush=True)
    os.sync()
    rounds = {"start-up, ms": [[start_up_ms(folder) for folder, _ in cases] for _ in range(ROUNDS)]}
    running = [stack.enter_context(servers.prism(folder)) for folder, _ in cases]
    crowds = [await gather_crowd(100, partial(Player.join, server.port)) for server in running]
    pouring = list(zip(running, crowds, strict=True))
    reading = [(server, people) for server, (_, people) in zip(running, cases, strict=True)]
    rounds["a pour, µs of CPU"] = [[await pour_micros(*case) for case in pouring] for _ in range(ROUNDS)]
    rounds["history, µs to the reply"] = [[await history_micros(*case) for case in reading] for _ in range(ROUNDS)]
    for label, pairs in rounds.items():
        small, large = servers.medians(pairs)
        servers.verdict(f"{label}: {small:.0f} and {large:.0f}", large / small, 1.5)


if __name__ == "__main__":
    with ExitStack() as stack:
        asyncio.run(main(stack))
