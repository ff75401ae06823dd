"""Rush's leaderboards and marks, and the counted time of a daily."""

import math

import pytest

from prism_server.platform.days import DAY_MS
from tests.support.friends import befriend
from tests.support.play import names, play_daily
from tests.support.players import operator_of
from tests.support.rush import begin_rush, board_of, mistake, play_rush, sort_boards
from tests.support.wire import best_line

pytestmark = pytest.mark.both_engines

# Enough for a score well over 60.
MANY_BOARDS = 8


async def rows(wire, board="rush", *fields, **asked):
    page = await wire.ask("leaderboard", board=board, **asked)
    return [(row["player"]["name"], *(row[field] for field in fields)) for row in page["rows"]]


async def score_two(wire, clock, *, with_slip=False):
    """A slip is a pour that costs something, and is taken back."""
    rush, game = await begin_rush(wire)
    if with_slip:
        game = await wire.act("reset", await mistake(wire, game))
    await wire.pour(game, *best_line(game)[:2])
    clock.advance(1000)
    return await wire.ask("rush_end", rush=rush["rush"])


async def test_ties_go_to_fewer_mistakes_and_then_to_the_earlier(ada, bo, cy, clock):
    await score_two(ada, clock, with_slip=True)
    await score_two(cy, clock)
    await score_two(bo, clock)
    await score_two(cy, clock)
    assert await rows(ada, "rush", "score", "mistakes", "mark") == [
        ("Cy", 2, 0, None),
        ("Bo", 2, 0, None),
        ("Ada", 2, 1, None),
    ]


async def test_the_best_of_the_day_and_of_all_time_rank_also_among_friends_and_in_a_group(ada, bo, cy, clock):
    await befriend(ada, bo)
    best = await play_rush(ada, clock, boards=3)
    await score_two(ada, clock)
    assert not (await play_rush(bo, clock, boards=0)).get("ranked")
    assert await rows(cy, "rush", "game") == [("Ada", best["rush"])]
    clock.advance(DAY_MS)
    await score_two(ada, clock)
    await play_rush(cy, clock)
    assert await rows(cy, "rush") == [("Cy",), ("Ada",)]
    assert await rows(cy, "rush_best") == [("Ada",), ("Cy",)]
    assert await rows(bo, "rush", "score", friends=True) == [("Ada", 2)]
    group = (await ada.ask("group_create", name="Club"))["group"]
    assert await rows(ada, "rush_best", "game", group=group) == [("Ada", best["rush"])]
    assert (await bo.ask("friends"))["friends"][0]["best_rush"] == best["score"]
    await ada.ask("set_private", private=True)
    assert "best_rush" not in (await bo.ask("friends"))["friends"][0]


async def test_timing_is_judged_over_the_whole_run(ada, clock):
    rush, game = await begin_rush(ada)
    await ada.finish(game)
    await sort_boards(ada, rush, clock, 1, first=2, pace_ms=2000)
    assert "mark" not in await ada.ask("rush_end", rush=rush["rush"])

    rush = await ada.ask("rush_start")
    for number in range(1, 4):
        game = await board_of(ada, rush, number)
        for move in best_line(game):
            clock.advance(900)
            game = await ada.pour(game, move)
    assert (await ada.ask("rush_end", rush=rush["rush"]))["mark"] == "held"
    assert [(each["reason"], each["kind"]) for each in (await ada.ask("account"))["held"]] == [("metronome", "rush")]


async def test_a_held_one_is_reported_and_counts_only_once_it_is_released(node, ada, bo, cy, guest, clock):
    operator = operator_of(node)
    await operator.about_player("appoint", "Cy", None)
    honest, hasty = await score_two(ada, clock), await play_rush(ada, clock, boards=2, at_once=True)
    await play_rush(bo, clock, at_once=True)
    await play_rush(await guest(node, name="Robo", bot=True), clock, at_once=True)
    assert await rows(ada, "rush", "mark") == [("Ada", None), ("Robo", "bot"), ("Bo", "held")]
    assert (await ada.ask("stats"))["rush"]["best"] == honest["score"]
    assert (await ada.ask("review", game=hasty["boards"][1]["game"]))["mark"] == "held"

    await ada.ask("set_private", private=True)
    await bo.ask("report", game=hasty["game"])
    await ada.ask("appeal", game=hasty["rush"])
    case, _ = (await cy.ask("mod_queue"))["cases"]
    assert (case["count"], case["result"]["game"], case["result"]["score"]) == (3, hasty["rush"], hasty["score"])
    assert len(case["result"]["pauses_ms"]) == case["result"]["pours"] == hasty["score"]
    assert (await cy.ask("rush", rush=hasty["rush"]))["mark"] == "held"

    async def ranked():
        assert await rows(bo, "rush", "game") == await rows(bo, "rush_best", "game")
        return dict(await rows(bo, "rush", "game")).get("Ada")

    await cy.ask("mod_act", action="release", game=hasty["game"])
    assert await ranked() == hasty["rush"]
    removal = await cy.ask("mod_act", action="remove", game=hasty["rush"], note="A script")
    assert await ranked() == honest["rush"]
    assert [(each["note"], each["kind"]) for each in (await ada.ask("account"))["held"]] == [("A script", "rush")]
    assert (await ada.ask("history"))["games"][0]["mark"] == "removed"
    await ada.push("rush", mark="removed")
    await cy.ask("mod_undo", entry=removal["entry"])
    ban = await cy.ask("mod_act", action="ban", player=ada.player["id"])
    assert await ranked() is None
    await cy.ask("mod_undo", entry=ban["entry"])
    assert await ranked() == hasty["rush"]


