"""A pour that the player saw is never lost: not to the network, a closed tab or a slip of the thumb."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.support.play import move_to_a_daily_with_a_dead_end, start_race
from tests.support.wire import best_line, eventually
from tests.web.boards import SMALL

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]


async def test_a_win_made_offline_outlives_its_tab_and_is_sent_from_any_view(server, visit, guest, relay):
    ada = await guest(server)
    tab = await visit(relay, player=ada)
    await tab.play_daily()
    await tab.loses(relay)
    await tab.finish()
    await expect(tab.advice).to_contain_text("Sorted, but not saved yet")
    await tab.link("How to play").click()
    await expect(tab.trouble).to_contain_text("Your win is not saved yet")
    await tab.page.close()
    assert (await ada.ask("today"))["streak"] == 0

    relay.mend()
    again = await visit(relay, "/help", beside=tab)
    await expect(again.toast).to_have_text("Your win is saved.")
    assert (await ada.ask("today"))["streak"] == 1
    assert (await ada.ask("leaderboard"))["me"]["rank"] == 1


async def test_offline_the_page_opens_and_the_daily_plays_on_past_help_and_midnight(server, installed, guest, relay):
    ada = await guest(server)
    tab = await installed(relay, player=ada)
    await tab.play_daily()
    line = await tab.best_line()
    await tab.pour(*line[:2])
    await tab.settled()
    await tab.loses(relay)
    await tab.pour(line[2])
    await tab.link("How to play").click()
    await tab.page.go_back()
    await tab.figures(Moves=3)
    await tab.pour(line[3])
    await tab.figures(Moves=4)

    await tab.link("Ranks").click()
    await expect(tab.heading).to_have_text("You are offline")
    await tab.link("Go on with your game").click()
    await tab.figures(Moves=4)
    await tab.go("/")
    await tab.figures(Moves=4)
    await tab.pour(*line[4:])
    server.set_time("2027-01-05T00:30:00Z")
    await tab.page.reload()
    await expect(tab.advice).to_contain_text("not saved yet")

    await tab.regains(relay)
    await tab.tile("Streak", "1")
    await tab.tile("Rank", "1 of 1")
    assert (await ada.ask("leaderboard", day="2027-01-04"))["me"]["moves"] == len(line)


async def test_a_win_made_offline_stands_though_another_device_moved_meanwhile(server, visit, guest, relay):
    ada = await guest(server)
    tab = await visit(relay, player=ada)
    await tab.play_daily()
    second = await visit(relay, beside=tab)
    await second.board()
    line = await tab.best_line()
    await tab.loses(relay)
    await tab.pour(*line)
    src, dst = line[0]
    await ada.pour(await ada.ask("play"), (src, 5 if dst == 4 else 4))
    await asyncio.gather(tab.regains(relay), second.regains(relay))
    await tab.tile("Streak", "1")
    won = await ada.ask("play")
    assert (won["moves"], won["pours"]) == (len(line), len(line) + 1)


async def test_a_win_made_offline_is_not_poured_again_in_a_race(server, visit, guest, relay):
    ada = await guest(server)
    code, (game, _) = await start_race([ada, await guest(server)], server, size="easy")
    tab = await visit(relay, f"/race/{code}", player=ada)
    line = await tab.best_line()
    await tab.loses(relay)
    await tab.pour(*line)
    src, dst = line[0]
    moved = await ada.pour(game, (src, 5 if dst == 4 else 4))
    await tab.regains(relay)
    await expect(tab.advice).to_contain_text("This game moved on somewhere else")
    await tab.shows(moved["tubes"])
    assert (await ada.ask("resume", game=game["game"]))["seq"] == moved["seq"]


async def test_a_device_that_was_signed_out_says_that_it_holds_unsent_pours(practise, guest, server, relay):
    tab, player, _ = await practise(SMALL, relay)
    await tab.loses(relay)
    await tab.finish()
    await (await guest(server, code=(await player.ask("device_code"))["code"])).ask("sign_out_others")
    await tab.regains(relay)
    await expect(tab.dialog).to_contain_text("Your last pours are not saved until you do")


async def test_what_is_pressed_offline_is_refused_and_does_not_happen_later(server, installed, guest, relay):
    ada, bo = await guest(server), await guest(server)
    await bo.ask("race_find")
    tab = await installed(relay, player=ada)
    await tab.open("/settings")
    await tab.loses(relay)
    await tab.page.get_by_label("Private").click()
    await expect(tab.toast).to_contain_text("You are offline")
    await expect(tab.page.get_by_label("Can be watched")).to_be_checked()
    for path in ("/day/2027-01-03", "/match", "/match?size=easy"):
        await tab.open(path)
        await tab.sees("Try again when the connection is back")
    await tab.regains(relay)
    await tab.open("/stats")
    await tab.sees("None yet.")
    assert (ada.pushes("race"), (await ada.ask("account"))["private"]) == ([], False)


async def test_a_discarded_tab_loses_nothing(practise, visit, relay):
    tab, player, game = await practise(SMALL, relay)
    relay.swallow("requests", "replies")
    await tab.pour((0, 3), (1, 3))
    # A browser that needs memory ends a tab with no event, and keeps nothing of its session.
    await tab.page.close(run_before_unload=False)
    relay.mend()
    again = await visit(relay, f"/game/{game['game']}", beside=tab)
    await again.shows("ABC/BBC/CABC/AA/-")
    await player.push("game", seq=2)


async def test_two_offline_tabs_share_one_queue(practise, visit, relay):
    first, player, game = await practise(SMALL, relay)
    second = await visit(relay, first.path, beside=first)
    await second.board()
    await first.loses(relay)
    await first.pour((0, 3))
    await second.figures(Moves=1)
    await second.pour((1, 3))
    await first.figures(Moves=2)
    for tab in (first, second):
        await tab.regains(relay)
        await tab.settled()
    assert (await player.ask("resume", game=game["game"]))["tubes"] == "ABC/BBC/CABC/AA/-" == await first.board()


@asynccontextmanager
async def another_tab(tab):
    """Stands for a tab that has had an action's answer, and has yet to store the state that follows."""

    async def forget(game, seq):
        await tab.page.evaluate("addEventListener('storage', () => { window.hasHeard = true; })")
        await other.evaluate("key => localStorage.removeItem(key)", f"prism.unsent.{game['game']}.{seq}")
        await eventually(lambda: tab.page.evaluate("window.hasHeard"))

    async with await tab.page.context.new_page() as other:
        await other.goto(f"{tab.origin}/healthz")
        yield forget


