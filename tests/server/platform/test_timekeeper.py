"""Steps of the clock and outages, on a machine whose clock and steady timer the test moves."""

from contextlib import AsyncExitStack

import pytest

from prism_server.platform import clock as real_clock
from prism_server.platform import limits
from prism_server.platform.days import DAY_MS
from prism_server.platform.timekeeper import Timekeeper
from tests.support.events import event_as_stored, event_with, latest_event, start_round
from tests.support.nodes import MONDAY, local_server
from tests.support.play import count_down, own_game, racer_of
from tests.support.rush import begin_rush
from tests.support.wire import best_line

HOUR_MS = 3_600_000
YEAR_MS = 365 * DAY_MS


class Machine:
    """Its clock can be set, and its timer cannot. It serves as the `clock` of other tests' helpers."""

    def __init__(self, wall, database):
        self._wall, self._database, self._steady_ms = wall, database, 0
        self._running = {}

    def __call__(self):
        return self._wall()

    async def start(self):
        keeper, stack = Timekeeper(lambda: self._steady_ms), AsyncExitStack()
        node = await stack.enter_async_context(local_server(self._database, keeper.now, keeper))
        self._running[keeper] = stack
        return node

    async def stop(self):
        while self._running:
            await self._running.popitem()[1].aclose()

    def advance(self, ms):
        self._wall.advance(ms)
        self._steady_ms += ms

    async def run(self, ms):
        """Pulse by pulse, since a gap would be an outage."""
        for start in range(0, ms, limits.OUTAGE_MS):
            await self.notice()
            self.advance(min(limits.OUTAGE_MS, ms - start))
        await self.notice()

    async def freeze(self, ms):
        await self.notice()
        # The last pulse comes up to a second before a freeze.
        self.advance(1000 + ms)

    async def set_clock(self, by_ms):
        await self.notice()
        self._wall.advance(by_ms)
        await self.notice()

    async def notice(self):
        """Twice, since one of the node's own that began before the time moved can stand in for the first."""
        for keeper in self._running:
            await keeper.pulse()
            await keeper.pulse()


@pytest.fixture
async def machine(clock, database, monkeypatch, caplog):
    monkeypatch.setattr(real_clock, "wall_ms", clock)
    yield (machine := Machine(clock, database))
    await machine.stop()
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
async def node(machine):
    return await machine.start()


async def all_but_the_last_pour(wire, game):
    return await wire.pour(game, *best_line(game)[:-1])


async def rated_race(machine, ada, bo):
    for racer in (ada, bo):
        await racer.ask("race_find", size="easy")
    code = (await ada.push("race", state="countdown"))["race"]
    await machine.run(3000)
    games = [await own_game(racer, code) for racer in (ada, bo)]
    await machine.run(10_000)
    return code, [await all_but_the_last_pour(racer, game) for racer, game in zip((ada, bo), games, strict=True)]


@pytest.mark.parametrize("by_ms", [-2 * HOUR_MS, 2 * HOUR_MS, -YEAR_MS])
async def test_a_step_is_followed_at_once_and_changes_no_game_s_time(machine, node, guest, ada, by_ms, caplog):
    other = await guest(await machine.start(), token=ada.token)
    game = await ada.ask("play", size="easy")
    await machine.run(4000)
    game = await ada.pour(game, best_line(game)[0])
    await machine.set_clock(by_ms)
    assert [(await wire.push("pong"))["now"] for wire in (ada, other)] == [machine()] * 2
    await machine.run(6000)
    assert (await other.finish(await other.ask("resume", game=game["game"])))["elapsed_ms"] == 10_000
    steps = (await ada.ask("review", game=game["game"]))["steps"]
    assert (steps[0]["at_ms"], steps[-1]["at_ms"]) == (4000, 10_000)
    assert await node.db.rows("SELECT time_ms, finished_at FROM finishes") == [(10_000, machine())]
    assert caplog.text.count("the clock was set") == 1


async def test_after_a_fast_clock_is_put_right_the_day_turns_and_an_event_starts_on_time(machine, clock, guest):
    clock.set(f"{MONDAY}T23:00:00Z")
    ada = await guest(node := await machine.start())
    code = await event_with(ada, ada, starts_at=clock() + 40_000)
    await machine.set_clock(-2 * HOUR_MS)
    await machine.freeze(2 * HOUR_MS - 1000)
    await node.flush()
    assert ((await ada.ask("today"))["day"], (await event_as_stored(ada, code))["state"]) == (MONDAY, "lobby")
    await machine.run(40_000)
    await ada.told("event", state="countdown")


