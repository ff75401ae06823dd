"""Nicknames that lead to no account, and what a host or a group's owner can do about them."""

import json
import re

from prism_cli.events import destinations as to_events
from prism_cli.games import destinations as to_games
from prism_cli.watching import destinations as to_watching
from tests.cli.command import best_lines
from tests.cli.events.rooms import board, count_down, entrant, make, reaches, sort

LONG_NAME = "狐" * 24


async def test_the_library_hides_names_lists_everybody_and_readmits(server, client):
    host, ada, bo = await client(server), await client(server, name="Ada"), await client(server, name="Bo")
    code = await make(host, players=[ada, bo], made_up_names=True)
    assert {row.player.name for row in (await host.event_standings(code)).rows}.isdisjoint({"Ada", "Bo"})
    assert not (await host.event_made_up_names(code, made_up_names=False)).made_up_names
    await ada.event_join(code, nickname="Fox")
    fox = entrant(ada, code)
    await host.event_remove(code, fox)
    await bo.event_leave(code)
    first, second = (await host.event_entrants(code)).entrants
    assert (first.player.name, first.removed, second.left) == ("Fox", True, True)
    assert [row.player.id for row in (await host.event_readmit(code, fox)).top] == [fox]


async def test_a_script_joins_todays_board_under_a_made_up_name_and_is_told_of_both(server, client, run):
    host = await client(server)
    code = await make(host, ["daily"], players=[host])
    output = (await run(server, "event", "join", code, "--name", "Ada Lovelace", lines=["t"])).output
    told = re.search(r"under your account's name, Ada Lovelace\.\n.*^Your nickname is ([^\n]+)\.$", output, re.M | re.S)
    assert "Lovelace" not in told[1]
    assert f"{told[1]} (you)" in output
    assert f"{told[1]} (you)" in (await run(server, "event", "standings", code)).output


async def test_made_up_names_and_the_lock_overrule_a_nickname_and_say_so(server, start):
    host = await start(server, "event", "create", "Class", "--made-up-names", "--profile", "host")
    code = (await host.sees(r"^Event (\w+):"))[1]
    ada = await start(server, "event", "join", code, "--nickname", "Fox")
    await ada.sees(r"^! The host has chosen made-up names, so you are .+, not Fox\.")
    await host.type("names own")
    await ada.sees("^Players have their own nicknames again")
    await ada.type("join Fox")
    await ada.sees("^Your nickname is Fox")
    await host.type("lock")
    await host.sees("^Entry is locked, and nicknames are frozen")
    await ada.type("join Wolf")
    await ada.sees("^! Your nickname stays Fox: the event is locked")
    await host.type("names made-up", "entrants")
    stand_in = (await ada.sees(r"^Your nickname is (.+)\."))[1]
    await host.sees(rf"^{stand_in} +in +1 +0 +Fox ")
    await host.type("names own")
    await ada.sees("^Your nickname is Fox")


async def test_a_host_finds_those_who_left_or_were_removed_also_after_the_end(server, client, run):
    host, fox, owl, other = [await client(server) for _ in range(4)]
    await run(server, "account", "link", (await host.device_code()).code)
    code = await make(host, ["easy"])
    await fox.event_join(code, nickname="Fox")
    first_fox = entrant(fox, code)
    await owl.event_join(code, nickname="Owl")
    await owl.event_leave(code)
    await host.event_remove(code, first_fox)
    await other.event_join(code, nickname="Fox")
    await host.event_start(code)
    await count_down(server, host, code, 1)
    await sort(other, await board(other, code))
    await reaches(host, code, "finished")

    lines = ["rename owl = Wren", "readmit Wren", "rename Fox = Hare", f"rename {first_fox} = Hare 1", "remove Wren"]
    output = (await run(server, "event", "host", code, lines=[*lines, "remove Fox", "readmit hare 1"])).output
    for told in ("Owl is now Wren.", "! Wren has not been removed.", "! That fits 2 players", "Readmitted Hare 1."):
        assert told in output
    table = (await run(server, "event", "entrants", code)).output
    assert re.findall(r"^(Hare 1|Fox|Wren) +(\w+)", table, re.M) == [
        ("Hare 1", "in"),
        ("Wren", "removed"),
        ("Fox", "removed"),
    ]
    assert len(json.loads((await run(server, "event", "entrants", code, "--json")).output)["entrants"]) == 3
    assert "Only a host" in (await run(server, "event", "entrants", code, "--profile", "b", status=1)).errors


