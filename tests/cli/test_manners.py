import json
import os
import re
import subprocess
import sys
from importlib.metadata import version
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from prism_cli.games.own_deal import read_own_deal
from prism_cli.main import app
from prism_cli.platform.profiles import Profile
from tests.cli.command import SMALL_DEAL, best_lines
from tests.support.processes import ServerProcess, free_port
from tests.support.wire import eventually


def invoke(*arguments, **options):
    result = CliRunner().invoke(app, arguments, prog_name="prism", **options)
    return result.exit_code, re.sub(r"\x1b\[[\d;]*m", "", result.output)


async def player_id(run, server, *options):
    return json.loads((await run(server, "account", "--json", *options)).output)["player"]["id"]


@pytest.mark.parametrize(
    "command",
    ["", "play", "race", "watch", "top", "stats", "player", "history", "review", "account", "group", "levels", "bots"],
)
def test_help_has_examples(command):
    status, output = invoke(*command.split(), "--help")
    assert status == 0
    assert re.search(rf"Examples: *\n +prism {command}", output)


def test_the_version_is_the_distributions():
    assert invoke("--version") == (0, f"prism {version('prism-sort')}\n")


def test_the_shell_completes_commands_and_options():
    for typed, expected in (("prism ra", "race"), ("prism race --qu", "--quick")):
        asking = {"_PRISM_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
        answer = subprocess.run(
            [sys.executable, "-m", "prism_cli"], env=os.environ | asking, capture_output=True, text=True
        )
        assert answer.stdout.split() == [expected]


@pytest.mark.parametrize("arguments", [["--help"], ["solve", SMALL_DEAL]])
def test_help_and_solve_import_neither_textual_nor_the_server(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "prism_cli", *arguments]
    imported = set(re.findall(r"\| +(\w+)", subprocess.run(command, capture_output=True, text=True, check=True).stderr))
    assert "typer" in imported
    assert imported & {"textual", "prism_server", "websockets"} == set()


@pytest.mark.parametrize(
    "arguments",
    [
        "play --size easy --day 2027-01-01",
        "play --top-first",
        "play --deal AAB/-",
        "play --local",
        "race --quick --bot",
        "race CODE --size easy",
        "race --quick --seats 3",
        "race --seats 9",
        "race http://127.0.0.1:{port}/group/CODE",
        "watch --json",
        "top --limit 0",
        "top --server ftp://127.0.0.1:{port}",
    ],
)
def test_bad_arguments_exit_2_before_any_connection(arguments):
    port = free_port()
    status, output = invoke("--server", f"127.0.0.1:{port}", *arguments.format(port=port).split())
    assert status == 2, output
    assert output.strip()


async def test_with_no_server_one_line_says_how_to_start_one(run):
    nowhere = SimpleNamespace(url=f"http://127.0.0.1:{free_port()}")
    command = await run(nowhere, "play", status=1)
    assert command.output == ""
    assert re.fullmatch(f"prism: No server at {nowhere.url}.*`prism serve`.*--local.*\n", command.errors)
    assert Profile("default").server() is None


async def test_the_server_is_remembered_and_each_server_and_profile_has_its_own_player(server, relay, run, monkeypatch):
    monkeypatch.setenv("PRISM_SERVER", f"127.0.0.1:{server.port}")
    first = await player_id(run, None)
    assert await player_id(run, None, "--profile", "other") != first
    monkeypatch.delenv("PRISM_SERVER")
    assert Profile("default").server() == server.url
    assert await player_id(run, None) == await player_id(run, None, "--server", server.ws_url) == first
    # The same database behind another address would know the token, had it been sent there.
    assert await player_id(run, relay) != first


async def test_a_token_that_the_server_has_forgotten_is_kept_for_when_it_remembers(server, run, cleanup, tmp_path):
    first = await player_id(run, server)
    server.stop()
    (tmp_path / "blank").mkdir()
    blank = ServerProcess(tmp_path / "blank")
    blank.port = server.port
    cleanup.callback(blank.stop)
    assert "no longer knows" in (await run(blank.start(), "stats")).errors
    blank.stop()
    assert await player_id(run, server.start()) == first


async def test_a_local_game_needs_no_server_and_keeps_its_streak(start, run, monkeypatch):
    monkeypatch.setenv("PRISM_REDIS", f"redis://127.0.0.1:{free_port()}")
    game = await start(None, "play", "--local")
    await game.type(*best_lines((await game.sees(r"^Board (\S+)"))[1]))
    assert await game.finish() == 0
    assert json.loads((await run(None, "stats", "--local", "--json")).output)["streak"] == 1
    assert Profile("default").server() is None


async def test_the_local_server_does_not_outlive_a_killed_game(start, tmp_path):
    def servers():
        processes = subprocess.run(["ps", "-A", "-ww", "-o", "args"], capture_output=True, text=True, check=True)
        return processes.stdout.count(str(tmp_path / "data" / "local.db"))

    game = await start(None, "play", "--local", "--deal", SMALL_DEAL)
    await game.sees("^Moves 0")
    assert servers() == 1
    game.process.kill()
    await eventually(lambda: servers() == 0)


async def test_a_deal_is_read_from_a_file_or_standard_input(server, run, tmp_path):
    (tmp_path / "level.txt").write_text(SMALL_DEAL)
    assert f"Board {SMALL_DEAL}" in (await run(server, "play", "--deal", str(tmp_path / "level.txt"))).output
    flipped = await run(server, "play", "--deal", "-", "--top-first", lines=["AAAB/BBBA/-/-"])
    assert re.search(r"Board (.)(.)\2\2/\2\1\1\1/-/-", flipped.output)


def test_a_board_to_solve_may_begin_with_an_empty_tube():
    status, output = invoke("solve", "-/hhha/aaah/-", "--json")
    assert (status, json.loads(output)["fewest"]) == (0, 3)


@pytest.mark.parametrize(
    ("written", "deal", "legend"),
    [
        ("Green rust Green rust; rust Green rust Green; -; -", "DODO/ODOD/-/-", "D = Green, O = rust (shown grey)"),
        ("rust red rust red; red rust red rust; -; -", "OAOA/AOAO/-/-", "O = rust (shown grey), A = red"),
    ],
)
def test_a_deal_is_played_in_the_colours_that_it_names(written, deal, legend):
    practice = read_own_deal(written)
    assert (practice.deal, practice.remarks) == (deal, (f"Colours: {legend}",))


async def test_an_invite_link_in_the_environment_is_followed(server, run, guest, monkeypatch):
    code = (await (await guest(server)).ask("race_create"))["race"]
    monkeypatch.setenv("PRISM_SERVER", f"{server.url}/race/{code}")
    assert f"Race {code}" in (await run(None)).output
