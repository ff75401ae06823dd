"""Slow, dead and restarted links, two tabs, midnight, and blocked storage."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from playwright.async_api import expect

from prism_server.platform.limits import REQUESTS_PER_CONNECTION
from tests.support.wire import best_line
from tests.web.boards import SMALL

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]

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
SKIP_RECONNECTION_WAITS = """window.waits = [];
const later = setTimeout;
window.setTimeout = (act, ms) => (act.name !== "connect" ? later(act, ms) : waits.push(ms) < 10 && later(act));"""
SPEND_THE_ALLOWANCE_THEN_PLAY = """async burst => {
    const { send } = await import("/app/platform/connection.js");
    const transmit = WebSocket.prototype.send;
    window.actionsSent = 0;
    WebSocket.prototype.send = function (frame) {
        // The allowance grows back, so it is spent just ahead of each action.
        if (frame.includes("seq") && ++actionsSent <= 10)
            for (let sent = 0; sent < (actionsSent === 1 ? burst + 30 : 3); sent++) send({ t: "ping" });
        transmit.call(this, frame);
    };
    for (const key of "14z".repeat(10))
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}"""
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });"""


async def stop_the_clock(tab):
    """Reload on a clock that only the test moves, so that a slow machine cannot change the outcome."""
    await tab.page.clock.install(time="2027-01-04T11:00:00Z")
    await tab.page.clock.pause_at("2027-01-04T12:00:00Z")
    await tab.page.reload()
    await tab.board()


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
    await expect(tab.result).to_contain_text("10 moves against par 10 · 1 taken back")
    assert (await stored(player, game))["seq"] == 12


async def test_reduced_motion_moves_nothing(practise):
    tab, _, _ = await practise(SMALL, reduced_motion="reduce")
    seen = await tab.page.evaluate(POUR_AND_LOOK_A_FRAME_LATER)
    assert (seen["flights"], seen["tube"]) == ([], "Tube 4: red")
    await tab.finish()
    await expect(tab.result).to_be_visible()
    assert await tab.page.evaluate("document.getAnimations().length") == 0


async def test_a_pour_made_while_the_socket_closes_waits_for_the_next_one(practise):
    keep_socket = "WebSocket = new Proxy(WebSocket, { construct: (Real, args) => (window.link = new Real(...args)) })"
    tab, player, _ = await practise(SMALL, before=keep_socket)
    await tab.board()
    await tab.page.evaluate(f"() => (link.close(), ({POUR_AND_LOOK_A_FRAME_LATER})())")
    assert (await player.push("game", seq=1))["moves"] == 1
    await tab.settled()


async def test_a_dead_link_is_noticed_within_ten_seconds_and_nothing_is_lost_or_doubled(practise, relay):
    tab, player, game = await practise(SMALL, relay)
    await stop_the_clock(tab)
    # The worst case: the link dies just after a ping is answered.
    await tab.page.clock.run_for(500)
    await tab.page.evaluate("async () => (await import('/app/platform/connection.js')).ask('today')")
    relay.swallow("replies")
    await tab.pour((0, 3), (1, 3))
    await tab.press("z")
    await player.push("game", seq=3)
    relay.swallow("requests", "replies")
    await tab.pour((2, 4))
    await tab.page.clock.run_for(10_000)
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
    await stop_the_clock(tab)
    relay.swallow("requests", "replies")
    await tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await tab.page.clock.run_for(3_000)
    await expect(tab.trouble).to_contain_text("Offline")


async def test_reconnection_backs_off_with_jitter(server, visit):
    tab = await visit(server, before=SKIP_RECONNECTION_WAITS)
    server.kill()
    await tab.page.wait_for_function("() => waits.length === 10")
    waits = await tab.page.evaluate("waits")
    assert waits[0] < waits[2] < waits[4]
    assert all(4000 <= wait <= 8000 for wait in waits[5:])
    assert len(set(waits[5:])) == 5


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
    tab = await visit(server, f"/game/{game['game']}", player=ada)
    await tab.page.evaluate(SPEND_THE_ALLOWANCE_THEN_PLAY, REQUESTS_PER_CONNECTION.burst)
    await tab.settled()
    game = await stored(ada, game)
    assert (game["seq"], game["pours"], game["moves"]) == (20, 10, 0)
    assert await tab.page.evaluate("actionsSent") > 20


