"""Playing an event on a phone, from the code to the results."""

import pytest
from playwright.async_api import expect

from tests.support.play import costly_pour
from tests.support.wire import best_line, eventually
from tests.web.events import board_of, deal, entrant_id, join_by_phone, joined, make_event, sum_lines
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_player_goes_from_the_code_to_the_results_and_on_to_the_rerun(server, visit, guest):
    host = await guest(server)
    code = await make_event(host, "easy", "easy")
    bo = await joined(guest, server, code, "<b>Bo</b>")
    tab = await visit(server, f"/e/{code.lower()}.", **PHONE)
    await tab.page.keyboard.type("<b>Bo</b>\n")
    await expect(tab.page.locator(".complaint")).to_contain_text("has that nickname")
    await tab.page.get_by_label("Nickname").fill("Ada")
    await tab.button("Join").click()
    await expect(tab.heading).to_have_text("You’re in, Ada")
    await expect(tab.page.locator(".demonstration .ball")).to_have_count(8)

    await deal(server, host, code)
    game = await board_of(bo, code)
    await tab.shows(game["tubes"])
    await bo.finish(game)
    await expect(tab.page.locator(".place")).to_have_text("2nd of 2")
    await expect(tab.page.get_by_role("navigation")).to_be_hidden()
    await expect(tab.button("Hint")).to_be_hidden()
    assert await tab.overflow() == [0, 0]
    server.advance(60_000)
    await tab.pour(*costly_pour(game))
    await tab.finish()

    await tab.sees("Round 2 in")
    first, second = (await host.ask("event_standings", event=code))["rows"]
    await expect(tab.heading).to_have_text(f"{second['points']} points")
    lines = await sum_lines(tab)
    assert [lines[0], lines[2]] == [("Sorted", "+1,000"), ("1 move over par", "−50")]
    assert lines[1][1] == f"−{950 - second['points']}"
    await tab.sees("2nd of 2")
    await tab.sees(f"{first['points'] - second['points']} points behind <b>Bo</b>")

    await deal(server, host, code, 2)
    await tab.shows((await board_of(bo, code, 2))["tubes"])
    await tab.finish()
    await tab.sees("1 of 2 have finished")
    await host.ask("event_end_round", event=code, round=2)
    await expect(tab.heading).to_have_text("You won!")
    await expect(tab.page.locator(".podium bdi")).to_have_text(["Ada", "<b>Bo</b>"])
    await expect(tab.page.locator(".ranks .mine .who")).to_have_text("Adayou")

    again = (await host.ask("event_again", event=code))["event"]
    await expect(tab.heading).to_have_text("You’re in, Ada")
    assert tab.path == f"/e/{again}"
    await tab.page.go_back()
    await expect(tab.heading).to_have_text("You won!")
    await expect(tab.link("Go to the rerun")).to_be_visible()
    await tab.open("/stats")
    await expect(tab.page.locator(".history strong")).to_have_text(["Event · Easy"] * 2)


async def test_the_door_says_when_it_is_locked_or_i_am_removed_or_it_is_off(server, visit, guest):
    host, ada = await guest(server), await guest(server, name="Ada")
    code = await make_event(host)
    tab = await visit(server, "/race", player=ada)
    await tab.page.get_by_label("Race code").fill(f"{code[:3]} {code[3:]}".lower())
    await tab.button("Open").click()
    await expect(tab.page.get_by_label("Nickname")).to_have_value("")
    await host.ask("event_lock", event=code)
    await tab.sees("The host has locked this event")
    await expect(tab.button("Join")).to_be_hidden()
    await host.ask("event_lock", event=code, locked=False)
    await tab.button("Join").click()
    await tab.button("Leave").click()
    await tab.sees("0 players")
    await tab.page.get_by_label("Nickname").fill("Fox")
    await tab.button("Join").click()
    await tab.sees("You’re in, Fox")
    await host.ask("event_remove", event=code, player=await entrant_id(host, code, "Fox"))
    await expect(tab.heading).to_have_text("The host has removed you")
    await host.ask("event_end", event=code)
    await expect(tab.heading).to_have_text("This event is off")

    race = (await host.ask("race_create", size="easy"))["race"]
    await tab.open("/e")
    await tab.page.get_by_label("Event code").fill(race)
    await tab.button("Open").click()
    await tab.sees("invites you to a race")


