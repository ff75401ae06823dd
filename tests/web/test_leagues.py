"""A group's league, its owner's controls, and its addresses as they change."""

import csv

import pytest
from playwright.async_api import expect

from prism_server.platform.days import DAY_MS
from tests.support.play import THINKING_MS, costly_pour, play_daily
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture
def club(server, guest):
    """A group's code and its members, of whom the first owns it."""

    async def club(*names):
        members = [await guest(server, name=name) for name in names]
        code = (await members[0].ask("group_create", name="Office"))["group"]
        for member in members[1:]:
            await member.ask("group_join", group=code)
        return code, *members

    return club


def today_list(tab):
    return tab.page.locator(".members li")


def table_names(tab):
    return tab.page.locator("tbody bdi")


async def test_a_league_shows_who_has_played_as_they_do_and_saves_its_table(server, visit, club):
    code, ada, bo, _ = await club("Ada", "=1+1", "Cy")
    tab = await visit(server, f"/group/{code.lower()}.", player=ada, **PHONE)
    await tab.sees("Today: 0 of 3 played")
    game = await bo.ask("play")
    await expect(today_list(tab)).to_have_text(["=1+1Add friendbegun", "Adayounot yet", "CyAdd friendnot yet"])
    server.advance(THINKING_MS)
    await bo.finish(await bo.pour(game, *costly_pour(game)))
    await play_daily(ada, server)
    await expect(today_list(tab)).to_have_text(["=1+1Add friend✓ +1", "Adayou✓ par", "CyAdd friendnot yet"])
    await expect(table_names(tab)).to_have_text(["Ada", "=1+1"])
    await expect(tab.link("Play today’s board")).to_have_count(0)

    async with tab.page.expect_download() as saving:
        await tab.button("Save CSV").click()
    download = await saving.value
    assert download.suggested_filename == "prism-Office-2027-01-01-to-2027-01-31.csv"
    rows = csv.reader((await download.path()).read_text(encoding="utf-8-sig").splitlines())
    assert [row[:2] for row in rows] == [["Rank", "Player"], ["1", "Ada"], ["2", "'=1+1"], ["", "Cy"]]

    await tab.button("Other dates").click()
    await tab.page.get_by_label("First day").fill("2027-02-05")
    await tab.button("Show").click()
    await expect(tab.toast).to_have_text("A season cannot end before it begins.")
    await tab.page.get_by_label("Last day").fill("2027-02-09")
    await tab.button("Show").click()
    await tab.sees("These days are still to come.")
    assert tab.path == f"/group/{code}?from=2027-02-05&to=2027-02-09"
    await tab.link("This season").click()
    await tab.link("Earlier").click()
    await tab.sees("December 2026")


@pytest.mark.slow
async def test_an_owner_renames_removes_replaces_the_link_and_hands_over(server, visit, club):
    code, ada, bo, _ = await club("Ada", "Bo", "Cy")
    owner = await visit(server, f"/group/{code}", player=ada)
    member = await visit(server, f"/group/{code}?manage", player=bo)
    await member.sees("Ada owns this group.")
    assert (member.path, await member.link("Manage").count()) == (f"/group/{code}", 0)

    await owner.link("Manage").click()
    await owner.page.get_by_label("Group name").fill("Third floor")
    await owner.press("Enter")
    await expect(member.page).to_have_title("Third floor · Prism Sort")
    await owner.page.get_by_label("Last day").fill("2027-03-15")
    await owner.button("Set the season").click()
    await member.sees("15 Mar 2027")

    await owner.button("Remove: Bo").click()
    await owner.answer("Bo leaves", "Remove")
    await member.sees("You were removed from that group.")
    await owner.button("Let back in: Bo").click()
    await owner.answer("Bo can then join", "Allow")
    await expect(owner.button("Let back in: Bo")).to_have_count(0)
    await member.page.reload()
    await member.button("Join the group").click()
    await member.sees("3 members")

    await owner.button("Replace the link").click()
    await owner.answer("stops working", "Replace")
    await expect(owner.toast).to_contain_text("no longer works")
    new = (await ada.ask("account"))["groups"][0]["group"]
    await expect(member.page.locator(".invite code")).to_contain_text(new)
    await expect(owner.page).to_have_url(f"{server.url}/group/{new}?manage")
    assert member.path == f"/group/{new}"

    await owner.button("Make owner: Bo").click()
    await owner.answer("Bo becomes the owner", "Hand over")
    await owner.sees("Today: 0 of 3")
    await owner.sees("Bo owns this group.")
    await expect(member.link("Manage")).to_be_visible()


async def test_a_leaderboards_address_invites_and_then_follows_the_group(server, visit, club):
    code, ada = await club("Ada")
    tab = await visit(server, "/race", **PHONE)
    await tab.page.get_by_role("textbox").fill(f"Look: {server.url}/leaderboard?board=week&group={code}")
    await tab.press("Enter")
    await expect(tab.heading).to_have_text("You are invited to Office")
    await tab.page.get_by_label("Your name").fill("Bo")
    await tab.press("Enter")
    await tab.sees("Week of")
    await tab.sees("2 members")
    new = (await ada.ask("group_replace_link", group=code))["group"]
    await expect(tab.page).to_have_url(f"{server.url}/leaderboard?board=week&group={new}")

    await tab.button("Leave the group").click()
    await expect(tab.dialog).to_contain_text("let you back in")
    await ada.ask("group_leave", group=new)
    await expect(tab.dialog).to_have_count(0)
    await tab.link("League").click()
    await tab.sees("You own this group.")
    await tab.open(f"/leaderboard?group={code}")
    await tab.sees("Its link may have been replaced.")


@pytest.mark.slow
async def test_a_league_catches_up_after_a_lost_network_and_turns_at_midnight(server, relay, visit, club):
    server.set_time("2027-01-31T12:00:00Z")
    code, ada, bo = await club("Ada", "Bo")
    tab = await visit(relay, f"/group/{code}", player=bo)
    await tab.sees("January 2027")
    await tab.loses(relay)
    await ada.finish(await ada.ask("play"))
    new = (await ada.ask("group_replace_link", group=code))["group"]
    await tab.regains(relay)
    await tab.sees("Today: 1 of 2 played")
    assert (tab.path, await tab.toast.inner_text()) == (f"/group/{new}", "")
    server.advance(DAY_MS // 2)
    await tab.sees("Today: 0 of 2 played")
    await tab.sees("February 2027")


@pytest.mark.slow
async def test_a_long_list_shows_ten_and_me_until_it_is_opened(server, visit, club):
    code, *members = await club(*(f"Player {letter}" for letter in "ABCDEFGHIJKLM"))
    tab = await visit(server, f"/group/{code}", player=members[-1])
    await expect(today_list(tab)).to_have_count(11)
    await expect(today_list(tab).last).to_contain_text("Player Myou")
    await tab.button("Show all 13").click()
    await members[0].ask("play")
    await expect(today_list(tab).first).to_contain_text("begun")
    await expect(today_list(tab)).to_have_count(13)
    await expect(tab.button("Show fewer")).to_be_focused()
