"""An unranked game on a daily's board says why."""

from tests.support.nodes import MONDAY
from tests.support.play import play_daily, start_race

TUESDAY = "2027-01-05"


def ranking(game):
    return game["ranked"], game.get("unranked")


async def test_a_daily_is_late_from_one_o_clock_unless_it_was_sorted_before(ada, bo, clock):
    begun, won = await ada.ask("play"), await play_daily(bo, clock)
    assert ranking(begun) == (True, None)
    clock.set(f"{TUESDAY}T01:00:00Z")
    assert ranking(await ada.ask("resume", game=begun["game"])) == (False, "late")
    assert ranking(await ada.finish(begun)) == (False, "late")
    assert ranking(await bo.ask("resume", game=won["game"])) == (True, None)


async def test_a_later_run_is_a_replay_and_keeps_the_share_text_from_its_first_pour(ada, clock):
    won = await play_daily(ada, clock)
    for game in (await ada.act("reset", won), await ada.ask("play")):
        assert (game["status"], ranking(game), game["share"]) == ("playing", (False, "replay"), won["share"])


async def test_another_game_on_today_s_board_is_practice_and_a_fresh_board_needs_no_reason(ada, bo, clock):
    await play_daily(ada, clock)
    assert ranking(await ada.ask("play", day=MONDAY)) == (False, "practice")
    _, (hers, his) = await start_race([ada, bo], clock)
    assert (ranking(hers), ranking(his)) == ((False, "practice"), (True, None))
    assert ranking(await ada.ask("play", size="easy")) == (False, None)


async def test_a_page_left_open_over_midnight_gives_up_the_rank_of_its_own_day(ada, clock):
    game = await ada.ask("play")
    clock.set(f"{TUESDAY}T00:10:00Z")
    await ada.ask("reveal", day=MONDAY)
    assert ranking(await ada.finish(game)) == (False, "revealed")
    assert (await ada.ask("today"))["revealed"] is False
    assert ranking(await play_daily(ada, clock)) == (True, None)


async def test_a_rank_that_cannot_be_had_is_not_given_up(ada, clock):
    clock.set(f"{TUESDAY}T00:10:00Z")
    await ada.ask("reveal", day=MONDAY)
    assert await ada.refusal("reveal", day="2027-01-06") == "not_found"
    assert await ada.refusal("reveal", day="Monday") == "bad_frame"
    assert (await ada.ask("export"))["revealed_days"] == []
