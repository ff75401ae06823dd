import pytest
from playwright.async_api import expect

from tests.support.wire import best_line

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_name_leads_to_a_profile_that_keeps_up_with_its_player(server, visit, guest):
    bo = await guest(server, name="Bo")
    daily = await bo.finish(await bo.ask("play"))
    tab = await visit(server, "/leaderboard")
    await expect(tab.page.get_by_role("link", name="review Bo")).to_have_attribute("href", f"/review/{daily['game']}")
    await tab.link("Bo").click()
    await tab.tile("Streak", "1")
    await tab.tile("Rating", "–")
    await tab.sees("Latest game")
    results = tab.page.locator(".history strong")
    await expect(results).to_have_text(["Daily · Easy · 4 Jan"])
    await expect(tab.page.locator(".ball")).to_have_count(0)

    game = await bo.ask("play", size="medium")
    game = await bo.pour(game, best_line(game)[0])
    await tab.sees("Playing now")
    await tab.shows(game["tubes"], tab.page.locator(".tube"))
    await bo.finish(game)
    await expect(results).to_have_text(["Practice · Medium", "Daily · Easy · 4 Jan"])
    await bo.ask("rename", name="Beau")
    await expect(tab.heading).to_have_text("Beau")
    await bo.ask("delete_me")
    await tab.sees("There is no such player")


async def test_going_private_leaves_only_the_name_and_the_player_is_told_so(server, visit, guest):
    bo = await guest(server, name="Bo")
    await bo.finish(await bo.ask("play"))
    address = f"/player/{bo.player['id']}"
    tab = await visit(server, address)
    await tab.tile("Streak", "1")
    await bo.ask("set_private", private=True)
    await expect(tab.page.locator("main")).to_have_text(
        "BoThis player keeps their games private.Add friendBlockReport this name"
    )
    own = await visit(server, address, player=bo)
    await own.sees("others see only your name")
    await own.tile("Streak", "1")