async def test_a_hosts_screen_lists_whole_names_and_undoes_a_removal_and_made_up_names(server, screens, client):
    fox, owl = await client(server), await client(server)
    async with screens(server, to_events.NewEvent("Class", rounds=("easy",), round_s=60, break_s=5)) as host:
        await host.sees("0 players")
        code = host.app.screen.event.event
        await owl.event_join(code, nickname="Owl")
        await owl.event_leave(code)
        await fox.event_join(code, nickname=LONG_NAME)
        await host.press("m")
        await host.sees("2  Lock entry and freeze nicknames", "3  Give everybody a made-up nickname")
        await host.press("3")
        await host.sees("Nicknames are made up.")
        await host.until(lambda: "狐" not in host.text)
        await host.press("m")
        await host.sees("3  Give players their own nicknames back")
        await host.press("3")
        await host.sees("狐")
        await host.press("t")
        await host.until(lambda: re.search(rf"{LONG_NAME} +in .*\n *Owl +left", host.text))
        await host.press("x")
        await host.sees("Remove 狐")
        await host.press("y")
        await host.sees("removed", "u Readmit", "q Quit")
        await host.press("u")
        await host.until(lambda: re.search(rf"{LONG_NAME} +in ", host.text))
        assert (await host.client.event_standings(code)).total == 1


async def test_with_made_up_names_no_nickname_is_asked_for(server, screens, client):
    code = await make(await client(server), made_up_names=True)
    async with screens(server, to_events.JoinEvent(code)) as ada:
        await ada.sees("Nicknames are made up.", "Only watch")
        await ada.press("enter")
        await ada.sees("You are in, as")
        await ada.press("m")
        await ada.sees("Leave the event")
        assert "Change my nickname" not in ada.text


async def test_a_game_under_a_nickname_offers_no_challenge_ghost_or_profile(server, screens, start, client):
    host = await client(server)
    code = await make(host, ["easy"])
    ada = await start(server, "event", "join", code, "--nickname", "Fox")
    await ada.sees("^Your nickname is Fox")
    await host.event_start(code)
    await count_down(server, host, code, 1)
    game = (await ada.sees(r"\(game (\w+)\)"))[1]
    await ada.type(*best_lines((await ada.sees(r"^Board (\S+)"))[1]))
    await ada.sees(r"^Event over(?s:.*)Fox \(you\)")
    assert "Challenge" not in ada.output
    async with screens(server, to_games.History()) as own:
        await own.sees("easy")
        await own.press("enter")
        await own.sees("Open the board")
        assert "replay" not in own.text
        await own.press("2")
        await own.sees("v Review")
        assert "l Link" not in own.text
    async with screens(server, to_watching.Watch(game), profile="bo", name="Bo") as watcher:
        await watcher.sees("Fox", "v Review")
        assert ("Profile" in watcher.text, "Follow" in watcher.text) == (False, False)


async def test_a_groups_owner_takes_events_off_its_list(server, screens, run, client):
    member = await client(server)
    async with screens(server) as owner:
        group = (await owner.client.group_create("Office")).group
        await member.group_join(group)
        first = await make(member, group=group)
        await run(server, "group", "join", group, "--profile", "bo")
        refused = await run(server, "event", "unlist", first, "--profile", "bo", status=1)
        assert "No group that you own" in refused.errors
        assert "Friday is off the list of Office." in (await run(server, "event", "unlist", first.lower())).output
        second = await make(member, group=group)
        await owner.press("e")
        await owner.sees(second, "u Unlist", "q Quit")
        await owner.press("u")
        await owner.sees("Take Friday off the list?")
        await owner.press("y")
        await owner.sees("None is coming")
    assert (await member.event_list(group=group)).events == []
    assert (await member.watch_event(second)).state == "lobby"
