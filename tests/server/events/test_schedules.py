"""Events that start by themselves, repeat, and are listed."""

import re

import pytest

from prism_server.events import limits
from prism_server.events.settings import Settings
from prism_server.platform.clock import wall_ms
from prism_server.platform.days import DAY_MS, day_of
from tests.support.events import board_of, entrant_id, event_as_stored, event_with, latest_event, start_round
from tests.support.nodes import ms, prism
from tests.support.wire import eventually


def codes(listing):
    return [event["event"] for event in listing["events"]]


@pytest.mark.parametrize(
    ("first", "repeat", "after", "expected"),
    [
        ("2027-03-26T18:00+01:00", "daily", "2027-03-27T18:05+01:00", "2027-03-28T18:00+02:00"),
        ("2027-10-25T18:00+02:00", "weekly", "2027-10-25T18:00+02:00", "2027-11-01T18:00+01:00"),
        # 02:30 does not exist on the 28th, and the day after is as before.
        ("2027-03-27T02:30+01:00", "daily", "2027-03-27T03:00+01:00", "2027-03-28T03:30+02:00"),
        ("2027-03-27T02:30+01:00", "daily", "2027-03-28T04:00+02:00", "2027-03-29T02:30+02:00"),
        ("2027-07-01T18:00+02:00", "daily", "2031-01-05T17:30+01:00", "2031-01-05T18:00+01:00"),
    ],
)
def test_a_series_keeps_its_time_of_day(first, repeat, after, expected):
    settings = Settings("Quiz", ["easy"], 60, 5, ms(first), repeat, "Europe/Paris")
    assert settings.start_after(ms(after)) == ms(expected)


@pytest.mark.both_engines
async def test_a_scheduled_event_starts_with_no_host_there_and_its_first_code_leads_to_the_latest(host, ada, bo, clock):
    first = clock() + 60_000
    code = await event_with(host, ada, bo, starts_at=first, repeat="weekly", round_s=10)
    assert (await host.ask("event_remove", event=code, player=await entrant_id(host, code, "Bo")))["next_at"] == first
    await host.close()
    clock.now = first
    await ada.told("event", state="countdown")
    clock.advance(3000)
    await ada.finish(await board_of(ada, code))
    second = await event_as_stored(ada, (await ada.told("event", state="finished"))["next"])
    assert (second["state"], second["scheduled_at"], second["players"]) == ("lobby", first + 7 * DAY_MS, 0)
    assert await bo.refusal("event_join", event=second["event"]) == "forbidden"

    # As if no server had run for three weeks.
    clock.now = first + 22 * DAY_MS
    missed = await ada.told("event", event=second["event"], cancelled=True)
    assert (await event_as_stored(ada, code))["next"] == missed["next"]
    assert (await event_as_stored(ada, missed["next"]))["scheduled_at"] == first + 28 * DAY_MS


async def test_a_series_that_was_started_early_does_not_run_twice_that_day_and_can_be_ended(host, ada, clock):
    first = clock() + 3_600_000
    code = await event_with(host, ada, starts_at=first, repeat="daily")
    await start_round(host, code, [ada], clock)
    following = (await host.ask("event_end_round", event=code, round=1))["next"]
    ended = await host.ask("event_end", event=following)
    assert (ended["scheduled_at"], "next" in ended) == (first + DAY_MS, False)
    assert codes(await host.ask("events")) == []


async def test_a_series_that_nobody_plays_stops(host, clock, monkeypatch):
    monkeypatch.setattr(limits, "EMPTY_RUNS_OF_A_SERIES", 2)
    code = await event_with(host, starts_at=clock(), repeat="daily")
    await host.ask("event_start", event=code)
    await start_round(host, code, [], clock)
    following = (await host.ask("event_end_round", event=code, round=1))["next"]
    await start_round(host, following, [], clock)
    assert "next" not in await host.ask("event_end_round", event=following, round=1)


async def test_a_series_skips_a_week_and_moves_with_its_code_and_players(host, ada, clock):
    first, week = clock() + 3_600_000, 7 * DAY_MS
    code = await event_with(host, ada, starts_at=first, repeat="weekly")
    await ada.ask("events", follow=True)
    assert await ada.refusal("event_skip", event=code, starts_at=first) == "forbidden"
    for _sent_twice in range(2):
        assert (await host.ask("event_skip", event=code, starts_at=first))["next_at"] == first + week
    await ada.push("events", lambda listing: listing["events"][0]["at"] == first + week)
    for bad in (
        {"starts_at": clock() - 1},
        {"starts_at": first + 400 * DAY_MS},
        {"starts_at": first, "time_zone": "X"},
    ):
        assert await host.refusal("event_reschedule", event=code, **bad) == "bad_frame"

    moved = first + 60_000
    await host.ask("event_reschedule", event=code, starts_at=moved)
    await ada.told("event", next_at=moved, players=1)
    clock.now = moved
    await ada.told("event", state="countdown")
    assert await host.refusal("event_reschedule", event=code, starts_at=moved + week) == "forbidden"
    assert await host.refusal("event_skip", event=code, starts_at=moved) == "forbidden"
    clock.advance(3000)
    await ada.finish(await board_of(ada, code))
    over = await latest_event(ada, lambda event: "next" in event)
    following = await event_as_stored(ada, over["next"])
    assert (following["scheduled_at"], following["previous"], over["began_at"]) == (moved + week, code, moved + 3000)
    assert over["results_until"] == clock() + limits.SERIES_LINK_STAYS_MS
    once = await event_with(host, starts_at=moved + week)
    assert await host.refusal("event_skip", event=once, starts_at=moved + week) == "forbidden"


