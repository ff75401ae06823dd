"""The contract of storage."""

import asyncio

import pytest

from prism_protocol import RefusedError
from prism_server.errors import BusyError, OperatorError
from prism_server.logic.game import Action
from prism_server.storage import actions, journal, players
from prism_server.storage.database import Database, open_engine
from prism_server.storage.migrations import STEPS, migrate


@pytest.fixture
async def open_db(database):
    opened = []

    async def open_db():
        opened.append(db := await Database.open(str(database)))
        return db

    yield open_db
    for db in opened:
        await db.close()


def undo(seq, at=0):
    return Action(seq, "undo", None, None, 5, at)


async def test_actions_that_wait_together_share_one_commit(open_db, monkeypatch):
    db, statements = await open_db(), []
    execute = db.engine.execute
    monkeypatch.setattr(db.engine, "execute", lambda *call: statements.append(call) or execute(*call))
    assert await asyncio.gather(*(db.append(f"game {number}", undo(1)) for number in range(100))) == [True] * 100
    assert len(statements) == 1
    assert await actions.log_of(await open_db(), "game 99") == [undo(1)]


async def test_of_two_writers_with_one_number_exactly_one_wins(open_db):
    nodes = [await open_db(), await open_db()]
    stored = await asyncio.gather(*(nodes[writer % 2].append("game", undo(1, at=writer)) for writer in range(4)))
    assert await actions.log_of(nodes[0], "game") == [undo(1, at=stored.index(True))]
    assert stored.count(True) == 1


async def test_a_job_that_fails_is_undone_without_spoiling_its_neighbours(open_db):
    db, touched = await open_db(), []
    db.on_touched = touched.extend

    def job(name, error=None):
        async def add(tx):
            await players.insert(tx, name, name, 0)
            tx.touch(name)
            if error == "sql":
                await tx.rows("INSERT INTO players (id) VALUES (?)", name)
            elif error:
                raise error
            return name

        return db.write(add)

    jobs = job("a"), job("b", RefusedError("forbidden", "No.")), job("c", "sql"), job("d")
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    assert [isinstance(outcome, Exception) for outcome in outcomes] == [False, True, True, False]
    assert [row[0] for row in await db.rows("SELECT id FROM players ORDER BY id")] == touched == ["a", "d"]
    assert [change.topics for change in await journal.since(db, 0)] == ["a d"]


async def test_jobs_on_different_nodes_never_interleave(open_db):
    nodes = [await open_db(), await open_db()]
    await nodes[0].write(lambda tx: players.insert(tx, "a", "a", 0))

    async def count(tx):
        await players.set_seen(tx, "a", (await players.load(tx, "a")).seen_at + 1)

    async def count_often(db):
        for _ in range(20):
            await db.write(count)

    await asyncio.gather(*map(count_often, nodes))
    assert (await players.load(nodes[1], "a")).seen_at == 40


async def test_an_action_does_not_wait_for_a_whole_queue_of_slow_jobs(open_db):
    db, running = await open_db(), asyncio.Event()

    async def slow(_tx):
        running.set()
        await asyncio.sleep(0.05)

    jobs = [db.write(slow) for _ in range(5)]
    await running.wait()
    assert await db.append("game", undo(1))
    assert not jobs[-1].done()
    await asyncio.gather(*jobs)


async def test_closing_finishes_the_writes_that_wait(open_db, database):
    db = await Database.open(str(database))
    waiting = db.append("game", undo(1))
    await db.close()
    assert await waiting is True
    with pytest.raises(BusyError):
        db.append("game", undo(2))
    assert await actions.log_of(await open_db(), "game") == [undo(1)]


async def test_nodes_that_start_together_migrate_once(open_db):
    nodes = await asyncio.gather(*(open_db() for _ in range(4)))
    assert len({db.instance for db in nodes}) == 1
    assert [tuple(row) for row in await nodes[0].rows("SELECT version FROM prism_schema")] == [(len(STEPS),)]


async def test_a_later_step_keeps_the_data_and_an_older_server_then_refuses_the_database(open_db, database):
    db = await open_db()
    await db.write(lambda tx: players.insert(tx, "a", "Ada", 0))
    engine = await open_engine(str(database))
    try:
        later = "ALTER TABLE players ADD COLUMN flair TEXT"
        with pytest.raises(Exception, match="nothing"):
            await migrate(engine, (*STEPS, f"{later}; SELECT * FROM nothing_here"))
        assert await migrate(engine, (*STEPS, later)) == db.instance
        assert [tuple(row) for row in await engine.read("SELECT name, flair FROM players", ())] == [("Ada", None)]
    finally:
        await engine.close()
    with pytest.raises(OperatorError, match="newer"):
        await open_db()


async def test_sqlite_is_in_wal_mode_and_syncs_each_commit(tmp_path):
    engine = await open_engine(str(tmp_path / "prism.db"))
    settings = [(await engine.execute(f"PRAGMA {name}"))[0][0] for name in ("journal_mode", "synchronous")]
    await engine.close()
    assert settings == ["wal", 2]
