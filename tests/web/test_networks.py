"""Slow, dead and restarted links, two tabs, midnight, and blocked storage."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.wire import best_line
from tests.web.boards import SMALL

pytestmark = pytest.mark.asyncio(loop_scope="session")

POUR_AND_LOOK_A_FRAME_LATER = """async () => {
    const ball = document.querySelector(".tube .ball:last-child");
    const start = ball.getBoundingClientRect();
    for (const key of "14") document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const first = ball.getBoundingClientRect();
    await new Promise(requestAnimationFrame);
    return {
        jump: Math.round(Math.hypot(first.x - start.x, first.y - start.y)),
        flights: ball.getAnimations().map(motion => [motion.playState, motion.effect.getTiming().delay]),
        tube: ball.closest(".tube").ariaLabel,
    };
}"""
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });"""


async def stored(player, game):
    return await player.ask("resume", game=game["game"])


async def test_on_a_slow_link_a_pour_moves_in_the_next_frame_and_no_input_is_lost(practise, relay):
    tab, player, game = await practise(SMALL, relay, reduced_motion="no-preference")
    await tab.at_rest()
    relay.delay_s = 0.2
    seen = await tab.page.evaluate(POUR_AND_LOOK_A_FRAME_LATER)
    assert seen == {"jump": 0, "flights": [["running", 0]], "tube": "Tube 4: red"}
    await tab.press("z")
    await tab.finish()
    await expect(tab.result).to_contain_text("10 moves against par 10 · 11 pours")
    assert (await stored(player, game))["seq"] == 12


async def test_reduced_motion_moves_nothing(practise):
    tab, _, _ = await practise(SMALL, reduced_motion="reduce")
    seen = await tab.page.evaluate(POUR_AND_LOOK_A_FRAME_LATER)
    assert (seen["flights"], seen["tube"]) == ([], "Tube 4: red")
    await tab.finish()
    await expect(tab.result).to_be_visible()
    assert await tab.page.evaluate("document.getAnimations().length") == 0


async def test_a_dead_link_is_noticed_within_ten_seconds_and_nothing_is_lost_or_doubled(practise, relay):
    tab, player, game = await practise(SMALL, relay)
    await tab.page.clock.install()
    await tab.page.reload()
    await tab.board()
    relay.swallow("replies")
    await tab.pour((0, 3), (1, 3))
    await tab.press("z")
    await player.push("game", seq=3)
    relay.swallow("requests", "replies")
    await tab.pour((2, 4))
    # The page's own clock, stopped and then stepped, so that a slow machine cannot change the outcome.
    await tab.page.clock.pause_at(await tab.page.evaluate("Date.now() / 1000") + 1)
    await tab.page.clock.run_for(9_000)
    await expect(tab.trouble).to_contain_text("Offline")

    relay.mend()
    await tab.page.clock.resume()
    await expect(tab.trouble).to_be_empty()
    await tab.settled()
    game = await stored(player, game)
    assert (game["seq"], game["moves"], game["tubes"]) == (4, 2, "ABC/BBCA/CAB/A/C")
    assert await tab.board() == game["tubes"]


async def test_waking_checks_the_link_at_once(practise, relay):
    tab, _, _ = await practise(SMALL, relay)
    await tab.page.clock.install()
    await tab.page.reload()
    await tab.board()
    await tab.page.clock.pause_at(await tab.page.evaluate("Date.now() / 1000") + 1)
    await tab.pour((0, 3))
    await tab.settled()
    relay.swallow("requests", "replies")
    await tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await tab.page.clock.run_for(3_000)
    await expect(tab.trouble).to_contain_text("Offline")


