"""A game says whether it counts, and until when."""

import pytest
from playwright.async_api import expect

from prism_server.platform.days import DAY_MS
from tests.support.play import DEAD_STOP_DEAL, DEAD_STOP_LINE, THINKING_MS
from tests.support.wire import best_line
from tests.web.boards import SMALL
from tests.web.tab import PHONE

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]


async def test_a_head_start_says_that_it_does_not_count_and_practice_leads_back_to_it(server, visit, guest):
    ada = await guest(server)
    won = await ada.finish(await ada.ask("play", **SMALL))
    await ada.ask("try_again", game=won["game"], step=2)
    tab = await visit(server, "/practice", player=ada, **PHONE)
    await tab.link("Go on with your game · Own board").click()
    await expect(tab.advice).to_contain_text("this attempt does not count")
    await tab.finish()
    await expect(tab.result.locator("h2")).to_have_text("Sorted with a head start")
    await expect(tab.button("Challenge a friend")).to_have_count(0)
    await tab.button("Play again").click()
    await tab.figures(Moves=0)
    await tab.finish()
    await expect(tab.result.locator("h2")).to_have_text("Perfect")


async def test_catching_up_has_its_deadline_in_local_time_and_a_late_win_says_so(server, visit, guest, relay):
    ada = await guest(server)
    await ada.ask("play")
    server.advance(DAY_MS)
    tab = await visit(relay, player=ada, timezone_id="America/Los_Angeles", **PHONE)
    await tab.link("Sort yesterday’s board by Tue 16:00").click()
    await expect(tab.advice).to_contain_text("It counts for your streak until Tue 16:00.")
    assert await tab.cut_off() == []
    await tab.loses(relay)
    await tab.finish()
    await tab.link("How to play").click()
    server.advance(THINKING_MS)
    await tab.regains(relay)
    late = "Unranked: that day’s leaderboard has closed. It counts for your streak."
    await expect(tab.heading).to_have_text("How to play")
    await expect(tab.toast).to_have_text(f"Your win is saved. {late}")


async def test_a_toast_outlasts_a_reload_that_the_page_makes_itself(server, visit):
    tab = await visit(server, "/help")
    say = "import('/app/platform/widgets.js').then(({ toast }) => toast('Saved.'))"
    async with tab.page.expect_event("load"):
        await tab.page.evaluate(f"{say}.then(loadAgain)")
    await expect(tab.toast).to_have_text("Saved.")
    await tab.page.reload()
    await expect(tab.heading).to_have_text("How to play")
    assert await tab.toast.text_content() == ""


async def test_news_waits_until_the_deadline_for_catching_up_has_been_shown(server, visit, guest, relay):
    ada = await guest(server, name="Ada")
    await ada.finish(await ada.ask("play"))
    game = await ada.ask("play", day="2027-01-03")
    tab = await visit(relay, f"/game/{game['game']}", player=ada, **PHONE)
    await expect(tab.page.locator("#news a")).to_contain_text("A result of yours is held")
    # Any change draws the line again.
    await tab.loses(relay)
    await tab.regains(relay)
    await expect(tab.advice).to_contain_text("It counts for your streak until")
    await tab.pour(best_line(game)[0])
    await expect(tab.advice).to_contain_text("A result of yours is held")


async def test_offline_a_dead_stop_is_told(practise, relay):
    tab, _, _ = await practise({"deal": DEAD_STOP_DEAL}, relay)
    await tab.loses(relay)
    await tab.pour(*DEAD_STOP_LINE)
    await expect(tab.advice).to_have_text("Dead end: no pour is possible.")
    await tab.figures(Fewest="–")
    await tab.press("z")
    await expect(tab.advice).not_to_contain_text("Dead end")
