"""Rush in the library, the plain client and the full-screen game."""

import re
import textwrap
import time

import pytest
from textual.events import Key

from prism_cli.client import Reconnected
from prism_cli.rush import destinations as to
from prism_cli.rush import tables
from prism_cli.rush.screens.playing import TOO_SOON_S
from prism_cli.watching import destinations as to_watching
from prism_protocol.replies import RushDay, RushTotals, Stats
from tests.cli.command import Command, best_lines, best_pours
from tests.cli.test_library import MANUAL
from tests.cli.test_reconnecting import hear
from tests.support.rush import costly_line
from tests.support.wire import eventually

RUSH_MS = 180_000


async def sort_board(player, rush):
    game = await player.wait_for_board(rush.rush)
    await player.act_together(game, best_pours(game.tubes))
    return game.par


async def reads_board(player, number):
    await player.sees(f"Rush · board {number}")
    await player.until(lambda: not player.app.screen.attempt.is_too_soon(time.monotonic(), TOO_SOON_S))


async def test_the_manuals_example_runs(server, client, cleanup):
    example = re.search(r"## Rush\n\n```python\n(.*?)```", MANUAL, re.S)[1]
    source = (
        "import asyncio\nfrom prism_cli.client import Client\nfrom prism_solver import parse_board, solve\n"
        f"async def main():\n  async with Client('{server.url}', bot=True) as client:\n"
        f"{textwrap.indent(example, '    ')}asyncio.run(main())"
    )
    program = await Command.start(program=("-c", source))
    cleanup.push_async_callback(program.stop)
    score = int((await program.sees(r"^\d+$"))[0])
    ada = await client(server)
    (row,) = (await ada.leaderboard("rush", bots=True)).rows
    assert score == row.score == sum(board.par for board in (await ada.rush(row.game)).boards[:3])


async def test_a_reconnection_takes_a_rush_up_and_never_begins_another(server, relay, client):
    ada = await client(relay)
    elsewhere = await client(server, token=ada.token)
    rush = await ada.rush_start()
    await elsewhere.rush(follow=True)
    with ada.events() as events:
        relay.cut(for_good=True)
        await sort_board(elsewhere, rush)
        second = await elsewhere.wait_for_board(rush.rush)
        relay.mend()
        await hear(events, Reconnected)
        await eventually(lambda: ada.latest_game(second.game))
        assert (await ada.wait_for_board(rush.rush)).game == second.game

        relay.cut(for_good=True)
        await elsewhere.rush_end(rush.rush)
        relay.mend()
        await hear(events, Reconnected)
    assert await ada.wait_for_board(rush.rush) is None
    assert (await ada.rush()).rush == rush.rush


async def test_a_script_plays_a_rush_while_another_watches(server, start, run):
    ada = await start(server, "rush", "--name", "Ada")
    rush = (await ada.sees(r"^Rush, board 1  \(game (\w+)\)"))[1]
    first = best_lines((await ada.sees(r"^Board (\S+)"))[1])
    bo = await start(server, "watch", f"{server.url}/rush/{rush}", "--profile", "bo")
    await bo.sees(r"^Ada: Score 0  Time left \d:\d\d  Board 1")
    await bo.type("w")

    await ada.type("h", *first, "b")
    await ada.sees("^! There are no hints")
    await ada.sees("^Rush, board 2")
    tubes = (await ada.sees(r"^Board (\S+)"))[1]
    await ada.sees(f"^Board {tubes}")
    await bo.sees(rf"^Ada: Score {len(first)}  Time left \S+  Board 2")
    await ada.type(*(f"{src + 1} {dst + 1}" for src, dst in costly_line({"tubes": tubes})))
    await ada.sees("^Mistake: −5 s")
    assert "Playing now: Rush, board 2, score" in (await run(server, "player")).output

    await ada.type("end", "1 2", "v 2")
    score = (await ada.sees(r"^Rush over\. Score (\d+): 1 board sorted, 1 mistake\."))[1]
    for line in ("1st of 1 today", f"/rush/{rush}$", "^! That Rush is over", "a board of a Rush", "^Unfinished after"):
        await ada.sees(line)
    assert await ada.finish() == await bo.finish() == 0
    await bo.sees(rf"^Ada.*: Rush over\. Score {score}, 1 mistake")
    history = await run(server, "history")
    assert re.search(rf"Rush +score {score}.* {rush}", history.output)
    assert "own board" not in ada.output + bo.output + history.output


