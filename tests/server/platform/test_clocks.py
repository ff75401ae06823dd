"""Nodes whose machines disagree about the time."""

import random
import time

import pytest

from prism_server.platform.timekeeper import Timekeeper
from prism_server.races.rules import COUNTDOWN_MS
from tests.support.nodes import MONDAY, FakeClock, local_server
from tests.support.play import count_down, names, own_game, racer_of, start_race

# How far two nodes may still differ: a round trip to PostgreSQL on a busy machine, and far less than the skew.
SLACK_MS = 500


def steady_ms():
    return time.monotonic_ns() // 1_000_000


async def test_a_slow_reading_of_a_distant_clock_is_no_step(database, monkeypatch, caplog):
    steady, rng, wall = FakeClock(), random.Random(1), FakeClock()
    monkeypatch.setattr("prism_server.platform.clock.wall_ms", wall)
    keeper = Timekeeper(steady)
    async with local_server(database, keeper.now, keeper) as node:
        begin = node.db.engine.begin

        def wait():
            for each, ms in zip((steady, wall), [rng.randrange(1, 1200)] * 2, strict=True):
                each.advance(ms)

        async def begin_far_away():
            wait()
            reading = await begin()
            wait()
            return reading

        monkeypatch.setattr(node.db.engine, "begin", begin_far_away)
        for _ in range(100):
            await keeper.pulse()
            assert keeper.now() == wall()
    assert "the clock was set" not in caplog.text


@pytest.mark.parametrize("skew_ms", [5_000, 900_000])
@pytest.mark.slow
async def test_on_postgres_a_wrong_clock_neither_starts_nor_ends_nor_times_a_race(
    make_server, postgres, guest, skew_ms
):
    fast, slow = (make_server(env={"CLOCK_SKEW_MS": str(skew)}) for skew in (skew_ms, -skew_ms))
    fast.db = slow.db = postgres.new_database()
    fast.set_time(f"{MONDAY}T12:00:00Z")
    fast.launch(), slow.launch()
    ada = await guest(slow.wait_until_listening(), name="Ada")
    bo = await guest(fast.wait_until_listening(), name="Bo")

    # The countdown is set on the slow node, and is already over by the fast one's machine.
    before = steady_ms()
    code = await count_down([bo, ada])
    hers, his = await own_game(ada, code), await own_game(bo, code)
    assert steady_ms() - before >= COUNTDOWN_MS - SLACK_MS
    await bo.finish(his)
    await ada.finish(hers)
    result = await bo.push("race", state="finished")
    longest_ms = steady_ms() - before - COUNTDOWN_MS + SLACK_MS
    assert [racer_of(result, racer)["place"] for racer in (bo, ada)] == [1, 2]
    assert 0 < racer_of(result, bo)["time_ms"] <= racer_of(result, ada)["time_ms"] <= longest_ms
    board = await ada.ask("leaderboard")
    assert sorted(names(board)) == ["Ada", "Bo"]
    assert all(0 < row["time_ms"] <= longest_ms for row in board["rows"])


async def test_what_skew_is_left_gives_no_negative_time_and_does_not_change_places(ada, guest, clock, database):
    async with local_server(database, lambda: clock() - 5_000) as behind:
        bo = await guest(behind, name="Bo")
        code, (his, hers) = await start_race([bo, ada], clock)
        clock.advance(1_000)
        await ada.finish(hers)
        await bo.finish(his)
        result = await bo.push("race", race=code, state="finished")
        assert [racer_of(result, racer)["place"] for racer in (ada, bo)] == [1, 2]
        assert 0 <= racer_of(result, ada)["time_ms"] <= racer_of(result, bo)["time_ms"]
        assert min(frame["elapsed_ms"] for frame in bo.frames if frame["t"] == "game") >= 0
        assert min(row["time_ms"] for row in (await bo.ask("leaderboard"))["rows"]) >= 0
