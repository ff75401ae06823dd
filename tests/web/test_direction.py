"""Text that runs against the page, judged by where its characters are drawn."""

import re

import pytest
from playwright.async_api import expect

from tests.support.messages import catalogue
from tests.support.play import play_daily
from tests.web.tab import PHONE
from tests.web.test_lan import SHARE_SHEET, host_a_race
from tests.web.test_languages import tr

pytestmark = pytest.mark.asyncio(loop_scope="session")

ARABIC = catalogue("ar")
# Each line's characters from left to right, less those that have no width or are cut off.
AS_DRAWN = """(part) => {
    const [walker, lines] = [document.createTreeWalker(part, NodeFilter.SHOW_TEXT), []];
    const edges = part.getBoundingClientRect();
    for (let node; (node = walker.nextNode()); )
        for (let at = 0; at < node.length; at++) {
            const range = new Range();
            range.setStart(node, at);
            range.setEnd(node, at + 1);
            const { left, right, width, bottom } = range.getBoundingClientRect();
            if (!width || left < edges.left - 1 || right > edges.right + 1) continue;
            if (!lines.length || bottom > lines.at(-1)[0].bottom + 8) lines.push([]);
            lines.at(-1).push({ left, bottom, character: node.data[at] });
        }
    return lines.map((line) => line.sort((a, b) => a.left - b.left).map(({ character }) => character).join(""));
}"""
PASTE = """([text, dir]) => {
    document.querySelector("pre")?.remove();
    document.body.prepend(Object.assign(document.createElement("pre"), { textContent: text, dir }));
}"""


async def pasted(tab, text, direction):
    await tab.page.evaluate(PASTE, [text, direction])
    return await tab.page.locator("pre").evaluate(AS_DRAWN)


async def test_in_arabic_signs_stay_on_their_side_and_a_cut_name_keeps_its_start(server, visit, guest):
    ada, bo = await guest(server, name="Abcdefghijklm" + "W" * 11), await guest(server)
    await play_daily(ada, server)
    code = (await bo.ask("race_create", size="easy"))["race"]
    await ada.ask("race_join", race=code)
    tab = await visit(server, "/leaderboard", locale="ar", **PHONE)
    labels = tab.page.locator(".bars > div")
    await expect(labels).to_have_count(11)
    assert [await labels.nth(over).evaluate(AS_DRAWN) for over in (1, 10)] == [["+1"], ["10+"]]
    [name] = await tab.page.locator(".who a").evaluate(AS_DRAWN)
    assert name.startswith("Abcde")
    assert len(name) < 24
    await tab.page.evaluate(
        """async () => { const { grid, tiles } = await import("/app/platform/widgets.js");
            const main = document.querySelector("main");
            main.replaceChildren(tiles({ "": "1605?" }), grid([["", () => "1605?"]], [0])); }"""
    )
    assert [await tab.page.locator(cell).evaluate(AS_DRAWN) for cell in ("dd", "td")] == [["1605?"]] * 2


async def test_in_arabic_an_option_is_whole_and_in_order_at_any_width(server, visit, guest):
    tab, _, _ = await host_a_race(visit, guest, server, locale="ar", **PHONE)
    warning = tab.page.locator("p.warn")
    for width in range(200, 330, 6):
        await warning.evaluate("(part, width) => { part.style.width = `${width}px` }", width)
        assert any("--host 0.0.0.0" in line for line in await warning.evaluate(AS_DRAWN)), width


async def test_the_arabic_share_text_reads_the_same_in_a_chat_of_either_direction(server, visit, guest):
    game = await play_daily(ada := await guest(server), server, hint=True, wasted=True)
    tab = await visit(server, player=ada, locale="ar", before=SHARE_SHEET)
    await tab.button(ARABIC["Share"]).click()
    text = await tab.page.evaluate("shared[0]")
    assert text.split("\n")[2:] == [*game["share"].split("\n")[2:], server.url]
    title, figures, *_ = await pasted(tab, text, "ltr")
    assert [title, figures] == (await pasted(tab, text, "rtl"))[:2]
    assert f"Prism Sort {game['day']}" in title
    assert re.search(rf"[ء-ي] {game['moves']}$", figures)


async def test_marks_go_only_round_a_value_that_runs_against_the_page(server, visit):
    tab = await visit(server, "/help")
    assert await tr(tab, "{name} 3rd", name="Ada") == "Ada 3rd"
    assert await pasted(tab, await tr(tab, "{name} 3rd", name="ليلى"), "ltr") == ["ليلى"[::-1] + " 3rd"]
