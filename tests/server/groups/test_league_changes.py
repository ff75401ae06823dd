"""A follower who takes changes has just what a fresh read gives."""

import random

import msgspec
import pytest

from prism_protocol import JSON, Player, replies
from prism_protocol.league_changes import change_between, with_change
from prism_server.groups import feed, store, views
from prism_server.groups.rules import Totals
from prism_server.platform.days import DAY_MS
from tests.support.play import play_daily


@pytest.fixture(autouse=True)
def short_gaps(monkeypatch):
    monkeypatch.setattr(feed, "_PUSH_GAP_S", 0.01)


def put_together(wire):
    """As the protocol's page says, from the reply that began the following."""
    league = None
    for frame in wire.frames:
        if frame["t"] == "league" and (league is None or "re" not in frame):
            league = frame | {"re": None}
        elif frame["t"] == "league_change":
            for name in ("members", "table"):
                parts = [league[name][slice(*part)] if isinstance(part, list) else [part] for part in frame[name]]
                league[name] = [row for part in parts for row in part]
            league["table"] = [row | {"rank": rank} for row, rank in zip(league["table"], frame["ranks"], strict=True)]
    return league


async def check(node, code, *followers):
    await node.flush(*followers)
    for follower in followers:
        assert put_together(follower) == await follower.ask("league", group=code) | {"re": None}


@pytest.mark.both_engines
async def test_changes_keep_up_with_whatever_happens_to_a_league(node, guest, ada, bo, cy, club, clock, operator):
    dee = await guest(node, name="Dee")
    for follower in (ada, bo):
        await follower.ask("league", group=club, follow=True, changes=True)
    steps = [
        lambda: play_daily(cy, clock, seconds=50),
        lambda: play_daily(bo, clock, seconds=40),
        lambda: play_daily(dee, clock, seconds=30),
        lambda: dee.ask("group_join", group=club),
        lambda: cy.ask("rename", name="Abe"),
        lambda: operator.about_result("hold", "Dee", "2027-01-04", None),
        lambda: operator.about_result("remove", "Bo", "2027-01-04", None),
        lambda: operator.about_player("ban", "Abe", None),
        lambda: operator.about_player("unban", "Abe", None),
        lambda: dee.ask("group_leave", group=club),
        lambda: dee.ask("group_join", group=club),
    ]
    for step in steps:
        await step()
        await check(node, club, ada, bo)
    assert ada.pushes("league") == bo.pushes("league") == []

    await ada.ask("group_remove", group=club, player=dee.player["id"])
    await dee.ask("rename", name="Di")
    await check(node, club, ada, bo)
    assert bo.pushes("league") == []
    clock.advance(DAY_MS)
    await bo.push("league", day="2027-01-05")
    await play_daily(ada, clock)
    await check(node, club, ada, bo)


async def test_a_change_that_waits_is_replaced_by_one_that_covers_it(node, ada, bo, cy, club, clock):
    await ada.ask("league", group=club, follow=True, changes=True)
    (outbox,) = [each.outbox for each in node.app.players.sessions.all() if each.player == ada.player["id"]]

    async def while_behind(*steps):
        before = len(ada.pushes("league") + ada.pushes("league_change"))
        outbox.hold()
        for step in steps:
            await step
            await node.flush()
        outbox.release()
        await check(node, club, ada)
        return len(ada.pushes("league") + ada.pushes("league_change")) - before

    assert await while_behind(play_daily(bo, clock), play_daily(cy, clock), cy.ask("rename", name="Abe")) == 1
    assert await while_behind(bo.ask("rename", name="Al"), bo.ask("rename", name="Bo")) == 0
    elsewhere = node.db.write(lambda tx: store.rename(tx, {put_together(ada)["id"]: "Ours"}, None))
    assert await while_behind(elsewhere, cy.ask("group_leave", group=club)) == 1


async def test_a_finish_reads_the_season_of_its_player_alone(node, ada, bo, cy, club, clock, monkeypatch):
    async def totals(db, players, season, read=store.totals):
        read_for.update(players)
        return await read(db, players, season)

    for follower in (ada, cy):
        await follower.ask("league", group=club, follow=True, changes=True)
    await node.flush()
    read_for = set()
    monkeypatch.setattr(store, "totals", totals)
    await play_daily(bo, clock)
    await cy.push("league_change", ranks=[1])
    assert read_for == {bo.player["id"]}


def test_a_finish_in_a_full_league_is_small_however_far_it_moves_its_player():
    rng = random.Random(1)
    players = [Player(f"{number:019}", f"Player number {number}") for number in range(200)]
    totals = {player.id: Totals(9, over_par=rng.randrange(60)) for player in players}

    def league():
        members = [replies.Member(each, totals[each.id].days > 9, False, None, None) for each in players]
        return replies.League(
            "G", "g", "Club", None, "", members, "", "", views.season_table(players, totals), None, []
        )

    before = league()
    for player in rng.sample(players, 50):
        totals[player.id] = totals[player.id]._replace(days=10)
        frame = JSON.encode(change_between(before, after := league()))
        assert len(frame) < 1500
        assert with_change(before, msgspec.json.decode(frame, type=replies.LeagueChange)) == after
        before = after
