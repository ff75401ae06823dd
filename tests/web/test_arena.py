"""A race as a watcher sees it."""

import pytest
from playwright.async_api import expect

from tests.support.play import costly_pour, start_race
from tests.support.wire import best_line
from tests.web.screens import LONG_NAMES

pytestmark = pytest.mark.asyncio(loop_scope="session")

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
# The parts that reach outside the window or their own tile, or that scroll.
OUTSIDE = """() => [...document.querySelectorAll(".arena :is(.spectated, .glass, .trail, li, .card, .aside, .button)")]
    .filter(part => {
        const box = part.getBoundingClientRect();
        const room = (part.parentElement.closest(".spectated") ?? document.body).getBoundingClientRect();
        return box.width && (box.bottom > Math.min(room.bottom, innerHeight) + 1 || box.right > room.right + 1
            || part.matches(".aside") && part.scrollHeight > part.clientHeight);
    }).map(part => part.className || part.tagName)"""


@pytest.mark.slow
async def test_eight_expert_boards_and_the_standings_fit_a_projector_blind_open_and_finished(server, visit, guest):
    server.set_time("2027-01-10T12:00:00Z")
    racers, viewer = [await guest(server, name=name) for name in LONG_NAMES], await guest(server)
    code, games = await start_race(racers, server)
    await racers[7].pour(games[7], *costly_pour(games[7]))
    tab = await visit(server, f"/race/{code}", player=viewer, **PROJECTOR)

    async def assert_fits():
        await expect(tab.page.locator(".spectated:visible")).to_have_count(8)
        await expect(tab.standings.locator("li")).to_have_count(8)
        for width, height in ((1920, 1080), (1280, 720)):
            await tab.page.set_viewport_size({"width": width, "height": height})
            await tab.drawn()
            assert (await tab.overflow(), await tab.page.evaluate(OUTSIDE)) == ([0, 0], [])

    await tab.sees("The balls are hidden")
    await assert_fits()
    await viewer.ask("reveal")
    await expect(tab.page.locator(".ball")).to_have_count(8 * 40)
    await assert_fits()
    assert (await tab.page.locator(".ball").first.bounding_box())["width"] >= 18
    await racers[0].finish(games[0])
    for racer in racers[1:]:
        await racer.request("race_resign", race=code)
    await tab.sees("New race")
    await assert_fits()


async def test_a_bot_that_leads_or_wins_is_called_a_bot(server, visit, guest):
    robo = await guest(server, name="Robo", bot=True)
    code, (_, game) = await start_race([await guest(server), robo], server)
    heading = (await visit(server, f"/race/{code}")).standings.get_by_role("heading")
    await expect(heading).to_have_text("Racing")
    first, *rest = best_line(game)
    game = await robo.pour(game, first)
    await expect(heading).to_have_text("Robo (bot) leads")
    await robo.pour(game, *rest)
    await expect(heading).to_have_text("Robo (bot) won")


async def test_a_blind_watcher_sees_who_leads(server, visit, guest):
    ada, bo, cy = racers = [await guest(server, name=name) for name in ("Ada", "Bo", "Cy")]
    code, (hers, his, theirs) = await start_race(racers, server)
    tab = await visit(server, f"/race/{code}")
    heading, names = tab.standings.get_by_role("heading"), tab.standings.locator(".who")
    await expect(heading).to_have_text("Racing")
    line = best_line(hers)
    await cy.pour(theirs, line[0])
    await expect(heading).to_have_text("Cy leads")
    await bo.pour(his, *line[:2])
    await expect(names).to_have_text(["Bo", "Cy", "Ada"])
    await expect(tab.page.locator(".leading header")).to_contain_text("Bo")
    await expect(tab.standings.locator("li").first).to_contain_text(f"{len(line) - 2} to go")
    await bo.ask("race_resign", race=code)
    await expect(names).to_have_text(["Cy", "Ada", "Bo"])
    await ada.finish(hers)
    await expect(heading).to_have_text("Ada won")
    await expect(tab.page.locator(".ball")).to_have_count(0)
    await tab.standings.get_by_role("link", name="Ada").click()
    await tab.sees("Won · 3 players")


async def test_in_a_race_for_par_a_racer_who_is_over_par_does_not_lead(server, visit, guest):
    ada, _ = racers = [await guest(server, name=name) for name in ("Ada", "Bo")]
    code, (hers, _) = await start_race(racers, server, size="expert", goal="par")
    hers = await ada.pour(hers, *costly_pour(hers))
    await ada.pour(hers, *best_line(hers)[:2])
    tab = await visit(server, f"/race/{code}")
    await expect(tab.standings.get_by_role("heading")).to_have_text("Bo leads")
    await expect(tab.standings.locator("li").last).to_contain_text("over par")
