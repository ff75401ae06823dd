"""Where links lead, by what the server listens on and how the client came. The interfaces are made up."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from prism_server.platform.net import interfaces, sharing
from prism_server.platform.net.sharing import ShareUrls, Sharing, listener_at
from tests.support.wire import Wire

WIFI = {"lo": ["127.0.0.1", "::1"], "wlan0": ["fe80::1%wlan0", "fd00::20", "192.168.1.20"]}


@pytest.fixture
def plug_in(monkeypatch, tmp_path):
    """Give the machine these addresses, by interface."""

    def entry(address):
        return SimpleNamespace(address=address, family=socket.AF_INET6 if ":" in address else socket.AF_INET)

    def plug_in(addresses, down=(), in_container=False):
        hardware = SimpleNamespace(address="02:00:00:00:00:01", family=psutil.AF_LINK)
        entries = {name: [hardware, *map(entry, texts)] for name, texts in addresses.items()}
        stats = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
        monkeypatch.setattr(interfaces, "_CONTAINER_MARKS", [tmp_path] if in_container else [])
        interfaces.network_addresses.cache_clear()

    yield plug_in
    interfaces.network_addresses.cache_clear()


def reach(host, public_url=None):
    return ShareUrls([listener_at(host, 8765)], public_url, dual_stack=host == "::")


def shared(wire):
    return wire.welcome.get("share_url"), wire.welcome.get("share_warning")


def test_the_rooms_network_comes_before_bridges_vpns_public_addresses_and_ipv6(plug_in):
    others = {"docker0": ["172.17.0.1"], "tun0": ["10.8.0.2"], "eth0": ["100.0.0.7"], "eth1": ["10.0.0.9"]}
    plug_in(others | {"eth2": ["169.254.3.4"]} | WIFI, down=["eth1"])
    hosts = ["192.168.1.20", "100.0.0.7", "[fd00::20]", "172.17.0.1", "10.8.0.2"]
    assert reach("::").sharing() == Sharing([f"http://{host}:8765" for host in hosts])


@pytest.mark.parametrize(
    ("host", "public_url", "expected"),
    [
        ("0.0.0.0", None, Sharing(["http://192.168.1.20:8765"])),
        ("10.0.0.5", None, Sharing(["http://10.0.0.5:8765"])),
        ("127.0.0.1", None, Sharing(warning=sharing.ONLY_LOOPBACK)),
        ("::1", None, Sharing(warning=sharing.ONLY_LOOPBACK)),
        ("127.0.0.1", "https://prism.example", Sharing(["https://prism.example"], is_public=True)),
        ("0.0.0.0", "https://prism.example", Sharing(["https://prism.example"], is_public=True)),
        ("0.0.0.0", "http://localhost/a", Sharing(["http://localhost/a"], sharing.PUBLIC_LOOPBACK, is_public=True)),
    ],
)
def test_links_lead_only_to_where_the_server_listens(plug_in, host, public_url, expected):
    plug_in(WIFI)
    assert reach(host, public_url).sharing() == expected


@pytest.mark.parametrize(
    ("address", "in_container", "warning"),
    [("172.17.0.2", True, sharing.IN_CONTAINER), ("172.17.0.2", False, None), ("192.168.1.20", True, None)],
)
def test_a_containers_own_address_comes_with_a_warning(plug_in, address, in_container, warning):
    plug_in({"eth0": [address]}, in_container=in_container)
    assert reach("0.0.0.0").sharing() == Sharing([f"http://{address}:8765"], warning)


@pytest.mark.parametrize("name", ["localhost:1", "LOCALHOST.", "a.localhost", "127.0.0.2:1", "[::1]:1", "0.0.0.0:1"])
def test_every_name_for_loopback_is_replaced_but_only_for_this_machine(plug_in, name):
    plug_in(WIFI)
    assert reach("0.0.0.0").sharing_for(name, is_from_here=True) == Sharing(["http://192.168.1.20:8765"])
    assert reach("0.0.0.0").sharing_for(name, is_from_here=False) == Sharing(warning=sharing.FORWARDED)


@pytest.mark.parametrize("name", ["prism.example", "192.168.1.20:8765", "localhost.example", "notlocalhost", "[", ""])
def test_any_other_name_is_left_alone_unless_there_is_a_public_url(name):
    assert reach("0.0.0.0").sharing_for(name, is_from_here=True) == Sharing()
    public = reach("0.0.0.0", "https://other.example").sharing_for(name, is_from_here=False)
    assert public == Sharing(["https://other.example"], is_public=True)


async def test_the_welcome_follows_the_machine_onto_a_network(plug_in, make_node, guest):
    plug_in({"lo": ["127.0.0.1"]})
    node = await make_node(host="0.0.0.0")
    assert shared(await guest(node)) == (None, sharing.NO_NETWORK)
    plug_in(WIFI)
    assert shared(await guest(node)) == (f"http://192.168.1.20:{node.port}", None)


async def test_the_welcome_tells_no_address_to_a_client_of_a_proxy_or_of_another_name(plug_in, make_node, connect):
    plug_in(WIFI)
    node = await make_node(host="0.0.0.0")
    proxied = await connect(node, additional_headers={"X-Forwarded-For": "192.0.2.1"})
    assert shared(await proxied.hello()) == (None, sharing.FORWARDED)
    named = await Wire.open("ws://prism.example/ws", sock=socket.create_connection(("127.0.0.1", node.port)))
    assert shared(await named.hello()) == (None, None)
    await named.close()


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
async def test_the_ipv6_wildcard_takes_ipv4_too(plug_in, make_node, guest):
    plug_in(WIFI)
    node = await make_node(host="::")
    assert shared(await guest(node)) == (f"http://192.168.1.20:{node.port}", None)
