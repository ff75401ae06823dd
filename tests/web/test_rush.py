"""Rush in the page. The server's clock is moved, so that no test waits for a real one."""

import pytest
from playwright.async_api import expect

from prism_server.platform.days import DAY_MS
from tests.support.friends import befriend
from tests.support.rush import begin_rush, board_of, costly_line, play_rush, sort_boards
from tests.support.wire import best_line, eventually
from tests.web.tab import PHONE, SET_HIDDEN
from tests.web.test_lan import SHARE_SHEET

pytestmark = pytest.mark.asyncio(loop_scope="session")

# What shows only for a moment is noted as it comes.
NOTE_PENALTIES = """window.penalties = new Set(); new MutationObserver(() => {
    for (const each of document.querySelectorAll(".penalty b")) penalties.add(each.textContent);
}).observe(document, { childList: true, subtree: true })"""
NOTE_GUARDS = """window.guarded = []; new MutationObserver(() => {
    for (const part of document.querySelectorAll(".stage .board, .rush-end"))
        if (!part.isNoted) guarded.push(part.inert), part.isNoted = true;
}).observe(document, { childList: true, subtree: true })"""
NOTE_TOASTS = """window.toasts = new Set(); new MutationObserver(() => {
    for (const each of document.querySelectorAll("#toast p")) toasts.add(each.textContent);
}).observe(document, { childList: true, subtree: true })"""
NOTE_LAST_SECONDS = """new MutationObserver(() => { window.wasTense ||= !!document.querySelector(".last-seconds"); })
    .observe(document, { childList: true, subtree: true, attributes: true })"""
HIDE_AT_COUNTDOWN = f"""new MutationObserver(() => document.querySelector(".countdown") && ({SET_HIDDEN})(true))
    .observe(document, {{ childList: true, subtree: true }})"""


async def on_board(tab, number):
    await expect(tab.heading).to_have_text(f"Rush · Board {number}")
    await expect(tab.page.locator(".board:not([inert])")).to_be_visible()


async def scores(tab, score):
    await expect(tab.page.locator("[data-score]")).to_have_text(str(score))


async def test_one_tap_under_play_leads_through_the_boards_to_a_new_best(server, visit, guest):
    ada, bo = await guest(server), await guest(server, name="Bo")
    await befriend(ada, bo)
    rival = await play_rush(bo, server, 5)
    before = ";".join((NOTE_PENALTIES, NOTE_GUARDS, NOTE_TOASTS))
    tab = await visit(server, "/practice", player=ada, before=before, **PHONE)
    await tab.button("Start").tap()
    await on_board(tab, 1)
    server.advance(15_000)
    await tab.finish()
    await on_board(tab, 2)
    await tab.press("h")
    await expect(tab.advice).to_have_text("There are no hints in a Rush.")
    await tab.pour(*costly_line({"tubes": await tab.board()}))
    await eventually(lambda: tab.page.evaluate("penalties.has('−5 s')"))
    rush = await ada.ask("rush")
    await scores(tab, rush["score"])

    server.advance(180_000)
    await tab.sees("New best!")
    assert tab.path == f"/rush/{rush['rush']}"
    await scores(tab, rush["score"])
    await expect(tab.page.locator(".rush-places a")).to_have_text(["Today2 of 2", "Friends2 of 2"])
    await tab.sees(f"Next to beat: Bo, with {rival['score']}.")
    await befriend(ada, cy := await guest(server))
    await play_rush(cy, server, 6)
    await expect(tab.page.locator(".rush-places a")).to_have_text(["Today3 of 3", "Friends3 of 3"])
    await expect(tab.page.locator(".rush-boards a")).to_contain_text(["No mistakes", "unfinished · 1 mistake"])
    # The second board and the end came under a tapping thumb, and took no press at first.
    assert await tab.page.evaluate("[guarded, [...toasts]]") == [[False, True, True], []]
    await expect(tab.button("Again")).to_be_focused()

    await tab.page.locator(".rush-boards a").last.click()
    await expect(tab.link("The whole Rush")).to_be_visible()
    await expect(tab.page.locator(".page > header")).to_contain_text("Rush")
    await expect(tab.link("Race this game’s replay")).to_have_count(0)
    await tab.link("You").click()
    await expect(tab.page.locator(".rush-days .highest")).to_have_text(str(rush["score"]))
    await expect(tab.page.locator(".history a")).to_have_attribute("href", f"/rush/{rush['rush']}")


