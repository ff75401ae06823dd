"""Levels in the page: the way in, the way on, and playing them with no network."""

import json

import pytest
from playwright.async_api import expect

from prism_server.levels.level_list import deal_of
from tests.support.levels import dead_stop_line, perfect, sort_levels, with_undo
from tests.support.wire import eventually
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

SENSES = """() => {
    window.felt = { tones: 0, buzzes: 0 };
    navigator.vibrate = () => felt.buzzes++;
    window.OscillatorNode = class extends OscillatorNode { start(at) { felt.tones++; super.start(at); } };
}"""


async def is_on(tab, level):
    await expect(tab.heading).to_have_text(f"Level {level}")
    await tab.shows(deal_of(level).tubes)


async def has_stars(tab, stars, verdict):
    await expect(tab.result.locator(".stars")).to_have_accessible_name(f"{stars} of 3 stars")
    await expect(tab.result.locator("h2")).to_have_text(verdict)


async def open_review(tab, level):
    """Once the win has been handed in, which takes a moment that no person would notice."""
    await tab.link("Review").click()
    await tab.sees(f"Level {level} · ")
    await eventually(lambda: tab.page.evaluate("!Object.keys(localStorage).some(key => key.includes('level-win'))"))


async def server_has(player, digits):
    async def is_so():
        # Asking this often can pass the rate limit.
        reply = await player.request("levels")
        return reply.get("code") != "rate_limited" and reply["stars"].rstrip("0") == digits

    await eventually(is_so, 60)


async def test_the_daily_leads_to_the_next_level_and_each_level_to_the_one_after(server, visit, guest):
    await sort_levels(ada := await guest(server), [1, 2])
    tab = await visit(server, player=ada, before=f"({SENSES})()", **PHONE)
    await tab.play_daily()
    await expect(tab.page.locator("[data-figure] dt")).to_have_text(["Moves", "Par", "Fewest"])
    await tab.finish()
    await has_stars(tab, 3, "Perfect")
    felt = await tab.page.evaluate("felt")
    assert (felt["tones"] > 0, felt["buzzes"]) == (True, 4)
    await expect(tab.result.locator(".button").nth(1)).to_have_text("Level 3")
    await tab.link("Level 3").click()
    await is_on(tab, 3)
    await expect(tab.page.locator(".play-area > header")).to_have_text("Level 3All levels")

    await tab.pour(perfect(3)[0])
    await tab.press("z")
    await tab.sees("Reset at any time to try for three stars.")
    await tab.finish()
    await has_stars(tab, 2, "On par")
    await expect(tab.result).to_contain_text("1 taken back")
    await tab.button("Play again").click()
    await is_on(tab, 3)
    # With every move undone, a reset still clears the count.
    await tab.pour(perfect(3)[0])
    await tab.press("z", "r")
    await tab.finish()
    await has_stars(tab, 3, "PerfectNew best!")
    assert await tab.overflow() == [0, 0]

    await open_review(tab, 3)
    await tab.page.go_back()
    await has_stars(tab, 3, "PerfectNew best!")
    await tab.press("Enter")
    await is_on(tab, 4)
    await server_has(ada, "333")


@pytest.mark.slow
async def test_a_chapter_s_end_is_an_occasion_and_its_stars_show_everywhere(server, visit, guest):
    await sort_levels(ada := await guest(server), range(1, 20))
    tab = await visit(server, "/practice", player=ada, **PHONE)
    await expect(tab.page.locator("main .button").first).to_have_text("Continue · Level 20")
    await tab.link("Continue · Level 20").click()
    await is_on(tab, 20)
    await tab.finish()
    await expect(tab.result).to_contain_text("Chapter 1 complete!60 of 60 starsKeep your stars safe")
    await tab.link("All levels").click()
    await tab.sees("20 of 1,000 sorted · 60 stars")
    await tab.link("Level 7 · 3 of 3 stars").click()
    await is_on(tab, 7)
    await tab.finish()
    await expect(tab.result.locator("h2, .occasion")).to_have_text(["Perfect"])
    await tab.button("Next: level 21").click()
    await is_on(tab, 21)
    for path in ("/stats", f"/player/{ada.player['id']}"):
        await tab.open(path)
        await expect(tab.page.locator(".totals .tiles > div").first).to_have_text("Level21")
        await tab.tile("Stars", "60")
    for path in ("/level/0", "/level/1001", "/level/1e2"):
        await tab.open(path)
        await tab.sees("The levels go from 1 to 1,000.")


async def test_a_setting_hides_the_clock_in_practice(practise):
    tab, _, game = await practise({"size": "easy"})
    clock = tab.page.locator(".play-area > header > :last-child")
    await expect(clock).to_contain_text("0:")
    await tab.open("/settings")
    await tab.page.get_by_role("group", name="Clock in practice").get_by_label("Off").check()
    await tab.open(f"/game/{game['game']}")
    await expect(clock).to_be_empty()


