"""Reasons, trying again, drills, progress and the guide, on a phone."""

import pytest
from playwright.async_api import expect

from prism_server.platform.days import DAY_MS
from prism_solver import format_board, legal_pours, parse_board, pour, solve
from tests.support.mistakes import EVERY_MISTAKE, pours_to
from tests.support.play import costly_pour, play_daily
from tests.support.wire import best_line
from tests.web.tab import LANDSCAPE, PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}
SENTENCES = {
    "blocks": "Purple from tube 4 into 8 looks right, but it takes room that is needed later.",
    "split": "Tube 4 had room for only 1 of the 2 blue balls on tube 2, so they are split.",
    "second_floor": "Orange is at the bottom of tube 2 already, so empty tube 1 is wasted on it.",
    "left_floor": "Yellow gave up its own tube, 8, to lie on other colours in tube 1.",
}


@pytest.mark.parametrize("screen", [NARROW, LANDSCAPE], ids=["upright", "on its side"])
async def test_practice_says_why_as_soon_as_fewest_rises_and_the_board_stays_put(practise, screen):
    tab, _, game = await practise({"deal": EVERY_MISTAKE}, **screen)
    await tab.board()
    box = await tab.page.locator(".board").bounding_box()
    for kind, sentence in SENTENCES.items():
        await tab.pour(*pours_to(game, kind, fatal=False))
        await expect(tab.advice).to_have_text(f"That pour cost 1 move. {sentence}")
        assert (await tab.cut_off(), await tab.page.locator(".board").bounding_box()) == ([], box)
        await tab.undo_all()
    await tab.pour(*pours_to(game, "blocks", fatal=True))
    await expect(tab.advice).to_contain_text("Dead end. Purple from tube 2 into 3 looks right")
    assert await tab.cut_off() == []
    await tab.undo_all()
    await tab.pour(*pours_to(game, "second_floor", fatal=True))
    await expect(tab.advice).to_contain_text("is wasted on it")
    assert await tab.cut_off() == []


async def test_a_daily_does_not_say_why(server, visit):
    tab = await visit(server)
    await tab.pour(*costly_pour({"tubes": await tab.play_daily()}))
    await expect(tab.advice).to_have_text("That pour cost 1 move.")


async def test_a_review_pictures_a_mistake_and_plays_on_from_before_it(server, visit, guest):
    ada = await guest(server)
    game = await ada.ask("play", deal=EVERY_MISTAKE)
    *good, bad = pours_to(game, "blocks", fatal=False)
    before = await ada.pour(game, *good)
    await ada.finish(await ada.pour(before, bad))
    step = (await ada.ask("review", game=game["game"]))["steps"][len(good)]
    tab = await visit(server, f"/review/{game['game']}", player=ada, **PHONE)
    lesson = tab.page.locator(".lesson")
    await expect(lesson).to_be_hidden()
    await tab.page.locator(".mistake").tap()
    await expect(lesson).to_contain_text(SENTENCES["blocks"])
    await expect(tab.button("Try again from here")).to_be_focused()

    for figure, move in enumerate([bad, step["best"]]):
        after = pour(parse_board(before["tubes"]), *move)
        await tab.shows(
            format_board([after[tube] for tube in move]), lesson.locator("figure").nth(figure).locator(".tube")
        )
    end = parse_board(step["tubes"])
    for move in step["runs_out"]["line"]:
        end = pour(end, *move)
    await tab.shows(format_board(end), lesson.locator(".continuation .tube"))
    await expect(lesson).to_contain_text("has no good place")
    assert ((await tab.overflow())[0], await tab.cut_off()) == (0, [])

    await tab.button("Try again from here").dblclick()
    await tab.shows(before["tubes"])
    await tab.figures(Moves=len(good), Fewest=game["par"])
    await tab.finish()
    await expect(tab.result).to_contain_text("Sorted with a head start")
    assert len((await ada.ask("history"))["games"]) == 2


async def test_a_set_of_drills_ends_with_its_score_and_the_server_s_rating(server, visit, guest):
    ada = await guest(server)
    tab = await visit(server, "/practice", player=ada, **PHONE)
    await tab.link("Start a set").tap()
    for number in range(1, 6):
        await tab.sees(f"Drill {number} of 5")
        drill = {"tubes": await tab.board()}
        await tab.pour(pours_to(drill, "blocks")[0] if number == 2 else best_line(drill)[0])
        await tab.sees("Where the room runs out" if number == 2 else "Right: no move is better.")
        await tab.press("1", "5")
        assert ((await tab.overflow())[0], await tab.cut_off()) == (0, [])
        await tab.button("Next" if number < 5 else "Finish").click()
    await expect(tab.heading).to_have_text("4 of 5 right")
    progress = await ada.ask("progress")
    await tab.sees(f"Drill rating{progress['rating']}")
    assert progress["drills"] == 5


