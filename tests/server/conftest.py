import asyncio
import logging
import os
import shutil
from contextlib import AsyncExitStack
from functools import cache, partial
from pathlib import Path
from unittest.mock import patch

import pytest

from prism_server.platform.compaction import Compaction
from prism_server.platform.database import sqlite
from prism_server.platform.database.database import Database
from prism_server.platform.net import static_files
from prism_server.platform.pool import pool
from prism_server.schema import STEPS
from tests.support import limits
from tests.support.forked import AsyncProcess
from tests.support.nodes import FakeClock, local_server, run_in_thread
from tests.support.postgres_process import PostgresProcess
from tests.support.redis_process import RedisProcess

remembered_release = cache(static_files.read_release)


def pytest_generate_tests(metafunc):
    """With TEST_ENGINE=postgres or TEST_ENGINE=sqlite, everything runs on that one."""
    if "engine" in metafunc.fixturenames:
        if chosen := os.environ.get("TEST_ENGINE"):
            metafunc.parametrize("engine", [chosen])
        elif metafunc.definition.get_closest_marker("both_engines"):
            metafunc.parametrize("engine", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])


@pytest.fixture
def engine():
    return "sqlite"


@pytest.fixture(scope="session")
def postgres():
    with PostgresProcess(settings=["fsync=off", "full_page_writes=off", "shared_buffers=16MB"]) as postgres:
        yield postgres


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def database(engine, tmp_path, request):
    """What --db takes. It is empty, unless a `node` is about to migrate it anyway."""
    if engine == "sqlite":
        yield tmp_path / "prism.db"
        return
    postgres = request.getfixturevalue("postgres")
    template = request.getfixturevalue("migrated_template") if "node" in request.fixturenames else "template1"
    url = postgres.new_database(f"STRATEGY FILE_COPY TEMPLATE {template}")
    yield url
    postgres.run(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


async def migrated(location):
    await (await Database.open(str(location), STEPS)).close()
    return location


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    return run_in_thread(migrated(tmp_path_factory.mktemp("migrated") / "prism.db"))


@pytest.fixture(scope="session")
def migrated_template(postgres):
    return run_in_thread(migrated(postgres.new_database())).rpartition("/")[2]


@pytest.fixture
async def make_node(database, migrated_file, clock, caplog, monkeypatch):
    """Start servers that share one database and the fake clock. Anything they log as an error fails the test."""
    monkeypatch.setattr(pool, "start_worker", partial(AsyncProcess.start, stderr=2))
    monkeypatch.setattr(static_files, "read_release", remembered_release)
    # Tests kill processes, not the machine.
    monkeypatch.setattr(sqlite, "SYNC_COMMITS", ("PRAGMA synchronous = OFF",))

    def make_node(**options):
        # Copying is far quicker than running every migration again.
        if isinstance(database, Path) and not database.exists():
            shutil.copy(migrated_file, database)
        return stack.enter_async_context(local_server(database, clock, **options))

    async with AsyncExitStack() as stack:
        yield make_node
    logged = caplog.get_records("call") + caplog.records
    assert [record for record in logged if record.levelno >= logging.ERROR] == []


@pytest.fixture
async def node(make_node):
    return await make_node()


@pytest.fixture
def redis(tmp_path):
    redis = RedisProcess(tmp_path).start()
    yield redis
    redis.kill()


@pytest.fixture
async def ada(node, guest):
    return await guest(node, name="Ada")


@pytest.fixture
async def bo(node, guest):
    return await guest(node, name="Bo")


@pytest.fixture
async def cy(node, guest):
    return await guest(node, name="Cy")


@pytest.fixture
def tighten(monkeypatch):
    return partial(limits.tighten, monkeypatch)


@pytest.fixture
def make_idle_node(make_node):
    """One that packs only when the test calls `pack`."""

    async def make_idle_node(**options):
        with patch.object(Compaction, "run", lambda _compaction: asyncio.sleep(0)):
            return await make_node(**options)

    return make_idle_node