@pytest.mark.slow
async def test_levels_are_begun_sorted_and_carried_on_with_no_network_across_closed_tabs(
    server, relay, installed, visit, guest
):
    ada = await guest(server)
    first = await installed(relay, player=ada)
    await first.loses(relay)
    await first.link("Play").click()
    await first.link("Begin · Level 1").click()
    await is_on(first, 1)
    await first.finish()
    await has_stars(first, 3, "Perfect")
    await first.press("Enter")
    await is_on(first, 2)
    await first.pour(*perfect(2)[:2])
    await first.figures(Moves=2, Fewest="?")
    await first.press("h")
    await first.sees("A hint needs the network")
    board = await first.board()

    tab = await visit(relay, "/levels", beside=first)
    await first.page.close()
    await tab.link("Continue · Level 2").click()
    await tab.shows(board)
    # Meanwhile another device has begun that level.
    await ada.act("hint", await ada.ask("play", level=2))
    await tab.regains(relay)
    await tab.figures(Moves=2, Fewest=deal_of(2).par)
    await tab.shows(board)
    await tab.finish()
    await server_has(ada, "33")


@pytest.mark.slow
async def test_a_level_that_loses_the_network_keeps_its_stars_though_another_device_has_moved(
    server, relay, visit, guest
):
    ada, line = await guest(server), perfect(30)
    tab = await visit(relay, "/level/30", player=ada)
    await tab.pour(line[0])
    await tab.settled()
    relay.swallow("requests")
    await tab.pour(line[1])
    await tab.figures(Moves=2, Fewest="?")
    await tab.loses(relay)
    await tab.pour(*line[2:])
    await has_stars(tab, 3, "Perfect")
    await ada.finish(await ada.act("undo", await ada.ask("play", level=30)))
    await tab.regains(relay)
    await server_has(ada, "3".rjust(30, "0"))
    await expect(tab.link("Review")).to_be_visible()
    await has_stars(tab, 3, "Perfect")


@pytest.mark.slow
async def test_fifty_levels_from_two_tabs_arrive_once_each_under_the_default_limits(make_server, visit, guest):
    server = make_server().start()
    ada = await guest(server)
    await ada.ask("level_sorted", level=10, steps=perfect(10))
    await ada.ask("level_sorted", level=11, steps=with_undo(11))
    wins = {level: with_undo(level) if level == 10 else perfect(level) for level in range(1, 51)}
    stored = {
        f"prism.level-win.{ada.player['id']}.{10**12 + level}.{level}": json.dumps(
            {"level": level, "stars": 2, "steps": steps, "after": 0}
        )
        for level, steps in wins.items()
    }
    tab = await visit(server, "/help", player=ada)
    await tab.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    await tab.go("/levels")
    await visit(server, "/help", beside=tab)
    await server_has(ada, "3" * 50)
    await tab.sees("50 of 1,000 sorted · 150 stars")
    await eventually(lambda: tab.page.evaluate("!Object.keys(localStorage).some(key => key.includes('level-win'))"))
    # The waiting has used up the first connection's allowance.
    ada = await guest(server, token=ada.token)
    games = [await ada.ask("play", level=level) for level in wins]
    assert [game["level"] for game in games if game["run"]] == [10, 11]


@pytest.mark.slow
async def test_levels_sorted_before_a_browser_s_first_connection_become_its_player_s(server, visit, guest):
    no_socket = "const Real = WebSocket; window.WebSocket = class { close() {} }; window.mend = () => WebSocket = Real"
    tab = await visit(server, "/level/1", before=no_socket, test_clock=True)
    await tab.finish()
    await tab.press("Enter")
    await is_on(tab, 2)
    await tab.pour(perfect(2)[0])
    await tab.page.evaluate("void mend()")
    await tab.page.clock.fast_forward(9000)
    await tab.figures(Moves=1, Fewest=deal_of(2).par)
    await server_has(await guest(server, token=await tab.token()), "3")


@pytest.mark.slow
async def test_a_try_that_follows_an_offline_win_goes_on_and_any_visit_learns_of_other_devices(
    server, relay, installed, guest
):
    await sort_levels(ada := await guest(server), [1, 2])
    tab = await installed(relay, player=ada)
    await tab.loses(relay)
    await tab.link("Play").click()
    await expect(tab.link("Continue · Level 3")).to_be_visible()
    await tab.regains(relay)
    await tab.sees("Free boards")
    await tab.link("Continue · Level 3").click()
    await is_on(tab, 3)
    await tab.pour(perfect(3)[0])
    await tab.figures(Moves=1, Fewest=deal_of(3).par)
    await tab.loses(relay)
    for _ in range(5):
        await tab.press("r")
        await tab.pour(perfect(3)[0])
    await tab.finish()
    await tab.button("Play again").click()
    await tab.pour(*perfect(3)[:2])
    await tab.regains(relay)
    await server_has(ada, "333")
    await eventually(lambda: tab.page.evaluate("!Object.keys(localStorage).some(key => /level-win|unsent/.test(key))"))
    await tab.figures(Moves=2, Fewest=deal_of(3).par)


