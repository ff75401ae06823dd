"""Races in which somebody leaves, resigns or is somewhere else."""

import re

import pytest
from playwright.async_api import expect

from tests.support.play import count_down, own_game, racer_of

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]

COUNT_NOTES = """
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
"""
WAITING = "▶ Your race is waiting for you · Prism Sort"


async def seated_tab(server, visit, code, **options):
    tab = await visit(server, f"/race/{code}", **options)
    await tab.button("Join the race").click()
    await expect(tab.button("Not ready")).to_be_visible()
    return tab


async def rated_race(server, visit, rival):
    tab = await visit(server, "/match")
    await rival.ask("race_find")
    code = (await rival.push("race", state="countdown"))["race"]
    server.advance(3000)
    await tab.board()
    return tab, code


async def test_a_host_who_leaves_holds_up_the_start_and_then_hands_over(server, visit, guest):
    ada, cy = await guest(server, name="Ada"), await guest(server)
    code = (await ada.ask("race_create", seats=3))["race"]
    await ada.ask("race_ready", race=code)
    await ada.close()
    tab = await seated_tab(server, visit, code)
    await expect(tab.page.locator(".seats li").first).to_have_text("AdahostAway")
    for step in ("race_join", "race_ready"):
        await cy.ask(step, race=code)
    await tab.sees("The host is away")
    server.advance(30_000)
    await tab.button("Start now").click()
    await tab.board()
    assert (await (await guest(server, token=ada.token)).ask("today"))["game"] is None


