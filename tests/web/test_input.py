"""Codes, keys and taps as people really give them."""

import pytest
from playwright.async_api import expect

from tests.support.play import play_daily
from tests.web.boards import SMALL
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

CONTROL_AT = "({ x, y }) => document.elementFromPoint(x, y).closest('a, button')?.outerHTML"
# Its answer comes after that of anything which a tap asked for.
ROUND_TRIP = "import('/app/platform/connection.js').then(({ ask }) => ask('today'))"


async def test_a_race_is_found_however_its_code_or_link_is_typed(server, visit, guest):
    code = (await (await guest(server)).ask("race_create"))["race"]
    head, tail, link = code[:2], code[2:], f"{server.url}/race/{code}"
    tab = await visit(server, "/race")
    for typed in (f"{head}-{tail}", f" {head} {tail} ".lower(), f"{link}/", f"{link}.", f"Race me ({link}), now!"):
        await tab.open("/race")
        await tab.page.get_by_label("Race code").fill(typed)
        await tab.press("Enter")
        await tab.sees(f"Race {code}")
        assert tab.path == f"/race/{code}"
    for ending in (f"{head}-{tail}", f"{head}%20{tail}", f"{code}/", f"{code}.", f"{code.lower()}%"):
        await tab.go(f"/race/{ending}")
        await tab.sees(f"Race {code}")


async def test_five_thousand_pasted_characters_are_refused_and_the_page_stays_online(server, visit, guest):
    tab = await visit(server, "/help", player=await guest(server, name="Ada"))
    await tab.page.evaluate("import('/app/platform/connection.js').then(({ ask }) => ask('account'))")
    reconnections = []
    tab.page.on("websocket", lambda socket: reconnections.append(socket))
    for path, label in {"/settings": "Name", "/leaderboard": "Group name"}.items():
        await tab.page.evaluate("document.querySelector('#toast').replaceChildren()")
        await tab.open(path)
        await tab.page.get_by_label(label, exact=True).fill("x" * 5000)
        await tab.press("Enter")
        await expect(tab.toast).to_have_text("That is too long.")
    await tab.open("/practice")
    await tab.page.get_by_label("Board, a tube a line").fill("x" * 5000)
    await tab.button("Play it").click()
    await tab.sees("far more text here than a board takes")
    await tab.open("/race")
    await tab.page.get_by_label("Race code").fill("x" * 5000)
    await tab.press("Enter")
    await tab.sees("That is too long.")
    await tab.link("Today’s board").click()
    await tab.play_daily()
    assert not reconnections


async def test_z_undoes_on_a_russian_layout_and_follows_its_letter_on_a_german_one(practise):
    tab, _, _ = await practise(SMALL)
    await tab.pour((0, 3), (1, 3))
    for moves, key, code in [(1, "я", "KeyZ"), (1, "y", "KeyZ"), (0, "z", "KeyY")]:
        await tab.page.dispatch_event("body", "keydown", {"key": key, "code": code})
        await tab.figures(Moves=moves)


async def test_each_tube_is_lifted_by_the_key_that_it_shows_on_any_layout(practise):
    tab, _, _ = await practise(
        {"deal": "AAAB/BBBA/CCCC/DDDD/EEEE/FFFF/GGGG/HHHH/IIII/JJJJ/KKKK/LLLL/MMMM/NNNN/OO/O/O/-"}
    )
    await tab.board()
    labels = await tab.tubes.evaluate_all("tubes => tubes.map(tube => getComputedStyle(tube, '::after').content)")
    letters = [label.strip('")')[-1] for label in labels[10:]]
    presses = [(tube, letter.lower(), f"Key{letter}", False) for tube, letter in enumerate(letters, 11)]
    german = [(12, "=", "Digit0", True), (11, "-", "Slash", False), (0, "ß", "Minus", False), (0, "/", "Digit7", True)]
    french = [
        (6, "-", "Digit6", False),
        (6, "6", "Digit6", True),
        (10, "à", "Digit0", False),
        (12, "=", "Equal", False),
    ]
    russian = [(11, "в", "KeyD", False)]
    for tube, key, code, shift in [*presses, *german, *french, *russian]:
        await tab.press("Escape")
        await tab.page.evaluate("document.activeElement.blur()")
        await tab.page.dispatch_event("body", "keydown", {"key": key, "code": code, "shiftKey": shift})
        picked = await tab.page.evaluate("Number(document.activeElement.dataset.number ?? 0)")
        lifted = await tab.page.locator(".tube[aria-pressed=true]:focus").count()
        assert (picked, lifted) == (tube, 0 < tube < 18), (key, code)


async def test_tapping_a_tube_that_cannot_take_the_run_lifts_that_tube(practise):
    tab, _, _ = await practise(SMALL, **PHONE)
    for tube in (0, 2, 3):
        await tab.tubes.nth(tube).tap()
    await tab.shows("ABCA/BBCA/CAB/C/-")


async def send_touch(devtools, kind, points, timestamp):
    await devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": timestamp})


async def double_tap(tab, button, appears):
    """The second tap comes once `appears` has, and the browser is told that it came a quarter of a second later."""
    box = await button.bounding_box()
    touch = {"x": box["x"] + box["width"] * 0.75, "y": box["y"] + box["height"] - 4}
    devtools = await tab.page.context.new_cdp_session(tab.page)
    now = await tab.page.evaluate("Date.now() / 1000")
    for timestamp in (now, now + 0.25):
        await send_touch(devtools, "touchStart", [touch], timestamp)
        await send_touch(devtools, "touchEnd", [], timestamp)
        await expect(appears).to_be_visible()
    return await tab.page.evaluate(CONTROL_AT, touch)


async def test_a_double_tap_does_not_press_what_the_first_tap_put_under_the_thumb(server, visit, guest):
    ada, bo = await guest(server), await guest(server, name="Bo")
    # With a streak the cover has one line of links, and Play is where Hint will be.
    await play_daily(ada, server)
    server.advance(86_400_000)
    tab = await visit(server, player=ada, **PHONE)
    assert "Hint" in await double_tap(tab, tab.button("Play"), tab.button("Hint"))
    await expect(tab.page.locator("dialog, .tube[aria-pressed=true]")).to_have_count(0)

    code = (await bo.ask("race_create", size="easy"))["race"]
    await tab.open(f"/race/{code}")
    assert "Not ready" in await double_tap(tab, tab.button("Join the race"), tab.button("Not ready"))
    await tab.page.evaluate(ROUND_TRIP)
    assert (await bo.ask("race_ready", race=code))["state"] == "countdown"


async def test_the_tap_that_wins_does_not_press_a_button_of_the_result(practise):
    tab, _, game = await practise({"deal": "AAAA/BBBB/CCCC/DDDD/EEEE/FFF/GGGG/HHHH/F/-"}, **PHONE)
    await tab.tubes.nth(8).tap()
    box = await tab.tubes.nth(5).bounding_box()
    touch = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] * 0.3}
    devtools = await tab.page.context.new_cdp_session(tab.page)
    now = await tab.page.evaluate("Date.now() / 1000")
    await send_touch(devtools, "touchStart", [touch], now)
    await expect(tab.result).to_be_visible()
    await send_touch(devtools, "touchEnd", [], now + 0.15)
    assert await tab.page.evaluate(CONTROL_AT, touch)
    await tab.page.evaluate(ROUND_TRIP)
    await expect(tab.result).to_be_visible()
    assert tab.path == f"/game/{game['game']}"
