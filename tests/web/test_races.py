import re

import pytest
from playwright.async_api import expect

from tests.support.play import THINKING_MS, costly_pour, count_down
from tests.support.wire import best_line
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.slow
async def test_two_browsers_race_while_a_third_watches(server, visit, guest):
    ada = await visit(server, "/race", player=await guest(server, name="Ada"))
    await ada.page.get_by_label("Easy").check()
    await ada.button("Make an invite link").click()
    invite = (await ada.page.locator(".invite code").inner_text()).removeprefix(server.url)
    bo = await visit(server, invite, player=await guest(server, name="Bo"), **PHONE)
    cy = await visit(server, invite)
    await bo.button("Join the race").click()
    await expect(cy.page.locator(".seats li").nth(1)).to_have_text("BoReady")
    await ada.button("Ready").click()

    deal = await ada.board()
    assert await bo.board() == deal
    await ada.press("h")
    await expect(ada.toast).to_have_text("There are no hints in a race.")
    line = await ada.best_line()
    await ada.pour(*line[:2])
    await expect(bo.standings.locator("li", has_text="Ada")).to_contain_text("2 moves")
    await expect(bo.page.locator(".watched")).to_be_hidden()
    await cy.shows(await ada.board(), cy.page.locator(".watched", has_text="Ada").locator(".tube"))
    await cy.shows(deal, cy.page.locator(".watched", has_text="Bo").locator(".tube"))

    await ada.pour(*line[2:])
    await expect(ada.standings).to_contain_text("You won")
    await expect(cy.standings).to_contain_text("Ada won")
    await ada.shows(deal, ada.page.locator(".watched .tube"))
    await bo.page.reload()
    await bo.finish()
    await expect(bo.standings).to_contain_text("You came 2nd")

    await ada.button("Rematch").click()
    await bo.button("Accept the rematch").click()
    for tab in (ada, bo):
        await expect(tab.standings).to_contain_text("Racing")
        await tab.figures(".stage", Moves=0)
    assert ada.path == bo.path != invite
    await cy.link("Watch the rematch").click()
    await expect(cy.standings).to_contain_text("Racing")


async def test_a_quick_match_counts_down_on_the_servers_clock_and_changes_the_rating(server, visit, guest):
    tab = await visit(server)
    await tab.page.locator("main").get_by_role("link", name="Race").click()
    await tab.button("Find a rival").click()
    await tab.sees("Finding a rival")
    await tab.sees("Today’s board · rated")
    bo = await guest(server, name="Bo")
    await bo.ask("race_find")
    await bo.push("race", state="countdown")
    # Only a page that reads the server's clock sees the start move a minute away.
    server.advance(-60_000)
    await expect(tab.page.locator(".countdown")).to_have_text(re.compile(r"^[2-6]\d$"))
    await tab.sees("first to sort it · rated")
    server.advance(63_000)
    await tab.board()
    server.advance(THINKING_MS)
    await tab.finish()
    await expect(tab.standings).to_contain_text("You won")
    his = await bo.push("game", player=bo.player)
    await bo.pour(his, *best_line(his)[:3])
    await bo.ask("race_resign", race=his["race"])
    await expect(tab.standings.locator(".mine .good")).to_have_text(re.compile(r"^\+[1-9]\d*$"))
    await tab.tile("Rank", "1 of 1")
    await tab.page.go_back()
    await expect(tab.button("Find a rival")).to_be_visible()


@pytest.mark.slow
async def test_an_empty_room_offers_a_bot_and_a_challenge_link_a_ghost(server, visit, guest):
    # A made-up name such as Bold Fox would also match the search for Bo below.
    tab = await visit(server, "/match?size=easy", player=await guest(server, name="Ada"))
    server.advance(11_000)
    await tab.button("Race Tiko").click()
    await expect(tab.standings.locator(".tag", has_text="bot")).to_be_visible()
    await tab.button("Resign").click()
    await tab.answer("Resign this race?", "Resign")
    await expect(tab.standings).to_contain_text("You resigned")

    bo = await guest(server, name="Bo")
    game = await bo.ask("play", size="easy")
    server.advance(50_000)
    await bo.finish(game)
    await tab.go(f"/challenge/{game['game']}")
    await tab.sees(f"{game['par']} moves in 0:5")
    await tab.button("Race the replay").click()
    await tab.shows(game["tubes"])
    await expect(tab.standings.locator("li", has_text="Bo")).to_contain_text("replay")
    await tab.finish()
    await expect(tab.standings).to_contain_text("You won")


@pytest.mark.slow
async def test_a_host_starts_early_and_a_par_race_goes_on_after_a_wasteful_finish(server, visit, guest):
    tab = await visit(server, "/race")
    for choice in ("Easy", "4", "First on par"):
        await tab.page.get_by_label(choice, exact=True).check()
    await tab.button("Make an invite link").click()
    await expect(tab.page.locator(".seats li")).to_have_count(4)
    code = tab.path.split("/")[-1]
    bo = await guest(server, name="Bo")
    await bo.ask("race_join", race=code)
    await bo.ask("race_ready", race=code)
    await tab.link("Watch").click()
    await tab.link("You have a seat in a race. Go to it").click()
    await tab.button("Start now").click()

    deal = await tab.board()
    await tab.pour(*costly_pour({"tubes": deal}))
    await tab.finish()
    await expect(tab.advice).to_contain_text("not on par")
    await tab.button("Reset").click()
    await tab.pour(*best_line({"tubes": deal}))
    await expect(tab.standings).to_contain_text("You won")


async def test_cancelling_leaves_the_queue(server, visit, guest):
    ada, bo, cy = [await guest(server, name=name) for name in ("Ada", "Bo", "Cy")]
    tab = await visit(server, "/match", player=ada)
    await tab.button("Cancel").click()
    # Requests are worked in order, so the cancel is done once this later page has its answers.
    await tab.link("You").click()
    await tab.sees("Calendar")
    await bo.ask("race_find")
    await cy.ask("race_find")
    assert {racer["player"]["name"] for racer in (await bo.push("race"))["racers"]} == {"Bo", "Cy"}


@pytest.mark.slow
async def test_a_race_takes_the_daily_game_from_any_page(server, visit, guest):
    ada, bo = await guest(server), await guest(server)
    tab = await visit(server, player=ada)
    deal = await tab.play_daily()
    await tab.pour((0, 5))
    await tab.settled()
    code = await count_down([ada, bo])
    await tab.sees("Resign")
    await tab.shows(deal)
    await tab.figures(".stage", Moves=0)
    assert (await ada.ask("play"))["pours"] == 1
    await tab.go("/")
    await tab.sees("Resign")
    assert tab.path == f"/race/{code}"
