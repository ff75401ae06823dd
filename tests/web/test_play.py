import re

import pytest
from playwright.async_api import expect

from tests.support.play import costly_pour
from tests.web.boards import SMALL, TRAPPY
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

COUNT_TONES = """window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };"""


async def test_the_daily_stays_covered_until_enter_and_is_sorted_by_keys(server, visit, guest):
    ada = await guest(server)
    tab = await visit(server, player=ada)
    await tab.sees("Easy · 4 colours in 6 tubes")
    await expect(tab.page.locator(".rules li")).to_have_count(3)
    await tab.press("1", "z", "h", "r")
    for name in ("Play", "Race", "Watch", "Ranks", "You", "How to play", "Prism Sort: today’s board"):
        await tab.page.get_by_label("Main").get_by_role("link", name=name, exact=True).click()
        await expect(tab.page.locator("main")).not_to_have_attribute("inert", "")
    await expect(tab.button("Play")).to_be_focused()
    assert (await ada.ask("today"))["game"] is None

    await tab.press("Enter")
    line = await tab.best_line()
    await tab.figures(Moves=0, Par=len(line), Fewest=len(line))
    await tab.pour(line[0])
    await tab.settled()
    await tab.page.reload()
    await tab.figures(Moves=1)
    await tab.pour(*line[1:])
    await expect(tab.result).to_contain_text("Perfect")
    await expect(tab.page.locator("#said")).to_contain_text(f"Sorted in {len(line)} moves")
    assert (await ada.ask("play"))["status"] == "won"


async def test_a_board_is_sorted_by_clicks_while_the_balls_still_fly(practise):
    tab, player, game = await practise(SMALL, reduced_motion="no-preference")
    await expect(tab.tubes.first).to_have_accessible_name("Tube 1: red, blue, yellow, red")
    for src, dst in await tab.best_line():
        await tab.tubes.nth(src).click()
        await tab.tubes.nth(dst).click()
    await expect(tab.result).to_contain_text("10 moves against par 10")
    await expect(tab.page.locator(".tube.sorted")).to_have_count(3)
    await tab.shows((await player.ask("resume", game=game["game"]))["tubes"])

    await tab.button("Play again").click()
    await tab.shows(SMALL["deal"])
    await expect(tab.result).to_have_count(0)


async def test_a_board_is_sorted_by_touch(practise):
    tab, _, _ = await practise({"size": "expert"}, **PHONE)
    line = await tab.best_line()
    boxes = [await tube.bounding_box() for tube in await tab.tubes.all()]
    for tube in (tube for move in line for tube in move):
        box = boxes[tube]
        await tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    await expect(tab.result).to_contain_text(f"{len(line)} moves against par {len(line)}")


async def test_arrows_space_and_dragging_pour_too(practise):
    tab, _, _ = await practise(SMALL)
    await tab.press("Space")
    await expect(tab.tubes.first).to_have_attribute("aria-pressed", "true")
    await tab.press("ArrowLeft", "ArrowLeft", "Space")
    await expect(tab.tubes.nth(3)).to_be_focused()
    await tab.shows("ABC/BBCA/CABC/A/-")
    await tab.tubes.nth(1).drag_to(tab.tubes.nth(3))
    await tab.shows("ABC/BBC/CABC/AA/-")
    await tab.press("ArrowLeft", "Enter", "ArrowRight", "Enter")
    await tab.shows("AB/BBCC/CABC/AA/-")
    await tab.press("z")
    await tab.shows("ABC/BBC/CABC/AA/-")
    await tab.press("r")
    await tab.shows(SMALL["deal"])
    await tab.figures(Moves=0)


async def test_an_illegal_pour_is_refused_with_its_reason(practise):
    tab, player, game = await practise(SMALL)
    await tab.pour((0, 3))
    for keys, reason in {
        "5": "Tube 5 is empty.",
        "12": "Tube 2 is full.",
        "14": "Tube 4 has another colour on top.",
        "45": "A tube of one colour can’t move to an empty one.",
    }.items():
        await tab.press("Escape", *keys)
        await expect(tab.advice).to_have_text(reason)
    await tab.press("Escape", "1", "1", "2", "Escape")
    await expect(tab.page.locator(".ball.up")).to_have_count(0)
    await tab.settled()
    assert (await player.ask("resume", game=game["game"]))["seq"] == 1


async def test_fewest_marks_a_costly_pour_and_a_dead_board_has_one_press_back(practise):
    tab, _, game = await practise(TRAPPY)
    await tab.pour(*costly_pour(game))
    await expect(tab.advice).to_contain_text("That pour cost 1 move.")
    await tab.figures(Fewest=game["par"] + 1)
    await expect(tab.page.locator(".move-bar .costly")).to_have_count(1)
    await tab.press("z")
    await tab.figures(Fewest=game["par"])
    await expect(tab.page.locator(".move-bar .costly")).to_have_count(0)

    await tab.undo_all()
    fatal = costly_pour(game, None)
    await tab.pour(*fatal)
    await tab.figures(Fewest="–")
    await expect(tab.advice).to_contain_text(re.compile(r"Dead end\. .*tube \d"))
    await tab.button("Go back 1 pour").click()
    await tab.figures(Moves=len(fatal) - 1)
    await tab.finish()
    await expect(tab.result).to_be_visible()


async def test_a_ranked_game_explains_its_first_hint_and_first_undo(server, visit, guest):
    ada = await guest(server)
    tab = await visit(server, player=ada)
    await tab.play_daily()
    await tab.press("h")
    await expect(tab.page.get_by_role("dialog")).to_contain_text("you rank behind everyone")
    await tab.button("Cancel").click()
    assert (await ada.ask("play"))["hints"] == 0

    await tab.press("h")
    await tab.button("Take the hint").click()
    await expect(tab.advice).to_contain_text("moves to go")
    for end in ("from", "to"):
        await tab.page.locator(f"[data-good={end}]").click()
    await tab.settled()
    game = await ada.ask("play")
    assert (game["moves"], game["hints"], game["fewest"]) == (1, 1, game["par"])

    await tab.press("h")
    await expect(tab.advice).to_contain_text(f"{game['par'] - 1} moves to go")
    await tab.button("Undo").click()
    await expect(tab.advice).to_contain_text("took back fewer moves")
    await tab.figures(Moves=0)


async def test_sound_is_on_until_it_is_turned_off(practise):
    tab, _, _ = await practise(SMALL, before=COUNT_TONES)
    await tab.pour((0, 3))
    heard = await tab.page.evaluate("tones")
    assert heard > 0
    await tab.button("Sound").click()
    await expect(tab.button("Sound")).to_have_attribute("aria-pressed", "false")
    await tab.pour((1, 3))
    assert await tab.page.evaluate("tones") == heard
