"""What only SQLite can get wrong. The contract that it shares with PostgreSQL is in test_database.py."""

import asyncio
import fcntl
import os
import select
import shutil
import sqlite3
import struct
import subprocess
import sys
import threading
from contextlib import ExitStack, closing

import pytest

from prism_server.admin import sqlite_files
from prism_server.platform.database.engine import value
from prism_server.platform.database.sqlite import Sqlite
from tests.support.nodes import local_server
from tests.support.wire import eventually


@pytest.fixture
def database(tmp_path):
    return tmp_path / "prism.db"


@pytest.mark.parametrize(("pragma", "setting"), [("synchronous", 2), ("fullfsync", 1)])
async def test_commits_and_backups_are_synced_past_the_drive_s_cache(tmp_path, clock, pragma, setting):
    async with local_server(tmp_path / "prism.db", clock) as node:
        assert await node.db.write(lambda tx: value(tx, f"PRAGMA {pragma}")) == setting
    with sqlite_files.writing_to(tmp_path / "draft.db") as draft:
        assert draft.execute(f"PRAGMA {pragma}").fetchone() == (setting,)


async def test_only_its_owner_can_read_a_new_database_and_an_existing_one_keeps_its_mode(database):
    async def modes():
        engine = await Sqlite.open(str(database))
        await engine.execute("CREATE TABLE IF NOT EXISTS filler (bulk)")
        found = [part.stat().st_mode & 0o777 for part in sqlite_files.parts_of(database)]
        await engine.close()
        return found

    assert await modes() == [0o600] * 3
    database.chmod(0o660)
    assert await modes() == [0o660] * 3


# Opens the database as nodes and `prism admin` do. It closes when its input does, so that the log's files stay.
WRITER = """
import asyncio, sys
from prism_server.platform.database.database import Database
from prism_server.schema import STEPS

async def main(path, way):
    db = await Database.open(path, STEPS)
    await db.write(lambda tx: tx.rows("CREATE TABLE IF NOT EXISTS filler (way TEXT, bulk TEXT)"))
    print(flush=True)
    sys.stdin.readline()
    row = way, "x" * 200_000
    for _ in range(100):
        if way == "append":
            await db.append("filler", row)
        else:
            await db.write(lambda tx: tx.rows("INSERT INTO filler VALUES (?, ?)", *row))
    print(flush=True)
    sys.stdin.read()
    await db.close()

asyncio.run(main(*sys.argv[1:]))
"""
# The bytes of the -shm file that SQLite locks to write and to checkpoint.
WRITE_LOCK, CHECKPOINT_LOCK = 120, 121


def start_of_lock_at(file, byte):
    """None if it is free. Linux joins the locks that one process has on neighbouring bytes."""
    asked = struct.pack("hhqqi4x", fcntl.F_WRLCK, os.SEEK_SET, byte, 1, 0)
    kind, _, start, _, _ = struct.unpack("hhqqi4x", fcntl.fcntl(file, fcntl.F_GETLK, asked))
    return None if kind == fcntl.F_UNLCK else start


@pytest.mark.skipif(sys.platform != "linux", reason="reads locks in Linux's format")
@pytest.mark.parametrize("ways", [["append"], ["write"], ["append", "write"]], ids=" beside ".join)
def test_no_process_can_commit_during_a_checkpoint(database, ways):
    """That race corrupts the file before SQLite 3.51.3, but too rarely to be waited for."""
    with ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        commands = [[sys.executable, "-c", WRITER, database, way] for way in ways]
        writers = [stack.enter_context(subprocess.Popen(command, **pipes)) for command in commands]
        assert all(writer.stdout.readline() for writer in writers)
        seen, outputs = set(), [writer.stdout for writer in writers]
        with open(f"{database}-shm", "r+b") as locks:
            for writer in writers:
                writer.stdin.write(b"\n")
            while len(select.select(outputs, [], [], 0.0001)[0]) < len(writers):
                seen.add(start_of_lock_at(locks, CHECKPOINT_LOCK))
    assert [writer.returncode for writer in writers] == [0] * len(ways)
    assert seen - {None} == {WRITE_LOCK}
    with closing(sqlite3.connect(database)) as db:
        sqlite_files.check_whole(db)
        assert dict(db.execute("SELECT way, COUNT(*) FROM filler GROUP BY way")) == dict.fromkeys(ways, 100)


async def test_the_log_grows_past_a_backup_s_snapshot_and_is_short_again_afterwards(database, migrated_file, tmp_path):
    shutil.copy(migrated_file, database)
    (link := tmp_path / "link.db").symlink_to(database)
    engine = await Sqlite.open(str(link))

    async def log_after_writing(megabytes):
        for _ in range(megabytes):
            await engine.execute_apart("INSERT INTO filler VALUES (zeroblob(1000000))", ())
        return os.path.getsize(f"{database}-wal") / 1e6

    try:
        await engine.execute("CREATE TABLE filler (bulk)")
        with sqlite_files.snapshot(database):
            assert await log_after_writing(12) > 12
        assert await log_after_writing(12) < 6
    finally:
        await engine.close()


@pytest.fixture
async def opened(database):
    engine = await Sqlite.open(str(database))
    await engine.execute("CREATE TABLE filler (bulk)")
    yield engine
    await engine.close()


async def test_only_commits_leave_the_event_loop_and_they_always_do(opened):
    off_the_loop, loop_thread = [], threading.current_thread()

    def note(sql):
        if threading.current_thread() is not loop_thread:
            off_the_loop.append(sql)

    opened._loop_writer.set_trace_callback(note)
    await opened.begin()
    # More than SQLite's cache holds, which by default it would write to the log at once.
    for _ in range(5):
        await opened.execute("INSERT INTO filler VALUES (zeroblob(600000))")
    assert os.path.getsize(f"{opened._path}-wal") < 100_000
    await opened.execute("COMMIT")
    await opened.execute_apart("INSERT INTO filler VALUES (1)", ())
    assert off_the_loop == ["COMMIT", "INSERT INTO filler VALUES (1)"]


LONG_QUERY = "SELECT (WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT ?) SELECT MAX(n) FROM up)"


async def test_a_long_read_lets_the_loop_turn_and_its_transaction_go_on(opened):
    await opened.begin()
    await opened.execute("INSERT INTO filler VALUES (1)")
    for run in (opened.read, opened.execute):
        asyncio.get_running_loop().call_soon((turned := asyncio.Event()).set)
        assert (await run(LONG_QUERY, [300_000]), turned.is_set()) == ([(300_000,)], True)
    await opened.execute("COMMIT")
    assert await opened.read("SELECT * FROM filler", ()) == [(1,)]


async def test_a_cancelled_read_stops(opened):
    endless = asyncio.create_task(opened.read(LONG_QUERY, [-1]))
    await eventually(lambda: opened._readers[0].unanswered)
    endless.cancel()
    await asyncio.wait([endless])
    assert await opened.read(LONG_QUERY, [300_000]) == [(300_000,)]


async def test_the_loop_turns_while_another_process_has_the_write_lock(opened, database):
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        for write in (opened.execute_apart("INSERT INTO filler VALUES (1)", ()), opened.begin()):
            other.execute("BEGIN IMMEDIATE")
            asyncio.get_running_loop().call_later(0.02, other.rollback)
            await write
            assert not other.in_transaction
