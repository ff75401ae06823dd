"""What an owner may do, and who owns a group when they go."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from prism_server.admin import backups
from prism_server.groups import limits
from tests.support.schema_fixture import DATA

pytestmark = pytest.mark.both_engines


def owners_requests(player):
    requests = [{"t": t, "player": player} for t in ("group_hand_over", "group_remove", "group_readmit")]
    return [*requests, {"t": "group_rename", "name": "Mine"}, {"t": "group_replace_link"}, {"t": "group_set_season"}]


async def reason(wire, t, **fields):
    return (await wire.request(t, **fields)).get("reason")


async def test_only_the_owner_changes_a_group_and_a_refusal_changes_nothing(node, guest, ada, bo, cy, club):
    stranger, before = await guest(node), await ada.ask("league", group=club)
    for request in owners_requests(cy.player["id"]):
        assert await reason(bo, group=club, **request) == "not_group_owner"
        assert await reason(stranger, group=club, **request) == "not_in_group"
    for t in ("league", "league_csv"):
        assert await reason(stranger, t, group=club) == await reason(ada, t, group="") == "not_in_group"
    for t in ("group_hand_over", "group_remove"):
        assert await reason(ada, t, group=club, player=stranger.player["id"]) == "no_such_member"
    assert await reason(ada, "group_remove", group=club, player=ada.player["id"]) == "owner_removes_self"
    assert await ada.refusal("group_rename", group=club, name=" ") == "bad_name"
    assert await ada.ask("league", group=club) | {"re": 0} == before | {"re": 0}

    await ada.ask("group_hand_over", group=club, player=bo.player["id"])
    assert await reason(ada, "group_rename", group=club, name="Mine") == "not_group_owner"
    assert (await bo.ask("group_rename", group=club, name="Ours"))["name"] == "Ours"


async def test_a_replaced_link_leads_nowhere_and_what_members_follow_goes_on(node, guest, ada, bo, club):
    for t, fields in (("league", {"group": club}), ("leaderboard", {"group": club}), ("account", {})):
        await bo.ask(t, follow=True, **fields)
    old = await ada.ask("league", group=club)
    new = await ada.ask("group_replace_link", group=club)
    assert new["id"] == old["id"]
    await bo.push("league", group=new["group"])
    await bo.push("leaderboard", group=new["group"])
    await bo.push("account", lambda account: account["groups"][0]["group"] == new["group"])
    stranger = await guest(node)
    for code in (club, new["id"]):
        for t in ("group_invitation", "group_join"):
            assert await reason(stranger, t, group=code) == "no_such_group"
        assert await reason(bo, "league", group=code) == "not_in_group"
    assert (await stranger.ask("group_join", group=new["group"]))["members"] == 4


async def test_a_removed_member_hears_no_more_and_stays_out_until_readmitted(node, ada, bo, cy, club):
    for wire in (ada, bo, cy):
        await wire.ask("league", group=club, follow=True)
    await bo.ask("leaderboard", group=club, follow=True)
    await bo.ask("account", follow=True)
    for _ in range(2):
        assert (await ada.ask("group_remove", group=club, player=bo.player["id"]))["members"] == 2
    await bo.push("account", groups=[])
    code = (await ada.ask("group_replace_link", group=club))["group"]
    await ada.push("league", group=code, removed=[bo.player])
    await cy.push("league", group=code)
    await node.flush(bo)
    assert code not in str(bo.frames)
    assert bo.pushes("league") == []
    assert not any(league["removed"] for league in [*cy.pushes("league"), await cy.ask("league", group=code)])
    for t in ("group_invitation", "group_join"):
        assert await reason(bo, t, group=code) == "removed_from_group"
    assert [removal["name"] for removal in (await bo.ask("export"))["removed_from"]] == ["Club"]

    assert (await ada.ask("group_readmit", group=code, player=bo.player["id"]))["members"] == 2
    assert (await bo.ask("group_join", group=code))["members"] == 3


async def test_the_oldest_removal_makes_way_at_the_limit(ada, bo, cy, club, clock, monkeypatch):
    monkeypatch.setattr(limits, "REMOVALS_PER_GROUP", 1)
    for member in (bo, cy):
        clock.advance(1)
        await ada.ask("group_remove", group=club, player=member.player["id"])
    assert await reason(cy, "group_join", group=club) == "removed_from_group"
    assert (await bo.ask("group_join", group=club))["members"] == 2


@pytest.mark.parametrize("going", ["leaves", "is erased", "is banned"])
async def test_the_member_of_longest_standing_takes_over_when_the_owner(ada, bo, cy, club, operator, going):
    await bo.ask("league", group=club, follow=True)
    if going == "leaves":
        await ada.ask("group_leave", group=club)
    elif going == "is erased":
        await ada.ask("delete_me")
    else:
        await operator.about_player("ban", "Ada", None)
    league = await bo.push("league", lambda league: len(league["members"]) == 2, owner=cy.player["id"])
    assert "Ada" not in str(league)
    if going == "is banned":
        assert await reason(cy, "group_hand_over", group=club, player=ada.player["id"]) == "no_such_member"
        await operator.about_player("unban", "Ada", None)
        await bo.push(
            "league", lambda league: len(league["members"]) == 3, owner=ada.player["id"], since=len(bo.frames) - 1
        )


async def test_a_group_goes_back_to_its_first_owner_through_two_bans_but_only_once(
    node, guest, ada, bo, cy, club, operator, clock
):
    async def owner_after(action, name):
        clock.advance(1000)
        await operator.about_player(action, name, None)
        owner = (await bo.ask("league", group=club))["owner"]
        return next(wire.player["name"] for wire in (ada, bo, cy) if wire.player["id"] == owner)

    steps = [("ban", "Ada"), ("ban", "Cy"), ("unban", "Cy"), ("ban", "Cy"), ("unban", "Ada"), ("unban", "Cy")]
    assert [await owner_after(*step) for step in steps] == ["Cy", "Bo", "Cy", "Bo", "Ada", "Ada"]
    back = await guest(node, token=ada.token)
    await back.ask("group_hand_over", group=club, player=bo.player["id"])
    assert [await owner_after(action, "Ada") for action in ("ban", "unban")] == ["Bo", "Bo"]


async def test_a_banned_owner_with_no_heir_yields_to_whoever_joins_until_the_ban_is_lifted(
    node, guest, ada, bo, operator
):
    code = (await ada.ask("group_create", name="Club"))["group"]
    await operator.about_player("ban", "Ada", None)
    assert (await bo.ask("group_join", group=code))["owner"] == bo.player["id"]
    await bo.ask("group_leave", group=code)
    await operator.about_player("unban", "Ada", None)
    ada = await guest(node, token=ada.token)
    assert (await ada.ask("league", group=code))["owner"] == ada.player["id"]
    await ada.ask("group_leave", group=code)
    assert await node.db.rows("SELECT code FROM friend_groups UNION SELECT code FROM group_members") == []


async def test_a_removed_player_who_is_erased_leaves_the_owners_list(ada, bo, club):
    await ada.ask("group_remove", group=club, player=bo.player["id"])
    await ada.ask("league", group=club, follow=True)
    await bo.ask("rename", name="Bodil")
    await ada.push("league", lambda league: "Bodil" in str(league["removed"]))
    await bo.ask("delete_me")
    await ada.push("league", removed=[])


async def test_two_nodes_agree_on_one_owner_who_is_a_member(make_node, redis, guest):
    here, there = [await make_node(redis=redis.url) for _ in range(2)]
    ada, bo, cy = await guest(here, name="Ada"), await guest(there, name="Bo"), await guest(there, name="Cy")
    for _ in range(5):
        code = (await ada.ask("group_create", name="Club"))["group"]
        for member in (bo, cy):
            await member.ask("group_join", group=code)
        await cy.ask("league", group=code, follow=True)
        await asyncio.gather(
            ada.request("group_hand_over", group=code, player=bo.player["id"]), bo.ask("group_leave", group=code)
        )
        league = await ada.ask("league", group=code)
        assert league["owner"] in {ada.player["id"], cy.player["id"]}
    await cy.push("league", group=code, owner=league["owner"], members=league["members"])
    await ada.finish(await ada.ask("play"))
    await cy.push("league", lambda league: league["table"] and league["members"][0]["played"])


async def test_a_released_group_has_no_owner_and_works_on(database, make_node, guest, clock, tmp_path):
    with closing(sqlite3.connect(released := tmp_path / "released.db")) as db:
        db.executescript((DATA / "schema-1.sql").read_text("utf-8"))
        ((code,),) = db.execute("SELECT code FROM friend_groups")
    recorded = json.loads((DATA / "schema-1.json").read_text("utf-8"))
    await backups.restore(str(database), str(released), replace=False)
    clock.now = recorded["now"]
    node = await make_node()
    ada, bo, cy = [await guest(node, token=player["token"]) for player in recorded["players"]]
    league = await ada.ask("league", group=code)
    assert (league["owner"], len(league["members"]), len(league["table"])) == (None, 2, 2)
    for request in owners_requests(bo.player["id"]):
        assert await reason(ada, group=code, **request) == "group_has_no_owner"
    await ada.ask("group_leave", group=code)
    await cy.ask("group_join", group=code)
    await bo.ask("delete_me")
    assert (await cy.ask("league", group=code))["owner"] is None
    await cy.ask("group_leave", group=code)
    assert await reason(ada, "group_join", group=code) == "no_such_group"
