import logging
from contextlib import AsyncExitStack

import pytest

from tests.support.nodes import FakeClock, local_server
from tests.support.redis_process import RedisProcess


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def database(tmp_path):
    return tmp_path / "prism.db"


@pytest.fixture
async def make_node(database, clock, caplog):
    """Start servers that share one database and the fake clock. Anything they log as an error fails the test."""
    async with AsyncExitStack() as stack:
        yield lambda **options: stack.enter_async_context(local_server(database, clock, **options))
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
