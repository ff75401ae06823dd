"""Leaderboards, stats, practice, settings, and getting between them."""

import json
import re

import pytest
from playwright.async_api import expect

from tests.support.play import costly_pour, play_daily
from tests.web.boards import SMALL

pytestmark = pytest.mark.asyncio(loop_scope="session")

MARKUP = "<img src=x onerror=a()>&"


async def test_the_leaderboard_is_live_and_pins_my_row(server, visit, guest):
    ada = await guest(server, name="Ada")
    game = await ada.ask("play")
    await ada.finish(await ada.pour(game, *costly_pour(game)))
    tab = await visit(server, "/leaderboard", player=ada)
    rows, my_rank = tab.page.locator("tbody tr"), tab.page.locator("tr.mine td").first
    await expect(my_rank).to_have_text("1")
    for _ in range(22):
        rival = await guest(server)
        await rival.finish(await rival.ask("play"))
    await expect(my_rank).to_have_text("23")
    await expect(rows).to_have_count(21)
    await expect(my_rank).to_be_in_viewport()
    await tab.link("Lower").click()
    await expect(rows).to_have_count(3)
    for board, column in {"Week": "Over par", "Streak": "Days"}.items():
        await tab.link(board).click()
        await expect(tab.link(board)).to_have_attribute("aria-current", "true")
        await expect(tab.link(board)).to_be_focused()
        await expect(tab.page.locator("thead")).to_contain_text(column)
    await tab.link("Rating").click()
    await tab.sees("Nobody is on this leaderboard yet")


async def test_friends_rank_among_themselves(server, visit, guest):
    ada, bo, cy = [await guest(server, name=name) for name in ("Ada", "Bo", "Cy")]
    for player in (ada, bo, cy):
        await player.finish(await player.ask("play"))
    host = await visit(server, "/leaderboard", player=ada)
    await host.page.get_by_label("Group name").fill("Office")
    await host.press("Enter")
    invite = (await host.page.locator(".invite code").inner_text()).removeprefix(server.url)
    friend = await visit(server, invite, player=bo)
    await friend.button("Join the group").click()
    await expect(friend.page.locator("tbody bdi")).to_have_count(2)
    await friend.sees("2 members")
    await friend.button("Leave the group").click()
    await friend.button("Leave").click()
    await expect(friend.page.locator("tbody bdi")).to_have_count(3)


async def test_the_calendar_shows_a_streak_and_opens_past_dailies(server, visit, guest):
    ada = await guest(server)
    monday = await ada.ask("play")
    await ada.finish(monday)
    server.set_time("2027-01-05T12:00:00Z")
    tuesday = await ada.ask("play")
    await ada.finish(await ada.pour(tuesday, *costly_pour(tuesday)))
    tab = await visit(server, "/stats", player=ada, timezone_id="Pacific/Kiritimati")
    await tab.tile("Streak", "2")
    await tab.tile("Dailies on par", "1")
    await expect(tab.page.locator(".history a")).to_have_count(2)
    await expect(tab.page.locator(".days .solved")).to_have_text("5")
    await expect(tab.page.get_by_role("button", name=re.compile("Wednesday,? 6 January"))).to_be_disabled()
    await tab.button("Earlier month").click()
    await tab.sees("December 2026")
    await tab.button("Later month").click()
    await tab.page.get_by_role("button", name="4 January: on par").click()
    await expect(tab.heading).to_have_text("Review")
    await tab.button("Play again").click()
    await tab.shows(monday["tubes"])


async def test_practice_and_back_forward_and_reload(server, visit):
    tab = await visit(server)
    await tab.link("Play").click()
    await tab.sees("Past dailies")
    await tab.page.get_by_label("Board, a tube a line").fill("AAB/-")
    await tab.button("Play it").click()
    await tab.sees("Each colour needs 4 balls")
    await expect(tab.page.get_by_label("Board, a tube a line")).to_have_value("AAB/-")
    await tab.page.get_by_role("button", name="Medium").click()
    await expect(tab.tubes).to_have_count(8)
    await tab.pour((0, 7))
    board = await tab.board()
    await tab.page.go_back()
    await tab.sees("Past dailies")
    await expect(tab.page).to_have_title("Play · Prism Sort")
    await tab.page.get_by_label("Board, a tube a line").fill(SMALL["deal"])
    await tab.page.go_forward()
    await tab.shows(board)
    await tab.page.reload()
    await tab.shows(board)
    for path in ("/game/none", "/race/NONE", "/watch/none", "/review/none", "/challenge/none", "/leaderboard?board=x"):
        await tab.go(path)
        await expect(tab.heading).to_have_text("Can’t open this")
    await tab.go("/nowhere")
    await expect(tab.heading).to_have_text("No such page")


