"""What only PostgreSQL can get wrong. The contract that it shares with SQLite is in test_database.py."""

import asyncio

import pytest

from prism_server.daily import store as daily_store
from prism_server.platform.database import journal
from prism_server.platform.database.database import Database
from prism_server.platform.database.engine import EngineError, value
from prism_server.platform.errors import BusyError
from prism_server.schema import STEPS
from tests.support.nodes import MONDAY, prism
from tests.support.players import insert_player
from tests.support.postgres_process import PASSWORD
from tests.support.processes import free_port
from tests.support.statements import transaction_held
from tests.support.wire import best_line


@pytest.fixture
def database(postgres):
    return postgres.new_database()


async def names_in(db):
    return [row[0] for row in await db.rows("SELECT name FROM players ORDER BY name")]


@pytest.mark.slow
async def test_what_an_operator_got_wrong_is_said_in_one_line_without_the_password(postgres, database):
    postgres.run(f"CREATE ROLE visitor LOGIN PASSWORD '{PASSWORD}'")
    latin = postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0")
    host = f"127.0.0.1:{postgres.port}"
    for location, reason in (
        (database.replace(PASSWORD, "hunter2"), "password authentication failed"),
        (postgres.url_of("nowhere"), "does not exist"),
        (database.replace(host, f"127.0.0.1:{free_port()}"), "Cannot reach PostgreSQL at postgresql://127.0.0.1"),
        (database.replace(host, "127.0.0.1:port"), "not a PostgreSQL URL"),
        (database.replace(PASSWORD, "hunter2/hunter2"), "%2F"),
        (database.replace("://", ":/"), "--db takes"),
        (f"host=127.0.0.1 password={PASSWORD}", "--db takes"),
        (database.replace("//prism:", "//visitor:"), "permission denied"),
        (latin, "need UTF8"),
    ):
        status, output, errors = await prism("serve", "--port", "0", "--db", location)
        assert (status, output, reason in errors, len(errors.splitlines())) == (1, "", True, 1), errors
        assert (PASSWORD in errors, "hunter2" in errors) == (False, False)


async def test_a_transaction_that_loses_its_connection_leaves_no_part_behind(node, postgres, clock):
    async def two_players(tx):
        await insert_player(tx, "a")
        backend = await value(tx, "SELECT pg_backend_pid()")
        await asyncio.to_thread(postgres.run, f"SELECT pg_terminate_backend({backend}, 20000)")
        await insert_player(tx, "b")

    with pytest.raises(BusyError):
        await node.db.write(two_players)
    await node.db.write(lambda tx: insert_player(tx, "c"))
    assert await names_in(node.db) == ["c"]


@pytest.mark.slow
async def test_a_node_that_freezes_with_the_write_lock_does_not_stop_the_others(make_node, clock):
    frozen, other = await make_node(), await make_node()
    has_lock, thawed = asyncio.Event(), asyncio.Event()

    async def freeze(tx):
        await insert_player(tx, "a")
        has_lock.set()
        await thawed.wait()

    stuck = frozen.db.write(freeze)
    await has_lock.wait()
    try:
        await other.db.write(lambda tx: insert_player(tx, "b"))
    finally:
        thawed.set()
    with pytest.raises(BusyError):
        await stuck
    assert await names_in(frozen.db) == ["b"]


async def test_a_commit_that_lands_after_it_was_given_up_counts_as_news_to_its_own_node(database, monkeypatch):
    db = await Database.open(database, STEPS)
    execute = db.engine.execute

    async def lose_the_reply(sql, params=()):
        rows = await execute(sql, params)
        if sql == "COMMIT":
            raise EngineError("no answer")
        return rows

    async def touch(tx):
        tx.touch("race:A")

    monkeypatch.setattr(db.engine, "execute", lose_the_reply)
    with pytest.raises(BusyError):
        await db.write(touch)
    (change,) = await journal.since(db, 0)
    await db.close()
    assert (change.topics, change.node == db.jobs.node) == ("race:A", False)


async def test_commits_are_synced_even_if_the_server_s_default_is_not_to(postgres, database, make_node):
    postgres.run(f"ALTER DATABASE {database.rpartition('/')[2]} SET synchronous_commit = off")
    node = await make_node()
    assert await node.db.write(lambda tx: value(tx, "SHOW synchronous_commit")) == "on"


async def test_ids_sort_as_bytes_whatever_the_database_s_language(postgres):
    """In Danish, "aa" comes after "z"."""
    db = await Database.open(postgres.new_database("LOCALE_PROVIDER icu ICU_LOCALE 'da' TEMPLATE template0"), STEPS)
    for name in ("z", "aa"):
        await db.write(lambda tx, name=name: insert_player(tx, name))
    found = await names_in(db)
    await db.close()
    assert found == ["aa", "z"]


async def test_nodes_that_start_together_agree_on_one_daily_board(make_server, database, guest):
    nodes = [make_server() for _ in range(3)]
    for node in nodes:
        node.db = database
        node.set_time(f"{MONDAY}T12:00:00Z")
        node.launch()
    games = [await (await guest(node.wait_until_listening())).ask("play") for node in nodes]
    db = await Database.open(database, STEPS)
    stored = await daily_store.deal_of(db, MONDAY)
    await db.close()
    assert [game["tubes"] for game in games] == [stored.tubes] * 3


async def test_a_pour_does_not_wait_for_a_transaction(node, ada):
    game = await ada.ask("play")
    async with transaction_held(node):
        assert (await ada.pour(game, *best_line(game)[:3]))["moves"] == 3
