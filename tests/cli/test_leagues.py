"""Leagues in the library, the plain client and the full-screen game."""

import csv
import json
import re

import pytest

from prism_cli.client import Reconnected
from prism_cli.groups import destinations as to_groups
from prism_cli.leaderboards.destinations import Top
from prism_protocol import replies
from prism_server.platform.days import DAY_MS
from tests.cli.test_reconnecting import hear
from tests.support.play import play_daily


def names_in(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row[1] for row in csv.reader(file)]


async def test_what_the_library_follows_of_a_group_outlives_a_new_link_and_a_lost_connection(server, relay, client):
    ada, bo = await client(server), await client(relay)
    code = (await ada.group_create("Club")).group
    await bo.group_join(code)
    with bo.events() as events:
        await bo.league(code, follow=True)
        await bo.leaderboard(group=code, follow=True)
        relay.cut(for_good=True)
        code = (await ada.group_replace_link(code)).group
        relay.mend()
        await hear(events, Reconnected)
        await (await client(server)).group_join(code)
        kinds = (replies.League, replies.Leaderboard)
        assert {type(await hear(events, kinds, lambda state: state.group == code)) for _ in kinds} == set(kinds)


async def test_the_library_makes_whole_leagues_of_changes_also_after_a_lost_connection(server, relay, client, guest):
    ada, bo = await guest(server, name="Ada"), await client(relay)
    code = (await ada.ask("group_create", name="Club"))["group"]
    await bo.group_join(code)
    with bo.events() as events:
        (await bo.league(code, follow=True)).members.clear()
        await play_daily(ada, server)
        await bo.league(code, first_day="2026-01-01", last_day="2026-01-02")
        assert await hear(events, replies.League, lambda league: league.table) == await bo.league(code)
        relay.cut(for_good=True)
        await (await guest(server, name="Abe")).ask("group_join", group=code)
        relay.mend()
        await hear(events, Reconnected)
        await ada.ask("rename", name="Aa")
        renamed = await hear(events, replies.League, lambda league: league.table[0].player.name == "Aa")
        assert renamed == await bo.league(code)


async def test_a_member_follows_a_league_and_saves_it_until_they_are_removed(server, start, run, guest, tmp_path):
    owner = await guest(server, name="=1+1")
    code = (await owner.ask("group_create", name="Club"))["group"]
    await run(None, "group", "join", f"{server.url}/leaderboard?board=week&group={code}", "--name", "Bo")
    following = await start(server, "group", "show", "--follow")
    await following.sees(r"^Bo \(you\) +not yet$")
    await following.sees(r"^League: Club, 2027-01-01 to 2027-01-31$")
    await play_daily(owner, server)
    await following.sees("1 of 2 played")
    await following.sees(r"^1 +=1\+1 +1 ")

    await run(server, "group", "csv", "club", str(tmp_path))
    assert names_in(tmp_path / "prism-Club-2027-01-01-to-2027-01-31.csv") == ["Player", "'=1+1", "Bo"]

    (member,) = [each for each in (await owner.ask("league", group=code))["members"] if not each["played"]]
    await owner.ask("group_remove", group=code, player=member["player"]["id"])
    assert (await following.exit_status(), following.errors) == (1, "prism: You are no longer in Club.\n")


@pytest.mark.slow
async def test_an_owner_runs_a_group_by_commands(server, start, run, guest):
    async def group(*arguments, status=0):
        command = await run(server, "group", *arguments, status=status)
        return command.errors if status else command.output

    code, twin = [re.search(r"/group/(\w+)", await group("create", "7/B."))[1] for _ in range(2)]
    assert re.search(f"Say which group.*{twin}", await group("rename", "7/b.", "Mine", status=1))
    await group("rename", twin, "Other")
    bo = await guest(server, name="Bo")
    await bo.ask("group_join", group=code)
    await group("season", "7/B.", "--from", "2027-01-02", "--to", "2027-06-30")
    assert "not among the members" in await group("remove", "7/B.", "Cy", status=1)
    await group("remove", "7/B.", "bo")
    league = json.loads(await group("show", "7/B.", "--json"))
    assert (league["last_day"], league["removed"]) == ("2027-06-30", [bo.player])
    await group("readmit", code, "Bo")
    code = re.search(r"/group/(\w+)", await group("replace-link", code))[1]
    await bo.ask("group_join", group=code)

    typed = await start(server, "group", "hand-over", code, "Bo", typed=True)
    await typed.sees("only they can hand it back")
    await typed.type("y")
    await typed.sees("Bo now owns")
    assert "Only the group's owner" in await group("replace-link", code, status=1)


@pytest.mark.slow
async def test_the_league_screen_is_live_and_its_owner_manages_it(server, screens, guest, tmp_path):
    bo = await guest(server, name="[b]Bo")
    async with screens(server) as ada:
        code = (await ada.client.group_create("Club")).group
        await bo.ask("group_join", group=code)
        ada.app.go(to_groups.League())
        await ada.sees("Club: League", "not yet", "0 of 2 played", "Manage", "Quit")
        await ada.press("tab")
        await ada.sees("Nobody has a ranked daily")
        await play_daily(bo, server)
        await ada.sees("[b]Bo", "1 of 2 played")
        await ada.press("s")
        await ada.enter(str(tmp_path / "club.csv"))
        await ada.sees("Saved")
        assert names_in(tmp_path / "club.csv") == ["Player", "[b]Bo", "Ada"]
        await ada.press("left")
        await ada.sees("2026-12-01 to 2026-12-31")
        await ada.press("tab")
        await ada.sees("Ada (you, owner)", "not yet")

        await ada.press("m")
        await ada.sees("Hand the group over")
        await ada.press("5")
        await ada.sees("Hand over to")
        await ada.press("1")
        await ada.reads("[b]Bo becomes the owner")
        await ada.press("y")
        await ada.until(lambda: "[b]Bo (owner)" in ada.text and "Manage" not in ada.text)
        await bo.ask("group_remove", group=code, player=ada.client.player.id)
        await ada.sees("You are no longer in Club.")
        assert "Club: League" not in ada.text


@pytest.mark.slow
async def test_a_groups_screens_go_on_under_a_link_that_was_replaced_while_offline(server, relay, screens, guest):
    bo = await guest(server, name="Bo")
    code = (await bo.ask("group_create", name="Club"))["group"]
    async with screens(relay) as ada:
        await ada.client.group_join(code)
        ada.app.go(to_groups.League("club"))
        await ada.sees("0 of 2 played")
        await ada.press("t")
        await ada.sees("Club: Daily")
        relay.cut(for_good=True)
        await ada.sees("reconnecting")
        code = (await bo.ask("group_replace_link", group=code))["group"]
        await bo.ask("group_rename", group=code, name="Ours")
        relay.mend()
        await ada.sees("Ours: Daily")
        await bo.finish(await bo.ask("play"))
        await ada.sees("1 of 2 members")
        await ada.press("escape")
        await ada.sees("Ours: League", "1 of 2 played")
        assert "no group" not in ada.text


async def test_a_week_back_and_forth_keeps_the_weekday(server, screens):
    server.advance(2 * DAY_MS)
    async with screens(server, Top("week")) as ada:
        page = await ada.until(lambda: getattr(ada.app.screen, "page", None) and ada.app.screen)
        for keys, shown in (
            (["left"], ("week", "2026-12-28")),
            (["right"], ("week", "2027-01-04")),
            (["tab"] * 5, ("day", "2027-01-06")),
        ):
            await ada.press(*keys)
            await ada.until(lambda shown=shown: (page.page.board, page.page.day) == shown)