@pytest.mark.slow
async def test_a_late_player_keeps_the_board_through_a_reload_and_a_lost_network(server, visit, guest, relay):
    host = await guest(server)
    code = await make_event(host, "easy", "easy", "easy")
    bo = await joined(guest, server, code, "Bo")
    await deal(server, host, code)
    game = await board_of(bo, code)
    tab = await join_by_phone(visit, relay, code, "Late")
    await tab.shows(game["tubes"])
    first, *rest = best_line(game)
    await tab.pour(first)
    await tab.settled()
    await tab.page.reload()
    await tab.figures(Moves=1)
    await tab.loses(relay)
    await tab.pour(*rest)
    await tab.regains(relay)
    await tab.sees("1st in this round so far")

    # From another view, and on a new connection, the next round still calls.
    await host.ask("event_end_round", event=code, round=1)
    await tab.open("/help")
    await tab.loses(relay)
    await tab.regains(relay)
    await expect(tab.news).to_have_text("You are in Friday fun. Go to it")
    await deal(server, host, code, 2)
    await tab.shows((await board_of(bo, code, 2))["tubes"])

    # Leaving on one device is not undone by another that reconnects.
    await tab.loses(relay)
    await (await guest(server, token=await tab.token())).ask("event_leave", event=code)
    await tab.regains(relay)
    await tab.sees("You have left. Your points stay.")


@pytest.mark.slow
async def test_an_event_s_game_is_played_at_its_address_while_the_round_runs(server, visit, guest):
    host = await guest(server)
    code = await make_event(host, "easy", "easy")
    ada, _bo = await joined(guest, server, code, "Ada"), await joined(guest, server, code, "Bo")
    await deal(server, host, code)
    game = await board_of(ada, code)
    tab = await visit(server, f"/game/{game['game']}", player=ada)
    await expect(tab.heading).to_have_text("Round 1 of 2")
    assert tab.path == f"/e/{code}"
    await tab.press("h")
    await expect(tab.toast).to_have_text("There are no hints in an event.")
    await host.ask("event_end_round", event=code, round=1)
    await tab.sees("Not finished: 0 tubes sorted")
    await tab.open(f"/game/{game['game']}")
    await expect(tab.heading).to_have_text("Event")
    await tab.press("h")
    await expect(tab.advice).to_contain_text("to go")


@pytest.mark.slow
async def test_a_round_on_today_s_board_warns_first_and_starts_no_clock_in_a_hidden_tab(server, visit, guest):
    host, ada, bo = await guest(server), await guest(server), await guest(server)
    code = await make_event(host, "daily")
    daily = await ada.ask("play")
    await ada.pour(daily, best_line(daily)[0])
    begun = await visit(server, f"/e/{code}", player=ada)
    await begun.sees("Round 1 is the daily board, so its result also appears under your own name.")
    await begun.button("Join").click()
    await begun.answer("takes back your 1 move", "Join anyway")
    await begun.sees("You’re in")

    fresh = await join_by_phone(visit, server, code, "Bo", player=bo)
    await fresh.open("/")
    await fresh.button("Play").click()
    await fresh.answer("Play before your event?", "Cancel")
    await fresh.set_hidden(True)
    await host.ask("event_start", event=code)
    await expect(fresh.heading).to_have_text("Round 1 of 1")
    server.advance(3000)
    await begun.shows(daily["tubes"])
    assert (await bo.ask("today"))["game"] is None
    await expect(fresh.page).to_have_title("▶ Your round is on · Prism Sort")
    await fresh.set_hidden(False)
    await expect(fresh.page).to_have_title("Round 1 of 1 · Prism Sort")
    await fresh.shows(daily["tubes"])

    await begun.finish()
    await eventually(lambda: sum_lines(begun))
    assert (await sum_lines(begun))[0] == ("Sorted, on a board that you had seen", "+200")


async def test_a_nickname_can_be_changed_until_a_host_locks_the_event_or_sets_it(server, visit, guest):
    host = await guest(server)
    code = await make_event(host)
    tab = await join_by_phone(visit, server, code, "Zoé Lee")

    async def change_to(typed):
        await tab.button("Change nickname").click()
        await tab.dialog.get_by_label("Nickname").fill(typed)
        await tab.button("Save").click()

    await change_to("Zoe\u0301  Lee")
    await expect(tab.dialog).to_have_count(0)

    await change_to("Zed")
    await tab.sees("You’re in, Zed")

    await tab.button("Change nickname").click()
    await host.ask("event_lock", event=code)
    await expect(tab.dialog).to_have_count(0)
    await expect(tab.button("Change nickname")).to_have_count(0)
    await host.ask("event_lock", event=code, locked=False)
    await expect(tab.button("Change nickname")).to_be_visible()

    await host.ask("event_rename", event=code, player=await entrant_id(host, code, "Zed"), nickname="Sam")
    await tab.sees("You’re in, Sam")
    await expect(tab.button("Change nickname")).to_have_count(0)
