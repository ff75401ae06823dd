import pytest
from playwright.async_api import expect

from tests.support.play import finish_by_hand, lobby_with, own_game
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_win_leads_up_the_ladder_and_a_host_seats_a_bot(server, visit, guest):
    ada = await guest(server, name="Ada")
    tab = await visit(server, "/race", player=ada, **PHONE)
    await tab.button("Race Dodo").click()
    code = (await ada.push("race", state="countdown"))["race"]
    server.advance(3000)
    await finish_by_hand(ada, await own_game(ada, code), server)
    await expect(tab.standings.locator("li", has_text="Dodo").locator(".tag")).to_have_text("bot")
    await expect(tab.standings.locator(".mine .good")).to_contain_text("+")
    await tab.link("Next bot").click()
    await expect(tab.button("Race Zuzu")).to_be_visible()
    await expect(tab.link("Dodo (bot) · Rating 900 · Beaten")).to_be_visible()

    await tab.go(f"/race/{await lobby_with(ada)}")
    await tab.button("Add a bot").click()
    await tab.button("Remove Tiko").click()
    await expect(tab.page.locator(".seats li").last).to_contain_text("Open seat")