async def test_no_race_starts_in_a_hidden_tab_which_calls_its_player_back(server, visit, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    code = (await ada.ask("race_create"))["race"]
    hers = await visit(server, f"/race/{code}", player=ada)
    await bo.close()
    tab = await seated_tab(server, visit, code, player=bo, before=COUNT_NOTES)
    await tab.set_hidden(True)
    await expect(hers.page.locator(".seats li").last).to_have_text("BoRemoveAway")
    assert (await tab.page.title(), await tab.page.evaluate("notes")) == ("Lobby · Prism Sort", 0)
    await hers.button("Ready").click()
    await expect(tab.page).to_have_title(WAITING)
    assert await tab.page.evaluate("notes") > 0
    await hers.sees("It does not start while a racer is away")
    server.advance(10_000)
    assert (await ada.ask("watch", race=code))["state"] == "lobby"
    assert (await ada.ask("today"))["game"] is None

    await tab.set_hidden(False)
    await expect(tab.page).not_to_have_title(re.compile("▶"))
    await tab.shows(await hers.board())


async def test_a_countdown_that_ends_in_a_hidden_tab_is_counted_again_on_return(server, visit, guest):
    ada = await guest(server)
    code = (await ada.ask("race_create", size="easy"))["race"]
    tab = await seated_tab(server, visit, code)
    await ada.ask("race_ready", race=code)
    server.advance(-60_000)
    await expect(tab.heading).to_have_text("Get ready")
    await tab.set_hidden(True)
    await expect(tab.page).to_have_title("▶ Your race is on · Prism Sort")
    server.advance(63_000)
    await expect(tab.page).to_have_title(WAITING)
    assert not ada.pushes("game")
    await tab.set_hidden(False)
    await expect(tab.heading).to_have_text("Get ready")
    await tab.shows((await own_game(ada, code))["tubes"])


async def test_a_quick_match_waits_for_a_tab_that_connected_while_hidden(server, visit, guest):
    hidden = 'Object.defineProperty(document, "hidden", { value: true, configurable: true })'
    tab, rival = await visit(server, "/match", before=hidden), await visit(server, "/match")
    await expect(tab.page).to_have_title(WAITING)
    await rival.sees("Your rival is away")
    await tab.set_hidden(False)
    await tab.shows(await rival.board())


async def test_a_player_left_out_at_the_start_is_told_why(server, visit, guest):
    ada, bo, cy = [await guest(server) for _ in range(3)]
    code = (await ada.ask("race_create", seats=3))["race"]
    for racer in (bo, cy):
        await racer.ask("race_join", race=code)
    await bo.ask("race_ready", race=code)
    in_lobby = await visit(server, f"/race/{code}", player=cy)
    elsewhere = await visit(server, "/help", beside=in_lobby)
    await expect(elsewhere.news).to_contain_text("You have a seat")
    await ada.ask("race_start", race=code)
    await expect(elsewhere.toast).to_contain_text("The host started without you")
    await expect(elsewhere.news).to_be_empty()
    await in_lobby.sees("The host started without you")


async def test_a_start_is_noticed_from_a_hidden_tab_on_another_view(server, visit, guest):
    ada, bo = await guest(server), await guest(server)
    tab = await visit(server, "/help", player=ada)
    await tab.set_hidden(True)
    code = await count_down([ada, bo])
    await expect(tab.page).to_have_title("▶ Your race is on · Prism Sort")
    assert tab.path == f"/race/{code}"
    await tab.set_hidden(False)
    await expect(tab.page).not_to_have_title(re.compile("▶"))


async def test_a_quick_match_whose_rival_never_comes_back_is_called_off(server, visit, guest):
    tab, bo = await visit(server, "/match"), await guest(server)
    await bo.ask("race_find")
    await bo.close()
    await tab.sees("Your rival is away")
    server.advance(31_000)
    await tab.sees("nothing was played or rated")


async def test_a_rival_who_resigns_hands_over_the_win_and_the_question_is_withdrawn(server, visit, guest):
    bo = await guest(server)
    tab, code = await rated_race(server, visit, bo)
    await tab.button("Resign").click()
    await expect(tab.dialog).to_contain_text("It counts as a loss")
    await bo.ask("race_resign", race=code)
    await expect(tab.dialog).to_have_count(0)
    await expect(tab.standings.locator("header")).to_contain_text("You won")
    await tab.sees("No rating gained: your rival made fewer than three pours.")
    await tab.finish()
    await expect(tab.standings).to_contain_text("No rating gained")
    await expect(tab.standings.locator("li > div > b:first-child")).to_have_text(["1st", "2nd"])


async def test_a_winner_whose_rival_has_left_need_not_wait(server, visit, guest):
    bo = await guest(server, name="Bo")
    tab, _ = await rated_race(server, visit, bo)
    await bo.close()
    await expect(tab.standings).to_contain_text("away")
    await tab.finish()
    await expect(tab.standings).to_contain_text("You won")
    await expect(tab.button("Rematch")).to_be_visible()
    await tab.link("New race").click()
    await tab.button("Race Dodo").click()
    await tab.page.wait_for_url("**/race/*")


async def test_a_rematch_is_offered_only_while_its_asker_waits(server, visit, guest):
    bo = await guest(server)
    tab, code = await rated_race(server, visit, bo)
    await bo.finish(await own_game(bo, code))
    await tab.finish()
    await expect(tab.button("Rematch")).to_be_visible()
    rematch = await bo.ask("race_rematch", race=code)
    await expect(tab.button("Accept the rematch")).to_be_visible()
    await bo.ask("race_leave", race=rematch["race"])
    await expect(tab.button("Rematch")).to_be_visible()

    await bo.ask("race_rematch", race=code)
    await expect(tab.button("Accept the rematch")).to_be_visible()
    await bo.close()
    server.advance(30_000)
    await expect(tab.button("Rematch")).to_be_visible()


async def test_a_lobby_is_not_closed_nor_a_daily_wiped_without_a_question(server, visit, guest):
    ada, bo = await guest(server), await guest(server)
    code = (await ada.ask("race_create"))["race"]
    tab = await visit(server, "/race", player=ada)
    await tab.button("Race Dodo").click()
    await tab.answer("its link stops working", "Cancel")
    assert racer_of(await bo.ask("watch", race=code), ada)

    await ada.ask("race_leave", race=code)
    await ada.pour(await ada.ask("play"), (0, 5))
    await tab.open(f"/race/{(await bo.ask('race_create'))['race']}")
    await tab.button("Join the race").click()
    await tab.answer("takes back your 1 move.", "Cancel")
    await expect(tab.page.locator(".seats li").last).to_have_text("Open seat")
    await tab.button("Join the race").click()
    await tab.answer("Start today’s board over?", "Race anyway")
    await expect(tab.page.locator(".seats li").last).to_contain_text("Ready")
    await tab.open("/")
    await expect(tab.advice).to_contain_text("Your race will start this board over")


async def test_a_search_that_another_tab_ends_says_that_it_has_stopped(server, visit, guest):
    first = await visit(server, "/match")
    second = await visit(server, "/match", beside=first)
    await second.button("Cancel").click()
    await expect(first.heading).to_have_text("This search has stopped")
    await first.button("Search here").click()
    await first.sees("Finding a rival")
    await (await guest(server)).ask("race_find")
    await first.page.wait_for_url("**/race/*")


async def test_two_who_cannot_meet_on_todays_board_are_offered_one_on_which_they_can(server, visit, guest):
    ada = await guest(server)
    await ada.finish(await ada.ask("play"))
    tabs = [await visit(server, "/match", player=ada), await visit(server, "/match")]
    server.advance(11_000)
    for tab in tabs:
        await tab.page.get_by_role("button", name="Race them").click()
    for tab in tabs:
        await tab.page.wait_for_url("**/race/*")
    assert tabs[0].path == tabs[1].path
