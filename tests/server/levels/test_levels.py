"""Levels, their stars and where they count."""

import asyncio

import pytest

from prism_server.levels.level_list import deal_of
from prism_server.levels.rules import Progress
from prism_server.platform.days import DAY_MS
from tests.support.mistakes import EVERY_MISTAKE, pours_to
from tests.support.wire import best_line, eventually


async def sort_level(wire, level):
    game = await wire.ask("play", level=level)
    return await wire.finish(await wire.act("reset", game) if game["status"] == "won" else game)


async def with_undo(wire, game):
    return await wire.act("undo", await wire.pour(game, best_line(game)[0]))


async def over_par(wire, game):
    return await wire.finish(await wire.pour(game, *pours_to(game, "second_floor", fatal=False)))


@pytest.mark.both_engines
async def test_a_level_is_one_game_on_every_device_however_often_it_is_opened(node, ada, guest):
    phone = await guest(node, token=ada.token)
    games = await asyncio.gather(*(wire.ask("play", level=137) for wire in (ada, phone, ada)))
    assert len({game["game"] for game in games}) == 1
    game = games[0]
    assert (game["kind"], game["level"], game["ranked"], "stars" in game) == ("level", 137, False, False)
    assert (game["tubes"], game["par"]) == deal_of(137)[:2]
    assert game["lesson"] == (await ada.ask("levels"))["lessons"][6]
    assert "has_played" not in await ada.ask("account")


async def test_a_level_that_does_not_exist_or_comes_with_another_board_is_refused(ada):
    for level in (0, -1, 1001):
        refusal = await ada.request("play", level=level)
        assert refusal["message"] == f"There is no level {level}. They go from 1 to 1000."
    for other in ({"size": "easy"}, {"day": "2026-01-01"}, {"deal": EVERY_MISTAKE}):
        assert await ada.reason("play", level=1, **other) == "several_boards_named"
    assert (await ada.ask("export"))["games"] == []


async def test_any_game_earns_one_star_two_on_par_and_three_with_no_hint_or_pour_taken_back(ada):
    async def begin():
        return await ada.ask("play", deal=EVERY_MISTAKE)

    reset = await ada.act("reset", await ada.pour(game := await begin(), best_line(game)[0]))
    won = [
        await over_par(ada, await begin()),
        await ada.finish(await with_undo(ada, await begin())),
        await ada.finish(await ada.act("hint", await begin())),
        await ada.finish(reset),
        await ada.finish(await begin()),
        await ada.finish(await ada.ask("play")),
    ]
    assert [game["stars"] for game in won] == [1, 2, 2, 2, 3, 3]
    history = {row["game"]: row["stars"] for row in (await ada.ask("history"))["games"]}
    for game in won:
        assert history[game["game"]] == (await ada.ask("review", game=game["game"]))["stars"] == game["stars"]


async def test_on_a_level_a_reset_forgives_hints_and_undos(ada):
    game = await with_undo(ada, await ada.act("hint", await ada.ask("play", level=9)))
    game = await ada.finish(await ada.act("reset", await ada.pour(game, best_line(game)[0])))
    assert (game["stars"], game["pours"], game["hints"], game["run"]) == (3, game["par"], 0, 0)
    assert (await ada.ask("review", game=game["game"]))["stars"] == 3


@pytest.mark.both_engines
async def test_the_best_stars_are_kept_and_a_frame_tells_the_best_before_it(node, ada, guest):
    phone = await guest(node, token=ada.token)
    await phone.ask("levels", follow=True)
    first = await ada.finish(await with_undo(ada, await ada.ask("play", level=3)))
    better = await sort_level(ada, 3)
    again = await ada.act("reset", better)
    worse = await ada.finish(await with_undo(ada, again))
    assert [(game.get("stars"), game.get("best_stars")) for game in (first, better, again, worse)] == [
        (2, None),
        (3, 2),
        (None, 3),
        (2, 3),
    ]
    await ada.ask("play", level=4)
    assert [(row["level"], row["run"], row["stars"]) for row in (await ada.ask("history"))["games"]] == [(3, 1, 3)]
    pushed = await phone.push("levels", stars="003".ljust(1000, "0"))
    assert (pushed["next"], pushed["last"], pushed["totals"]) == (4, 3, {"next": 4, "sorted": 1, "stars": 3})


