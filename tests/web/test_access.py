"""Every view for everyone: axe-core, small screens, and colour that is never the only sign."""

import pytest
from playwright.async_api import expect

from tests.support.friends import befriend
from tests.support.mistakes import pours_to
from tests.support.play import THINKING_MS, costly_pour, count_down
from tests.support.processes import ROOT
from tests.support.programs import missing
from tests.support.rush import begin_rush, mistake, sort_boards
from tests.support.wire import best_line
from tests.web.tab import DESKTOP, LANDSCAPE, PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

AXE = ROOT / "node_modules/axe-core/axe.min.js"
AUDIT = """async () => (await axe.run({ resultTypes: ["violations"], preload: false })).violations
    .map(({ id, nodes }) => [id, nodes.map(node => node.html + node.failureSummary)])"""


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"])
@pytest.mark.slow
async def test_axe_finds_no_violation_in_any_view(server, visit, guest, device, scheme):
    if not AXE.exists():
        missing("axe-core is not installed; run: npm ci")
    ada, bo = await guest(server, name="Ada"), await guest(server, name="W" * 24)
    daily = await bo.ask("play")
    server.advance(THINKING_MS)
    await bo.finish(await bo.pour(daily, *costly_pour(daily)))
    live = await bo.ask("play", size="hard")
    live = await bo.pour(live, best_line(live)[0])
    group = (await ada.ask("group_create", name="Office"))["group"]
    cy = await guest(server, name="Cy")
    for member in (bo, cy):
        await member.ask("group_join", group=group)
    await ada.ask("group_remove", group=group, player=cy.player["id"])
    others_group = (await bo.ask("group_create", name="W" * 24))["group"]
    await server.admin("moderator", ada.player["id"])
    await cy.ask("report", game=daily["game"], note="W" * 200)
    await befriend(ada, bo)
    await cy.ask("friend_add", player=ada.player["id"])
    tab = await visit(server, player=ada, before=AXE.read_text(), color_scheme=scheme, **device)

    async def audit(text, path=None):
        if path:
            await tab.open(path)
        await expect(tab.page.locator("main:not([inert]), dialog").last).to_contain_text(text)
        assert await tab.page.evaluate(AUDIT) == [], tab.path
        assert (await tab.overflow())[0] == 0, tab.path

    await audit("Today’s board")
    await audit("The balls are hidden", f"/watch/{daily['game']}")
    await audit("Play", "/")
    await tab.play_daily()
    await tab.press("h")
    await audit("Take a hint?")
    await tab.button("Take the hint").click()
    await audit("to go")
    server.advance(THINKING_MS)
    await tab.finish()
    await audit("2 of 2")
    # After that wait, TV would pass over Bo's board as idle.
    await bo.pour(live, best_line(live)[0])
    for path, text in {
        f"/review/{daily['game']}": "Fewest by move",
        "/practice": "Past dailies",
        "/levels": "Chapter 50",
        "/level/1000": "All levels",
        "/learn": "Sort the colours",
        "/board": "Tap colours",
        "/solution?board=AAAB/BBBA/-/-": "Pour 1 of 3",
        "/race": "Quick match",
        "/bot/2": "Race Zuzu",
        "/friends": "Unfriend",
        f"/friend/{cy.player['id']}": "wants to be friends",
        "/match": "Finding a rival",
        f"/challenge/{daily['game']}": "challenges you",
        "/watch": "Hard",
        f"/watch/{live['game']}": "tubes sorted",
        "/tv": "tubes sorted",
        f"/player/{bo.player['id']}": "tubes sorted",
        "/leaderboard": "2 players",
        f"/leaderboard?group={group}": "2 members",
        f"/group/{others_group}": "invited",
        f"/group/{group}": "Today: 2 of 2",
        f"/group/{group}?manage": "Removed",
        "/stats": "Personal bests",
        "/settings": "Your data",
        "/signin": "Recovery key",
        "/keep": "recovery key",
        "/held": "No result",
        "/moderate": "Reported by",
        f"/moderate/{bo.player['id']}": "Daily of",
        "/moderate/log": "appointed",
        "/help": "Strategy",
    }.items():
        await audit(text, path)
    await audit("Level 1", "/level/1")
    await tab.finish()
    await audit("Next: level 2")
    await audit("Find the best move", "/drills")
    await tab.pour(*pours_to({"tubes": await tab.board()}, "blocks"))
    await audit("Where the room runs out")
    await tab.open(f"/review/{daily['game']}")
    await tab.page.locator(".mistake").click()
    await audit("Try again from here")

    await audit("three minutes", "/rush")
    theirs, _ = await begin_rush(bo)
    await audit("Rush · Board 1", f"/rush/{theirs['rush']}")
    rush, _ = await begin_rush(ada)
    await mistake(ada, await sort_boards(ada, rush, server, 1))
    await audit("Rush · Board 2", "/rush")
    await bo.ask("rush_end", rush=theirs["rush"])
    await ada.ask("rush_end", rush=rush["rush"])
    await expect(tab.button("Again")).to_be_focused()
    await audit("New best!")
    await audit("Best Rush by day", "/stats")

    code = (await bo.ask("race_create", size="easy"))["race"]
    await bo.ask("race_ready", race=code)
    await bo.ask("invite", player=ada.player["id"], race=code)
    await expect(tab.page.locator(".invited")).to_contain_text("wants to race")
    await audit("Join", "/race")
    await ada.ask("race_join", race=code)
    await audit("Lobby", f"/race/{code}")
    await tab.button("Ready").click()
    await audit("Undo")
    await tab.finish()
    await expect(tab.standings).to_contain_text("You won")
    await tab.settled()
    await bo.ask("race_resign", race=code)
    await audit("Rematch")

    code = await count_down([bo, await guest(server)], size="easy")
    await audit("The race is starting", f"/race/{code}")
    server.advance(3000)
    await audit("tubes sorted")


