"""From the first pour to the last, no tube moves or changes size."""

import pytest
from playwright.async_api import expect

from prism_server.platform.days import DAY_MS
from tests.support.play import count_down, move_to_a_daily_with_a_dead_end, own_game
from tests.support.wire import best_line
from tests.web.screens import LONG_NAMES, every_screen

pytestmark = pytest.mark.asyncio(loop_scope="session")

NOTE_THE_TUBES_IN_EVERY_FRAME = """() => {
    window.layouts = new Set();
    (function note() {
        const boxes = [...document.querySelectorAll("button.tube .glass")].map(tube => tube.getBoundingClientRect());
        layouts.add(JSON.stringify(boxes.map(({ x, y, width, height }) => [x, y, width, height])));
        requestAnimationFrame(note);
    })();
}"""


async def holds_still(tab, words, where=None):
    await expect(where or tab.page.locator("body")).to_contain_text(words)
    await tab.drawn()
    assert await tab.page.evaluate("layouts.size") == 1, words
    assert await tab.cut_off() == [], words


@every_screen
async def test_the_daily_holds_still_through_all_that_can_happen(server, visit, guest, relay, device):
    fatal = await move_to_a_daily_with_a_dead_end(server, await guest(server))
    ada = await guest(server)
    tab = await visit(relay, player=ada, **device)
    await tab.play_daily()
    await tab.page.evaluate(NOTE_THE_TUBES_IN_EVERY_FRAME)
    await holds_still(tab, "Pick a tube")
    await tab.pour((0, 1))
    await holds_still(tab, "full", tab.advice)
    await tab.press("Escape")
    await tab.pour(*fatal)
    await holds_still(tab, "Go back")
    await tab.press("b")
    await holds_still(tab, "took back fewer moves")
    await tab.settled()
    await tab.press("h")
    await tab.answer("Take a hint?", "Take the hint")
    await holds_still(tab, "to go")
    line = await tab.best_line()
    await tab.pour(line[0])
    await ada.ask("race_create", size="easy")
    await holds_still(tab, "You have a seat", tab.advice)
    server.advance(DAY_MS)
    await tab.pour(line[1])
    await holds_still(tab, "too late to rank")
    await tab.loses(relay)
    await tab.pour(*line[2:])
    await holds_still(tab, "not saved yet")


@every_screen
async def test_a_race_of_eight_holds_still_as_others_leave_win_and_end_it(server, visit, guest, device):
    racers = [await guest(server, name=name) for name in LONG_NAMES]
    code = await count_down(racers, size="expert")
    server.advance(3000)
    games = [await own_game(racer, code) for racer in racers]
    tab = await visit(server, f"/race/{code}", player=racers[0], **device)
    await tab.pour((await tab.best_line())[0])
    await tab.page.evaluate(NOTE_THE_TUBES_IN_EVERY_FRAME)
    await racers[3].pour(games[3], best_line(games[3])[0])
    await expect(tab.standings.locator("li:not(.mine) .lit")).to_be_visible()
    await racers[1].close()
    await holds_still(tab, "away")
    await racers[2].finish(games[2])
    await holds_still(tab, " won")
    await tab.button("Resign").click()
    await tab.answer("Resign this race?", "Resign")
    await holds_still(tab, "You resigned")
    server.advance(61_000)
    await holds_still(tab, "unfinished")
    await racers[2].ask("race_rematch", race=code)
    await holds_still(tab, "Accept the rematch")
    assert (await tab.page.locator(".stage .glass").first.bounding_box())["height"] > 80