async def test_a_step_back_while_no_node_runs_takes_nothing_from_a_game(machine, clock, guest, ada):
    game = await ada.ask("play")
    await machine.run(20_000)
    await machine.stop()
    machine.advance(10_000)
    clock.advance(-HOUR_MS)
    ada = await guest(await machine.start(), token=ada.token)
    assert ada.welcome["now"] == clock()
    assert 30_000 <= (await ada.finish(await ada.ask("resume", game=game["game"])))["elapsed_ms"] <= 35_000


@pytest.mark.parametrize("by_ms", [-2 * HOUR_MS, 2 * HOUR_MS])
async def test_a_step_changes_nothing_in_a_countdown_a_race_or_a_round(machine, ada, bo, cy, by_ms):
    race, event = await count_down([ada, bo], size="easy"), await event_with(cy, cy, ada, round_s=100)
    await machine.set_clock(by_ms)
    round_game, hers = await start_round(cy, event, [cy, ada], machine)
    race_game = await own_game(bo, race)
    await machine.run(4000)
    await machine.set_clock(by_ms)
    await machine.run(6000)
    assert racer_of(await bo.ask("watch", race=(await bo.finish(race_game))["race"]), bo)["time_ms"] == 10_000
    await cy.finish(round_game)
    sorted_tubes = (await all_but_the_last_pour(ada, hers))["sorted"]
    await cy.ask("event_end", event=event)
    rows = (await cy.ask("event_standings", event=event))["rows"]
    assert [row["points"] for row in rows] == [950, 20 * sorted_tubes]
    assert (await cy.ask("event_recap", event=event, round=1))["steps"][-1]["at_ms"] == 10_000


@pytest.mark.parametrize("while_running", [True, False])
async def test_a_clock_that_jumps_ahead_erases_and_skips_nothing_until_it_has_held(
    machine, node, clock, guest, ada, bo, monkeypatch, while_running
):
    monkeypatch.setattr(limits, "CLOCK_HOLDS_MS", 60_000)
    first = clock() + 3 * DAY_MS
    code = await event_with(ada, starts_at=first, repeat="weekly")
    await bo.ask("play", size="easy")
    await bo.ask("device_code")
    await bo.close()
    await node.flush()

    async def kept():
        await node.node._check_hour()
        await node.app.events.feeds._deadlines.advance(code)
        await node.flush()
        tables = "players", "games", "device_codes", "events WHERE due_at IS NULL"
        return [(await node.db.rows(f"SELECT COUNT(*) FROM {table}"))[0][0] for table in tables]

    async def jump(by_ms):
        nonlocal node
        if while_running:
            await machine.set_clock(by_ms)
            return
        await machine.stop()
        clock.advance(by_ms)
        node = await machine.start()

    for by_ms in (YEAR_MS, -YEAR_MS, YEAR_MS):
        await jump(by_ms)
        await machine.run(4000)
        assert await kept() == [2, 1, 1, 0]
    await machine.run(50_000)
    assert await kept() == [2, 1, 1, 0]
    await machine.run(10_000)
    node.node._hour = None
    assert await kept() == [1, 0, 0, 1]
    watcher = await guest(node)
    assert (await event_as_stored(watcher, (await event_as_stored(watcher, code))["next"]))["scheduled_at"] > clock()


async def test_a_round_gets_its_time_back_and_finishes_that_waited_share_a_place(machine, ada, bo, cy, caplog):
    code = await event_with(ada, ada, bo, cy, round_s=15)
    hers, his, late = await start_round(ada, code, [ada, bo, cy], machine)
    ends_at = (await event_as_stored(ada, code))["ends_at"]
    await machine.run(2000)
    hers, his = await all_but_the_last_pour(ada, hers), await all_but_the_last_pour(bo, his)
    await machine.freeze(17_000)
    await bo.finish(his)
    await machine.run(500)
    await ada.finish(hers)
    told = await latest_event(cy, lambda event: event.get("finished") == 2)
    assert (told["state"], told["outage_ms"], told["ends_at"]) == ("running", 17_000, ends_at + 17_000)
    await machine.run(5500)
    await cy.finish(late)
    rows = (await ada.ask("event_standings", event=code))["rows"]
    assert [(row["rank"], row["points"], row["time_ms"]) for row in rows] == [(1, 900, 3000)] * 2 + [(3, 700, 9000)]
    await ada.told("event", state="finished")
    steps = (await ada.ask("event_recap", event=code, round=1))["steps"]
    assert (steps[0]["at_ms"], caplog.text.count("no node ran for 17 s")) == (2000, 1)


