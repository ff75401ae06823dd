"""A daily whose time counts as more, and the Rush that lowers it."""

import re

import pytest
from playwright.async_api import expect

from tests.support.friends import befriend
from tests.support.play import finish_by_hand, finish_steadily
from tests.support.rush import play_rush
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_quick_newcomer_is_offered_a_rush_and_sees_it_lift_their_rank(server, visit, guest):
    ada, bo = [await guest(server, name=name) for name in ("Ada", "Bo")]
    await befriend(ada, bo)
    group = (await ada.ask("group_create", name="Club"))["group"]
    await play_rush(bo, server, 7)
    await finish_steadily(bo, await bo.ask("play"), server, 1300)
    par = (await finish_by_hand(ada, await ada.ask("play"), server))["par"]
    floor = f"0:{2 * par}"

    result = await visit(server, player=ada, **PHONE)
    await result.tile("Rank", "2 of 2")
    await result.sees(f"It counts as {floor} until you beat 60 in a Rush.")
    await expect(result.link("Play Rush")).to_have_attribute("href", "/rush")
    await result.at_rest()
    for control in (result.button("Share"), result.link("Play Rush")):
        await expect(control).to_be_in_viewport(ratio=1)
    ranks = await visit(server, f"/group/{group}", player=ada)
    for path in (f"/group/{group}", "/leaderboard?board=week", "/leaderboard"):
        await ranks.open(path)
        await expect(ranks.page.locator(".ranks .mine .counted")).to_have_text(f"{floor}*")
        await expect(ranks.page.locator(".counted-note")).to_have_count(1)

    score = (await play_rush(ada, server, 9))["score"]
    await result.tile("Rank", "1 of 2")
    await result.sees(f"until you beat {score} in a Rush.")
    for tab in (ranks, result):
        await expect(tab.page.locator(".ranks tbody tr").first).to_have_class("mine")
    await expect(ranks.page.locator(".mine .counted")).to_have_attribute("title", re.compile(r"^Sorted in 0:\d\d"))
    await ranks.open("/race")
    await ranks.sees("Best Rush")


async def test_a_time_that_counts_as_it_is_has_no_mark_and_no_offer(server, visit, guest):
    ada = await guest(server)
    await finish_steadily(ada, await ada.ask("play"), server, 3000)
    tab = await visit(server, player=ada)
    await tab.tile("Rank", "1 of 1")
    await expect(tab.link("Play Rush")).to_have_count(0)
    await tab.open("/leaderboard")
    await expect(tab.page.locator(".ranks")).to_contain_text("0:")
    await expect(tab.page.locator(".ranks")).not_to_contain_text("*")
