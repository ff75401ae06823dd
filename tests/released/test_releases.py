"""The released commits' own code, against this one's."""

import json
from pathlib import Path

import pytest

from tests.cli.command import SMALL_DEAL, Command, best_lines
from tests.support.play import own_game
from tests.support.schema_fixture import without_additions


@pytest.fixture
async def start(tmp_path):
    commands = []

    async def start(*arguments, env=None, **options):
        env = {"PRISM_CONFIG_DIR": str(tmp_path / "config"), "PRISM_PROFILE": "", "PRISM_SERVER": "", **(env or {})}
        commands.append(await Command.start(*arguments, env=env, **options))
        return commands[-1]

    yield start
    for command in commands:
        await command.stop()


async def test_its_client_library_plays_a_race_against_this_server(release, server, guest, start):
    ada = await guest(server, name="Ada")
    code = (await ada.ask("race_create"))["race"]
    await ada.ask("race_ready", race=code)
    old = await start(server.url, code, program=[Path(__file__).with_name("old_racer.py")], env=release.env)
    await ada.push("race", state="countdown")
    server.advance(3000)
    hers = await own_game(ada, code)
    await ada.push("race", lambda race: race["racers"][1]["place"] == 1)
    await ada.finish(hers)
    assert await old.finish() == 0, old.errors
    learnt = {"refused": "illegal_pour", "places": {"Ada": 2, "Old hand": 1}, "rank": 1, "on_par": True}
    assert json.loads(old.output) == learnt


async def test_its_database_and_terminal_profile_open_whole(release, make_server, start, tmp_path):
    async def prism(*arguments, lines=(), env=None):
        command = await start(*arguments, env=env)
        await command.type(*lines)
        assert await command.finish() == 0, command.errors
        return command.output

    server = make_server(env=release.env, cwd=release.folder)
    server.set_time("2027-01-04T12:00:00Z")
    server.start()
    daily = await start("--server", server.url, "--name", "Zoë", "play", env=release.env)
    await daily.type(*best_lines((await daily.sees(r"^Board (\S+)"))[1]))
    assert await daily.finish() == 0
    await prism("play", "--deal", SMALL_DEAL, lines=best_lines(SMALL_DEAL)[:2], env=release.env)
    await prism("group", "create", "Tuesday club", env=release.env)
    await prism("account", "export", tmp_path / "then.json", env=release.env)
    profiles = [path.read_text() for path in sorted((tmp_path / "config").iterdir())]
    server.stop()

    upgraded = make_server()
    upgraded.port = server.port
    upgraded.start()
    # No --server: the profile has it, and the token.
    await prism("account", "export", tmp_path / "now.json")
    then, now = (json.loads((tmp_path / name).read_text()) for name in ("then.json", "now.json"))
    assert (then["account"]["player"]["name"], then["stats"]["streak"], len(then["games"])) == ("Zoë", 1, 2)
    assert without_additions(now, then) == then
    assert "Zoë" in await prism("top")
    assert [path.read_text() for path in sorted((tmp_path / "config").iterdir())] == profiles
