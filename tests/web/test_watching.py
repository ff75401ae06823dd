import pytest
from playwright.async_api import expect

from tests.support.wire import best_line

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_todays_board_is_watched_blind_until_the_rank_is_given_up(server, visit, guest):
    tab = await visit(server, "/watch")
    await tab.sees("Nobody is playing")
    bo = await guest(server, name="Bo")
    game = await bo.ask("play")
    line = best_line(game)
    game = await bo.pour(game, line[0])
    await tab.page.get_by_role("link", name="Bo Easy").click()
    await tab.sees("you can still rank on it")
    game = await bo.pour(game, line[1])
    await tab.figures(Moves=2, Fewest=game["par"])
    await expect(tab.page.locator(".ball:not(.frosted)")).to_have_count(0)

    await tab.button("Give up my rank and look").click()
    await tab.button("Give it up").click()
    await expect(tab.page.locator(".frosted")).to_have_count(0)
    await tab.shows(game["tubes"], tab.page.locator(".tube"))
    await bo.finish(game)
    await tab.link("Review").click()
    await tab.sees("Random pours land on par")


async def test_tv_and_following_move_on_by_themselves(server, visit, guest):
    tab = await visit(server, "/tv")
    await tab.sees("Nothing is on")
    tubes = tab.page.locator(".tube")
    bo = await guest(server, name="Bo")
    game = await bo.ask("play", size="easy")
    game = await bo.pour(game, best_line(game)[0])
    await tab.shows(game["tubes"], tubes)

    await tab.link("Follow Bo").click()
    await expect(tab.heading).to_contain_text("Following Bo")
    await bo.finish(game)
    game = await bo.ask("play", size="medium")
    game = await bo.pour(game, best_line(game)[0])
    await tab.shows(game["tubes"], tubes)


async def test_a_review_of_todays_board_is_blind_too(server, visit, guest):
    bo = await guest(server, name="Bo")
    game = await bo.finish(await bo.ask("play"))
    tab = await visit(server, f"/review/{game['game']}")
    await tab.sees("Blind view")
    await tab.page.get_by_label("Position").press("End")
    await tab.figures(Moves=game["par"])
    await expect(tab.page.locator(".tube.sorted")).to_have_count(4)
    await expect(tab.page.locator(".ball:not(.frosted)")).to_have_count(0)