async def test_a_pour_that_another_tab_delivered_stays_on_the_board_until_its_state_comes(practise, relay):
    tab, player, game = await practise(SMALL, relay)
    await tab.board()
    async with another_tab(tab) as forget:
        await tab.loses(relay)
        await tab.pour((0, 3), (1, 3))
        await player.pour(game, (0, 3))
        await forget(game, seq=1)
    assert await tab.board() == "ABC/BBC/CABC/AA/-"
    await tab.pour((2, 4))
    await tab.regains(relay)
    await tab.settled()
    assert (await player.ask("resume", game=game["game"]))["tubes"] == "ABC/BBC/CAB/AA/C" == await tab.board()


async def test_a_pour_that_another_tab_saw_refused_leaves_the_board_and_is_not_sent_again(practise, relay):
    tab, player, game = await practise(SMALL, relay)
    await tab.board()
    async with another_tab(tab) as forget:
        await tab.loses(relay)
        await tab.pour((0, 3))
        await forget(game, seq=1)
    await tab.regains(relay)
    await tab.shows(SMALL["deal"])
    assert (await player.ask("resume", game=game["game"]))["seq"] == 0


async def test_reset_asks_first_and_playing_again_keeps_the_rank_in_sight(server, visit):
    tab = await visit(server)
    deal = await tab.play_daily()
    line = await tab.best_line()
    await tab.pour(*line[:3])
    await tab.press("r")
    await tab.answer("takes back 3 moves", "Cancel")
    await tab.figures(Moves=3)
    await tab.button("Reset").click()
    await tab.answer("Start over?", "Start over")
    await tab.shows(deal)

    await tab.finish()
    await tab.button("Play again").click()
    for _ in range(2):
        await tab.shows(deal)
        await expect(tab.advice).to_contain_text("Your first finish stands · rank 1 of 1 · streak 1")
        await expect(tab.button("Share")).to_be_visible()
        await tab.page.reload()


async def test_a_hint_is_free_at_a_dead_end_refused_offline_and_kept_over_a_reload(server, visit, guest, relay):
    fatal = await move_to_a_daily_with_a_dead_end(server, await guest(server))
    ada = await guest(server)
    game = await ada.pour(await ada.ask("play"), *fatal)
    tab = await visit(relay, player=ada)
    await tab.button("Hint").click()
    await expect(tab.advice).to_contain_text("Your free hint: go back.")
    await tab.press("b")
    await tab.figures(Moves=game["moves"] - game["undos"])
    await tab.settled()

    await tab.loses(relay)
    await tab.press("h")
    await expect(tab.advice).to_contain_text("A hint needs the network")
    await tab.regains(relay)
    assert (await ada.ask("play"))["hints"] == 0

    await tab.press("h")
    await tab.answer("Take a hint?", "Take the hint")
    await expect(tab.advice).to_contain_text(f"{len(best_line(await ada.ask('play')))} moves to go")
    hint = await tab.advice.inner_text()
    await tab.page.reload()
    await expect(tab.advice).to_have_text(hint)
    await expect(tab.page.locator("[data-good=from]")).to_have_count(1)
