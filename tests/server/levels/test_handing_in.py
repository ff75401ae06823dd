"""Levels that were sorted with no network."""

import asyncio

import pytest

from prism_server.levels.level_list import deal_of
from tests.support.levels import perfect, sort_levels, with_undo
from tests.support.mistakes import pours_to


async def finishes(node):
    return len(await node.db.rows("SELECT 1 FROM finishes"))


async def test_the_server_replays_the_steps_and_judges_them(ada):
    slip = pours_to({"tubes": deal_of(300).tubes}, "second_floor")
    game = await ada.ask("level_sorted", level=300, steps=[*slip, *[None] * len(slip), *perfect(300)])
    assert (game["status"], game["stars"], game["pours"] - game["moves"]) == ("won", 2, len(slip))
    review = await ada.ask("review", game=game["game"])
    assert [step["why"] for step in review["steps"] if "why" in step] == ["second_floor"]
    assert (await ada.ask("levels"))["next"] == 301


async def test_steps_that_do_not_sort_the_level_are_refused_and_change_nothing(ada):
    line = perfect(30)
    for steps in ([], line[:-1], [None, *line], [*line, None], [(0, 0), *line], [(99, -1)], perfect(31)):
        assert await ada.reason("level_sorted", level=30, steps=steps) == "level_not_sorted"
    assert await ada.reason("level_sorted", level=30, steps=line, after=1) == "level_not_sorted"
    assert await ada.reason("level_sorted", level=1001, steps=line) == "not_a_level"
    assert (await ada.ask("export"))["games"] == []


@pytest.mark.both_engines
async def test_a_try_that_two_nodes_get_at_once_and_again_later_is_stored_once(node, make_node, ada, guest):
    tab = await guest(await make_node(), token=ada.token)
    for steps in (with_undo(5), perfect(5), with_undo(5)):
        await asyncio.gather(*(wire.ask("level_sorted", level=5, steps=steps) for wire in (ada, tab)))
    assert (await finishes(node), (await tab.ask("levels"))["stars"][4]) == (2, "3")
    assert len((await ada.ask("history"))["games"]) == 1


@pytest.mark.both_engines
async def test_another_device_s_moves_neither_spoil_a_try_nor_lose_their_own_stars(ada):
    await ada.act("undo", await ada.pour(await ada.ask("play", level=6), perfect(6)[0]))
    assert (await ada.ask("level_sorted", level=6, steps=perfect(6)))["stars"] == 3
    await ada.finish(await ada.ask("play", level=7))
    assert (await ada.ask("level_sorted", level=7, steps=with_undo(7)))["stars"] == 2
    assert (await ada.ask("levels"))["stars"][5:7] == "33"


async def test_steps_after_a_seq_carry_on_the_try_of_that_moment_with_its_hints(node, ada):
    line = perfect(8)
    begun = await ada.pour(await ada.act("hint", await ada.ask("play", level=8)), *line[:2])
    await ada.pour(await ada.act("reset", begun), line[0])
    for _ in range(2):
        game = await ada.ask("level_sorted", level=8, steps=line[2:], after=begun["seq"])
        assert (game["stars"], game["hints"], game["pours"], await finishes(node)) == (2, 1, len(line), 1)


async def test_steps_of_which_the_server_has_some_are_completed_in_place(ada):
    line = perfect(8)
    await ada.pour(await ada.ask("play", level=8), *line[:-1])
    game = await ada.ask("level_sorted", level=8, steps=line)
    assert (game["stars"], game["seq"]) == (3, len(line))


async def test_a_try_like_an_earlier_one_still_moves_continue(node, ada):
    await sort_levels(ada, [3, 10, 3])
    levels = await ada.ask("levels")
    assert (levels["next"], levels["totals"]["stars"], await finishes(node)) == (4, 6, 2)
