"""After the win: the result, sharing and the review."""

import re

import pytest
from playwright.async_api import expect

from tests.support.play import THINKING_MS, costly_pour
from tests.web.boards import TRAPPY

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_daily_win_shows_rank_and_streak_and_can_be_shared(server, visit, guest):
    ada, bo, cy = [await guest(server, name=name) for name in ("Ada", "Bo", "Cy")]
    game = await bo.ask("play")
    server.advance(THINKING_MS)
    await bo.finish(await bo.pour(game, *costly_pour(game)))
    tab = await visit(server, player=ada, permissions=["clipboard-read", "clipboard-write"])
    await tab.play_daily()
    server.advance(THINKING_MS)
    await tab.finish()
    await tab.tile("Rank", "1 of 2")
    await tab.sees("Better than 100% of the others.")
    await tab.tile("Streak", "1")
    await tab.tile("Next board", re.compile(r"^11:5\d:\d\d$"))
    await expect(tab.page.locator(".bars")).to_have_accessible_name(re.compile(r"par: 1, \+1: 1, \+2: 0"))
    await cy.finish(await cy.ask("play"))
    await tab.tile("Rank", re.compile("of 3"))

    won = await ada.ask("play")
    await tab.button("Share").click()
    await expect(tab.toast).to_contain_text("Copied")
    assert won["share"] in await tab.page.evaluate("navigator.clipboard.readText()")

    await tab.page.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text; }; }")
    await tab.button("Challenge a friend").click()
    await tab.page.wait_for_function("() => window.shared")
    assert f"{server.url}/challenge/{won['game']}" in await tab.page.evaluate("shared")

    # A page served over plain HTTP has neither a share sheet nor a clipboard.
    await tab.page.evaluate("() => { delete navigator.share; delete Navigator.prototype.clipboard; }")
    await tab.button("Share").click()
    assert won["share"] in await tab.page.get_by_label("Text to copy").input_value()


async def test_the_review_shows_the_better_pour_and_replays(practise):
    tab, player, game = await practise(TRAPPY)
    mistake = costly_pour(game)
    await tab.pour(*mistake[:-1])
    before = await tab.board()
    await tab.pour(mistake[-1])
    await tab.finish()
    await expect(tab.result).to_contain_text("1 over par")
    await tab.link("Review").click()

    tubes = tab.page.locator(".review .play-area .tube")
    columns = tab.page.locator(".graph i")
    await expect(columns).to_have_count(game["par"] + 1)
    await tab.page.locator(".graph .costly").click()
    await tab.shows(before, tubes)
    src, dst = (await player.ask("review", game=game["game"]))["steps"][len(mistake) - 1]["best"]
    await expect(tab.page.locator(".advice")).to_contain_text(f"cost 1 move. Better: {src + 1} into {dst + 1}.")
    await expect(tubes.nth(src)).to_have_attribute("data-good", "from")
    await expect(tubes.nth(dst)).to_have_attribute("data-good", "to")

    await tab.page.get_by_label("Position").press("Home")
    await tab.shows(game["tubes"], tubes)
    await tab.page.get_by_label("Position").fill(str(game["par"] - 1))
    await tab.button("Play").click()
    await expect(tab.page.locator(".tube.sorted")).to_have_count(4)
    await tab.page.get_by_label("Shortest").check()
    await expect(columns).to_have_count(game["par"])
    await expect(tab.page.locator(".graph .costly")).to_have_count(0)