@pytest.mark.slow
async def test_its_last_seconds_are_marked_and_its_end_can_be_shared_and_played_again(server, visit, guest):
    ada = await guest(server)
    rush, first = await begin_rush(ada)
    server.advance(30_000)
    await ada.finish(first)
    game = await board_of(ada, rush, 2)
    tab = await visit(server, "/rush", player=ada, before=f"{NOTE_LAST_SECONDS};{SHARE_SHEET}", **PHONE)
    await on_board(tab, 2)
    # Mistakes on another device run the clock down in steps of five seconds, so that one falls in the last ten.
    *way, (src, dst) = costly_line(game)
    game = await ada.pour(game, *way)
    for seq in range(game["seq"] + 1, 100, 2):
        await ada.request("pour", game=game["game"], seq=seq, src=src, dst=dst)
        if await ada.reason("undo", game=game["game"], seq=seq + 1):
            break
    await expect(tab.button("Again")).to_be_focused()
    assert await tab.page.evaluate("window.wasTense")
    score = (await ada.ask("rush"))["score"]
    await tab.button("Share").click()
    (text,) = await eventually(lambda: tab.page.evaluate("shared"))
    assert f"{score} points" in text
    assert f"🟩⬜\n{server.url}/rush/{rush['rush']}" in text
    await tab.button("Again").click()
    await on_board(tab, 1)
    latest = await ada.ask("rush")
    assert (latest["state"], latest["best"]) == ("running", score)


async def test_neither_its_address_nor_a_hidden_tab_starts_one_and_giving_up_asks_first(server, visit, guest):
    ada = await guest(server)
    tab = await visit(server, "/rush", player=ada, before=HIDE_AT_COUNTDOWN, test_clock=True)
    await tab.button("Start").click()
    await eventually(lambda: tab.page.evaluate("document.hidden"))
    await tab.page.clock.run_for(4000)
    await tab.set_hidden(False)
    await expect(tab.button("Start")).to_be_visible()
    assert await ada.reason("rush") == "no_rush_yet"

    rush, _ = await begin_rush(ada)
    await tab.go(f"/game/{rush['game']}")
    await on_board(tab, 1)
    await tab.link("Ranks").click()
    await tab.link("Your Rush is running. Go to it").click()
    await tab.button("Give up").click()
    await tab.answer("Give up this Rush?", "Give up")
    await tab.sees("A score of 0 is not ranked.")
    await expect(tab.news).to_be_empty()


async def test_offline_pours_count_when_they_arrive_and_late_ones_are_dropped(server, relay, visit, guest):
    ada = await guest(server)
    rush, first = await begin_rush(ada)
    tab = await visit(relay, "/rush", player=ada, before=NOTE_TOASTS)
    await on_board(tab, 1)
    await tab.loses(relay)
    await tab.finish()
    await expect(tab.advice).to_contain_text("pours count when they arrive")
    await tab.regains(relay)
    await on_board(tab, 2)

    await tab.loses(relay)
    await tab.pour(*(await tab.best_line())[:2])
    server.advance(180_000)
    await ada.push("rush", state="finished")
    await tab.regains(relay)
    await tab.page.wait_for_url(f"**/rush/{rush['rush']}")
    await scores(tab, first["par"])
    await eventually(lambda: tab.page.evaluate("toasts.size"))
    assert await tab.page.evaluate("[...toasts]") == ["Time is up. Your last pours were not saved."]
    assert await tab.page.evaluate("Object.keys(localStorage).filter(key => /unsent|game/.test(key))") == []


async def test_a_watcher_moves_on_with_it_and_can_report_its_end(server, visit, guest):
    ada = await guest(server, name="Ada")
    rush, first = await begin_rush(ada)
    await ada.pour(first, best_line(first)[0])
    tab = await visit(server, "/watch")
    await tab.page.locator(".entry", has_text="Rush · Board 1 · 1 point").click()
    await scores(tab, 1)
    server.advance(15_000)
    await ada.finish(await ada.ask("resume", game=first["game"]))
    await board_of(ada, rush, 2)
    third = await sort_boards(ada, rush, server, 1, first=2)
    await tab.sees("Rush · Board 3")
    await tab.shows(third["tubes"], tab.page.locator(".tube"))
    await scores(tab, third["rush"]["score"])
    await ada.ask("rush_end", rush=rush["rush"])
    await tab.sees("2 boards sorted")
    await expect(tab.button("Report this result")).to_be_visible()


async def test_the_plot_of_many_days_fits_a_phone(server, visit, guest):
    ada = await guest(server)
    for _ in range(8):
        await play_rush(ada, server)
        server.advance(DAY_MS)
    tab = await visit(server, "/stats", player=ada, **PHONE)
    await expect(tab.page.locator(".rush-days i")).to_have_count(8)
    assert (await tab.overflow())[0] == 0