async def test_pours_that_were_kept_on_disk_past_the_end_are_dropped(server, relay, client, screens, run):
    async with screens(relay) as ada:
        await ada.sees("Daily")
        elsewhere = await client(server, token=ada.client.token)
        rush = await elsewhere.rush_start()
        await ada.press("p")
        await ada.sees("2  Go on with my Rush")
        await ada.press("2")
        await reads_board(ada, 1)
        relay.cut(for_good=True)
        await ada.sees("Pours count only when they arrive")
        await ada.pour(*best_pours(ada.tubes)[:2])
        await ada.sees("2 moves are not saved yet")
    await elsewhere.rush_end(rush.rush)
    relay.mend()
    shown = await run(relay, "rush", rush.rush)
    assert "2 moves arrived after time was up, and did not count." in shown.errors
    assert "Score 0: 0 boards sorted" in shown.output


@pytest.mark.slow
async def test_keys_meant_for_one_board_reach_neither_the_next_nor_the_result(server, screens):
    async def press_late(keys):
        """As if they had waited in the terminal. An event has the time at which it was made."""
        for key in keys:
            ada.app.post_message(key)
        await ada.pilot.pause()

    async with screens(server, to.Rush()) as ada:
        await reads_board(ada, 1)
        stray, at_buzzer = [Key("1", "1"), Key("5", "5")], [Key("a", "a"), Key("enter", "\r")]
        line = best_pours(ada.tubes)
        await ada.pour(*line)
        await reads_board(ada, 2)
        await press_late(stray)
        assert (ada.app.screen.played.moves, ada.figures()[1]) == (0, str(len(line)))

        await ada.pour(*costly_line({"tubes": ada.tubes}))
        await ada.until(lambda: "That was a mistake: −5 s" in ada.text or "Dead end" in ada.text)
        server.advance(RUSH_MS)
        await ada.sees("1 board sorted, 1 mistake.", "1st of 1 today", "unfinished")
        result = ada.app.screen
        await press_late(at_buzzer)
        await ada.until(lambda: time.monotonic() > result.listens_from)
        await ada.press("down", "enter")
        await ada.sees("a board of a Rush", "Unfinished after")
        await ada.press("escape")
        await ada.sees("Press a to go again")
        assert ada.app.screen is result
        assert ada.app.parting_text.endswith(f"/rush/{result.rush.rush}")


async def test_a_watcher_moves_on_with_a_rush_and_sees_its_end(server, client, screens):
    bo = await client(server, name="Bo", bot=True)
    rush = await bo.rush_start()
    score = await sort_board(bo, rush)
    await bo.wait_for_board(rush.rush)
    async with screens(server, to_watching.Watch(rush.rush)) as ada:
        await ada.sees("Rush, board 2")
        score += await sort_board(bo, rush) + await sort_board(bo, rush)
        await ada.sees("Rush, board 4")
        await bo.rush_end(rush.rush)
        await ada.sees(f"Rush over. Score {score}, no mistakes.")
        await ada.press("v")
        await ada.sees("Rush: Bo (bot)", "3 boards sorted", "That is their first score.")


def test_the_chart_has_the_latest_days_that_fit():
    days = [RushDay("2027-01-01", 120), RushDay("2027-01-02", 10), RushDay("2027-01-04", 30), RushDay("2027-01-05", 25)]
    stats = Stats(0, 0, 0, 0, 1500, 0, [], [], rush=RushTotals(120, 9, days))
    assert tables.best_by_day(stats, 13) == [
        "Best Rush 120, of 9 attempts. By day, since 2027-01-02:",
        "30     ██ ▄▄",
        "       ██ ██",
        "    ██ ██ ██",
        "    02 04 05",
    ]
