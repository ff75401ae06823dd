"""A database is not migrated under a server that could not go on with it."""

import asyncio

import pytest

from prism_server.platform.database.database import Database
from prism_server.platform.database.engine import value
from prism_server.platform.errors import OperatorError
from prism_server.schema import STEPS
from tests.support.nodes import prism
from tests.support.releases import environment_for, extract

pytestmark = pytest.mark.both_engines

REFUSAL = "An older Prism Sort is using this database"


@pytest.mark.slow
async def test_serve_refuses_while_a_released_server_plays_on_and_migrates_once_it_stops(
    make_server, database, guest, tmp_path
):
    extract("f27fdb9", source := tmp_path / "release")
    old, new = make_server(env=environment_for(source), cwd=source), make_server()
    old.db = new.db = database
    ada = await guest(old.start(), name="Ada")
    status, output, errors = await prism("serve", "--port", 0, "--db", database)
    assert (status, output, errors.count("\n"), REFUSAL in errors) == (1, "", 1, True), errors
    bo = await guest(old, name="Bo")
    await asyncio.to_thread(old.stop)
    new.start()
    assert [(await guest(new, token=each.token)).player["name"] for each in (ada, bo)] == ["Ada", "Bo"]


async def test_the_next_release_refuses_under_this_one(node, database):
    async def later(tx):
        await tx.rows("CREATE TABLE flair (name TEXT)")

    with pytest.raises(OperatorError, match=REFUSAL):
        await Database.open(str(database), (*STEPS, later))
    assert await value(node.db, "SELECT version FROM prism_schema") == len(STEPS)


@pytest.mark.parametrize("takes_s", [0, pytest.param(6, marks=pytest.mark.slow)])
async def test_new_nodes_that_start_together_do_not_take_each_other_for_old_ones(database, takes_s):
    await (await Database.open(str(database), STEPS)).close()
    has_begun, runs = asyncio.Event(), []

    async def later(tx):
        runs.append(has_begun.set())
        for _ in range(takes_s):
            await tx.rows("SELECT 1")
            await asyncio.sleep(1)

    async def latecomer():
        await has_begun.wait()
        return await Database.open(str(database), (*STEPS, later))

    starts = [Database.open(str(database), (*STEPS, later)) for _ in range(4)]
    nodes = await asyncio.gather(*starts, latecomer())
    versions = [await value(db, "SELECT version FROM prism_schema") for db in nodes]
    await asyncio.gather(*(db.close() for db in nodes))
    assert (versions, len(runs)) == ([len(STEPS) + 1] * 5, 1)