@pytest.mark.both_engines
async def test_a_group_keeps_the_events_of_a_host_who_leaves_and_the_results_of_one_who_is_removed(host, ada, clock):
    async def listed():
        return [codes(await ada.ask("events", group=group, past=past)) for past in (False, True)]

    async def play(code):
        await host.ask("event_join", event=code)
        await start_round(host, code, [host], clock)
        return (await host.ask("event_end_round", event=code, round=1))["next"]

    group = (await ada.ask("group_create", name="Club"))["group"]
    await host.ask("group_join", group=group)
    week_1 = await event_with(host, group=group, starts_at=clock() + DAY_MS, repeat="weekly")
    await host.ask("group_leave", group=group)
    week_2 = await play(week_1)
    await host.ask("event_again", event=week_1)
    assert await listed() == [[week_2], [week_1]]
    await host.ask("group_join", group=group)
    await ada.ask("group_remove", group=group, player=host.player["id"])
    await play(week_2)
    assert await listed() == [[], [week_1]]


@pytest.mark.both_engines
async def test_a_groups_events_are_listed_to_its_members_until_it_removes_the_host(
    make_node, guest, host, ada, cy, clock
):
    bo = await guest(await make_node())
    group = (await ada.ask("group_create", name="Club"))["group"]
    for member in (host, bo):
        await member.ask("group_join", group=group)
    assert codes(await bo.ask("events", follow=True)) == []
    later = await event_with(host, group=group, starts_at=clock() + DAY_MS)
    code, private = await event_with(host, cy, group=group), await event_with(host)
    listed = await bo.push("events", lambda listing: codes(listing) == [code, later])
    assert listed["events"][1]["group_name"] == "Club"
    assert set(codes(await host.ask("events"))) == {code, private, later}
    assert codes(await host.ask("events", group=group)) == [code, later]
    (hers,) = (await cy.ask("events"))["events"]
    assert (hers["event"], hers["joined"], "group_name" in hers) == (code, True, False)
    assert await cy.refusal("events", group=group) == await cy.refusal("leaderboard", group=group)

    await start_round(host, code, [cy], clock)
    await bo.push("events", lambda listing: [each["state"] for each in listing["events"]] == ["running", "lobby"])
    since = len(bo.frames)
    for ended in (code, private):
        await host.ask("event_end", event=ended)
    await bo.push("events", lambda listing: codes(listing) == [later], since=since)
    assert [codes(await each.ask("events", past=True)) for each in (host, bo, cy)] == [[code]] * 3
    await ada.ask("group_remove", group=group, player=host.player["id"])
    assert codes(await bo.ask("events")) == []


@pytest.mark.both_engines
async def test_the_operator_sets_up_a_public_series_removes_a_player_and_ends_it(ada, bo, clock, database):
    def admin(*arguments):
        return prism("admin", "event", *arguments, "--db", database)

    clock.now = wall_ms()
    await ada.ask("events", follow=True)
    _, said, _ = await admin(
        "create", "Evening daily", "--at", "9:30", "--time-zone", "Asia/Tokyo", "--repeat", "daily"
    )
    code = re.search(r"/e/(\w+)", said)[1]
    (listed,) = (await ada.push("events"))["events"]
    assert (listed["event"], listed["public"], listed["rounds"], listed["repeat"]) == (code, True, ["daily"], "daily")
    assert listed["at"] % DAY_MS == 1_800_000
    assert 0 < listed["at"] - clock() < DAY_MS + 60_000

    await ada.ask("event_join", event=code)
    await bo.ask("event_join", event=code, nickname="Rude")
    assert await ada.refusal("event_start", event=code) == "forbidden"
    assert bo.player["id"] in (await admin("remove", code, "rude"))[1]
    await bo.told("event", removed=True)
    clock.now = listed["at"]
    await ada.told("event", state="countdown")
    clock.advance(3000)
    await ada.finish(await board_of(ada, code))
    following = (await latest_event(ada, lambda event: "next" in event))["next"]
    assert re.search(rf"{following} +lobby +public .* 09:30 Asia/Tokyo, daily +Evening daily", (await admin("list"))[1])
    assert "09:30 Asia/Tokyo, daily" in (await admin("skip", code))[1]
    assert (await event_as_stored(ada, following))["scheduled_at"] == listed["at"] + 2 * DAY_MS
    # With a day, since the next 10:15 by the machine's clock may be past by the server's.
    moved = f"{day_of(listed['at'] + DAY_MS)} 10:15"
    assert f"{moved} Asia/Tokyo, daily" in (await admin("move", code, "--at", moved))[1]
    assert following in (await admin("end", code))[1]
    await eventually(lambda: not ada.pushes("events")[-1]["events"])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--at", "2099-01-01"], "--at takes a time"),
        (["--at", "25:00"], "--at takes a time"),
        (["--at", "2020-01-01 10:00"], "already passed"),
        (["--at", "2020-03-29 02:30", "--time-zone", "Europe/Paris"], "The clocks skip 02:30 on 2020-03-29"),
        (["--at", "10:00", "--time-zone", "Mars"], "time zone"),
        (["--at", "10:00", "--rounds", "Easy, tiny"], "Round 2"),
    ],
)
@pytest.mark.slow
async def test_the_operators_bad_settings_get_one_line(node, database, options, words):
    status, _, errors = await prism("admin", "event", "create", "Quiz", *options, "--db", database)
    assert (status, errors.count("\n"), words in errors) == (1, 1, True)
