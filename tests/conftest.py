import gc
import signal

import pytest
from hypothesis import settings

from tests.support.processes import ServerProcess
from tests.support.shared_server import OPTIONS, START, SharedServer
from tests.support.wire import Wire

gc.set_threshold(50_000)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell's background job ignores SIGINT, and so would every program that a test starts and then sends Ctrl-C to.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """The collected tests are most of the heap, and each full garbage collection would go through them."""
    gc.freeze()


@pytest.fixture
def make_server(tmp_path):
    """Make `prism serve` processes, not yet started, that share one database; all are stopped afterwards."""
    servers = []

    def make(*options, **settings):
        servers.append(ServerProcess(tmp_path, *options, **settings))
        return servers[-1]

    yield make
    for server in servers:
        server.stop()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    shared = SharedServer(lambda: tmp_path_factory.mktemp("server"))
    yield shared
    shared.stop()


@pytest.fixture
def server(request, make_server, shared_server):
    """A running server with no players, at noon on a Monday."""
    if not request.node.get_closest_marker("own_server"):
        return shared_server.as_new()
    server = make_server(*OPTIONS)
    server.set_time(START)
    return server.start()


@pytest.fixture
async def connect():
    """Open bare connections to anything with a `ws_url`; all are closed afterwards."""
    wires = []

    async def connect(server, **options):
        wires.append(await Wire.open(server.ws_url, **options))
        return wires[-1]

    yield connect
    for wire in wires:
        await wire.close()


@pytest.fixture
def guest(connect):
    """Open a connection and say hello: `await guest(server, name="Ada")`."""

    async def guest(server, **hello):
        return await (await connect(server)).hello(**hello)

    return guest
