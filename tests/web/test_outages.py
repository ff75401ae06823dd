"""Races and rounds through a server that freezes, dies or has its clock set."""

import signal
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.support.play import THINKING_MS, start_race
from tests.support.wire import best_line, eventually
from tests.web.events import deal, join_by_phone, make_event
from tests.web.tab import PHONE
from tests.web.test_catalogues import every_language_before_a_release
from tests.web.test_event_screen import MISPLACED, PROJECTOR

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.own_server]

AWAY = "The server was away for"
LONG_OUTAGE_MS = 120_000
SERVER_NOW = "import('/app/platform/connection.js').then(({ serverNow }) => serverNow())"


@asynccontextmanager
async def frozen(server, tab):
    """For as long as the page takes to give up on it, which is long enough to be an outage."""
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
        await expect(tab.trouble).to_contain_text("Offline")
    finally:
        server.process.send_signal(signal.SIGCONT)


@asynccontextmanager
async def killed(server, tab):
    """Its clock says that it was down for two minutes."""
    server.kill()
    await expect(tab.trouble).to_contain_text("Offline")
    yield
    server.step_clock(LONG_OUTAGE_MS)
    server.start()


async def seconds_on(clock):
    minutes, seconds = (await clock.inner_text()).split(":")
    return int(minutes) * 60 + int(seconds)


@pytest.mark.slow
async def test_two_who_sort_while_the_server_is_dead_share_an_unrated_win_in_the_race_s_own_time(server, visit):
    tabs = [await visit(server, "/match?size=easy", **PHONE) for _ in range(2)]
    lines = [await tab.best_line() for tab in tabs]
    server.advance(THINKING_MS)
    async with killed(server, tabs[0]):
        for tab, line in zip(tabs, lines, strict=True):
            await tab.pour(*line)
    for tab in tabs:
        await expect(tab.standings.locator("header")).to_have_text("You share the win")
        await expect(tab.standings).to_contain_text("That time does not count, and the race is unrated.")
        await expect(tab.standings.locator("li > div > b:first-child")).to_have_text(["1st", "1st"])
    time = tab.page.locator(".stage > .play-area > header > :last-child")
    assert await seconds_on(time) < LONG_OUTAGE_MS / 1000
    for part in (tab.standings, tab.result):
        await expect(part).to_contain_text(await time.inner_text())
    watcher = await visit(server, tab.path)
    await expect(watcher.standings).to_contain_text("A shared win")


@pytest.mark.slow
async def test_a_race_s_clock_and_its_ghost_go_back_by_the_outage(server, visit, guest):
    ada = await guest(server)
    game = await ada.ask("play", size="easy")
    for move in best_line(game):
        server.advance(4000)
        game = await ada.pour(game, move)
    tab = await visit(server, f"/challenge/{game['game']}", **PHONE)
    await tab.button("Race the replay").click()
    await tab.board()
    watcher = await visit(server, tab.path)
    ghost = watcher.page.locator(".spectated", has_text="replay")
    ghost_moves, board = ghost.locator("[data-figure=Moves] dd"), await tab.page.locator(".stage .board").bounding_box()
    server.advance(20_000)

    async def ghost_has_made(wanted):
        return wanted(int(await ghost_moves.inner_text()))

    await eventually(lambda: ghost_has_made(lambda moves: moves >= 5))
    async with killed(server, tab):
        # As if the ghost had run on ahead before the outage was found.
        server.advance(-20_000)
    await eventually(lambda: ghost_has_made(lambda moves: moves < 5))
    await expect(tab.advice).to_contain_text(AWAY)
    await expect(watcher.standings).to_contain_text(AWAY)
    assert await tab.page.locator(".stage .board").bounding_box() == board
    for clock in (
        tab.page.locator(".stage > .play-area > header > :last-child"),
        ghost.locator("header > span").nth(1),
    ):
        assert await seconds_on(clock) < LONG_OUTAGE_MS / 1000


@pytest.mark.slow
async def test_boards_sorted_while_the_server_is_frozen_score_and_share_the_podium(server, visit, guest):
    host = await guest(server)
    code = await make_event(host, round_s=60)
    ada, bo, cy = [await join_by_phone(visit, server, code, name) for name in ("Ada", "Bo", "Cy")]
    wall = await visit(server, f"/e/{code}/screen", **PROJECTOR)
    await deal(server, host, code)
    lines = [await tab.best_line() for tab in (ada, bo, cy)]
    async with frozen(server, ada):
        await ada.pour(*lines[0])
        await bo.pour(*lines[1])
    for tab in (ada, bo, cy, wall):
        await tab.sees(AWAY)
    await expect(wall.page.locator(".wall-lanes [data-medal='1']")).to_have_count(2)

    await host.ask("event_end_round", event=code, round=1)
    for tab, other in ((ada, "Bo"), (bo, "Ada")):
        await expect(tab.heading).to_have_text("You share the win")
        await tab.sees(f"Tied on points with {other}")
    await expect(cy.page.locator(".podium b")).to_have_text(["1st", "1st"])
    await cy.sees(AWAY)
    await expect(wall.page.locator(".wall-step > b")).to_have_text(["1", "1"])
    await wall.at_rest()
    assert await wall.page.evaluate(MISPLACED) == []


async def test_the_page_takes_the_time_of_a_clock_that_is_set_back_without_asking(server, visit):
    no_pings = """const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) { send.call(this, text.replace('"ping"', '"account"')); };"""
    tab = await visit(server, before=no_pings)
    before = await tab.page.evaluate(SERVER_NOW)
    server.step_clock(-7_200_000)

    async def has_gone_back():
        return await tab.page.evaluate(SERVER_NOW) < before - 7_000_000

    assert await eventually(has_gone_back)


@every_language_before_a_release("de")
async def test_the_line_about_an_outage_fits_under_the_board(server, visit, guest, language):
    ada = await guest(server)
    code, _ = await start_race([ada, await guest(server)], server, size="easy")
    server.kill()
    server.step_clock(LONG_OUTAGE_MS)
    server.start()
    race = await (await guest(server)).ask("watch", race=code)
    smallest = PHONE | {"viewport": {"width": 320, "height": 568}}
    tab = await visit(server, f"/race/{code}", player=ada, locale=language, **smallest)
    await expect(tab.advice).to_contain_text(str((race["outage_ms"] + 500) // 1000))
    assert await tab.cut_off() == []
