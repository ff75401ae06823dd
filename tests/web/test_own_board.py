"""The editor, pasted text and the solution, on a phone."""

import pytest
from playwright.async_api import expect

from prism_solver import is_won, parse_board
from tests.support.wire import best_line
from tests.web.tab import LANDSCAPE, PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def tap_in(tab, colours):
    for colour in colours.split():
        await tab.page.locator(f".palette [aria-label^={colour}]").tap(force=True)


async def paste(tab, text, verb="Read it"):
    await tab.page.get_by_label("Board, a tube a line").fill(text)
    await tab.button(verb).click()


@pytest.mark.parametrize("text", ["RRRB/BBBR/-/-", "aaab/bbba/-/-", "red red red blue\nblue blue blue red\n-\n-"])
async def test_the_practice_page_plays_a_board_however_it_is_written(server, visit, text):
    tab = await visit(server, "/practice", **PHONE)
    await paste(tab, text, "Play it")
    await tab.shows("AAAB/BBBA/-/-")
    await tab.figures(Par=3)


async def test_a_board_is_tapped_in_with_counts_kept_over_a_reload_and_played(server, visit):
    tab = await visit(server, "/board", **PHONE)
    await tap_in(tab, "red red red green green")
    await tab.sees("Missing: 1 red, 2 green.")
    await tab.button("Play it").click()
    await tab.sees("Each colour needs 4 balls.")
    await tap_in(tab, "red red")
    await expect(tab.page.locator(".tapping .complaint")).to_be_empty()
    await tab.page.reload()
    await tab.shows("AAAD/DA/-/-")
    await tab.button("Take a ball out").click()
    await tap_in(tab, "green green")
    await tab.tubes.nth(3).click()
    await tap_in(tab, "red")
    for _ in range(2):
        await tab.button("Remove an empty tube").click(force=True)
    await tab.shows("AAAD/DDD/A")
    await tab.sees("2 colours and 1 spare tube.")
    assert ((await tab.overflow())[0], await tab.cut_off()) == (0, [])
    await tab.button("Play it").click()
    await tab.figures(Par=2)


async def test_on_its_side_the_editor_shows_its_colours_and_keeps_two_spares_unless_one_is_removed(server, visit):
    tab = await visit(server, "/board", **LANDSCAPE)
    for part in (".palette", ".tapping .board"):
        await expect(tab.page.locator(part)).to_be_in_viewport(ratio=0.99)
    await tap_in(tab, "red blue yellow green purple orange cyan pink white brown lime teal " * 4)
    full = "ABCD/EFGH/IJKL/" * 4
    await tab.shows(full + "-/-")
    await tap_in(tab, "navy")
    await tab.shows(full + "M/-/-")
    await tab.button("Take a ball out").click()
    await tab.sees("12 colours and 2 spare tubes.")
    await tab.button("Remove an empty tube").click()
    await tap_in(tab, "navy")
    await tab.shows(full + "M/-")


async def test_the_editor_works_with_text_at_twice_the_size_and_in_forced_colours(server, visit):
    tab = await visit(server, "/board", forced_colors="active", **PHONE)
    await (await tab.page.context.new_cdp_session(tab.page)).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    await expect(tab.page.locator("html")).to_have_css("font-size", "32px")
    await tab.page.get_by_text("How it is written").click()
    await tap_in(tab, "red blue yellow green purple orange")
    await tab.sees("Missing: 3 red")
    spilling = await tab.page.locator("main *").evaluate_all(
        """parts => parts.filter(part => { const { left, right } = part.getBoundingClientRect();
            return left < 0 || right > 360 }).map(part => part.className || part.tagName)"""
    )
    assert (spilling, await tab.cut_off()) == ([], [])
    paints = await tab.page.locator(".palette .ball").evaluate_all(
        "balls => balls.map(ball => getComputedStyle(ball).backgroundColor)"
    )
    assert len(set(paints)) == 15


async def test_the_page_asks_which_level_or_layout_and_the_solution_keeps_my_names(server, visit):
    tab = await visit(server, "/board", **PHONE)
    await paste(tab, "120\n210\n210\n120")
    await tab.sees("could be the rows or the columns")
    await tab.page.get_by_label("Layout").select_option("Columns")
    await tab.button("Read it").click()
    await tab.shows("ABBA/BAAB/-")
    await tab.page.reload()
    await paste(tab, "Level 1\nRRRB\nBBBR\n-\nLevel 2\n青 青 青 gray\ngray gray gray 青\n-")
    await tab.sees("several levels: 2 in all")
    await tab.page.get_by_label("Which level").fill("2")
    await tab.button("Read it").click()
    await tab.shows("BBBO/OOOB/-")
    await paste(tab, "R B . . .\nR B . . .\nR B . . .\nB R . . .")
    await tab.sees("Took the columns for tubes, with the top row first.")
    await paste(tab, "青 青 青 gray\ngray gray gray 青\n-")
    await tab.shows("BBBO/OOOB/-")
    await tab.button("Show the solution").click()
    await tab.sees("Pour 1 of 3: gray, tube 1 into 3.")
    await tab.page.reload()
    await tab.button("Next").click()
    await tab.sees("Pour 2 of 3: 青,")


async def test_a_doubt_shows_the_options_and_what_was_assumed_is_shown_before_play(server, visit):
    tab = await visit(server, "/practice", **PHONE)
    await paste(tab, "<b>Level</b> 9\nPPPS\nSSSP", "Play it")
    await tab.sees(
        "Skipped '<b>Level</b> 9'. No empty tubes were given, so two are assumed."
        " P is shown as purple. S is shown as red."
    )
    await paste(tab, "3\nRRRB\nBBBR")
    await expect(tab.page.get_by_text("may say how many spare tubes")).to_be_in_viewport()
    await tab.page.get_by_label("Spare tubes").fill("1")
    await tab.page.get_by_label("from its top down").check()
    await tab.button("Read it").click()
    await tab.shows("BAAA/ABBB/-")
    await paste(tab, "🔴" * 2000)
    await tab.sees("far more text")


async def test_a_solution_is_stepped_through_and_a_board_without_one_says_so(server, visit):
    tab = await visit(server, "/board", **PHONE)
    await paste(tab, "ABCA/BBCA/CABC/-")
    await tab.sees("1 spare tube")
    await tab.button("Show the solution").click()
    await tab.sees("one more empty tube would do")
    await tab.button("Add a tube").click()
    await tab.button("Show the solution").click()
    for number in range(1, 11):
        await tab.sees(f"Pour {number} of 10")
        await tab.button("Next").click()
    assert is_won(parse_board(await tab.board(tab.page.locator(".tube"))))
    await tab.button("Edit").click()
    await tab.shows("ABCA/BBCA/CABC/-/-")


async def test_a_position_of_today_s_board_is_refused_beside_the_editor(server, visit, guest):
    ada = await guest(server)
    game = await ada.ask("play")
    position = (await ada.pour(game, *best_line(game)[:2]))["tubes"]
    tab = await visit(server, "/board", player=ada)
    await paste(tab, position)
    await tab.shows(position)
    for way in ("Play it", "Show the solution"):
        await tab.button(way).click()
        await tab.sees("daily board leads to that position")
    await tab.go(f"/solution?board={position}")
    await tab.sees("daily board leads to that position")
