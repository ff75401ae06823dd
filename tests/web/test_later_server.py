"""A page that is left open over an upgrade gets values, fields and frames that it does not know."""

import json

import pytest
from playwright.async_api import expect

from tests.support.later_server import NEW_VALUES, UNKNOWN_PUSH

pytestmark = pytest.mark.asyncio(loop_scope="session")

RENAMING = """
const [newValues, unknownPush] = %s;
const rename = (field, value) => (typeof value === "string" && newValues[field]?.[value]) || value;
window.WebSocket = class extends WebSocket {
    set onmessage(hear) {
        super.onmessage = hear && (({ data }) => {
            hear({ data: JSON.stringify(unknownPush) });
            hear({ data: JSON.stringify({ ...JSON.parse(data, rename), later_field: 1 }) });
        });
    }
};
"""


def later(**more_values):
    return RENAMING % json.dumps([NEW_VALUES | more_values, UNKNOWN_PUSH])


async def reads(tab, text):
    await tab.sees(text)
    await expect(tab.page.locator("main")).not_to_contain_text("undefined")
    await expect(tab.page.locator("main")).not_to_contain_text("NaN")


async def test_a_game_is_played_and_reviewed(server, visit):
    tab = await visit(server, before=later())
    await reads(tab, "Giant")
    await tab.play_daily()
    await expect(tab.heading).to_have_text("Relay")
    await tab.finish()
    await tab.link("Review").click()
    await expect(tab.page.locator(".graph")).to_be_visible()
    await reads(tab, "Giant")
    for path, text in (("/stats", "Relay · Giant"), ("/tv", "Race the winner"), ("/game/nothing", "no such game")):
        await tab.open(path)
        await reads(tab, text)


async def test_a_race_in_unknown_states_is_not_called_off_and_can_be_played(server, visit, guest):
    ada, bo = await guest(server), await guest(server)
    code = (await ada.ask("race_create", size="easy"))["race"]
    await bo.ask("race_join", race=code)
    tab = await visit(server, f"/race/{code}", player=bo, before=later(state={"lobby": "warm_up", "running": "sprint"}))
    await reads(tab, "Giant · goal: fewest")
    for racer in (ada, bo):
        await racer.ask("race_ready", race=code)
    server.advance(3000)
    await tab.finish()
    await reads(tab, "1st")


async def test_a_game_that_is_gone_for_an_unknown_reason_is_not_called_deleted(server, visit, guest):
    bo = await guest(server, name="Bo")
    game = await bo.ask("play", size="easy")
    tab = await visit(server, f"/watch/{game['game']}", before=later())
    await reads(tab, "Giant")
    await bo.ask("set_private", private=True)
    await reads(tab, "can no longer be watched")


async def test_an_events_screen_outlasts_an_unknown_state(server, visit, guest):
    host, bo = await guest(server), await guest(server)
    code = (await host.ask("event_create", name="Friday", rounds=["easy"]))["event"]
    await bo.ask("event_join", event=code, nickname="Bo")
    tab = await visit(server, f"/e/{code}/screen", before=later(state={"countdown": "drum_roll"}))
    await reads(tab, "Bo")
    await host.ask("event_start", event=code)
    await reads(tab, "Round 1")
    server.advance(10_000)
    await expect(tab.page.locator("[data-state=running]")).to_be_visible()
