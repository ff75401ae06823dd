"""What a banned player is told, and can still do."""

import json
import re

import pytest

from prism_cli.client import Reconnected, RefusedError
from prism_cli.platform.profiles import data_folder
from tests.cli.command import SMALL_DEAL
from tests.cli.test_reconnecting import hear

EXPLAINED = r"Ada was banned from this server on [\d-]{10} \d\d:\d\d UTC\. The reason given: “\[b\]Spam”\."


def ban(server):
    return server.admin("ban", "Ada", "--note", "[b]Spam")


async def test_the_library_refuses_a_banned_player_unless_asked_to_let_them_in(server, relay, client):
    first = await client(server, name="Ada")
    assert first.ban is None
    await ban(server)
    with pytest.raises(RefusedError) as refusal:
        await client(server, token=first.token)
    assert (refusal.value.code, refusal.value.reason) == ("forbidden", "banned")

    ada = await client(relay, token=first.token, even_if_banned=True)
    assert ada.ban.note == "[b]Spam"
    with ada.events() as news:
        relay.cut()
        await hear(news, Reconnected)
    with pytest.raises(RefusedError, match="banned"):
        await ada.play()
    assert (await ada.export()).account.player.name == "Ada"
    await ada.delete_me()
    with pytest.raises(RefusedError) as refusal:
        await client(server, token=first.token, even_if_banned=True)
    assert refusal.value.code == "bad_token"


async def test_a_ban_is_explained_at_once_and_the_commands_that_it_names_work(server, start, run):
    playing = await start(server, "play", "--deal", SMALL_DEAL, "--name", "Ada", "--profile", "mine")
    await playing.sees("^Board")
    await ban(server)
    assert await playing.exit_status() == 1
    assert re.search(EXPLAINED, playing.errors)

    told = (await run(server, "play", "--name", "Ida", "--profile", "mine", status=1)).errors
    assert re.search(EXPLAINED, told)
    export, delete = (command.split() for command in re.findall(r"`prism (.+?)`", told))
    assert len(json.loads((await run(None, *export)).output)["games"]) == 1
    assert "Deleted Ada" in (await run(None, *delete, lines=["delete"])).output


async def test_somebody_else_signs_in_on_the_profile_and_the_banned_player_is_kept(server, run, client):
    key = re.search(r"Recovery key (\S+)", (await run(server, "account", "key", "--name", "Ada")).output)[1]
    await ban(server)
    switched = await run(server, "account", "link", (await (await client(server, name="Bo")).device_code()).code)
    assert "Name Bo" in switched.output
    kept = re.search(r"--profile (\w+)", switched.errors)[1]
    assert '"Ada"' in (await run(None, "account", "export", "--profile", kept)).output
    assert re.search(EXPLAINED, (await run(server, "account", "recover", key, "--profile", "new", status=1)).errors)
    assert '"Ada"' in (await run(None, "account", "export", "--profile", "new")).output


@pytest.mark.parametrize("is_lifted", [True, False])
async def test_unsent_moves_wait_for_the_ban_to_be_lifted_or_go_with_the_player(server, relay, screens, run, is_lifted):
    async with screens(relay) as ada:
        played = ada.app.session.unsent.open(await ada.client.play(deal=SMALL_DEAL))
        relay.cut(for_good=True)
        played.act("pour", (0, 2))
    relay.mend()
    await ban(server)
    await run(relay, "stats", status=1)
    assert len(list(data_folder().glob("unsent/*/*.json"))) == 1
    if is_lifted:
        await server.admin("ban", "Ada", "--lift")
        assert "Saved 1 move" in (await run(relay, "stats")).errors
    else:
        await run(relay, "account", "delete", "--yes")
    assert list(data_folder().glob("unsent/*/*.json")) == []