@pytest.mark.slow
async def test_a_socket_that_never_answers_leads_to_a_level_before_it_is_given_up(server, installed, visit):
    first = await installed(server)
    # With its timers stopped, the page cannot give the socket up.
    silent = "window.WebSocket = class { close() {} }; window.setInterval = () => 0"
    tab = await visit(server, beside=first, before=silent)
    await expect(tab.link("Level 1")).to_be_visible()
    await expect(tab.trouble).to_be_empty()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_stars_land_in_turn_unless_motion_is_reduced_and_the_senses_follow_their_settings(server, visit, motion):
    watching = f"""({SENSES})(); navigator.audioSession = {{}}; window.landed = [];
        addEventListener("animationend", ({{ animationName, target }}) =>
            animationName === "land" && landed.push([...target.parentNode.children].indexOf(target)))"""
    tab = await visit(server, "/settings", before=watching, reduced_motion=motion, **PHONE)
    await tab.page.get_by_role("group", name="Vibration").get_by_label("Off").check()
    await tab.open("/level/1")
    await tab.finish()
    await has_stars(tab, 3, "Perfect")
    await tab.at_rest()
    await tab.page.wait_for_function(f"() => landed.join() === '{'' if motion == 'reduce' else '0,1,2'}'")
    # An ambient session is the kind that the silent switch mutes.
    assert await tab.page.evaluate("[felt.buzzes, navigator.audioSession.type]") == [0, "ambient"]


async def test_play_begins_with_the_levels_and_you_has_the_calendar_above_the_mistakes(server, visit, guest):
    await sort_levels(ada := await guest(server), [1])
    tab = await visit(server, "/practice", player=ada)
    titles = tab.page.locator("main h2")
    await expect(titles).to_contain_text(["Chapter 1", "Rush", "Free boards", "Drills", "Your own board"])
    await tab.open("/stats")
    await expect(titles).to_contain_text(["Calendar", "Mistakes per game"])


async def test_an_offline_try_too_long_for_a_frame_arrives_with_its_stars_and_erasure_clears_the_browser(
    server, visit, guest
):
    ada, (src, dst) = await guest(server), perfect(4)[0]
    actions = [{"t": "pour", "src": src, "dst": dst}, {"t": "undo"}] * 400
    actions += [{"t": "pour", "src": src, "dst": dst} for src, dst in perfect(4)[:-1]]
    kept = {
        "prism.token": ada.token,
        "prism.player": ada.player["id"],
        f"prism.level-try.{ada.player['id']}.4": json.dumps([each | {"seq": n} for n, each in enumerate(actions, 1)]),
    }
    offline = f"""if (!localStorage.length) {{
        Object.assign(localStorage, {json.dumps(kept)});
        window.WebSocket = class {{ close() {{}} }};
    }}"""
    tab = await visit(server, "/level/4", before=offline)
    await tab.finish()
    await expect(tab.result).to_contain_text("400 taken back")
    await tab.go("/levels")
    await server_has(ada, "0002")
    stored = f"Object.keys(localStorage).filter(key => /level-.*{ada.player['id']}/.test(key))"
    await eventually(lambda: tab.page.evaluate(f"{stored}.every(key => key.includes('level-stars'))"))
    assert len(await tab.page.evaluate(stored)) == 1
    await ada.ask("delete_me")
    await eventually(lambda: tab.page.evaluate(f"!{stored}.length"))


async def test_a_dead_stop_is_told_on_a_level_with_no_network(server, visit):
    level, line = dead_stop_line(20)
    tab = await visit(server, f"/level/{level}", before="window.WebSocket = class { close() {} }")
    await tab.pour(*line)
    await tab.figures(Moves=len(line), Fewest="–")
    await tab.sees("Dead end: no pour is possible.")


async def test_back_from_its_review_a_level_shows_its_result_without_waiting_for_the_server(
    server, relay, visit, guest
):
    tab = await visit(relay, "/level/1", player=await guest(server))
    await is_on(tab, 1)
    await tab.finish()
    await open_review(tab, 1)
    relay.swallow("replies")
    await tab.page.go_back()
    await expect(tab.heading).to_have_text("Level 1")
    assert await tab.result.count() == 1
