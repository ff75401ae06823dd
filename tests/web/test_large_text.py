"""The page on a phone whose browser is set to large text, up to twice the usual size."""

import pytest
from playwright.async_api import expect

from tests.support.mistakes import EVERY_MISTAKE, pours_to
from tests.support.play import count_down
from tests.web.screens import LONG_NAMES, set_text_size
from tests.web.tab import COLOUR_NAMES, LANDSCAPE, PHONE
from tests.web.test_catalogues import LANGUAGES
from tests.web.test_language_layout import faults_of_tour

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Where there is a game to play: its balls are large enough, nothing is over them, and only advice needs scrolling.
GAME_FAULTS = """() => {
    const game = document.querySelector(".stage > .play-area:not(.over, :has(+ .outcome .result))");
    if (!game) return [];
    const boxes = (parts) => [...game.querySelectorAll(parts)].map((part) => part.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const words = boxes(".advice, .advice *, .tools, .score");
    return [
        boxes(".glass").some((glass) => words.some((box) => meet(glass, box))) && "words over the tubes",
        boxes(".ball")[0].width < 16 && `balls of ${boxes(".ball")[0].width} px`,
        boxes(".glass, .tools:has(svg), .score").some((box) => box.bottom > innerHeight + 1) && "tools out of sight",
        boxes("header > *, dt, dd, .button").some((box) => box.left < 0 || box.right > innerWidth) && "cut at the side",
    ].filter(Boolean);
}"""
DEFAULT_SIZE = """() => {
    const sample = document.body.appendChild(document.createElement("p"));
    sample.style.fontSize = "medium";
    const { fontSize } = getComputedStyle(sample);
    sample.remove();
    return fontSize;
}"""


@pytest.mark.parametrize(
    ("px", "language"),
    [
        pytest.param(32, "en", marks=pytest.mark.slow),
        *(pytest.param(px, "de", marks=pytest.mark.release) for px in (20, 24)),
        *(pytest.param(32, language, marks=pytest.mark.release) for language in LANGUAGES if language != "en"),
    ],
)
async def test_every_screen_fits(server, visit, guest, px, language):
    async def find(tab):
        assert await tab.page.evaluate(DEFAULT_SIZE) == f"{px}px"
        return await tab.page.evaluate(GAME_FAULTS)

    faults = await faults_of_tour(server, visit, guest, find, lambda tab: set_text_size(tab, px), locale=language)
    assert not faults, "\n".join(faults)


either_way_up = pytest.mark.parametrize("device", [PHONE, LANDSCAPE], ids=["upright", "landscape"])


async def board_place(tab):
    """Once the screen is known to have no fault."""
    await tab.drawn()
    assert ((await tab.overflow())[0], await tab.cut_off(), await tab.page.evaluate(GAME_FAULTS)) == (0, [], [])
    return await tab.page.locator("main .board").first.evaluate(
        "board => [board.offsetLeft, board.offsetTop, board.offsetWidth, board.offsetHeight]"
    )


@either_way_up
async def test_the_text_of_a_game_doubles_and_its_board_holds_still(practise, device):
    tab, _, game = await practise({"deal": EVERY_MISTAKE}, **device)
    await tab.board()
    words = tab.page.locator(".stage :is(h1, dt, .advice)")
    sizes = "parts => parts.map(part => parseFloat(getComputedStyle(part).fontSize))"
    usual = await words.evaluate_all(sizes)
    await set_text_size(tab, 32)
    place = await board_place(tab)
    assert await words.evaluate_all(sizes) == pytest.approx([2 * size for size in usual])
    await tab.pour(*pours_to(game, "blocks", fatal=True))
    await expect(tab.advice.get_by_role("button")).to_be_in_viewport(ratio=1)
    assert await board_place(tab) == place
    await tab.button("Undo").click()
    await expect(tab.advice).not_to_contain_text("Dead end")
    assert await board_place(tab) == place


@either_way_up
@pytest.mark.parametrize("rivals", [1, pytest.param(7, marks=pytest.mark.slow)])
async def test_a_race_on_twelve_tubes_has_doubled_text_and_holds_still(server, visit, guest, device, rivals):
    ada = await guest(server)
    tab = await visit(server, "/help", player=ada, **device)
    await set_text_size(tab, 32)
    await expect(tab.page.locator(".prose > p").first).to_have_css("font-size", "32px")
    await count_down([ada] + [await guest(server, name=name) for name in LONG_NAMES[:rivals]], size="expert")
    await tab.page.wait_for_url("**/race/*")
    server.advance(3000)
    await expect(tab.tubes).to_have_count(12)
    await expect(tab.advice).to_have_css("font-size", "28px" if device is PHONE else "25.6px")
    await expect(tab.standings.locator("h2")).to_have_css("font-size", "25.6px")
    await expect(tab.standings.locator("h2")).to_be_in_viewport(ratio=1)
    place = await board_place(tab)
    await tab.button("Resign").click()
    await tab.answer("Resign this race?", "Resign")
    await expect(tab.button("Resign")).to_have_count(0)
    assert await board_place(tab) == place


@either_way_up
async def test_the_editor_fits_and_its_colours_hold_still(server, visit, device):
    tab = await visit(server, "/board", **device)
    await set_text_size(tab, 32)
    place = await board_place(tab)
    colours = tab.page.locator(".palette")
    top = await colours.evaluate("colours => colours.offsetTop")
    for colour in COLOUR_NAMES.split()[:8]:
        await tab.button(colour).click()
    assert (await board_place(tab), await colours.evaluate("colours => colours.offsetTop")) == (place, top)


@either_way_up
async def test_the_next_level_is_in_reach_after_a_win(server, visit, device):
    tab = await visit(server, "/level/1", **device)
    await set_text_size(tab, 32)
    await board_place(tab)
    await tab.finish()
    await expect(tab.button("Next: level 2")).to_be_in_viewport(ratio=1)