async def test_a_learnt_daily_counts_as_two_seconds_a_move_until_a_rush_bears_it_out(node, ada, bo, cy, clock):
    group = (await ada.ask("group_create", name="Club"))["group"]
    for member in (bo, cy):
        await member.ask("group_join", group=group)
    par = (await play_daily(ada, clock, seconds=9))["par"]
    await play_daily(bo, clock, seconds=8)
    await play_daily(cy, clock, seconds=60)

    async def order():
        day, league = await rows(cy, "day", "time_ms", "counted_ms"), await cy.ask("league", group=group)
        assert await rows(cy, "week", "time_ms", "counted_ms") == day
        assert [(row["player"]["name"], row["time_ms"], row["counted_ms"]) for row in league["table"]] == day
        return day

    unproven = [("Bo", 8000, par * 2000), ("Ada", 9000, par * 2000), ("Cy", 60_000, 60_000)]
    assert await order() == unproven
    assert [(await wire.ask("leaderboard")).get("rush_to_beat") for wire in (ada, cy)] == [60, None]
    assert "lifted" not in await play_rush(ada, clock, boards=MANY_BOARDS, at_once=True)
    assert await order() == unproven

    rush = await play_rush(ada, clock, boards=MANY_BOARDS)
    counted_ms = max(9000, math.ceil(par * 120_000 / rush["score"]))
    assert rush["lifted"] == {"day": rush["day"], "counted_ms": counted_ms, "was": 2, "rank": 1}
    assert (await order())[0] == ("Ada", 9000, counted_ms)
    await operator_of(node).about_result("hold", rush["rush"], None, None)
    assert await order() == unproven


async def test_a_rush_recounts_only_open_days_and_counts_for_later_ones(node, ada, bo, clock):
    yesterday = await play_daily(ada, clock, seconds=8)
    await play_daily(bo, clock, seconds=8)
    clock.set("2027-01-05T00:30:00Z")
    assert (await play_rush(bo, clock, boards=MANY_BOARDS))["lifted"]["day"] == yesterday["day"]
    clock.set("2027-01-05T01:00:00Z")
    rush = await play_rush(ada, clock, boards=MANY_BOARDS)
    page = await ada.ask("leaderboard", day=yesterday["day"])
    assert (names(page), page["me"]["counted_ms"], "lifted" in rush) == (["Bo", "Ada"], yesterday["par"] * 2000, False)
    par = (await play_daily(ada, clock, seconds=6))["par"]
    assert await rows(ada, "day", "counted_ms") == [("Ada", max(6000, math.ceil(par * 120_000 / rush["score"])))]


async def test_a_result_from_before_counted_time_keeps_its_time(node, ada, clock):
    game = await play_daily(ada, clock, seconds=7)
    await node.db.write(lambda tx: tx.rows("UPDATE results SET counted_ms = NULL"))
    for action in ("hold", "release"):
        await operator_of(node).about_result(action, game["game"], None, None)
    await play_rush(ada, clock, boards=MANY_BOARDS)
    assert await rows(ada, "day", "counted_ms") == [("Ada", 7000)]


async def test_a_best_that_is_removed_during_the_next_rush_is_no_longer_the_one_to_beat(node, ada, clock):
    await play_daily(ada, clock, seconds=7)
    best = await play_rush(ada, clock, boards=MANY_BOARDS + 2)
    rush = await ada.ask("rush_start")
    await operator_of(node).about_result("remove", best["rush"], None, None)
    await sort_boards(ada, rush, clock, MANY_BOARDS - 1)
    result = await ada.ask("rush_end", rush=rush["rush"])
    assert (result["best"], result["score"] < best["score"]) == (0, True)
    assert await rows(ada, "day", "counted_ms") == [("Ada", result["lifted"]["counted_ms"])]


async def test_no_rush_is_offered_for_less_than_the_second_that_is_shown(ada, bo, clock):
    par = (await play_daily(bo, clock))["par"]
    rush = await play_rush(ada, clock, boards=MANY_BOARDS)
    await play_daily(ada, clock, seconds=math.ceil(par * 120_000 / rush["score"]) // 1000)
    assert "rush_to_beat" not in await ada.ask("leaderboard")


async def test_flagged_rushes_are_listed_each_under_its_own_player(node, clock, ada, bo):
    hers, his = [await play_rush(wire, clock, boards, at_once=True) for wire, boards in ((ada, 2), (bo, 3))]
    rows = (await operator_of(node).flagged()).splitlines()[1:]
    assert {tuple(row.split()[-2:]) for row in rows} == {(hers["rush"], "Ada"), (his["rush"], "Bo")}