def test_continue_is_the_first_unsorted_level_after_the_one_sorted_last():
    progress = Progress()
    assert progress.next == 1
    for level, expected in ((1, 2), (3, 4), (2, 4), (137, 138), (1, 4), (1000, 4)):
        progress = progress.after_win(level, 1)
        assert progress.next == expected
    assert Progress("1" * 999, 5).next == 1000
    assert Progress("2" * 1000, 5).totals().next is None


async def test_a_head_start_earns_a_level_no_stars_and_a_whole_run_from_there_does(ada):
    game = await ada.finish(await with_undo(ada, await ada.ask("play", level=4)))
    helped = await ada.finish(await ada.ask("try_again", game=game["game"], step=4))
    assert (helped["stars"], helped["level"], (await ada.ask("levels"))["stars"][3]) == (2, 4, "2")
    # The pours that were given are not taken back by a reset, nor by an undo.
    again = await ada.act("undo", await ada.ask("try_again", game=game["game"], step=4))
    whole = await ada.finish(await ada.act("reset", again))
    assert (whole["stars"], whole["pours"], (await ada.ask("levels"))["stars"][3]) == (3, whole["par"], "3")


async def test_a_level_is_coached_and_its_mistakes_return_as_drills(ada, clock):
    game = await ada.ask("play", level=200)
    slipped = await ada.pour(game, *pours_to(game, "second_floor"))
    assert slipped["why"] == "second_floor"
    await ada.finish(await ada.act("reset", slipped))
    review = await ada.ask("review", game=game["game"])
    assert (review["level"], [step["why"] for step in review["steps"] if "best" in step]) == (200, ["second_floor"])
    clock.advance(2 * DAY_MS)
    assert (await ada.ask("progress"))["due"] == 1


async def test_others_see_a_level_by_its_number_and_cannot_race_it(node, ada, bo):
    won = await sort_level(ada, 1)
    game = await ada.pour(game := await ada.ask("play", level=2), best_line(game)[0])
    profile = await bo.ask("profile", name="Ada")
    assert profile["levels"] == (await ada.ask("stats"))["levels"] == {"next": 2, "sorted": 1, "stars": 3}
    assert [(row["level"], row["stars"]) for row in profile["results"]] == [(1, 3)]
    assert (await bo.ask("watch", game=game["game"]))["level"] == 2

    async def listed():
        return [row["level"] for row in (await bo.ask("live"))["games"]] == [2]

    await eventually(listed)
    assert await bo.reason("race_ghost", game=won["game"]) == "level_ghost"
    await ada.ask("set_private", private=True)
    assert "levels" not in await bo.ask("profile", name="Ada")


@pytest.mark.both_engines
async def test_stars_keep_a_guest_and_are_exported_and_erased(node, ada, bo, clock, guest):
    await sort_level(ada, 2)
    await bo.ask("play", level=2)
    for wire in (ada, bo):
        await wire.close()

    async def idle_guest_has_gone():
        clock.advance(91 * DAY_MS)
        return len(await node.db.rows("SELECT 1 FROM players")) == 1

    await eventually(idle_guest_has_gone)
    ada = await guest(node, token=ada.token)
    export = await ada.ask("export")
    assert (export["levels"]["stars"][:3], export["games"][0]["summary"]["level"]) == ("030", 2)
    await ada.ask("delete_me")
    assert await node.db.rows("SELECT 1 FROM level_stars") == []


async def test_a_level_whose_log_is_full_gets_a_new_game(tighten, make_node, guest):
    tighten("ACTIONS_PER_GAME", 20)
    ada = await guest(await make_node())
    full = await ada.ask("play", level=1)
    for _ in range(10):
        full = await with_undo(ada, full)
    won = await sort_level(ada, 1)
    assert (won["game"] != full["game"], won["stars"]) == (True, 3)
