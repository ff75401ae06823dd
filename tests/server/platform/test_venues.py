"""A venue's one address brings a hall of players, and gains nothing else."""

import asyncio

import pytest

from prism_server.platform import limits
from prism_server.platform.limits import Rate
from prism_server.platform.net.capacity import raise_file_limit
from prism_server.platform.networks import Venues
from tests.support.wire import eventually

HALL, HOME = "203.0.113.7", "192.0.2.1"


@pytest.fixture
def open_venue(make_node):
    return lambda: make_node(rate_limits=True, trusted_proxies=("127.0.0.1",), venues=(HALL,))


def via(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


@pytest.mark.parametrize(
    ("counts_as", "is_venue"),
    [
        (HALL, True),
        ("203.0.113.8", False),
        ("198.51.100.200", True),
        ("2001:db8:40:1::/64", True),
        ("2001:db8:41::/64", False),
        ("2001:db8:50::/64", True),
        ("", False),
    ],
)
def test_a_venue_is_an_address_or_a_network(counts_as, is_venue):
    venues = Venues([HALL, "198.51.100.0/24", "2001:db8:40::/48", "2001:db8:50::7"])
    assert venues.factor(counts_as) == (limits.VENUE_FACTOR if is_venue else 1)


@pytest.mark.parametrize(("address", "allowed"), [(HALL, 16), (HOME, 2)])
async def test_only_a_venue_gets_more_connections_and_guests_and_those_have_an_end(
    open_venue, connect, tighten, address, allowed
):
    tighten("CONNECTIONS_PER_ADDRESS", 2)
    tighten("CROWDED_PONG_S", 0.5)
    tighten("GUESTS_PER_ADDRESS", Rate(0, 2))
    node = await open_venue()
    first, *_ = [await (await connect(node, **via(address))).hello() for _ in range(allowed)]
    assert await (await connect(node, **via(address))).closed() == 1008
    assert (await first.request("hello"))["reason"] == "too_many_guests"


async def test_a_venue_cannot_be_claimed_by_a_header(make_node, connect, tighten):
    tighten("GUESTS_PER_ADDRESS", Rate(0, 1))
    wire = await connect(await make_node(rate_limits=True, venues=(HALL,)), **via(HALL))
    assert await (await wire.hello()).refusal("hello") == "rate_limited"


async def test_the_other_limits_hold_in_a_venue(open_venue, connect, tighten):
    tighten("CODE_TRIES_PER_ADDRESS", Rate(0, 2))
    tighten("RACES_PER_PLAYER", Rate(0, 1))
    tighten("REQUESTS_PER_CONNECTION", Rate(0, 10))
    node = await open_venue()
    guesser, player = await connect(node, **via(HALL)), await (await connect(node, **via(HALL))).hello()
    assert [await guesser.refusal("hello", code="A") for _ in range(3)] == ["bad_token"] * 2 + ["rate_limited"]
    assert [(await player.request("race_create")).get("code") for _ in range(2)] == [None, "rate_limited"]
    assert [(await player.request("unwatch")).get("code") for _ in range(10)][-1] == "rate_limited"


async def test_a_venue_holds_more_idle_sockets_before_its_oldest_is_dropped(make_node, tighten):
    tighten("HTTP_SOCKETS_PER_ADDRESS", 1)
    node = await make_node(rate_limits=True, venues=("127.0.0.1",))
    sockets = [await asyncio.open_connection("127.0.0.1", node.port) for _ in range(limits.VENUE_FACTOR + 1)]
    (oldest, _), (second, asking), *_ = sockets
    await eventually(oldest.at_eof)
    asking.write(b"GET /healthz HTTP/1.1\r\nHost: prism.example\r\n\r\n")
    assert b"200" in await second.readline()
    for _, writer in sockets:
        writer.close()


@pytest.mark.slow
async def test_a_thousand_new_players_come_from_one_address(make_server, connect):
    raise_file_limit()
    server = make_server("--venues", "127.0.0.1").start()

    async def arrive():
        return await (await connect(server)).hello()

    hall = [wire for _ in range(20) for wire in await asyncio.gather(*(arrive() for _ in range(50)))]
    assert len({wire.player["id"] for wire in hall}) == 1000
    assert (await hall[0].ask("play"))["status"] == "playing"


def test_a_node_says_if_it_has_too_few_files_for_a_venue(make_server):
    server = make_server("--venues", HALL, open_files=512).start()
    assert "for a venue, raise the hard limit" in server.output
