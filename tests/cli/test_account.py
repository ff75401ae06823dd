import json
import re

from prism_cli.platform.links import link_in
from prism_cli.platform.profiles import Profile
from tests.cli.command import SMALL_DEAL


async def test_a_player_moves_between_devices_and_signs_the_others_out(server, run, guest):
    browser = await guest(server, name="Ada")
    await run(server, "account", "link", "AAAA-AAAA", status=1)
    assert "Name Ada" in (await run(server, "account", "link", (await browser.ask("device_code"))["code"])).output

    code = re.search(r"Device code (\S+)", (await run(server, "account", "code")).output)[1]
    assert (await guest(server, code=code)).player == browser.player
    assert "Devices 1" in (await run(server, "account", "sign-out-others")).output
    assert await browser.closed() == 4001


async def test_a_name_and_privacy_are_changed_and_a_refusal_gives_its_reason(server, run):
    await run(server, "account", "rename", "[bold]李雷")
    await run(server, "account", "private", "on")
    refused = await run(server, "account", "rename", "x" * 25, status=1)
    assert "24" in refused.errors
    account = json.loads((await run(server, "account", "--json")).output)
    assert (account["player"]["name"], account["private"]) == ("[bold]李雷", True)


async def test_data_is_exported_and_deleted_only_when_confirmed(server, run, tmp_path):
    await run(server, "play", "--deal", SMALL_DEAL, "--name", "Ada", lines=["1 3"])
    file = tmp_path / "mine.json"
    await run(server, "account", "export", str(file))
    assert json.loads(file.read_text())["games"][0]["actions"][0]["dst"] == 2
    assert "exists" in (await run(server, "account", "export", str(file), status=1)).errors

    assert "Nothing was deleted" in (await run(server, "account", "delete", lines=["y"], status=1)).errors
    assert "Deleted Ada" in (await run(server, "account", "delete", lines=["delete"])).output
    assert Profile("default").tokens(server.url) == []


async def test_friends_rank_among_themselves(server, start, run, guest):
    link = (await run(server, "group", "create", "Friends", "--name", "Ada")).output.split()[-1]
    joined = (await run(None, "group", "join", f"{link}.", "--profile", "other")).output
    assert "Ada invites you to the group Friends" in joined
    assert "2 members" in joined
    top = await start(server, "top", "--group", "friends", "--follow")
    await top.sees("0 of 2 members")

    stranger, friend = await guest(server, name="Stranger"), await guest(server, name="Friend")
    await friend.ask("group_join", group=link_in(link).target)
    for player in (stranger, friend):
        await player.finish(await player.ask("play"))
    await top.sees("^1 +Friend")
    assert "Stranger" not in top.output
    assert re.search("^2 +", (await run(server, "top", "--limit", "1", "--page", "2")).output, re.M)

    await run(server, "group", "leave", "Friends")
    assert "no group" in (await run(server, "group")).output
