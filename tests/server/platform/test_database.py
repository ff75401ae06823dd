"""The contract of the database."""

import asyncio

import pytest

from prism_protocol import RefusedError
from prism_server.games import store as game_store
from prism_server.games.lifecycle import new_game
from prism_server.games.rules import Action, Deal
from prism_server.games.store import append_action
from prism_server.platform.database import journal
from prism_server.platform.database.database import Database, open_engine
from prism_server.platform.database.migrations import migrate, run_script
from prism_server.platform.errors import BusyError, OperatorError
from prism_server.players import store as player_store
from prism_server.schema import STEPS
from tests.support.players import insert_player

pytestmark = pytest.mark.both_engines


@pytest.fixture
async def open_db(database):
    opened = []

    async def open_db():
        opened.append(db := await Database.open(str(database), STEPS))
        return db

    yield open_db
    for db in opened:
        await db.close()


@pytest.fixture
async def games(open_db):
    """The ids of a hundred stored games."""
    starts = [new_game("owner", "practice", Deal("ABAB/BABA/-", 7, None), 0, first_look=False) for _ in range(100)]
    db = await open_db()
    await db.write(lambda tx: insert_player(tx, "owner", "Owner"))
    await db.write(lambda tx: game_store.insert(tx, starts))
    return [start.info.id for start in starts]


def undo(seq, at=0):
    return Action(seq, "undo", None, None, 5, at)


async def test_actions_that_wait_together_share_one_commit(open_db, games, monkeypatch):
    db, statements = await open_db(), []
    execute = db.engine.execute_apart
    monkeypatch.setattr(db.engine, "execute_apart", lambda *call: statements.append(call) or execute(*call))
    assert await asyncio.gather(*(append_action(db, game, undo(1)) for game in games)) == [True] * 100
    assert len(statements) == 1
    assert await game_store.log_of(await open_db(), games[99]) == [undo(1)]


async def test_look_ups_that_are_made_together_share_one_query_and_each_gets_its_own_rows(open_db, games, monkeypatch):
    db, queries = await open_db(), []
    read = db.engine.read
    monkeypatch.setattr(db.engine, "read", lambda *call: queries.append(call) or read(*call))
    asked = [games[:3], [games[2], "unknown", games[2]], ["unknown"], games[50:]]
    found = await asyncio.gather(*(game_store.headers(db, keys) for keys in asked))
    assert ([set(headers) for headers in found], len(queries)) == ([set(keys) - {"unknown"} for keys in asked], 1)


async def test_a_look_up_does_not_join_a_query_that_began_before_it(open_db, games, monkeypatch):
    db, has_read, go_on = await open_db(), asyncio.Event(), asyncio.Event()
    read = db.engine.read

    async def slow_to_answer(*call):
        rows = await read(*call)
        has_read.set()
        await go_on.wait()
        return rows

    monkeypatch.setattr(db.engine, "read", slow_to_answer)
    earlier = asyncio.create_task(game_store.log_of(db, games[0]))
    await has_read.wait()
    await append_action(db, games[0], undo(1))
    asyncio.get_running_loop().call_soon(go_on.set)
    assert (await game_store.log_of(db, games[0]), await earlier) == ([undo(1)], [])


async def test_of_two_writers_with_one_number_exactly_one_wins(open_db, games):
    nodes = [await open_db(), await open_db()]
    stored = await asyncio.gather(
        *(append_action(nodes[writer % 2], games[0], undo(1, at=writer)) for writer in range(4))
    )
    assert await game_store.log_of(nodes[0], games[0]) == [undo(1, at=stored.index(True))]
    assert stored.count(True) == 1


async def test_a_row_that_a_key_refuses_does_not_spoil_its_batch(open_db, games):
    db = await open_db()
    await append_action(db, games[3], undo(1))
    batch = [*games, "erased", games[70]]
    stored = await asyncio.gather(*(append_action(db, game, undo(1, at=1)) for game in batch))
    assert [index for index, was_stored in enumerate(stored) if not was_stored] == [3, 100, 101]
    assert await db.rows("SELECT 1 FROM actions WHERE at = 1") == await db.rows("SELECT 1 FROM games LIMIT 99")


async def test_a_job_that_fails_is_undone_without_spoiling_its_neighbours(open_db, monkeypatch):
    # So that all share a commit, however slow the machine.
    monkeypatch.setattr("prism_server.platform.database.jobs._TRANSACTION_S", 60)
    db, touched = await open_db(), []
    db.jobs.on_touched = touched.extend

    def job(name, error=None):
        async def add(tx):
            await insert_player(tx, name)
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
    (before,) = await nodes[0].write(lambda tx: insert_player(tx, "a"))

    async def count(tx):
        await player_store.set_seen(tx, ["a"], (await player_store.load(tx, "a")).seen_at + 1)

    async def count_often(db):
        for _ in range(20):
            await db.write(count)

    await asyncio.gather(*map(count_often, nodes))
    assert (await player_store.load(nodes[1], "a")).seen_at == before.seen_at + 40


async def test_an_action_does_not_wait_for_a_whole_queue_of_slow_jobs(open_db, games):
    db, running = await open_db(), asyncio.Event()

    async def slow(_tx):
        running.set()
        await asyncio.sleep(0.05)

    jobs = [db.write(slow) for _ in range(5)]
    await running.wait()
    assert await append_action(db, games[0], undo(1))
    assert not jobs[-1].done()
    await asyncio.gather(*jobs)


async def test_closing_finishes_the_writes_that_wait(open_db, games, database):
    db = await Database.open(str(database), STEPS)
    waiting = append_action(db, games[0], undo(1))
    await db.close()
    assert await waiting is True
    with pytest.raises(BusyError):
        append_action(db, games[0], undo(2))
    assert await game_store.log_of(await open_db(), games[0]) == [undo(1)]


async def test_nodes_that_start_together_migrate_once(open_db):
    nodes = await asyncio.gather(*(open_db() for _ in range(4)))
    assert len({db.instance for db in nodes}) == 1
    assert [tuple(row) for row in await nodes[0].rows("SELECT version FROM prism_schema")] == [(len(STEPS),)]


async def test_a_later_step_keeps_the_data_and_an_older_server_then_refuses_the_database(open_db, database):
    db = await open_db()
    await db.write(lambda tx: insert_player(tx, "a", "Ada"))
    engine = await open_engine(str(database))

    async def later(tx):
        await run_script(tx, "ALTER TABLE players ADD COLUMN flair TEXT")
        for player, name in await tx.rows("SELECT id, name FROM players"):
            await tx.rows("UPDATE players SET flair = ? WHERE id = ?", name[::-1], player)

    try:
        with pytest.raises(Exception, match="nothing"):
            await migrate(engine, (*STEPS, later, lambda tx: run_script(tx, "SELECT * FROM nothing_here")))
        assert await migrate(engine, (*STEPS, later)) == db.instance
        assert [tuple(row) for row in await engine.read("SELECT name, flair FROM players", ())] == [("Ada", "adA")]
    finally:
        await engine.close()
    with pytest.raises(OperatorError, match="newer"):
        await open_db()


async def test_sqlite_is_in_wal_mode_and_syncs_each_commit(tmp_path):
    engine = await open_engine(str(tmp_path / "prism.db"))
    settings = [(await engine.execute(f"PRAGMA {name}"))[0][0] for name in ("journal_mode", "synchronous")]
    await engine.close()
    assert settings == ["wal", 2]
