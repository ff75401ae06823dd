"""Who may read /metrics. tests/deploy has real proxies."""

import asyncio
import http.client
from contextlib import closing

import pytest

from prism_server.platform.net import interfaces
from tests.support.nodes import prism
from tests.support.programs import missing


async def may_read(node, source="127.0.0.1", to="127.0.0.1", **headers):
    def send():
        with closing(http.client.HTTPConnection(to, node.port, timeout=10, source_address=(source, 0))) as connection:
            connection.request("GET", "/metrics", headers=headers)
            response = connection.getresponse()
            return response.status, b"prism_connections" in response.read()

    answer = await asyncio.to_thread(send)
    assert answer in ((200, True), (403, False))
    return answer[1]


@pytest.fixture
def own_address():
    """One that is not loopback. Bound to it, a client of 127.0.0.1 looks like another machine."""
    found = [str(address) for address in interfaces.network_addresses() if address.version == 4]
    return found[0] if found else missing("this machine has no network address")


async def test_the_machine_itself_may_only_by_the_node_s_own_address(node):
    assert await may_read(node)
    assert await may_read(node, Host=f"localhost:{node.port}")
    for host in (f"prism.example.org:{node.port}", "localhost", f"localhost:{node.port + 1}", "localhost:x", "[", ""):
        assert not await may_read(node, Host=host), host


async def test_the_machine_itself_may_when_the_node_is_not_on_loopback(make_node, own_address):
    assert await may_read(await make_node(host=own_address), own_address, own_address)


async def test_another_machine_may_only_from_a_named_network(make_node, make_server, own_address):
    assert not await may_read(await make_node(), own_address)
    assert not await may_read(await make_node(metrics_from=("2001:db8::/32", "127.0.0.0/8")), own_address)
    assert not await may_read(await make_node(trusted_proxies=(own_address,), venues=(own_address,)), own_address)
    named = make_server(env={"PRISM_METRICS_FROM": f"2001:db8::/32,{own_address}/24"})
    # The nodes on this loop share its database, and may be holding the lock.
    await asyncio.to_thread(named.start)
    assert await may_read(named, own_address, Host="node-1:8765")


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded", "X-Real-IP", "Via"])
async def test_nobody_may_through_a_proxy_even_on_a_named_network(make_node, header):
    node = await make_node(trusted_proxies=("127.0.0.1",), metrics_from=("127.0.0.0/8",))
    assert not await may_read(node, **{header: "127.0.0.1"})


async def test_a_bad_network_stops_the_start(database):
    status, _, errors = await prism("serve", "--port", 0, "--db", database, "--metrics-from", "prometheus")
    assert (status, errors.count("\n"), "--metrics-from" in errors) == (1, 1, True), errors