async def test_a_choice_of_privacy_stays_on_screen_while_it_is_on_its_way(server, relay, visit, guest):
    ada = await guest(server)
    tab = await visit(relay, "/settings", player=ada)
    await expect(tab.page.get_by_label("Can be watched")).to_be_checked()
    relay.swallow("requests")
    await tab.page.get_by_label("Private").check()
    await ada.ask("rename", name="Ann")
    await expect(tab.page.get_by_label("Name")).to_have_value("Ann")
    assert await tab.page.get_by_label("Private").is_checked()


async def test_name_privacy_device_code_export_and_delete(server, visit, guest, connect):
    ada = await guest(server)
    game = await ada.finish(await ada.ask("play"))
    tab = await visit(server, "/settings", player=ada)
    await tab.page.get_by_label("Name").fill("x" * 25)
    await tab.press("Enter")
    await expect(tab.toast).to_contain_text("24")
    await tab.page.get_by_label("Name").fill("Ада")
    await tab.press("Enter")
    await tab.page.get_by_label("Private").check()
    await ada.push("account", private=True, player=ada.player | {"name": "Ада"})

    await tab.page.get_by_label("Dark").check()
    await tab.page.reload()
    await expect(tab.page.locator("body")).to_have_css("color-scheme", "dark only")
    await expect(tab.page.locator("body")).to_have_css("background-color", re.compile(r"srgb 0\.07\d* 0\.07\d* 0\.1"))

    async with tab.page.expect_download() as download:
        await tab.button("Download my data").click()
    export = json.loads((await (await download.value).path()).read_text())
    assert [each["summary"]["game"] for each in export["games"]] == [game["game"]]

    await tab.button("Get a code").click()
    other = await visit(server, "/settings")
    for code in ("AAAA-AAAA", await tab.page.locator(".device").inner_text()):
        await other.page.get_by_label("Code from another device").fill(code)
        await other.press("Enter")
        await expect(other.toast).not_to_be_empty()
    await expect(other.page.get_by_label("Name")).to_have_value("Ада")

    await other.button("Sign the others out").click()
    await expect(tab.dialog).to_contain_text("This device is signed out")
    token = await other.token()
    await other.button("Delete my data").click()
    await other.page.get_by_role("dialog").get_by_role("button", name="Delete my data").click()
    await expect(other.dialog).to_contain_text("Your player is deleted")
    await other.button("OK").click()
    await expect(other.page.get_by_label("Name")).not_to_have_value("Ада")
    assert await (await connect(server)).refusal("hello", token=token) == "bad_token"


async def test_a_name_full_of_markup_stays_text(server, visit, guest):
    eve = await guest(server, name=MARKUP)
    won = await play_daily(eve, server)
    game = await eve.pour(await eve.ask("play", size="easy"), (0, 5))
    group = await eve.ask("group_create", name=MARKUP)
    race = await eve.ask("race_create")
    stranger, own = await visit(server), await visit(server, player=eve)
    for tab, path in [
        (stranger, "/leaderboard"),
        (stranger, "/watch"),
        (stranger, f"/watch/{game['game']}"),
        (stranger, f"/player/{eve.player['id']}"),
        (stranger, f"/review/{won['game']}"),
        (stranger, f"/challenge/{won['game']}"),
        (stranger, f"/race/{race['race']}"),
        (own, f"/leaderboard?group={group['group']}"),
        (own, f"/group/{group['group']}"),
        (own, f"/group/{group['group']}?manage"),
        (stranger, f"/leaderboard?group={group['group']}"),
        (own, "/stats"),
    ]:
        await tab.go(path)
        await tab.sees(MARKUP)
        await expect(tab.page.locator("main img")).to_have_count(0)