async def test_a_drill_outlasts_a_reload_a_lost_network_and_another_device(server, relay, visit, guest):
    ada = await guest(server)
    tab = await visit(relay, "/drills", player=ada)
    tubes = await tab.board()
    await tab.page.reload()
    await tab.shows(tubes)
    await tab.loses(relay)
    await tab.pour(best_line({"tubes": tubes})[0])
    await expect(tab.advice).to_have_text("Checking…")
    await tab.regains(relay)
    await tab.button("Next").click()
    await tab.sees("Drill 2 of 5")

    drill = await ada.ask("drill")
    src, dst = best_line(drill)[0]
    await ada.ask("drill_answer", drill=drill["drill"], src=src, dst=dst)
    following = await ada.ask("drill")
    await tab.pour((src, dst))
    await expect(tab.toast).to_contain_text("elsewhere")
    await tab.shows(following["tubes"])
    await tab.page.reload()
    await tab.sees("Drill 2 of 5")

    src, dst = pours_to(following, "blocks")[0]
    await ada.ask("drill_answer", drill=following["drill"], src=src, dst=dst)
    await tab.page.set_viewport_size(LANDSCAPE["viewport"])
    await tab.pour(best_line(following)[0])
    await expect(tab.toast).to_contain_text("that answer stands")
    await expect(tab.button("Next")).to_be_in_viewport()


async def test_my_page_plots_mistakes_names_a_habit_and_leads_to_its_drills(server, visit, guest):
    ada = await guest(server)
    tab = await visit(server, "/stats", player=ada, **PHONE)
    await tab.sees("None yet.")
    await expect(tab.page.locator(".weeks")).to_have_count(0)
    game = await ada.ask("play", deal=EVERY_MISTAKE)
    after = await ada.pour(game, *pours_to(game, "split", fatal=False))
    await ada.finish(undone := await ada.act("undo", after))
    await play_daily(ada, server)
    await tab.page.reload()
    await tab.sees("Your mistakes come back as drills two days after you make them.")
    server.advance(2 * DAY_MS)
    await tab.page.reload()
    await tab.sees("1 mistake of yours is waiting in drills.")
    server.advance(5 * DAY_MS)
    await tab.page.reload()
    await tab.sees("You often pour balls where only some of them fit. That cost about 1 move in 2 games.")
    assert "2 games: Taking room too soon 0, Splitting a colour 0.5," in await tab.page.locator(".weeks").get_attribute(
        "aria-label"
    )
    await tab.link("Drill it").tap()
    await tab.shows(undone["tubes"])
    await tab.sees("You went wrong here before.")


async def test_a_newcomer_is_offered_the_guide_whose_figures_are_the_solver_s(server, visit, guest):
    ada = await guest(server)
    tab = await visit(server, player=ada, **PHONE)
    await expect(tab.button("Play")).to_be_focused()
    await tab.news.get_by_role("link", name="New here?").tap()

    async def step(move, words):
        for tube in move:
            await tab.tubes.nth(tube).tap()
        await expect(tab.advice).to_contain_text(words)
        moves = int(await tab.page.locator("[data-figure=Moves] dd").inner_text())
        line = solve(parse_board(await tab.board()))
        await tab.figures(Fewest="–" if line is None else moves + len(line))
        assert (await tab.overflow(), await tab.cut_off()) == ([0, 0], [])

    await step((), "Tap tube 3")
    await step((0, 3), "For now, pour 3 into 2")
    await step((2, 1), "Fewest is the best total")
    await step((4, 0), "Fewest rose to 7")
    await step(legal_pours(parse_board(await tab.board()))[0], "Undo first")
    await tab.press("z")
    await step((0, 3), "dead end")
    await tab.button("Undo").click()
    *line, last = await tab.best_line()
    for move in line:
        await step(move, "Now sort the rest yourself")
    await step(last, "Sorted in 6: that is par")
    await tab.link("Today’s board").last.click()
    await expect(tab.button("Play")).to_be_focused()
    await expect(tab.news).to_be_empty()
    assert (await ada.ask("history"))["games"] == []