async def test_pours_wait_out_a_busy_server(server, practise):
    tab, player, game = await practise(SMALL)
    with closing(sqlite3.connect(server.db, timeout=20)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        await tab.pour((0, 3), (1, 3))
        await expect(tab.advice).to_contain_text("The server is behind")
        await tab.pour((2, 4))
    await tab.settled()
    game = await stored(player, game)
    assert (game["seq"], game["tubes"]) == (3, "ABC/BBC/CAB/AA/C")


async def test_a_lobby_whose_reply_was_lost_is_not_opened_twice(server, visit, guest, relay):
    ada = await guest(server)
    tab = await visit(relay, "/race", player=ada)
    await tab.page.evaluate("import('/app/platform/connection.js').then(({ ask }) => ask('today'))")
    relay.swallow("replies")
    await tab.button("Make an invite link").click()
    code = (await ada.push("race", state="lobby"))["race"]
    relay.mend()
    await expect(tab.toast).to_contain_text("It may have worked")
    await tab.link("You have a seat in a race. Go to it").click()
    await tab.sees(f"Race {code}")
    assert {race["race"] for race in ada.pushes("race")} == {code}


@pytest.mark.own_server
async def test_a_pour_on_which_the_server_fails_is_explained_and_not_sent_again(server, practise):
    tab, _, _ = await practise(SMALL)
    with closing(sqlite3.connect(server.db, timeout=20)) as db:
        db.execute("CREATE TRIGGER broken BEFORE INSERT ON actions BEGIN SELECT * FROM a_bug; END")
    await tab.pour((0, 3))
    await expect(tab.advice).to_contain_text("This is a bug")
    await tab.shows(SMALL["deal"])
    await tab.settled()
    assert server.output.count("a Pour request failed") == 1


async def test_a_bad_address_is_explained_in_plain_words(server, visit):
    tab = await visit(server, "/leaderboard?offset=-5")
    await tab.sees("The value given for “offset” is not valid.")


async def test_two_tabs_agree(server, visit):
    first = await visit(server)
    second = await visit(server, beside=first)
    deal = await first.play_daily()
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
    await expect(tab.advice).to_have_text("This game moved on somewhere else. Your last pours were not saved.")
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
    await expect(tab.trouble).to_be_empty()
    await tab.settled()
    await tab.link("Play").click()
    await tab.page.reload()
    await tab.link("Prism Sort: today’s board").click()
    await tab.figures(Moves=1)
    await tab.finish()
    await tab.tile("Streak", "1")


async def test_a_player_that_the_server_lacks_for_a_while_is_not_lost(server, visit, guest):
    tab = await visit(server, "/stats", player=await guest(server, name="Ada"))
    real = server.db
    server.kill()
    server.db = real.with_name("wrong.db")
    await asyncio.to_thread(server.start)
    await expect(tab.dialog).to_contain_text("The server no longer knows your player")
    await tab.button("OK").click()
    await expect(tab.heading).not_to_have_text("Ada")
    server.kill()
    server.db = real
    await asyncio.to_thread(server.start)
    await expect(tab.heading).to_have_text("Ada")


@pytest.mark.slow
async def test_a_view_that_loses_the_network_before_another_feature_s_part_opens_once_it_is_back(relay, visit):
    async def cut_off(route):
        relay.cut()
        await route.abort()

    tab = await visit(relay, "/settings")
    await tab.page.route("**/rush/help.js", cut_off, times=1)
    await tab.link("How to play").click()
    await expect(tab.heading).to_have_text("You are offline")
    relay.mend()
    await tab.sees("three minutes of fresh boards")