async def test_play_goes_on_through_a_server_restart(server, practise, guest):
    tab, player, game = await practise({"size": "medium"})
    line = best_line(game)
    await tab.pour(*line[:3])
    server.kill()
    await expect(tab.trouble).to_contain_text("Offline")
    await tab.pour(*line[3:-1])
    await tab.figures(Moves=len(line) - 1)
    await asyncio.to_thread(server.start)
    await expect(tab.trouble).to_be_empty()
    await tab.pour(line[-1])
    await expect(tab.result).to_be_visible()
    assert (await stored(await guest(server, token=player.token), game))["seq"] == len(line)


async def test_unanswered_pours_survive_a_reload(practise, relay):
    tab, player, game = await practise(SMALL, relay)
    relay.swallow("requests", "replies")
    await tab.pour((0, 3), (1, 3))
    await tab.page.goto("about:blank")
    relay.mend()
    await tab.go(f"/game/{game['game']}")
    await player.push("game", seq=2, tubes="ABC/BBC/CABC/AA/-")
    await tab.shows("ABC/BBC/CABC/AA/-")


async def test_actions_past_the_rate_limit_are_sent_again(make_server, visit, guest):
    server = make_server().start()
    ada = await guest(server)
    game = await ada.ask("play", **SMALL)
    tab = await visit(server, "/help", player=ada)
    frames = []
    tab.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    await tab.go(f"/game/{game['game']}")
    await tab.page.evaluate("""() => {
        for (const key of "14z".repeat(100))
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }""")
    await tab.settled()
    assert any("rate_limited" in frame for frame in frames)
    game = await stored(ada, game)
    assert (game["seq"], game["pours"], game["moves"]) == (200, 100, 0)


async def test_two_tabs_agree(server, visit):
    first = await visit(server)
    second = await visit(server, beside=first)
    deal = await first.play_daily()
    await second.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await second.shows(deal)
    line = await first.best_line()
    await first.pour(*line[:3])
    await second.figures(Moves=3)
    await second.press("z", "z")
    await first.figures(Moves=1)
    assert await first.board() == await second.board()
    await first.finish()
    await expect(second.result).to_be_visible()


async def test_a_pour_aimed_at_a_board_that_moved_on_elsewhere_is_dropped(practise, relay):
    tab, player, game = await practise(SMALL, relay)
    relay.swallow("requests", "replies")
    await tab.pour((0, 3), (1, 3))
    game = await player.pour(game, (2, 4))
    relay.mend()
    await expect(tab.advice).to_have_text("This game moved on somewhere else.")
    await tab.shows(game["tubes"])
    await tab.finish()
    await expect(tab.result).to_be_visible()


async def test_midnight_offers_the_new_board_and_keeps_the_old_game(server, visit):
    playing, waiting = await visit(server), await visit(server)
    deal = await playing.play_daily()
    server.set_time("2027-01-05T00:00:01Z")
    await waiting.sees("5 January")
    await playing.sees("A new board is ready")
    await playing.page.reload()
    await playing.shows(deal)
    await playing.finish()
    await playing.tile("Rank", "1 of 1")
    await playing.link("A new board is ready. Go to it").click()
    await playing.sees("5 January")
    assert await playing.play_daily() != deal


async def test_it_plays_where_storage_is_blocked(server, visit):
    tab = await visit(server, before=BLOCK_STORAGE)
    await tab.play_daily()
    await tab.pour((await tab.best_line())[0])
    server.kill()
    await asyncio.to_thread(server.start)
    await tab.finish()
    await tab.tile("Streak", "1")


async def test_a_player_that_the_server_lacks_for_a_while_is_not_lost(server, visit, guest):
    tab = await visit(server, "/stats", player=await guest(server, name="Ada"))
    real = server.db
    server.kill()
    server.db = real.with_name("wrong.db")
    await asyncio.to_thread(server.start)
    await expect(tab.toast).to_contain_text("You are now playing as")
    await expect(tab.heading).not_to_have_text("Ada")
    server.kill()
    server.db = real
    await asyncio.to_thread(server.start)
    await expect(tab.heading).to_have_text("Ada")
