"""A nickname in an event leads to no account, wherever the page shows it."""

import pytest
from playwright.async_api import expect

from tests.support.processes import http_get
from tests.web.events import board_of, deal, join_by_phone, joined, make_event
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

NAME = "Ada Lovelace"


def leads_to_a_player(tab):
    return tab.page.locator("a[href^='/player/'], a[href^='/challenge/'], button:has-text('Report')")


async def test_an_empty_field_gives_a_made_up_nickname_and_my_own_name_is_never_offered(server, visit, guest):
    host, ada = await guest(server), await guest(server, name=NAME)
    first, second, third = [await make_event(host) for _ in range(3)]
    tab = await visit(server, f"/e/{first}", player=ada, **PHONE)
    assert NAME not in await tab.page.content()
    await tab.button("Join").click()
    await tab.sees("You’re in")
    [row] = (await host.ask("event_standings", event=first))["rows"]
    assert row["player"]["name"] != NAME
    await expect(tab.heading).to_have_text(f"You’re in, {row['player']['name']}")

    await tab.open(f"/e/{second}")
    await tab.page.get_by_label("Nickname").fill(NAME.lower())
    await tab.button("Join").click()
    await tab.sees("You’re in")
    await deal(server, host, second)
    await host.ask("event_end", event=second)
    await expect(tab.page.locator(".ranks")).to_contain_text(NAME.lower())
    await tab.open(f"/e/{third}")
    await expect(tab.page.get_by_label("Nickname")).to_have_value("")


@pytest.mark.slow
async def test_a_round_s_game_and_review_lead_to_no_profile_ghost_or_report(server, visit, guest):
    host, ada = await guest(server), await guest(server, name=NAME)
    code = await make_event(host)
    hers = await join_by_phone(visit, server, code, "Fox", player=ada)
    await deal(server, host, code)
    await hers.finish()
    await hers.link("Review my board").click()
    await expect(hers.heading).to_have_text("Review")
    review = hers.path
    game = review.removeprefix("/review/")
    assert NAME not in await hers.page.content()
    assert NAME not in http_get(server.url + review).decode()
    await expect(leads_to_a_player(hers)).to_have_count(0)
    await hers.open(f"/game/{game}")
    await expect(hers.result).to_contain_text("Play again")
    await expect(hers.button("Challenge a friend")).to_have_count(0)

    for path in (review, f"/watch/{game}"):
        classmate = await visit(server, path)
        await classmate.sees("Fox")
        await expect(leads_to_a_player(classmate)).to_have_count(0)
        assert NAME not in await classmate.page.content()


async def test_a_round_on_today_s_board_is_said_above_join_to_be_my_account_s_and_is_watched_so(server, visit, guest):
    host = await guest(server)
    code = await make_event(host, "daily")
    bo = await joined(guest, server, code, "Fox")
    tab = await visit(server, f"/e/{code}", **PHONE)
    warning = await tab.page.get_by_text("also appears under your own name").bounding_box()
    join = await tab.button("Join").bounding_box()
    assert warning["y"] < join["y"] < PHONE["viewport"]["height"] - join["height"]
    await deal(server, host, code)
    await tab.open(f"/watch/{(await board_of(bo, code))['game']}")
    await expect(tab.link(bo.player["name"])).to_have_attribute("href", f"/player/{bo.player['id']}")
