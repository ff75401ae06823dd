"""Somebody sets the clock that the server follows: the machine's on SQLite, and the database server's on PostgreSQL."""

import asyncio
import time
from contextlib import closing
from sqlite3 import connect as open_sqlite

import pytest

from prism_server.platform.days import DAY_MS
from prism_server.platform.forward_clock import LONGEST_LEAD_MS, ForwardClock
from prism_server.races.rules import COUNTDOWN_MS
from tests.support.nodes import MONDAY, FakeClock
from tests.support.play import THINKING_MS, count_down, names, own_game
from tests.support.wire import eventually

TEN_MINUTES_MS = 600_000
YEARS_MS = 1000 * DAY_MS
# How far a node's time may be off: a round trip to PostgreSQL on a busy machine, and far less than any step here.
SLACK_MS = 1000


class Machine:
    """A clock that can be set, and a timer that cannot."""

    def __init__(self):
        self.wall, self.steady_ms = FakeClock(), 5_000
        self.clock = ForwardClock(self.wall, lambda: self.steady_ms / 1000)

    def wait(self, ms):
        self.wall.advance(ms)
        self.steady_ms += ms


def test_after_a_step_back_time_goes_on_and_loses_1_ms_in_4_s_until_the_clock_has_caught_up():
    machine = Machine()
    before = machine.clock.now()
    machine.wall.advance(-TEN_MINUTES_MS)
    machine.wait(400_000)
    assert machine.clock.now() - before == pytest.approx(400_000 - 100, abs=1)
    times = []
    for _ in range(28):
        assert machine.clock.read().lead_ms > 0
        machine.wait(DAY_MS)
        times.append(machine.clock.now())
    assert (times, times[-1]) == (sorted(times), machine.wall())


def test_a_countdown_s_timer_is_never_early_while_time_runs_slow():
    machine = Machine()
    machine.wall.advance(-TEN_MINUTES_MS)
    for _ in range(1000):
        due_at = machine.clock.now() + COUNTDOWN_MS
        machine.wait(COUNTDOWN_MS + 1)
        assert due_at <= machine.clock.now() <= due_at + 2


def test_a_step_forward_is_followed_at_once_and_first_uses_up_the_lead():
    machine = Machine()
    before = machine.clock.now()
    machine.wall.advance(-TEN_MINUTES_MS)
    machine.wall.advance(TEN_MINUTES_MS - 5)
    assert machine.clock.now() == pytest.approx(before, abs=1)
    machine.wall.advance(10)
    assert machine.clock.now() == before + 5


@pytest.mark.parametrize(("back_ms", "is_followed"), [(LONGEST_LEAD_MS - 1, False), (LONGEST_LEAD_MS + 1, True)])
def test_only_a_step_back_of_over_a_day_is_followed(back_ms, is_followed):
    machine = Machine()
    machine.wall.advance(-back_ms)
    assert (machine.clock.now() == machine.wall()) == is_followed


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
    # Writes are stored in order, so the node's note is too once this is answered.
    await guest(server)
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
    # A guest who has never finished a game would be erased as idle.
    await ada.finish(await ada.ask("play"))
    at_first = await time_of(ada)
    server.step_clock(YEARS_MS)
    await wait_for_time(ada, at_first + YEARS_MS)
    # Its first note is years ahead.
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
async def test_deleting_the_notes_ends_the_lead(start, guest, database):
    server = await start()
    before = await time_of(await guest(server))
    server.step_clock(-DAY_MS // 2)
    server.stop()
    with closing(open_sqlite(database)) as sqlite, sqlite:
        sqlite.execute("DELETE FROM changes WHERE topics LIKE '%clock:%'")
    assert await time_of(await guest(await start())) < before - DAY_MS // 4
