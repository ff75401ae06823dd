"""Rush on the leaderboards, and before the moderators."""

import pytest
from playwright.async_api import expect

from tests.support.rush import play_rush
from tests.web.tab import PHONE
from tests.web.test_moderation import case_of, rows, verdict

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_held_rush_is_appealed_played_back_and_removed(server, visit, guest):
    ada, mod = await guest(server, name="Ada"), await guest(server, name="Mod")
    rush = await play_rush(ada, server, 2, at_once=True)
    await ada.ask("appeal", game=rush["rush"])
    await server.admin("moderator", "Mod")
    hers = await visit(server, "/held", player=ada, **PHONE)
    await expect(hers.page.locator(".card h2")).to_contain_text("Rush")
    await expect(hers.page.locator("main")).not_to_contain_text("streak")
    await expect(hers.link("Review")).to_have_attribute("href", f"/rush/{rush['rush']}")

    desk = await visit(server, "/moderate", player=mod, **PHONE)
    await expect(case_of(desk, "Ada")).to_contain_text(f"{rush['score']} points")
    await expect(desk.link("Review")).to_have_attribute("href", f"/rush/{rush['rush']}")
    await desk.button("Play it back").click()
    last = await mod.ask("review", game=rush["boards"][-1]["game"])
    await desk.shows(last["deal"], desk.page.locator(".replay .tube"))
    await verdict(desk, "Remove").click()
    await hers.sees("A moderator has removed it from the leaderboards.")