async def assert_fits(tab, device):
    await expect(tab.tubes).to_have_count(12)
    # A very tall font, a tall one, a wide one, and then the system's own. One that is not installed is the last.
    for font in ("Noto Nastaliq Urdu", "Noto Sans", "DejaVu Sans", ""):
        await tab.page.evaluate("font => document.body.style.fontFamily = font && `${font}, system-ui`", font)
        await tab.drawn()
        assert await tab.overflow() == [0, 0], font
    for tube in await tab.tubes.all():
        assert (await tube.bounding_box())["width"] >= 44
    for part in await tab.page.locator(".stage :is(.glass, .figures, .tools)").all():
        await expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("device", [PHONE, LANDSCAPE, DESKTOP], ids=["phone", "landscape", "desktop"])
@pytest.mark.slow
async def test_twelve_tubes_fit_without_scrolling_alone_and_against_seven_rivals(server, practise, guest, device):
    tab, ada, _ = await practise({"size": "expert"}, **device)
    await assert_fits(tab, device)

    await count_down([ada] + [await guest(server) for _ in range(7)], size="expert")
    await tab.page.wait_for_url("**/race/*")
    server.advance(3000)
    await tab.sees("Resign")
    await assert_fits(tab, device)


async def test_a_rivals_figures_are_not_cut_short_on_a_phone(server, practise, guest):
    tab, ada, _ = await practise({"size": "expert"}, **PHONE)
    await count_down([ada, await guest(server), await guest(server)], size="expert")
    await tab.page.wait_for_url("**/race/*")
    server.advance(3000)
    lines = tab.page.locator(".racing .standings small:visible")
    await expect(lines).to_contain_text(["Fewest", "Fewest"])
    assert await lines.evaluate_all("lines => lines.map(line => line.scrollWidth - line.clientWidth)") == [0, 0]


async def test_each_colour_has_a_symbol_of_its_own_and_each_tube_shows_its_key(practise):
    tab, _, _ = await practise({"size": "expert"})
    looks = await tab.page.locator(".ball").evaluate_all(
        "balls => balls.map(ball => [getComputedStyle(ball).backgroundColor, ball.innerHTML])"
    )
    assert len({colour for colour, _ in looks}) == len({symbol for _, symbol in looks}) == 10
    assert len({tuple(look) for look in looks}) == 10
    keys = await tab.tubes.evaluate_all("tubes => tubes.map(tube => getComputedStyle(tube, '::after').content)")
    assert [key.strip('"') for key in keys] == [*"123456789", "10 (0)", "11 (D)", "12 (F)"]
