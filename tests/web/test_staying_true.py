"""What is on screen is true now, whatever has happened since it was opened."""

import re

import pytest
from playwright.async_api import expect

from tests.support.play import costly_pour, count_down, own_game
from tests.web.boards import SMALL, TRAPPY

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_streaks_are_those_of_now_even_from_an_earlier_day_s_leaderboard(server, visit, guest):
    ada = await guest(server)
    for day in ("04", "05"):
        server.set_time(f"2027-01-{day}T12:00:00Z")
        await ada.finish(await ada.ask("play"))
    tab = await visit(server, "/leaderboard")
    await tab.link("Earlier").click()
    await tab.sees("4 January")
    await tab.link("Streak").click()
    await expect(tab.page.locator(".ranks.streak td").last).to_have_text("2")
    assert tab.path == "/leaderboard?board=streak"


async def test_settings_follow_what_another_device_does(server, visit, guest):
    ada = await guest(server)
    await ada.ask("set_private", private=True)
    tab = await visit(server, "/settings", player=ada)
    await expect(tab.page.get_by_label("Private")).to_be_checked()
    await ada.ask("set_private", private=False)
    await expect(tab.page.get_by_label("Can be watched")).to_be_checked()
    await ada.ask("rename", name="Ada")
    await expect(tab.page.get_by_label("Name")).to_have_value("Ada")

    await tab.button("Get a code").click()
    await guest(server, code=await tab.page.locator(".device").inner_text())
    await tab.sees("You play on 2 devices")
    await expect(tab.page.locator(".device")).to_have_count(0)


async def test_a_watched_game_stops_when_its_player_leaves_goes_private_or_is_deleted(server, visit, guest):
    bo = await guest(server)
    game = await bo.pour(await bo.ask("play", **SMALL), (0, 3))
    tab = await visit(server, f"/watch/{game['game']}")
    watched, clock = tab.page.locator(".watched"), re.compile(r"\d:\d\d")
    await expect(watched).to_contain_text(clock)
    await bo.close()
    await expect(watched).to_contain_text("The player has left")
    await expect(watched).not_to_contain_text(clock)
    bo = await guest(server, token=bo.token)
    await expect(watched).to_contain_text(clock)

    for request, fields, words in [("set_private", {"private": True}, "now private"), ("delete_me", {}, "deleted")]:
        await bo.ask("set_private", private=False)
        await tab.open(tab.path)
        await bo.send(request, **fields)
        await expect(watched).to_contain_text(words)
        await expect(watched).not_to_contain_text(clock)
        await expect(tab.page.locator(".ball:not(.frosted)")).to_have_count(0)


async def test_a_review_owns_up_to_undone_mistakes_and_lets_anyone_play_the_board(server, visit, guest):
    ada = await guest(server)
    game = await ada.ask("play", **TRAPPY)
    game = await ada.finish(await ada.act("undo", await ada.pour(game, *costly_pour(game))))
    tab = await visit(server, f"/review/{game['game']}")
    await tab.sees("after 1 mistake taken back")
    await tab.button("Play this board").click()
    await tab.shows(TRAPPY["deal"])


async def test_history_gives_dates_rivals_and_results(server, visit, guest):
    ada, bo = await guest(server), await guest(server, name="Bo")
    code = await count_down([ada, bo], size="easy")
    server.advance(3000)
    await ada.finish(await own_game(ada, code))
    await bo.ask("race_resign", race=code)
    tab = await visit(server, "/stats", player=ada, timezone_id="Asia/Tokyo")
    await expect(tab.page.locator(".history small")).to_contain_text(["Won · against Bo", "4 Jan 2027, 21:00"])
