import re

import pytest
from playwright.async_api import expect

from tests.support.play import costly_pour, move_to_a_daily_with_a_dead_end, start_race
from tests.support.wire import best_line

pytestmark = pytest.mark.asyncio(loop_scope="session")

NOTE_MOMENTS = """() => {
    window.moments = [];
    for (const each of document.querySelectorAll(".moments"))
        new MutationObserver(() => moments.push(each.textContent)).observe(each, { childList: true });
}"""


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
    await tab.sees("A player who never looks ahead is on par")


async def test_a_blind_view_tells_of_mistakes_and_recoveries_even_those_made_before_it_opened(server, visit, guest):
    bo = await guest(server, name="Bo")
    fatal = await move_to_a_daily_with_a_dead_end(server, bo)
    game = await bo.pour(await bo.ask("play"), *fatal)
    par = game["par"]
    tab = await visit(server, f"/watch/{game['game']}")
    distance, caption = tab.page.locator(".distance"), tab.page.locator(".caption")
    await expect(distance).to_have_text("1 move to undo")
    await expect(tab.page.get_by_role("img", name="Fewest")).to_have_accessible_name(
        f"Fewest, step by step: {f'{par}, ' * len(fatal)}none"
    )
    await expect(tab.page.locator(".ball")).to_have_count(0)
    game = await bo.act("undo", game)
    await expect(caption).to_have_text("1 mistake, 1 taken backBack on par")
    await expect(distance).to_have_text(f"{par - game['moves']} pours to go")
    game = await bo.act("reset", game)
    await bo.pour(game, *costly_pour(game))
    await expect(caption).to_have_text("2 mistakes, 1 taken backThat cost 1 move")
    await bo.ask("set_private", private=True)
    await tab.sees("now private")
    await expect(tab.page.locator(".trail")).to_have_count(0)


async def test_tv_and_following_move_on_by_themselves(server, visit, guest):
    tab = await visit(server, "/tv")
    await tab.sees("house bots")
    tubes = tab.page.locator(".tube")
    bo = await guest(server, name="Bo")
    game = await bo.ask("play", size="easy")
    game = await bo.pour(game, best_line(game)[0])
    await tab.shows(game["tubes"], tubes)

    await tab.link("Follow Bo").click()
    await expect(tab.heading).to_have_text("Bo")
    await tab.sees("Playing now")
    await bo.finish(game)
    game = await bo.ask("play", size="medium")
    game = await bo.pour(game, best_line(game)[0])
    await tab.shows(game["tubes"], tubes)


@pytest.mark.slow
async def test_tv_shows_a_race_with_its_moments_and_audience_as_its_own_link_does(server, visit, guest):
    server.set_time("2027-01-10T12:00:00Z")
    ada, bo, viewer = await guest(server, name="Ada"), await guest(server, name="Bo"), await guest(server)
    await viewer.ask("reveal")
    code, (hers, his) = await start_race([ada, bo], server)
    tv = await visit(server, "/tv", player=viewer)
    blind = await visit(server, f"/race/{code}")
    for tab in (tv, blind):
        await expect(tab.page.get_by_text("2 watchers").filter(visible=True)).to_have_count(1)
        await expect(tab.page.locator(".standings li")).to_have_text([re.compile("Ada"), re.compile("Bo")])
        # A moment is shown only briefly.
        await tab.page.evaluate(NOTE_MOMENTS)
    his = await bo.pour(his, best_line(his)[0])
    for tab in (tv, blind):
        await tab.sees("Bo leads")
    hers = await ada.pour(hers, *costly_pour(hers))
    await tv.shows(hers["tubes"], tv.page.locator(".spectated").first.locator(".tube"))
    await bo.finish(his)
    for tab in (tv, blind):
        await expect(tab.page.locator(".moments").last).to_have_text("Won")
        assert "That cost 1 move" in await tab.page.evaluate("moments")


async def test_the_winner_of_two_house_bots_can_be_raced_from_tv(server, visit):
    tab = await visit(server, "/tv")
    await expect(tab.page.locator(".tiled .spectated:has(.ball)")).to_have_count(2)
    await expect(tab.link("Race the winner")).to_have_attribute("href", re.compile(r"^/bot/[2-6]$"))


async def test_a_review_of_todays_board_is_blind_too(server, visit, guest):
    bo = await guest(server, name="Bo")
    game = await bo.finish(await bo.ask("play"))
    tab = await visit(server, f"/review/{game['game']}")
    await tab.sees("The balls are hidden")
    await tab.page.get_by_label("Position").press("End")
    await tab.figures(Moves=game["par"])
    await expect(tab.page.locator(".tube.sorted")).to_have_count(4)
    await expect(tab.page.locator(".ball:not(.frosted)")).to_have_count(0)
