"""Mistakes a game, week by week."""

import asyncio

import pytest

from prism_server.platform.days import DAY_MS
from tests.support.mistakes import EVERY_MISTAKE, pours_to
from tests.support.play import costly_pour

pytestmark = pytest.mark.both_engines


async def play(wire, game, *mistakes):
    """Each mistake is made from the deal and taken back."""
    for kind, fatal in mistakes:
        game = await wire.act("reset", await wire.pour(game, *pours_to(game, kind, fatal=fatal)))
    return await wire.finish(game)


def played(progress):
    return {
        week["monday"]: (
            week["games"],
            {each["why"]: (each["mistakes"], each["cost"]) for each in week["kinds"] if each["mistakes"]},
        )
        for week in progress["weeks"]
        if week["games"]
    }


async def test_a_newcomer_has_twelve_empty_weeks_and_no_habit(ada):
    progress = await ada.ask("progress")
    assert (len(progress["weeks"]), progress["weeks"][-1]["monday"]) == (12, "2027-01-04")
    assert (played(progress), progress["habit"], progress["drills"], progress["due"]) == ({}, None, 0, 0)


async def test_mistakes_are_counted_by_kind_and_week_and_the_habit_is_the_costliest(ada, clock):
    clock.set("2027-01-10T23:59:59Z")
    await play(ada, await ada.ask("play", deal=EVERY_MISTAKE), ("split", False), ("split", False))
    await play(ada, await ada.ask("play", size="easy"))
    clock.advance(1000)
    await play(ada, await ada.ask("play", deal=EVERY_MISTAKE.replace("A", "O")), ("blocks", True))
    progress = await ada.ask("progress")
    assert played(progress) == {"2027-01-04": (2, {"split": (2, 2)}), "2027-01-11": (1, {"blocks": (1, 3)})}
    assert progress["habit"] == {"why": "blocks", "mistakes": 1, "cost": 3}
    clock.advance(11 * 7 * DAY_MS)
    assert list(played(await ada.ask("progress"))) == ["2027-01-11"]


async def test_only_a_first_try_counts_and_only_once(ada, node, guest, clock):
    won = await play(ada, await ada.ask("play", deal=EVERY_MISTAKE), ("left_floor", False))
    clock.advance(1000)
    await play(ada, await ada.act("reset", won), ("split", False))
    await play(ada, await ada.ask("play", deal=EVERY_MISTAKE), ("split", False))
    await ada.finish(await ada.ask("try_again", game=won["game"], step=3))
    unfinished = await ada.ask("play", size="hard")
    await ada.pour(unfinished, *costly_pour(unfinished))
    phone = await guest(node, token=ada.token)
    for progress in await asyncio.gather(ada.ask("progress"), phone.ask("progress")):
        assert played(progress) == {"2027-01-04": (1, {"left_floor": (1, 1)})}


async def test_a_long_history_is_counted_whole(ada):
    for _ in range(45):
        await ada.finish(await ada.ask("play", size="easy"))
    assert played(await ada.ask("progress")) == {"2027-01-04": (45, {})}
