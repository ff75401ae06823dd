"""A server that was away, or whose clock was set."""

import asyncio
import itertools
import re
import signal
import time
from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace

from prism_cli.client import Disconnected, retrying
from prism_cli.client.channel import OPEN_TIMEOUT_S
from prism_cli.client.states import States
from prism_cli.events import destinations as to_events
from prism_cli.games import destinations as to_games
from prism_cli.races import destinations as to_races
from prism_server.platform import limits
from tests.cli.command import SMALL_DEAL, best_lines, best_pours
from tests.cli.events.rooms import count_down, make
from tests.cli.test_reconnecting import hear
from tests.support.wire import eventually

HOUR_MS = 3_600_000
AWAY = r"The server was away for (\d+) s\. That time does not count"


@asynccontextmanager
async def outage(server, clock):
    """The server is frozen during the block, and for long enough that it counts."""
    server.process.send_signal(signal.SIGSTOP)
    until = clock.now() + limits.OUTAGE_MS + 2000
    try:
        yield
        await eventually(lambda: clock.now() > until, 30)
    finally:
        server.process.send_signal(signal.SIGCONT)


def seconds_shown(player):
    minutes, seconds = re.search(r"Time +(\d+):(\d\d)", player.text).groups()
    return int(minutes) * 60 + int(seconds)


@pytest.mark.slow
@pytest.mark.own_server
async def test_racers_who_finish_during_an_outage_share_the_place_and_are_told(server, screens, start):
    bo = await start(server, "race", "--size", "easy", "--name", "Bo", "--profile", "bo", typed=True)
    code = (await bo.sees(r"^Race (\w+):"))[1]
    async with screens(server, to_races.JoinRace(code)) as ada:
        await bo.sees("^Starting in")
        lines = best_lines((await bo.sees(r"^Board (\S+)"))[1])
        await ada.sees("Fewest")
        async with outage(server, ada.client):
            await ada.pour(*best_pours(ada.tubes))
            await bo.type(*lines[:1])
            await bo.sees("not saved yet")
            await bo.type(*lines[1:])
        await ada.reads("you came joint 1st")
        await ada.reads("That time does not count, and the race is unrated.")
        await bo.sees(f"^{AWAY}, and the race is unrated")
        await bo.sees(r"^Bo \(you\): joint 1st")
        await ada.reads("Sorted in")
        # No time on the screen has the outage in it.
        shown = {60 * int(minutes) + int(seconds) for minutes, seconds in re.findall(r"(\d+):(\d\d)", ada.text)}
        assert shown == {each.time_ms // 1000 for each in ada.client.latest_race(code).racers}


@pytest.mark.slow
@pytest.mark.own_server
async def test_a_rounds_clocks_leave_an_outage_out(server, screens, start, client):
    host = await client(server)
    code = await make(host, ["easy"])
    bo = await start(server, "event", "join", code, "--profile", "bo")
    await bo.sees("^Your nickname")
    async with screens(server, to_events.JoinEvent(code, "Fox")) as ada:
        await ada.sees("You are in")
        await host.event_start(code)
        await count_down(server, host, code, 1)
        await host.ping()
        await ada.client.ping()
        await ada.sees("Fewest")
        async with outage(server, host):
            pass
        away_s = int((await bo.sees(f"^{AWAY}\\.$"))[1])
        await ada.sees(f"The server was away for {away_s} s.")
        left = re.search(r"(\d):(\d\d) left", text := ada.text)
        assert away_s >= 5
        assert int(left[1]) * 60 + int(left[2]) + seconds_shown(ada) in (119, 120, 121), text
        await ada.press("escape")
        await ada.sees("This round", "That time does not count.")


async def test_only_a_ghosts_or_a_bots_board_can_go_back(server, client):
    game = await (await client(server)).play(deal=SMALL_DEAL)
    for recorded, held in ((None, 5), ("ghost", 2), ("bot", 2)):
        states = States()
        for seq in (5, 2):
            states.take(replace(game, seq=seq, recorded=recorded))
        assert states.games[game.game].seq == held


@pytest.mark.own_server
async def test_a_clock_that_is_set_back_is_taken_at_once_and_moves_no_games_time(server, screens, client):
    quiet = await client(server, heartbeat=3600)
    async with screens(server, to_games.Play(deal=SMALL_DEAL)) as ada:
        await ada.sees("Fewest")
        before = quiet.now()
        server.step_clock(-2 * HOUR_MS)
        await eventually(lambda: max(quiet.now(), ada.client.now()) < before - HOUR_MS)
        shown = seconds_shown(ada)
        await ada.until(lambda: shown < seconds_shown(ada) < 60)


def test_no_pause_between_tries_outlasts_the_time_to_come_back_after_an_outage():
    longest_s = max(itertools.islice(retrying.pauses(), 1000))
    assert (longest_s + OPEN_TIMEOUT_S) * 1000 <= limits.RETURN_AFTER_OUTAGE_MS


async def test_pours_made_offline_follow_the_hello_at_once_also_on_a_slow_line(server, relay, screens, guest):
    async with screens(relay) as ada:
        for _ in range(12):
            await ada.client.play(deal=SMALL_DEAL)
        game = await ada.client.play(size="hard")
        played, witness = ada.app.session.unsent.open(game), await guest(server, token=ada.client.token)
        await witness.ask("resume", game=game.game)
        with ada.client.events() as news:
            relay.cut(for_good=True)
            await hear(news, Disconnected)
        for pour in best_pours(game.tubes):
            played.act("pour", pour)
        welcome, relay.lag_s = ada.client._connection.welcome, 0.3
        relay.mend()
        await eventually(lambda: ada.client._connection.welcome is not welcome)
        hello_at = time.monotonic() - relay.lag_s
        await witness.push("game", status="won")
        assert (time.monotonic() - hello_at) * 1000 < limits.BACKLOG_MS
        await asyncio.wait_for(played.wait_for_answers(), 40)
        assert (played.saved.status, played.saved.pours, played.unsaved) == ("won", game.par, [])
