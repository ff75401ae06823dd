"""Making an event, and what only its hosts may do."""

import csv
import io

import pytest

from prism_server.events import limits
from prism_server.platform.days import DAY_MS
from tests.support.events import board_of, entrant_id, event_as_stored, event_with, latest_event, start_round, table
from tests.support.nodes import FakeClock

NOW = FakeClock()()


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"rounds": []}, "1 to 10 rounds, and this one has 0"),
        ({"rounds": ["easy"] * 11}, "this one has 11"),
        ({"rounds": ["easy", "huge"]}, "Round 2 must be"),
        ({"rounds": ["daily", "easy", "daily"]}, "Only one round"),
        ({"round_s": 9}, "from 10 to 600 seconds"),
        ({"round_s": 601}, "from 10 to 600 seconds"),
        ({"break_s": 0}, "from 1 to 600 seconds"),
        ({"name": "x" * 41}, "40"),
        ({"name": "a\nb"}, "U+000A"),
        ({"starts_at": NOW - 1}, "already passed"),
        ({"starts_at": NOW + 367 * DAY_MS}, "366 days"),
        ({"repeat": "daily"}, "needs a start time"),
        ({"starts_at": NOW, "repeat": "monthly"}, "repeat"),
        ({"time_zone": "../etc/passwd"}, "time zone"),
        ({"time_zone": "Europe"}, "time zone"),
        ({"group": "NOSUCH"}, "group"),
    ],
)
async def test_bad_settings_are_refused_with_their_cause(server, guest, settings, words):
    host = await guest(server)
    assert words in (await host.request("event_create", **{"name": "Quiz", "rounds": ["easy"]} | settings))["message"]
    assert (await host.ask("events"))["events"] == []


async def test_only_a_host_can_give_commands(host, ada):
    code = await event_with(host, ada)
    commands = "start pause end_round end_break end lock made_up_names remove readmit rename entrants again host_key"
    for command in commands.split():
        refused = await ada.request(f"event_{command}", event=code, round=1, player=ada.player["id"], nickname="X")
        assert refused["reason"] == "not_event_host"


async def test_commands_that_are_sent_twice_do_no_more(host, ada, clock):
    code = await event_with(host, ada, rounds=["easy"] * 3)
    await start_round(host, code, [ada], clock)
    assert (await host.ask("event_start", event=code))["state"] == "running"
    for command, state, number in (("end_round", "break", 1), ("end_break", "countdown", 2)):
        one, other = [await host.ask(f"event_{command}", event=code, round=1) for _ in range(2)]
        assert (one["state"], one["round"], one["version"] <= other["version"]) == (state, number, True)
    clock.advance(3000)
    await board_of(ada, code, 2)
    assert (await host.ask("event_end_round", event=code, round=1))["state"] == "running"


async def test_a_pause_holds_the_next_break_until_it_is_lifted_or_an_hour_has_passed(node, host, ada, clock):
    code = await event_with(host, ada, rounds=["easy"] * 3)
    (game,) = await start_round(host, code, [ada], clock)
    await host.ask("event_pause", event=code)
    await ada.finish(game)
    assert "next_at" not in await ada.told("event", state="break", paused=True)
    clock.advance(limits.EVENT_PAUSE_MS - 1)
    assert await node.db.rows("SELECT due_at FROM events") == [(clock() + 1,)]
    await host.ask("event_pause", event=code, paused=False)
    await ada.told("event", state="countdown", round=2)
    clock.advance(3000)
    await board_of(ada, code, 2)
    await host.ask("event_end_round", event=code, round=2)
    await host.ask("event_pause", event=code)
    clock.advance(limits.EVENT_PAUSE_MS)
    assert "paused" not in await ada.told("event", state="countdown", round=3)


@pytest.mark.parametrize(
    ("state", "rounds_played"), [("lobby", 0), ("countdown", 0), ("running", 1), ("break", 1), ("next countdown", 1)]
)
async def test_an_event_can_be_ended_in_any_state(host, ada, bo, clock, state, rounds_played):
    code = await event_with(host, ada, rounds=["easy"] * 3)
    if state == "countdown":
        await host.ask("event_start", event=code)
    elif state != "lobby":
        await start_round(host, code, [ada], clock)
    if state in ("break", "next countdown"):
        await host.ask("event_end_round", event=code, round=1)
    if state == "next countdown":
        await host.ask("event_end_break", event=code, round=1)
    end = await host.ask("event_end", event=code)
    assert (end["state"], end["round"], "cancelled" in end) == ("finished", rounds_played, not rounds_played)
    assert ("score" in await ada.ask("event_join", event=code)) == bool(rounds_played)
    assert await bo.refusal("event_join", event=code) == "game_over"


async def test_a_lobby_that_nobody_starts_is_called_off_after_a_day(host, clock):
    code = await event_with(host)
    clock.advance(limits.EVENT_LOBBY_MS)
    await host.told("event", cancelled=True)
    assert await host.refusal("event_start", event=code) == "game_over"


async def test_a_lock_keeps_out_only_newcomers(node, guest, host, ada, bo):
    code = await event_with(host, ada)
    await host.ask("event_lock", event=code)
    assert (await bo.request("event_join", event=code))["reason"] == "event_locked"
    await (await guest(node, token=ada.token)).ask("event_join", event=code)
    await host.ask("event_lock", event=code, locked=False)
    await bo.ask("event_join", event=code)


