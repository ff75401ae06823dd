"""The bytes that a daily leaves, before and after `prism admin compact`, on both engines.

A real server stores real play, on a clock that is moved on a day at a time. Every table and index is counted, less
what the database took before the first game.
"""

import asyncio
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import cache
from pathlib import Path

from prism_server.admin.opening import existing_database
from prism_server.platform import days
from prism_server.platform.database import postgres
from prism_server.platform.urls import is_postgres
from prism_solver import legal_pours, parse_board, solve
from tests.bench import servers
from tests.support.nodes import FakeClock, local_server
from tests.support.postgres_process import PostgresProcess
from tests.support.wire import Wire

PLAYERS, DAYS, ACTIONS, MEAN_PAUSE_MS = 150, 14, 23, 3_000
TARGET_BYTES, TARGET_SHARE = 700, 0.3

_best_line = cache(lambda tubes: solve(parse_board(tubes)))


async def play(location):
    """Gives the bytes that the database took before the first game, and the number of actions."""
    first_day = days.monday_of(days.day_of(time.time_ns() // 10**6 - (DAYS + 14) * days.DAY_MS))
    clock, rng = FakeClock(f"{first_day}T12:00:00Z"), random.Random(0)

    async def sort(wire, length):
        """By the best line, after as many pours and undos as bring it to about this length."""
        game = await wire.ask("play")
        line, steps = _best_line(game["tubes"]), []
        for _ in range((length - len(line) + rng.randrange(2)) // 2):
            steps += [("pour", rng.choice(legal_pours(parse_board(game["tubes"])))), ("undo", ())]
        for kind, tubes in [*steps, *(("pour", each) for each in line)]:
            # Everybody moves the one clock.
            clock.advance(rng.expovariate(PLAYERS / MEAN_PAUSE_MS))
            game = await wire.act(kind, game, **dict(zip(("src", "dst"), tubes, strict=False)))
        wire.frames.clear()
        return game["seq"]

    async with local_server(location, clock, tick_s=1) as server:
        # Or it would pack the first week while the second is played.
        server.node.compaction._packers.clear()
        wires = [await (await Wire.open(server.ws_url)).hello() for _ in range(PLAYERS)]
        empty, actions = await bytes_by_table(location), 0
        for day in range(1, DAYS + 1):
            # A hard board takes more than the mean, so the others make up for it.
            length = max(0, ACTIONS * day - round(actions / PLAYERS))
            actions += sum(await asyncio.gather(*(sort(wire, length) for wire in wires)))
            clock.advance(days.DAY_MS)
        for wire in wires:
            await wire.close()
    async with existing_database(location) as db:
        # Nodes keep only two hours of this journal.
        await db.write(lambda tx: tx.rows("DELETE FROM changes"))
    return empty, actions


async def bytes_by_table(location):
    """With its indexes."""
    if not is_postgres(location):
        with closing(sqlite3.connect(location)) as db:
            sql = "SELECT tbl_name, SUM(pgsize) FROM dbstat JOIN sqlite_master USING (name) GROUP BY tbl_name"
            return dict(db.execute(sql))
    connection = await postgres.connect(location)
    try:
        return dict(await connection.fetch("SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables"))
    finally:
        await connection.close()


async def bytes_of_a_daily(label, location, empty):
    """Of a database with no free space in it, so that the saving is that of packing alone."""
    if is_postgres(location):
        connection = await postgres.connect(location)
        await connection.execute("VACUUM FULL")
        await connection.close()
    else:
        with closing(sqlite3.connect(location)) as db:
            db.execute("VACUUM")
    each = {table: (size - empty[table]) / (PLAYERS * DAYS) for table, size in (await bytes_by_table(location)).items()}
    each = {table: size for table, size in each.items() if size > 0}
    largest = sorted(each, key=each.get, reverse=True)
    print(f"  {label}: {sum(each.values()):,.0f} (" + ", ".join(f"{t} {each[t]:.0f}" for t in largest[:8]) + ")")
    return sum(each.values())


async def measure(name, location):
    empty, actions = await play(location)
    print(f"{name}: {PLAYERS * DAYS:,} dailies of {actions / (PLAYERS * DAYS):.1f} actions; bytes for each", flush=True)
    before = await bytes_of_a_daily("as played", location, empty)
    subprocess.run([sys.executable, "-m", "prism_cli", "admin", "compact", "--db", location], check=True)
    return before, await bytes_of_a_daily("compacted", location, empty)


async def main():
    with tempfile.TemporaryDirectory() as folder:
        before, after = await measure("SQLite", str(Path(folder) / "prism.db"))
    servers.verdict(f"SQLite, {after / before:.2f} of what it was", after, TARGET_BYTES, " bytes")
    with PostgresProcess() as server:
        before, after = await measure("PostgreSQL", server.new_database())
    servers.verdict("PostgreSQL, against what it was", after / before, TARGET_SHARE)


if __name__ == "__main__":
    asyncio.run(main())
