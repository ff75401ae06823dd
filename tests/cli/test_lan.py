"""What `prism serve` announces, and the links and QR codes of both terminal clients."""

import re

import pytest

from prism_cli.platform.links import Link
from prism_cli.platform.screens.pasting import read_link
from prism_cli.races import destinations as to_races
from tests.cli.command import SMALL_DEAL, Command, best_lines
from tests.support.scanning import scan_modules, scan_text

LAN = "http://192.168.1.20:8765"
WARNING = "Only this machine can open the link. To let others in, start the server with --host 0.0.0.0."

# `prism` on a machine with two networks. It reports each use of a socket that could reach another host.
ON_TWO_NETWORKS = """
import socket, sys, types, psutil
from prism_cli.main import main

def report(event, arguments):
    if event.startswith(("socket.connect", "socket.send", "socket.gethostby", "socket.getaddr", "socket.getname")):
        print(event, arguments, file=sys.stderr)

def address(text):
    return [types.SimpleNamespace(family=socket.AF_INET, address=text)]

real_addresses, real_stats, up = psutil.net_if_addrs, psutil.net_if_stats, types.SimpleNamespace(isup=True)
psutil.net_if_addrs = lambda: real_addresses() and {"tun0": address("10.8.0.2"), "wlan0": address("192.168.1.20")}
psutil.net_if_stats = lambda: real_stats() and {"tun0": up, "wlan0": up}
sys.addaudithook(report)
main()
"""


@pytest.fixture
def serve(tmp_path):
    """Run `prism serve` until it has announced itself."""

    async def serve(*options, status=0, env=None):
        usual = "--port", "0", "--workers", "1", "--db", tmp_path / "prism.db", "--until-stdin-closes"
        command = await Command.start("serve", *usual, *options, program=("-c", ON_TWO_NETWORKS), env=env)
        assert await command.finish() == status, command.errors
        return command

    return serve


@pytest.fixture
def lan_server(make_server):
    return make_server("--public-url", LAN).start()


async def test_a_host_is_given_an_address_and_its_qr_code_and_nothing_is_sent_to_find_it(serve):
    command = await serve("--host", "0.0.0.0")
    first, second, third, *_ = command.output.splitlines()
    port = re.match(r"Prism Sort is at http://127\.0\.0\.1:(\d+)", first)[1]
    assert second == f"Others can join at http://192.168.1.20:{port}"
    assert f"try http://10.8.0.2:{port}" in third
    assert scan_text(command.output) == f"http://192.168.1.20:{port}"
    assert command.errors == ""


async def test_a_server_for_this_machine_alone_says_one_line(serve):
    assert re.fullmatch(r"Prism Sort is at http://127\.0\.0\.1:\d+\n", (await serve()).output)


@pytest.mark.parametrize("env", [{"PRISM_LOG_FORMAT": "json"}, {"PYTHONIOENCODING": "ascii"}], ids=str)
async def test_the_qr_code_is_left_out_where_it_cannot_be_shown(serve, env):
    command = await serve(env=env | {"PRISM_PUBLIC_URL": "https://Prism.example/"})
    assert command.output.splitlines()[1:] == ["Others can join at https://prism.example"]


@pytest.mark.parametrize(
    ("option", "value", "complaint"),
    [
        ("--venues", "203.0.113.7,hall", "'hall'"),
        ("--public-url", "192.168.1.20:8765", "a short URL"),
        ("--public-url", "http://prism.example/prism?x=1", "a short URL"),
        ("--public-url", 'http://prism.example/a"b', "a short URL"),
        ("--public-url", "http://prism.example/a/../b", "a short URL"),
        ("--public-url", "ftp://prism.example", "a short URL"),
        ("--public-url", "http://prism.example/ws", "That path ends"),
        ("--public-url", "http://prism.example/game/sort", "That path ends"),
    ],
)
async def test_a_bad_value_is_named_and_the_server_does_not_start(serve, option, value, complaint):
    command = await serve(option, value, status=1 if option == "--venues" else 2)
    assert (option in command.errors, complaint in command.errors, command.output) == (True, True, "")
    assert "Traceback" not in command.errors


async def test_the_library_says_where_links_begin_and_gets_their_qr_codes(server, lan_server, client):
    alone, host = await client(server), await client(lan_server)
    assert (alone.share_url, alone.share_warning) == (server.url, WARNING)
    assert (host.share_url, host.share_warning) == (LAN, None)
    assert scan_modules((await host.qr(host.share_url)).rows) == LAN


async def every_plain_link(run, server):
    return [
        await run(server, "race"),
        await run(server, "play", "--deal", SMALL_DEAL, lines=best_lines(SMALL_DEAL)),
        await run(server, "group", "create", "Office"),
        await run(server, "account", "code"),
    ]


@pytest.mark.slow
async def test_plain_links_lead_to_the_address_that_others_can_reach(lan_server, run):
    for command in await every_plain_link(run, lan_server):
        assert (re.findall(r"http://[\d.:]+", command.output), command.errors) == ([LAN], "")


@pytest.mark.slow
async def test_plain_links_to_loopback_come_with_a_warning_that_scripts_do_not_read(server, run):
    for command in await every_plain_link(run, server):
        assert (server.url in command.output, command.errors) == (True, f"prism: {WARNING}\n")


async def test_a_lobby_shows_and_copies_the_lan_link_and_its_qr_code_fits_80_by_24(lan_server, screens):
    async with screens(lan_server, to_races.HostRace()) as ada:
        await ada.sees(f"{LAN}/race/")
        link = f"{LAN}/race/{ada.client.seat}"
        await ada.press("c", "i")
        await ada.sees("█████", link)
        assert (ada.app.clipboard, "Only this machine" in ada.text) == (link, False)
        ada.app.clear_notifications()
        await ada.until(lambda: "copied" not in ada.text)
        assert scan_text(ada.text) == link
        assert read_link(link, "race", ada.app.session) == Link("race", ada.client.seat)
        await ada.pilot.resize_terminal(80, 20)
        await ada.sees("Make the window larger")


async def test_a_qr_code_of_loopback_is_never_shown_without_its_warning(server, screens):
    async with screens(server, to_races.HostRace()) as ada:
        await ada.reads(WARNING)
        await ada.press("i")
        await ada.sees("Make the window larger")
        await ada.pilot.resize_terminal(80, 30)
        await ada.sees("█████")
        await ada.reads(WARNING)
        assert scan_text(ada.text) == f"{server.url}/race/{ada.client.seat}"
