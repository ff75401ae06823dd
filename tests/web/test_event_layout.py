"""Each screen of an event with the longest names: nothing spills, and axe-core finds nothing."""

import re

import pytest
from playwright.async_api import expect

from tests.support.programs import missing
from tests.web.events import board_of, deal, joined, make_event
from tests.web.screens import LONG_NAMES
from tests.web.tab import DESKTOP, PHONE
from tests.web.test_access import AUDIT, AXE
from tests.web.test_event_screen import MISPLACED

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.slow]

SMALLEST = PHONE | {"viewport": {"width": 320, "height": 568}}


@pytest.mark.parametrize(("device", "scheme"), [(SMALLEST, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"])
async def test_every_screen_of_an_event_fits_and_passes_axe(server, visit, guest, device, scheme):
    if not AXE.exists():
        missing("axe-core is not installed; run: npm ci")
    host = await guest(server)
    code = await make_event(host, "expert", "easy", name=LONG_NAMES[0], starts_at=host.welcome["now"] + 600_000)
    rival, _ = [await joined(guest, server, code, name) for name in LONG_NAMES[1:3]]
    tab = await visit(server, player=host, before=AXE.read_text(), color_scheme=scheme, **device)

    async def audit(text, path=None):
        if path:
            await tab.open(path)
        await tab.sees(text)
        assert await tab.page.evaluate(AUDIT) == [], text
        assert (await tab.overflow())[0] == 0, text
        assert await tab.cut_off() == [], text

    await expect(tab.news).to_contain_text("starts in")
    assert (await tab.news.bounding_box())["height"] == 32
    await audit("Coming", "/e")
    await tab.open("/host")
    await tab.page.get_by_label("Custom").check()
    await tab.page.get_by_label("At a set time").check()
    await audit("Seconds per round")
    await audit("Nickname", f"/e/{code}")
    await tab.page.keyboard.type(f"{LONG_NAMES[3]}\n")
    await audit("You’re in")
    await deal(server, host, code)
    await audit("Undo")
    assert await tab.overflow() == [0, 0]
    await rival.finish(await board_of(rival, code))
    await host.ask("event_end_round", event=code, round=1)
    await audit("Tied on points")
    await audit("Rename", f"/e/{code}/host")
    await host.ask("event_end", event=code)
    await audit("You came", f"/e/{code}")


# The most lines that any name takes.
NAME_LINES = """() => Math.max(0, ...[...document.querySelectorAll("bdi")].map((name) => {
    const { lineHeight, fontSize } = getComputedStyle(name);
    return Math.round(name.getBoundingClientRect().height / (parseFloat(lineHeight) || parseFloat(fontSize) * 1.2));
}))"""


@pytest.mark.parametrize(("letter", "text_px"), [("\ufdfd", 16), ("W", 32)], ids=["widest letter", "text at 200%"])
async def test_no_name_and_no_size_of_text_breaks_an_events_screens(server, visit, guest, letter, text_px):
    host, names = await guest(server), [letter * 23 + last for last in "ABC"]
    starts_at = host.welcome["now"] + 600_000
    code = await make_event(host, "easy", "easy", name=letter * 40, starts_at=starts_at, repeat="weekly")
    rivals = [await joined(guest, server, code, name) for name in names[1:]]
    tab, wall = await visit(server, player=host, **PHONE), await visit(server, f"/e/{code}/screen")
    devtools = await tab.page.context.new_cdp_session(tab.page)
    await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_px}})

    async def check(text, path=None):
        if path:
            await tab.open(path)
        await tab.sees(text)
        assert await tab.page.evaluate(f"matchMedia('(width: {360 / text_px}rem)').matches")
        assert ((await tab.overflow())[0], await tab.cut_off()) == (0, []), text
        assert await tab.page.evaluate(NAME_LINES) <= 3, text
        assert await wall.page.evaluate(MISPLACED) == [], text

    await check("Coming", "/e")
    await tab.open("/host")
    await tab.page.get_by_label("Custom").check()
    await tab.page.get_by_label("At a set time").check()
    await check("Seconds per round")
    await check("Nickname", f"/e/{code}")
    await tab.page.get_by_label("Nickname").fill(names[0])
    await tab.press("Enter")
    await check("You’re in")
    await check("Skip this one", f"/e/{code}/host")
    await tab.button(re.compile(f"^Remove .?{names[1]}")).click()
    await check("Hosting")
    await tab.answer("Remove this player?", "Cancel")
    await tab.open(f"/e/{code}")
    await deal(server, host, code)
    await check("Undo")
    for rival in rivals:
        await rival.finish(await board_of(rival, code))
    await tab.finish()
    await check("Round 2 in")
    await host.ask("event_end", event=code)
    await expect(wall.page.locator(".wall-crowned")).to_be_visible()
    await check("Standings")

    await wall.page.emulate_media(forced_colors="active")
    await wall.button("Standings").click()
    await expect(wall.button("Standings")).to_have_css("border-top-width", "2px")
    await expect(wall.button("Podium")).to_have_css("border-top-width", "0px")
