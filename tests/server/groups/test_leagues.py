"""A group's member list and season table."""

import csv

import pytest

from prism_server.platform.days import DAY_MS
from tests.support.play import play_daily
from tests.support.statements import statements_of
from tests.support.wire import eventually

pytestmark = pytest.mark.both_engines


def table(league, *fields):
    return [(row["rank"], row["player"]["name"], *(row[field] for field in fields)) for row in league["table"]]


def today(league):
    return {each["player"]["name"]: (each["played"], each["begun"], each["over_par"]) for each in league["members"]}


async def test_the_table_sums_ranked_dailies_between_two_days_as_the_week_does(ada, bo, cy, club, clock, operator):
    await play_daily(ada, clock, seconds=10, hint=True)
    await play_daily(bo, clock, seconds=20, wasted=True)
    await play_daily(cy, clock, seconds=30)
    clock.advance(DAY_MS)
    for member in (ada, bo):
        await play_daily(member, clock, seconds=5)

    league = await cy.ask("league", group=club)
    assert (league["first_day"], league["last_day"], league["season"]) == ("2027-01-01", "2027-01-31", None)
    assert table(league, "days", "on_par", "hints", "over_par", "time_ms") == [
        (1, "Bo", 2, 1, 0, 1, 25_000),
        (2, "Ada", 2, 1, 1, 0, 15_000),
        (3, "Cy", 1, 1, 0, 0, 30_000),
    ]
    week = await cy.ask("leaderboard", board="week", group=club)
    assert table(league, "pours") == table({"table": week["rows"]}, "pours")

    tuesday = {"first_day": "2027-01-05", "last_day": "2027-01-05"}
    assert table(await cy.ask("league", group=club, **tuesday)) == [(1, "Ada"), (1, "Bo")]
    await ada.ask("group_set_season", group=club, first_day="2026-09-01", last_day="2027-01-04")
    assert table(await cy.ask("league", group=club, follow=True)) == [(1, "Cy"), (2, "Bo"), (3, "Ada")]
    await operator.about_result("remove", "Cy", "2027-01-04", None)
    await cy.push("league", lambda league: table(league) == [(1, "Bo"), (2, "Ada")])
    await ada.ask("group_set_season", group=club)
    await cy.push("league", first_day="2027-01-01", season=None)


async def test_the_member_list_tells_who_has_played_but_not_that_a_private_player_has_begun(ada, bo, cy, club):
    await cy.ask("set_private", private=True)
    await ada.ask("league", group=club, follow=True)
    await bo.ask("reveal")
    games = [await member.ask("play") for member in (cy, bo)]
    league = await ada.push("league", lambda league: today(league)["Bo"] == (False, True, None))
    assert today(league)["Cy"] == today(league)["Ada"] == (False, False, None)
    await cy.finish(games[0])
    await ada.push("league", lambda league: today(league)["Cy"] == (True, False, 0))
    await bo.finish(games[1])
    league = await ada.push("league", lambda league: today(league)["Bo"] == (True, False, None))
    assert table(league) == [(1, "Cy")]


async def test_midnight_clears_the_member_list_and_begins_the_next_month(ada, bo, club, clock):
    clock.set("2027-02-28T23:50:00Z")
    await play_daily(ada, clock)
    february = {"first_day": "2027-02-01", "last_day": "2027-02-28"}
    assert (await ada.ask("league", group=club, follow=True)).items() >= february.items()
    await bo.ask("league", group=club, follow=True, **february)
    clock.set("2027-03-01T00:00:00Z")
    march = await ada.push("league", day="2027-03-01", first_day="2027-03-01", last_day="2027-03-31", table=[])
    assert today(march)["Ada"] == (False, False, None)
    assert table(await bo.push("league", day="2027-03-01", **february)) == [(1, "Ada")]


async def test_days_that_make_no_season_are_refused_with_the_reason(ada, club):
    for first_day, last_day, reason in [
        ("2027-01-01", None, "season_needs_two_days"),
        (None, "2027-01-01", "season_needs_two_days"),
        ("2027-01-02", "2027-01-01", "season_backwards"),
        ("2027-01-01", "2028-01-02", "season_too_long"),
        ("2019-12-31", "2020-01-01", "day_too_early"),
        ("2027-02-01", "2027-02-30", "bad_day"),
        ("20270101", "20270102", "bad_day"),
        ("", "", "bad_day"),
    ]:
        for t in ("league", "league_csv", "group_set_season"):
            refusal = await ada.request(t, group=club, first_day=first_day, last_day=last_day)
            assert refusal["reason"] == reason, (t, first_day, last_day)
    assert (await ada.ask("league", group=club, first_day="2028-01-01", last_day="2028-12-31"))["season"] is None


async def test_the_csv_has_every_member_and_names_stay_text(ada, bo, cy, club, clock):
    await bo.ask("rename", name="=1+1")
    await cy.ask("rename", name='Žofie, "Z"')
    await ada.ask("group_rename", group=club, name="../Třída 7")
    game = await play_daily(bo, clock, seconds=12.5)
    file = await cy.ask("league_csv", group=club)
    assert file["name"] == "prism-Třída-7-2027-01-01-to-2027-01-31.csv"
    assert list(csv.reader(file["text"].encode().decode("utf-8-sig").splitlines())) == [
        ["Rank", "Player", "Days", "On par", "Hints", "Over par", "Pours", "Seconds", "Mark", "Counted seconds"],
        ["1", "'=1+1", "1", "1", "0", "0", str(game["par"]), "12.5", "", str(game["par"] * 2.0)],
        ["", "Ada", *"000000", "", "0"],
        ["", 'Žofie, "Z"', *"000000", "", "0"],
    ]


async def test_followers_share_one_read_that_strangers_do_not_cause_and_leave_nothing_behind(
    node, guest, ada, bo, cy, club
):
    def totals_read():
        return sum("SUM(r.time_ms)" in sql for sql in seen)

    stranger = await guest(node)
    topics = set(node.node.bus.topics())
    for member in (ada, bo, cy):
        await member.ask("league", group=club, follow=True)
    await node.flush()
    with statements_of(node) as seen:
        await stranger.ask("rename", name="Dee")
        await node.flush()
        assert totals_read() == 0
        await ada.ask("group_set_season", group=club, first_day="2027-01-02", last_day="2027-01-09")
        await node.flush(ada, bo, cy)
        assert totals_read() == 1
    for member in (ada, bo, cy):
        assert [league["last_day"] for league in member.pushes("league")] == ["2027-01-09"]
    await ada.ask("league", group=club, follow=False)
    await bo.ask("unwatch")
    await cy.close()
    await eventually(lambda: set(node.node.bus.topics()) < topics)
