"""The shipped nginx example in front of real nodes. tests/web/test_proxies.py plays through it."""

import asyncio
import http.client
from collections import Counter
from contextlib import closing

import pytest

from tests.deploy.nginx import Nginx
from tests.support.fetching import fetch
from tests.support.wire import Wire, eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def nginx(tmp_path):
    nginx = Nginx(tmp_path)
    yield nginx
    nginx.stop()


@pytest.fixture
def nodes(nginx, make_server):
    options = "--public-url", nginx.url, "--trusted-proxies", "127.0.0.1", "--rate-limits", "off"
    nodes = [make_server(*options, "--drain-seconds", "1").launch() for _ in range(2)]
    return [node.wait_until_listening() for node in nodes]


async def test_a_rolling_restart_fails_no_page_load_and_no_new_socket(nginx, nodes):
    nginx.start(*nodes)
    statuses, is_over = Counter(), False

    async def visit():
        while not is_over:
            statuses[(await fetch(nginx, "/prism/"))[0]] += 1
            await (await Wire.open(f"ws://127.0.0.1:{nginx.port}/prism/ws")).close()
            await asyncio.sleep(0.02)

    async def some_visits():
        enough = statuses.total() + 10
        await eventually(lambda: visiting.done() or statuses.total() >= enough)

    visiting = asyncio.create_task(visit())
    try:
        for node in nodes:
            await asyncio.to_thread(node.stop)
            await some_visits()
            await asyncio.to_thread(node.start)
            assert (await fetch(node, "/readyz"))[0] == 200
        await some_visits()
    finally:
        is_over = True
        await visiting
    assert statuses.keys() == {200}


@pytest.mark.parametrize(("method", "status"), [("POST", 405), ("GET", 200)])
@pytest.mark.parametrize("body", [b"a=1", [b"a=1"]], ids=["with a length", "in chunks"])
def test_requests_with_a_body_are_answered_and_leave_the_site_up(nginx, nodes, method, status, body):
    def status_of(method, body=None):
        with closing(http.client.HTTPConnection("127.0.0.1", nginx.port, timeout=10)) as connection:
            connection.request(method, "/prism/", body)
            return connection.getresponse().status

    nginx.start(*nodes)
    answers = [status_of(method, body) for _ in nodes]
    assert ([status_of("GET") for _ in nodes], answers) == ([200, 200], [status, status])


@pytest.mark.parametrize(
    "without",
    [(), ("proxy_set_header X-Forwarded-For",), ("proxy_set_header", "proxy_http_version")],
    ids=["as shipped", "with no forwarded address", "with proxy_pass alone"],
)
async def test_metrics_do_not_pass_a_proxy_on_the_same_machine(nginx, make_server, without):
    node = make_server().start()
    nginx.start(node, proxy_pass=f"http://127.0.0.1:{node.port}/", without=without)
    assert node.metric("prism_connections") == 0
    for host in ("example.org", f"127.0.0.1:{node.port}"):
        assert (await fetch(nginx, "/prism/metrics", Host=host))[0] == 403
