"""The Compose set-up, run as plain processes behind a real Caddy."""

import asyncio
import http.client
import re
from contextlib import closing
from ipaddress import ip_address

import pytest
from websockets.exceptions import InvalidStatus

from prism_server.platform.networks import parse_networks
from prism_server.players import limits
from tests.deploy import compose
from tests.deploy.topology import Topology
from tests.faults.audit import audit
from tests.faults.crowd import PATIENCE_S, playing
from tests.support.processes import http_get
from tests.support.wire import eventually


def answer(connection, path):
    with closing(connection):
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def through(caddy, path):
    return answer(http.client.HTTPSConnection("localhost", caddy.port, context=caddy.tls, timeout=30), path)


def connections(node):
    return node.metric("prism_connections")


@pytest.fixture(scope="module")
def topology(tmp_path_factory):
    with Topology(tmp_path_factory.mktemp("topology"), "sqlite") as topology:
        yield topology


def test_the_page_is_served_over_tls_and_plain_http_leads_there(topology):
    status, page, _ = through(topology.caddy, "/race/ABCDEF")
    assert (status, "Prism Sort" in page) == (200, True)
    status, _, headers = answer(http.client.HTTPConnection("localhost", topology.caddy.http_port, timeout=30), "/")
    assert (status, headers["Location"].startswith("https://localhost")) == (308, True)


def test_metrics_are_on_each_node_but_not_public(topology):
    assert all(b"prism_connections" in http_get(f"{node.url}/metrics") for node in topology.nodes)
    for path in ("/metrics", "/metrics?x=1", "/metrics/", "//metrics", "/%6detrics", "/css/../metrics"):
        status, body, _ = through(topology.caddy, path)
        assert (status, "prism_connections" in body) == (404, False), path


def test_another_container_may_read_the_metrics():
    for node in compose.nodes_among(compose.services("postgres")).values():
        networks = parse_networks(node["environment"]["PRISM_METRICS_FROM"].split(","))
        # Docker takes a network's addresses from one of these pools.
        for address in map(ip_address, ("172.18.0.5", "192.168.16.5")):
            assert any(address in network for network in networks)


async def test_the_page_s_own_origin_may_connect_through_the_proxy_and_no_other(topology, connect):
    caddy = topology.caddy
    await (await connect(caddy, ssl=caddy.tls, origin=f"https://localhost:{caddy.port}")).hello()
    with pytest.raises(InvalidStatus, match="403"):
        await connect(caddy, ssl=caddy.tls, origin="https://elsewhere.example")


async def test_limits_count_the_client_s_address_and_not_the_proxy_s_or_a_claimed_one(topology, connect):
    caddy, enough = topology.caddy, 2 * int(limits.CODE_TRIES_PER_ADDRESS.burst) * len(topology.nodes)

    async def try_code(source, claimed):
        headers = {"X-Forwarded-For": claimed}
        wire = await connect(caddy, ssl=caddy.tls, local_addr=(source, 0), additional_headers=headers)
        code = await wire.refusal("hello", code="AAAA-AAAA")
        await wire.close()
        return code

    for number in range(enough):
        if await try_code("127.0.0.2", f"192.0.2.{number % 250}") == "rate_limited":
            break
    else:
        pytest.fail("a claimed address was believed")
    assert {await try_code("127.0.0.3", "127.0.0.2") for _ in range(10)} == {"bad_token"}


@pytest.mark.parametrize("engine", compose.FILES)
@pytest.mark.slow
async def test_a_rolling_restart_behind_the_proxy_fails_no_page_and_loses_nothing(engine, tmp_path):
    with Topology(tmp_path, engine) as topology:
        caddy, statuses = topology.caddy, []

        async def load_pages():
            while True:
                statuses.append((await asyncio.to_thread(through, caddy, "/"))[0])
                await asyncio.sleep(0.1)

        async with playing([caddy.ws_url], seed=1, from_many_addresses=True, ssl=caddy.tls) as crowd:
            loading = asyncio.create_task(load_pages())
            async with crowd.paused_at("mid-race"):
                for node in topology.nodes:
                    await eventually(lambda: all(map(connections, topology.nodes)), PATIENCE_S)
                    await asyncio.to_thread(node.stop)
                    assert node.process.returncode == 0
                    await asyncio.to_thread(node.start)
            assert not loading.done(), loading.exception()
            loading.cancel()
            await crowd.finish()
            await audit(topology.nodes[0].db, crowd)
        assert set(statuses) == {200}
        assert {code for client in crowd.clients for code in client.close_codes} == {1012}
        logs = "".join(log.read_text() for log in tmp_path.glob("server-*.log"))
        assert not re.search(r'"level": "error"|Traceback|secret', logs), logs