async def test_after_a_restart_who_comes_back_first_does_not_win_and_nobody_loses_points(machine, guest, ada, bo):
    code, games = await rated_race(machine, ada, bo)
    assert (await ada.ask("watch", race=code))["rated"]
    await machine.stop()
    machine.advance(HOUR_MS)
    node = await machine.start()
    for racer, game in zip((ada, bo), games, strict=True):
        back = await guest(node, token=racer.token)
        await back.finish(game)
        await machine.run(8000)
    result = await back.ask("watch", race=code)
    assert (result["state"], result["rated"], result["outage_ms"]) == ("finished", False, HOUR_MS - 1000)
    assert [(each["place"], each["time_ms"], each["rating_change"]) for each in result["racers"]] == [
        (1, 11_000, None)
    ] * 2
    assert (await back.ask("account"))["rated_races"] == 0
    listed = (await back.ask("history"))["games"] + (await back.ask("profile", player=ada.player["id"]))["results"]
    assert [each["time_ms"] for each in listed] == [11_000] * 2


async def test_a_finish_that_waited_goes_ahead_of_one_that_came_sooner_but_was_made_later(
    machine, node, guest, ada, bo
):
    _, (hers, his) = await rated_race(machine, ada, bo)
    await ada.close()
    await machine.freeze(20_000)
    await machine.run(4000)
    await bo.finish(his)
    await (await guest(node, token=ada.token)).finish(hers)
    result = await bo.push("race", state="finished")
    assert [(racer_of(result, each)["place"], racer_of(result, each)["time_ms"]) for each in (ada, bo)] == [
        (1, 11_000),
        (2, 15_000),
    ]


def freeze_after(method, machine, node, monkeypatch, *arguments):
    """The next such call to the database returns an hour late."""
    original = getattr(node.db.engine, method)

    async def call(*given):
        result = await original(*given)
        if given[:1] == arguments and getattr(node.db.engine, method) is call:
            monkeypatch.setattr(node.db.engine, method, original)
            machine.advance(HOUR_MS)
        return result

    monkeypatch.setattr(node.db.engine, method, call)


IN_A_TRANSACTION = pytest.mark.parametrize("point", [("begin",), ("execute", "SAVEPOINT job")], ids=["begin", "job"])


