"""Back, Forward and a reload keep a view's page, filter and scroll position."""

import re

import pytest
from playwright.async_api import expect

from prism_server.platform.days import DAY_MS
from tests.support.play import play_daily
from tests.support.wire import eventually
from tests.web.events import deal, joined, make_event
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def reload_at(tab, place):
    await expect(tab.page).to_have_url(re.compile(re.escape(place)))
    await tab.page.reload()


async def leave_and_return(tab, link):
    """By that link, which is below the fold."""

    async def scroll_down():
        await link.scroll_into_view_if_needed()
        return await tab.page.evaluate("scrollY > 100 && scrollY")

    top = await eventually(scroll_down)
    await eventually(lambda: tab.page.evaluate(f"history.state?.get('scroll') === '{top}'"))
    await link.click()
    for move, wanted in (("go_back", top), ("go_forward", 0), ("go_back", top), ("reload", top)):
        await getattr(tab.page, move)()
        await tab.page.wait_for_function(
            f"() => document.querySelector('main:not([inert]) h1') && scrollY === {wanted}"
        )


async def test_a_leaderboard_and_a_league_keep_their_place(server, visit, guest):
    server.advance(2 * DAY_MS)
    players = [await guest(server) for _ in range(14)]
    group = (await players[0].ask("group_create", name="Office"))["group"]
    for player in players:
        await player.ask("group_join", group=group)
        # The viewer must not come last: their own row is pinned in view, and would need no scrolling.
        await play_daily(player, server, seconds=60 if player is players[0] else 90)
    tab = await visit(server, "/leaderboard", player=players[0], **PHONE)
    await expect(tab.page.locator("tbody .who a")).to_have_count(14)
    await leave_and_return(tab, tab.page.locator("tbody .who a").last)
    for name, shown in (
        ("Week", "4 January"),
        ("Earlier", "28 December"),
        ("Later", "4 January"),
        ("Day", "Wednesday 6"),
    ):
        await tab.link(name).click()
        await expect(tab.page.locator("main:not([inert]) .stepper")).to_contain_text(shown)

    await tab.open(f"/group/{group}")
    await tab.button("Show all 14").first.click()
    await leave_and_return(tab, tab.page.locator("tbody .who a").last)
    await expect(tab.page.locator("tbody tr")).to_have_count(14)


async def test_the_calendar_and_the_history_keep_their_place(server, visit, guest):
    ada = await guest(server)
    game = await play_daily(ada, server)
    while not (await ada.ask("history"))["next"]:
        await ada.finish(await ada.ask("play", size="easy"))
    tab = await visit(server, "/stats?month=nonsense&games=-1", player=ada, **PHONE)
    await tab.button("Earlier month").click()
    await tab.button("Older games").click()
    await leave_and_return(tab, tab.page.locator(f".history a[href$='{game['game']}']"))
    await expect(tab.page.locator(".calendar .stepper")).to_contain_text("December 2026")
    await expect(tab.button("Older games")).to_have_count(0)


async def test_a_solution_and_a_review_keep_their_pour(server, visit, guest):
    ada = await guest(server)
    game = await ada.ask("play", size="easy")
    await ada.finish(game)
    tab = await visit(server, f"/solution?board={game['deal']}", player=ada)
    await tab.press("ArrowRight", "ArrowRight")
    await reload_at(tab, "at=2")
    await tab.sees("Pour 3 of")
    await tab.open(f"/review/{game['game']}")
    await tab.page.get_by_label("Shortest").check()
    await tab.page.get_by_label("Position").fill("4")
    await reload_at(tab, "at=4")
    await expect(tab.page.get_by_label("Position")).to_have_value("4")
    await expect(tab.page.get_by_label("Shortest")).to_be_checked()


async def test_an_events_standings_keep_their_page_and_search(server, visit, guest):
    host = await guest(server)
    code = await make_event(host)
    for number in range(22):
        await joined(guest, server, code, f"Guest {number}")
    await deal(server, host, code)
    await host.ask("event_end", event=code)
    tab = await visit(server, f"/e/{code}?offset=999999", player=host)
    await tab.button("Previous").click()
    await tab.page.get_by_label("Find a player").fill("guest")
    await tab.button("Next").click()
    await reload_at(tab, "find=guest")
    await tab.sees("21–22 of 22")
    await expect(tab.page.get_by_label("Find a player")).to_have_value("guest")
    await tab.link("Host controls").click()
    await tab.button("Show more").click()
    await reload_at(tab, "rows=40")
    await expect(tab.page.locator(".entrants li")).to_have_count(22)
