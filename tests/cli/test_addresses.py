import re

import pytest

from prism_cli.client import Client
from prism_cli.coach.destinations import Drills
from prism_cli.daily.destinations import Day
from prism_cli.games.saving.open_games import OpenGames
from prism_cli.groups.destinations import JoinGroup
from prism_cli.leaderboards.destinations import Top
from prism_cli.platform.links import Link, bare_link, link_in
from prism_cli.platform.options import Options
from prism_cli.platform.screens.pasting import read_link
from prism_cli.platform.session import open_session
from prism_cli.races.destinations import GhostRace, Invitation
from prism_protocol.addresses import AddressError, parse_address
from prism_server.platform.site import Site
from tests.support.nodes import FakeClock, local_server
from tests.support.page_files import STATIC


@pytest.mark.parametrize(
    ("text", "socket_url"),
    [
        ("games.example", "ws://games.example:8765/ws"),
        (" Games.Example:9000\n", "ws://games.example:9000/ws"),
        ("http://games.example/", "ws://games.example/ws"),
        ("HTTPS://games.example:443", "wss://games.example/ws"),
        ("wss://games.example:80/ws", "wss://games.example:80/ws"),
        ("ws://[0:0::1]:9000", "ws://[::1]:9000/ws"),
        ("bücher.example:1", "ws://xn--bcher-kva.example:1/ws"),
        ("https://games.example/prism/", "wss://games.example/prism/ws"),
        ("https://games.example/prism/index.html", "wss://games.example/prism/ws"),
    ],
)
def test_an_address_is_read_as_people_paste_it(text, socket_url):
    address = parse_address(text)
    assert (address.socket_url, link_in(text)) == (socket_url, None)
    assert parse_address(address.page_url) == address


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("https://games.example/race/K7QD?from=chat#top", Invitation("K7QD")),
        ("<http://games.example:81/prism/group/x1/>", JoinGroup("x1")),
        ("https://games.example/leaderboard?board=week", Top("week")),
        ("https://games.example/leaderboard?board=week&group=X1.", JoinGroup("X1")),
        ("games.example:81/challenge/abc", GhostRace("abc")),
        ("https://games.example/race/K7-QD.", Invitation("K7QD")),
        ("https://games.example/race/K7%20QD/", Invitation("K7QD")),
        ("https://games.example/group/x1?by=ada.", JoinGroup("x1", "ada")),
        ("https://games.example/drills?why=split", Drills("split")),
        ("https://games.example/day/2027-01-03", Day("2027-01-03")),
    ],
)
def test_a_link_leads_where_it_does_in_the_page(text, wanted):
    assert link_in(text).destination() == wanted


def addresses_of_the_page():
    routes = {
        route
        for feature in STATIC.glob("app/*/feature.js")
        for call in re.findall(r"(?s)addRoutes\(.*?, (\{.*?\})\);", feature.read_text("utf-8"))
        for route in re.findall(r'"(/[^".]*)":', call)
    }
    assert {"/", "/drills", "/day/", "/e/*/host", "/privacy"} < routes
    return [re.sub(r"\*|(?<=./)$", "K7 QD", route) for route in sorted(routes)]


@pytest.mark.parametrize("base", ["", "/sort/board"])
async def test_every_address_of_the_page_finds_its_server(base, tmp_path, cleanup):
    site = Site(url=f"https://games.example{base}")
    node = await cleanup.enter_async_context(local_server(tmp_path / "prism.db", FakeClock(), site=site))
    for address in addresses_of_the_page():
        options = Options(server=node.url + base + address)
        async with open_session(options, OpenGames, patience_s=1) as session:
            assert (session.address.page_url, session.came_by_link) == (node.url + base, address != "/")
            assert session.profile.server() == node.url + base
        async with Client(options.server, token=session.client.token) as client:
            assert client.player == session.client.player


async def test_a_pasted_address_opens_its_page_or_else_the_first_screen(server, run):
    yesterday = await run(None, "--server", f"{server.url}/day/2027-01-03")
    assert "Practice: 2027-01-03" in yesterday.output
    assert "Type p for today's board" in (await run(None, "--server", f"{server.url}/privacy")).output
    assert "Drill 1 of 5" in (await run(None, "--server", f"{server.url}/drills")).output


async def test_a_page_under_a_base_path_that_ends_like_a_link_is_still_that_page(make_server, run):
    server = make_server("--public-url", "https://games.example/sort/race").start()
    base = f"{server.url}/sort/race"
    assert "Drill 1 of 5" in (await run(None, "--server", f"{base}/drills")).output
    assert "Type p for today's board" in (await run(None, "--server", f"{base}/privacy")).output
    async with open_session(Options(server=base), OpenGames, patience_s=1) as session:
        for own in (base, "https://games.example/sort/race"):
            assert read_link(f"{own}/drills", "race", session).destination() == Drills()
            assert read_link(f"{own}/race/K7QD", "race", session).destination() == Invitation("K7QD")


@pytest.mark.parametrize(
    "text",
    [
        "",
        ":8765",
        "ftp://a.example",
        "a.example:port",
        "a.example:0",
        "a.example:70000",
        "http://",
        "two words",
        "a..b",
        "http://me:secret@a.example",
        "[::1",
        "a.example/\x1b[2J",
        "x" * 64 + ".example",
    ],
)
def test_what_is_not_an_address_is_refused(text):
    with pytest.raises(AddressError, match="host:port"):
        parse_address(text)


@pytest.mark.parametrize("text", ["K7-QD", " K7 QD ", "K7QD.", "K7QD/", "K7\u2013QD"])
def test_a_race_code_is_read_as_people_give_it(text):
    assert bare_link(text, "race") == Link("race", "K7QD")


def test_a_long_paste_is_no_code_and_is_not_repeated_whole():
    with pytest.raises(AddressError, match=r"^.{,80} is too long to be a code"):
        bare_link("x" * 5000, "race")


def test_only_this_machine_counts_as_loopback():
    hosts = ["localhost", "127.0.0.2", "[::1]", "localhost.example", "192.0.2.1"]
    assert [parse_address(host).is_loopback for host in hosts] == [True, True, True, False, False]
