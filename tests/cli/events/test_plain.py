"""Events line by line."""

import asyncio
import csv
import json

import pytest

from tests.cli.command import best_lines
from tests.cli.events.rooms import board, count_down, make, reaches, sort


@pytest.mark.slow
async def test_an_event_is_hosted_and_played_through_a_kill_and_then_run_again(server, start, client, tmp_path):
    host = await start(server, "event", "create", "Friday", "--rounds", "easy,easy", "--profile", "host")
    link = (await host.sees(r"^Invite: (\S+)"))[1]
    code = link.rpartition("/")[2]
    ada = await start(None, "event", "join", link, "--nickname", "=1+1")
    await ada.sees("^Waiting for the host")
    rude, late = await client(server), await client(server)
    await rude.event_join(code, nickname="Rude One")
    await host.type("remove rude", "remove rude one", "start")
    await host.sees("^! Nobody here has that nickname")
    await host.sees("^Removed Rude One")
    await count_down(server, rude, code, 1)

    await ada.type("h", *best_lines((await ada.sees(r"^Board (\S+)"))[1]))
    await ada.sees("^! There are no hints")
    await ada.sees(r"^Round 1 of 2: \d:\d\d left")
    await ada.sees(r"^\+\d+ points: 1,000 less \d+ for 0:\d\d, on par")
    await ada.sees("^You are 1st of 1")
    await host.type("next")
    await count_down(server, rude, code, 2)
    first, *rest = best_lines((await ada.sees(r"^Board (\S+)"))[1])
    await late.event_join(code, nickname="Late")
    await host.type("rename Late = Tardy")
    await host.sees("^Late is now Tardy")
    await ada.type(first)
    await ada.sees("^Moves 1 ")

    server.kill()
    await asyncio.to_thread(server.start)
    await ada.sees("^Reconnected")
    await sort(late, await board(late, code))
    await ada.type(*rest)
    await ada.sees("^Event over")
    await ada.sees("^You came 1st of 2")
    await host.type("w", f"csv {tmp_path}/Friday.csv", "again")
    again = (await ada.sees(r"^Event (\w+): Friday"))[1]
    await host.sees(f"^Event {again}: Friday")
    await host.type("end")
    await ada.sees("^The event was called off")
    assert (await ada.finish(), await host.finish()) == (0, 0)
    with (tmp_path / "Friday.csv").open(encoding="utf-8-sig", newline="") as file:
        _, winner, second = csv.reader(file)
    assert "'=1+1" in winner
    assert "Tardy" in second


async def test_a_host_link_makes_a_host_who_ends_a_round(server, client, start):
    host, bo = await client(server), await client(server, name="Bo")
    code = await make(host, ["easy"], players=[bo])
    key = (await host.event_host_key(code)).key
    second = await start(None, "--server", f"{server.url}/e/{code}/host#{key}")
    await second.type("lock", "start")
    await count_down(server, host, code, 1)
    await second.sees(r"^Leading: Bo \d+ to go")
    await second.type("end round", "w")
    await second.sees("^Event over.\nRank.*\n1 +Bo +0")
    assert (await reaches(host, code, "finished")).locked
    assert await second.finish() == 0


async def test_a_person_is_warned_of_todays_board_and_may_watch_instead(server, client, start):
    host = await client(server)
    code = await make(host, ["easy", "daily"])
    ada = await start(server, "event", "join", code, "--name", "Ada K", typed=True)
    await ada.sees("^Round 2 is today's board. It is your real daily.* also appears under your account's name, Ada K")
    await ada.type("n")
    await ada.sees("^Lobby: 0 players")
    await host.event_lock(code)
    await ada.sees("^Entry is locked")
    await ada.type("join Ada L", "start", "1 5")
    await ada.sees("^! The host has locked this event")
    await ada.sees("^! Only a host")
    await ada.sees("^! You have no board")
    await host.event_lock(code, locked=False)
    await ada.type("join Ada L", "y")
    await ada.sees("^Your nickname is Ada L.")
    await host.event_remove(code, (await host.event_standings(code)).rows[0].player.id)
    await ada.sees("^The host has removed you")


@pytest.mark.slow
async def test_a_repeating_event_keeps_the_local_time_and_shows_on_the_first_screen(server, run, monkeypatch, tmp_path):
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    made = await run(
        server, "event", "create", "Late", "--at", "23:30", "--repeat", "weekly", lines=[f"calendar {tmp_path}"]
    )
    assert "It starts today at 23:30, and repeats weekly." in made.output
    (calendar,) = tmp_path.glob("*.ics")
    assert b"TZID=Asia/Tokyo:20270104T233000\r\n" in calendar.read_bytes()
    assert "Late starts today at 23:30. Type e" in (await run(server)).output
    (listed,) = json.loads((await run(server, "event", "--json")).output)["events"]
    assert (listed["repeat"], listed["hosting"]) == ("weekly", True)
    assert "Round 2 must be" in (await run(server, "event", "create", "X", "--rounds", "easy,huge", status=1)).errors


async def test_being_carried_over_does_not_spend_an_unseen_daily_unasked(server, client, start):
    host = await client(server)
    code = await make(host, ["daily"])
    ada = await start(server, "event", "join", code, "--nickname", "Ada", typed=True)
    await ada.type("y")
    await ada.sees("^Your nickname is Ada")
    await host.event_rename(code, (await host.event_standings(code)).rows[0].player.id, "Countess")
    await ada.sees("^Your nickname is Countess")
    await ada.type("join Ada")
    await ada.sees("^! Your nickname stays Countess")
    await host.event_end(code)
    again = (await host.event_again(code)).event
    await ada.sees("^Type join to play")
    await host.event_join(again)
    await host.event_start(again)
    await count_down(server, host, again, 1)
    await ada.sees("^Leading: ")
    assert "Board" not in ada.output