@pytest.mark.both_engines
async def test_one_who_is_removed_stays_out_also_of_a_rerun_which_keeps_the_others(
    make_node, guest, host, ada, cy, clock
):
    rude = await guest(await make_node(), name="Rude")
    code = await event_with(host, ada, rude, cy, rounds=["easy"], round_s=60)
    games = await start_round(host, code, [ada, rude], clock)
    await rude.finish(games[1])
    await cy.ask("event_leave", event=code)
    assert table((await host.ask("event_remove", event=code, player=await entrant_id(host, code, "Rude")))["top"]) == [
        ("Ada", 0),
        ("Cy", 0),
    ]
    assert (await rude.told("event", removed=True))["me"] is None
    assert (await rude.request("event_join", event=code, nickname="Nice"))["reason"] == "removed_from_event"
    assert (await host.request("event_again", event=code))["reason"] == "event_not_over"
    await ada.finish(games[0])
    await host.told("event", state="finished")

    again = await host.ask("event_again", event=code)
    assert (again["state"], again["round_s"], again["hosting"], table(again["top"])) == (
        "lobby",
        60,
        True,
        [("Ada", 0)],
    )
    assert (await host.ask("event_again", event=code))["event"] == again["event"] != code
    await ada.told("event", event=code, again=again["event"])
    assert (await rude.request("event_join", event=again["event"]))["reason"] == "removed_from_event"
    assert table((await event_as_stored(cy, code))["top"]) == [("Ada", 1000), ("Cy", 0)]


async def test_leaving_escapes_neither_a_removal_nor_a_hosts_nickname(host, ada, bo, cy):
    code = await event_with(host, ada, bo)
    hers, his = await entrant_id(host, code, "Ada"), await entrant_id(host, code, "Bo")
    taken = await host.request("event_rename", event=code, player=hers, nickname="BO")
    assert taken["reason"] == "nickname_taken"
    await host.ask("event_rename", event=code, player=hers, nickname="Player 1")
    await latest_event(ada, lambda event: event["me"]["player"]["name"] == "Player 1")
    for player in (ada, bo):
        await player.ask("event_leave", event=code)
    await host.ask("event_remove", event=code, player=his)
    assert (await ada.ask("event_join", event=code, nickname="Rude"))["me"]["player"]["name"] == "Player 1"
    assert await bo.refusal("event_join", event=code) == "forbidden"
    assert await host.refusal("event_remove", event=code, player=cy.player["id"]) == "not_found"


async def test_a_host_key_works_once_and_briefly(host, ada, bo, clock):
    code = await event_with(host)
    voided, key = [(await host.ask("event_host_key", event=code))["key"] for _ in range(2)]
    assert await ada.refusal("event_cohost", event=code, key=voided) == "forbidden"
    assert [(await ada.ask("event_cohost", event=code, key=key))["hosting"] for _ in range(2)] == [True, True]
    assert await bo.refusal("event_cohost", event=code, key=key) == "forbidden"
    key = (await ada.ask("event_host_key", event=code))["key"]
    clock.advance(limits.HOST_KEY_MS)
    assert await bo.refusal("event_cohost", event=code, key=key) == "forbidden"
    await host.ask("delete_me")
    assert (await ada.ask("event_start", event=code))["state"] == "countdown"


async def test_without_any_host_a_lobby_is_called_off_and_a_paused_event_goes_on(host, ada, clock):
    lobby, begun = await event_with(host, ada), await event_with(host, ada, rounds=["easy"] * 2, break_s=5)
    await start_round(host, begun, [ada], clock)
    await host.ask("event_pause", event=begun)
    await host.ask("event_end_round", event=begun, round=1)
    await host.ask("delete_me")
    await ada.told("event", event=lobby, cancelled=True)
    clock.advance(5000)
    await ada.told("event", event=begun, state="countdown", round=2)


async def test_a_player_hosts_only_so_many_and_an_event_has_only_so_many_hosts(host, ada, monkeypatch):
    codes = [await event_with(host) for _ in range(limits.OPEN_EVENTS_PER_HOST)]
    assert (await host.request("event_create", name="More", rounds=["easy"]))["reason"] == "too_many_events"
    await host.ask("event_end", event=codes[0])
    code = await event_with(host)
    monkeypatch.setattr(limits, "HOSTS_PER_EVENT", 1)
    key = (await host.ask("event_host_key", event=code))["key"]
    assert (await ada.request("event_cohost", event=code, key=key))["reason"] == "too_many_hosts"


async def test_the_results_are_a_csv_in_which_nicknames_stay_text(host, ada, bo, cy, clock):
    code = await event_with(host, rounds=["easy"] * 2, round_s=100)
    await ada.ask("event_join", event=code, nickname="=1+1")
    (game,) = await start_round(host, code, [ada], clock)
    clock.advance(1500)
    await ada.finish(game)
    await host.told("event", state="break")
    await bo.ask("event_join", event=code, nickname='Zoë, "B"')
    await start_round(host, code, [ada, bo], clock, 2)
    await host.ask("event_end", event=code)
    file = await cy.ask("event_csv", event=code)
    assert file["name"] == f"prism-Friday-quiz-{code}.csv"
    assert list(csv.reader(io.StringIO(file["text"].removeprefix("\ufeff")))) == [
        ["Rank", "Nickname", "Points", "Round 1", "Round 2", "Total seconds"],
        ["1", "'=1+1", "993", "993", "0", "101.5"],
        ["2", 'Zoë, "B"', "0", "", "0", "200.0"],
    ]