@IN_A_TRANSACTION
async def test_a_freeze_inside_a_pulse_ends_no_round(machine, node, ada, monkeypatch, point):
    code = await event_with(ada, ada, round_s=15)
    (game,) = await start_round(ada, code, [ada], machine)
    await node.flush()
    freeze_after(point[0], machine, node, monkeypatch, *point[1:])
    await machine.notice()
    await ada.finish(game)
    end = await ada.told("event", state="finished")
    assert (end["me"]["points"], end["outage_ms"]) == (1000 - 500 // 15, HOUR_MS - 1000)


@IN_A_TRANSACTION
async def test_a_freeze_inside_a_racer_s_request_ends_no_race(machine, node, ada, bo, cy, monkeypatch, point, caplog):
    code = await count_down([ada, bo, cy], size="easy")
    await machine.run(3000)
    await own_game(ada, code)
    await node.flush()
    freeze_after(point[0], machine, node, monkeypatch, *point[1:])
    race = await cy.ask("race_resign", race=code)
    assert (race["state"], racer_of(race, cy)["resigned"], race["outage_ms"]) == ("running", True, HOUR_MS - 1000)
    assert caplog.text.count("no node ran for") == 1


async def test_a_pause_of_under_five_seconds_is_no_outage(machine, ada, bo):
    _, (hers, his) = await rated_race(machine, ada, bo)
    await machine.freeze(4000)
    await ada.finish(hers)
    await bo.finish(his)
    result = await bo.push("race", state="finished")
    assert ("outage_ms" in result, result["rated"], racer_of(result, bo)["place"]) == (False, True, 2)


async def test_a_bot_does_not_play_on_through_an_outage(machine, ada):
    code = (await ada.ask("race_bot", size="easy", strength=1))["race"]
    await machine.run(3000)
    game = await own_game(ada, code)
    await machine.freeze(HOUR_MS)
    told = await ada.push("race", outage_ms=HOUR_MS)
    assert (told["state"], told["unrated"], told["racers"][1]["moves"] <= 1) == ("running", "outage", True)
    await ada.finish(game)
    assert racer_of(await ada.push("race", state="finished"), ada)["place"] == 1


async def test_a_host_runs_a_missed_week_at_the_next_one_s_time_and_the_series_goes_on(machine, clock, guest, ada):
    first = clock() + DAY_MS
    code = await event_with(ada, ada, starts_at=first, repeat="weekly")
    await machine.stop()
    machine.advance(8 * DAY_MS)
    ada = await guest(await machine.start(), token=ada.token)
    await ada.ask("event_join", event=code)
    await start_round(ada, code, [ada], machine)
    later = await event_as_stored(ada, (await ada.ask("event_end_round", event=code, round=1))["next"])
    assert (later["state"], later["scheduled_at"]) == ("lobby", first + 14 * DAY_MS)


async def test_a_start_with_nothing_under_way_logs_no_outage(machine, ada, caplog):
    await machine.stop()
    machine.advance(DAY_MS)
    await machine.start()
    assert caplog.text == ""


async def test_a_clock_that_was_slow_for_a_moment_makes_nobody_idle(machine, node, guest, ada, monkeypatch):
    monkeypatch.setattr(limits, "CLOCK_HOLDS_MS", 10_000)
    await machine.set_clock(-YEAR_MS)
    await node.app.players.sessions.note_all_seen()
    for wire in (ada, await guest(node)):
        await wire.close()
    await node.flush()
    await machine.set_clock(YEAR_MS)
    await machine.run(15_000)
    await node.app.players.erasure.erase_idle_guests()
    assert (node.node.doubted_ms, await node.db.rows("SELECT COUNT(*) FROM players")) == (0, [(2,)])


@pytest.mark.parametrize("has_players", [True, False])
async def test_a_jump_past_its_start_begins_an_event_only_once_it_has_held_and_for_players(
    machine, node, clock, ada, bo, has_players
):
    code = await event_with(ada, *[bo] * has_players, starts_at=clock() + 90 * 60_000, repeat="weekly")

    async def state_after(ms):
        await machine.run(ms)
        await node.app.events.feeds._deadlines.advance(code)
        return (await event_as_stored(ada, code))["state"]

    await machine.set_clock(2 * HOUR_MS)
    assert await state_after(4000) == "lobby"
    assert await state_after(26_000) == ("countdown" if has_players else "lobby")


async def test_a_missed_week_starts_at_the_next_one_s_time(machine, clock, guest, ada):
    first = clock() + DAY_MS
    code = await event_with(ada, starts_at=first, repeat="weekly")
    await machine.stop()
    machine.advance(8 * DAY_MS - 40_000)
    ada = await guest(await machine.start(), token=ada.token)
    await ada.ask("event_join", event=code)
    await machine.run(40_000)
    assert (await ada.told("event", state="countdown"))["scheduled_at"] == first + 7 * DAY_MS


async def test_a_round_that_runs_out_just_after_an_outage_waits_for_its_players_pours(machine, guest, ada):
    code = await event_with(ada, ada, round_s=15)
    (game,) = await start_round(ada, code, [ada], machine)
    await machine.run(11_000)
    await machine.stop()
    machine.advance(60_000)
    node = await machine.start()
    await machine.run(8000)
    ada = await guest(node, token=ada.token)
    sorted_tubes = (await all_but_the_last_pour(ada, game))["sorted"]
    assert (await ada.ask("event_join", event=code))["state"] == "running"
    await machine.run(7000)
    assert (await ada.told("event", state="finished"))["me"]["points"] == 20 * sorted_tubes > 0


async def test_a_race_that_cannot_be_moved_stops_no_other_write(machine, node, ada, caplog):
    await node.db.write(lambda tx: tx.rows("INSERT INTO races (code, due_at, state) VALUES ('X', ?, '{')", 2**60))
    await machine.freeze(9000)
    assert (await ada.ask("rename", name="Ann"))["player"]["name"] == "Ann"
    assert caplog.text.count("deadlines could not be moved") == 1
    caplog.clear()


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_rush_gets_back_an_outage_and_keeps_its_time_over_a_step(machine, node, guest, ada, restarts):
    rush, game = await begin_rush(ada)
    await machine.run(170_000)
    await machine.set_clock(HOUR_MS)
    if restarts:
        await machine.notice()
        await machine.stop()
    await machine.freeze(60_000)
    if restarts:
        ada = await guest(await machine.start(), token=ada.token)
        await ada.ask("rush", follow=True)
    game = await ada.pour(game, best_line(game)[0])
    assert game["rush"]["ends_at"] == machine() + 9000
    await ada.push("rush", rush=rush["rush"], score=1, ends_at=machine() + 9000)
    await machine.run(9000)
    result = await ada.push("rush", state="finished")
    assert (result["score"], result["outage_ms"], result["ends_at"]) == (1, 60_000, machine())
