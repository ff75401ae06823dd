"""Rush on the leaderboards, and before the moderators."""

import json

import pytest
from playwright.async_api import expect

from prism_server.games.limits import EXPORT_GAMES
from prism_server.platform.days import DAY_MS
from tests.support.friends import befriend
from tests.support.rush import play_rush
from tests.web.events import downloaded
from tests.web.tab import PHONE
from tests.web.test_catalogues import every_language_before_a_release
from tests.web.test_language_layout import SMALLEST
from tests.web.test_moderation import case_of, rows, verdict

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.slow
async def test_one_tab_holds_the_day_and_all_time_live_and_a_row_leads_to_its_rush(server, visit, guest):
    ada, bo, cy = [await guest(server, name=name) for name in ("Ada", "Bo", "Cy")]
    await befriend(ada, bo)
    await play_rush(bo, server, 3)
    server.advance(DAY_MS)
    tab = await visit(server, "/leaderboard", player=ada, **PHONE)
    await tab.link("Rush").click()
    await expect(tab.link("Play a Rush")).to_have_attribute("href", "/rush")
    await server.admin("hold", (await play_rush(cy, server, 2))["rush"])
    await play_rush(ada, server)
    await expect(rows(tab)).to_have_text(["Adayou", "Cyheld"])
    await tab.link("All time").click()
    await expect(rows(tab)).to_have_text(["Bo", "Adayou", "Cyheld"])
    await tab.link("Friends").click()
    await expect(rows(tab)).to_have_text(["Bo", "Adayou"])

    # A private player's Rush is ranked too, so it can be reported unseen.
    await bo.ask("set_private", private=True)
    await tab.page.locator(".review-link").first.click()
    await tab.button("Report this result").click()
    await tab.answer("What is wrong?", "Report")
    assert "reported by Ada" in await server.admin("queue")


# Portuguese has the widest.
@every_language_before_a_release("pt")
async def test_the_tabs_are_one_row_on_the_smallest_phone(server, visit, language):
    tab = await visit(server, "/leaderboard?board=rush", locale=language, **PHONE | {"viewport": SMALLEST})
    tabs = tab.page.locator(".kinds > .tabs > a")
    await expect(tabs).to_have_count(5)
    assert len(set(await tabs.evaluate_all("tabs => tabs.map(tab => tab.offsetTop)"))) == 1


async def test_a_held_rush_is_appealed_played_back_and_removed(server, visit, guest):
    ada, mod = await guest(server, name="Ada"), await guest(server, name="Mod")
    rush = await play_rush(ada, server, 2, at_once=True)
    await server.admin("hold", rush["rush"])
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


@pytest.mark.slow
async def test_a_download_joins_the_games_and_the_rushes_of_every_page(server, visit, guest):
    ada = await guest(server)
    first = await play_rush(ada, server)
    for level in range(1, EXPORT_GAMES + 1):
        await ada.ask("play", level=level)
    last = await play_rush(ada, server)
    tab = await visit(server, "/settings", player=ada)
    export = json.loads((await downloaded(tab, "Download my data"))[1])
    assert [row["game"] for row in export["rush_results"]] == [last["rush"], first["rush"]]
    assert sum(game["summary"]["kind"] == "level" for game in export["games"]) == EXPORT_GAMES
