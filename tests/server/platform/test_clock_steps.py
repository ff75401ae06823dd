"""Somebody sets the clock that the server follows: the machine's on SQLite, and the database server's on PostgreSQL."""

import asyncio
import signal
import time

import pytest

from prism_server.platform.days import DAY_MS
from tests.support.events import event_with, start_round
from tests.support.nodes import MONDAY
from tests.support.play import THINKING_MS, count_down, names, own_game
from tests.support.wire import best_line, eventually

TEN_MINUTES_MS = 600_000
YEARS_MS = 1000 * DAY_MS
# How far a node's time may be off: a round trip to PostgreSQL on a busy machine, and far less than any step here.
SLACK_MS = 1000


@pytest.fixture
def start(make_server, database):
    """Start a node. They all share one database and one clock."""
    make_server().set_time(f"{MONDAY}T12:00:00Z")

    def start():
        server = make_server()
        server.db = database
        return asyncio.to_thread(server.start)

    return start


def steady_ms():
    return time.monotonic_ns() // 1_000_000


async def time_of(wire):
    return (await wire.ask("ping"))["now"]


async def wait_for_time(wire, moment):
    async def has_come():
        return await time_of(wire) >= moment

    await eventually(has_come)


class TimedDaily:
    """A daily, and the bounds that the test's own timer puts on its time."""

    async def begin(self, wire):
        self._asked = steady_ms()
        self.game = await wire.ask("play")
        self._answered = steady_ms()
        return self

    async def finish(self, wire):
        """Gives the least that the time can truly be, the server's figure, and the most."""
        least = steady_ms() - self._answered
        won = await wire.finish(await wire.ask("resume", game=self.game["game"]))
        return least, won["elapsed_ms"], steady_ms() - self._asked


@pytest.mark.slow
@pytest.mark.both_engines
async def test_a_game_keeps_its_time_and_a_countdown_ends(start, guest):
    server = await start()
    slow, quick, ada, bo = [await guest(server, name=name) for name in ("Slow", "Quick", "Ada", "Bo")]
    daily = await TimedDaily().begin(slow)
    server.advance(THINKING_MS)
    code = await count_down([ada, bo], size="easy")
    server.step_clock(-TEN_MINUTES_MS)
    await own_game(ada, code)
    await eventually(lambda: "the clock was set back" in server.output)
    least, time_ms, most = await daily.finish(slow)
    assert least - SLACK_MS <= time_ms - THINKING_MS <= most + SLACK_MS
    # A game that is wholly after the step is timed and ranked alike.
    later = await TimedDaily().begin(quick)
    server.advance(THINKING_MS)
    _, quick_ms, _ = await later.finish(quick)
    assert names(await slow.ask("leaderboard")) == (["Quick", "Slow"] if quick_ms < time_ms else ["Slow", "Quick"])
    assert server.output.count("the clock was set back") == 1


@pytest.mark.slow
@pytest.mark.both_engines
async def test_a_node_that_starts_after_the_step_agrees_with_one_that_saw_it(start, guest):
    first = await start()
    here = await guest(first)
    first.step_clock(-TEN_MINUTES_MS)
    there = await guest(await start())
    await here.push("pong")
    before, between, after = await time_of(here), await time_of(there), await time_of(here)
    assert before - SLACK_MS <= between <= after + SLACK_MS


@pytest.mark.slow
@pytest.mark.both_engines
async def test_a_game_keeps_its_time_over_a_restart_after_the_step(start, guest):
    server = await start()
    ada = await guest(server)
    daily = await TimedDaily().begin(ada)
    server.step_clock(-TEN_MINUTES_MS)
    await eventually(lambda: "the clock was set back" in server.output)
    await wait_for_time(ada, await time_of(ada) + 2 * SLACK_MS)
    server.kill()
    least, time_ms, most = await daily.finish(await guest(await start(), token=ada.token))
    assert least - SLACK_MS <= time_ms <= most + SLACK_MS


@pytest.mark.slow
@pytest.mark.both_engines
async def test_a_step_while_no_node_runs_takes_nothing_from_the_time_played(start, guest):
    server = await start()
    ada = await guest(server)
    daily = await TimedDaily().begin(ada)
    await wait_for_time(ada, await time_of(ada) + SLACK_MS)
    played_ms = (await ada.ask("resume", game=daily.game["game"]))["elapsed_ms"]
    server.kill()
    server.step_clock(-TEN_MINUTES_MS)
    _, time_ms, most = await daily.finish(await guest(await start(), token=ada.token))
    assert played_ms <= time_ms <= most + 15_000 + SLACK_MS


@pytest.mark.slow
@pytest.mark.both_engines
async def test_a_clock_that_was_years_ahead_is_followed_there_and_back_running_or_not(start, guest):
    server = await start()
    ada = await guest(server)
    at_first = await time_of(ada)
    server.step_clock(YEARS_MS)
    await wait_for_time(ada, at_first + YEARS_MS)
    other = await start()
    server.kill(), other.kill()
    server.step_clock(-YEARS_MS)
    server = await start()
    ada = await guest(server, token=ada.token)
    assert (await ada.ask("today"))["day"] == MONDAY

    server.step_clock(YEARS_MS)
    await wait_for_time(ada, at_first + YEARS_MS)
    server.step_clock(-YEARS_MS)

    async def is_back():
        return (await ada.ask("today"))["day"] == MONDAY

    await eventually(is_back)


@pytest.mark.slow
@pytest.mark.both_engines
async def test_a_board_that_is_sorted_while_the_server_is_frozen_scores_in_full(start, guest):
    server = await start()
    ada = await guest(server)
    code = await event_with(ada, ada, round_s=10)
    (game,) = await start_round(ada, code, [ada], server)
    server.process.send_signal(signal.SIGSTOP)
    try:
        for seq, (src, dst) in enumerate(best_line(game), 1):
            await ada.send("pour", game=game["game"], seq=seq, src=src, dst=dst)
        await asyncio.sleep(11)
    finally:
        server.process.send_signal(signal.SIGCONT)
    end = await ada.told("event", state="finished")
    assert (end["me"]["points"] > 800, end["outage_ms"] >= 10_000) == (True, True)
    assert server.output.count("no node ran for") == 1
