"""A nickname leads to no account, and a host has the last word on it."""

import json

import pytest

from prism_server.platform.days import DAY_MS
from tests.support.events import entrant_id, event_as_stored, event_with, latest_event, start_round, table
from tests.support.heads import meta_of
from tests.support.play import finish_steadily
from tests.support.wire import best_line


async def nickname_of(wire, code, **asked):
    return (await wire.ask("event_join", event=code, **asked))["me"]["player"]["name"]


async def listed(host, code):
    entrants = (await host.ask("event_entrants", event=code))["entrants"]
    return [(each["player"]["name"], *(flag for flag in ("left", "removed") if flag in each)) for each in entrants]


@pytest.mark.both_engines
@pytest.mark.parametrize("role", ["host", "classmate", "stranger"])
async def test_nothing_leads_from_a_nickname_to_its_account_or_back(node, guest, host, bo, clock, role):
    fox, code = await guest(node, name="Mia Realname"), await event_with(host, bo)
    spy = {"host": host, "classmate": bo, "stranger": await guest(node)}[role]
    await spy.ask("watch", event=code, screen=True)
    local_id = (await fox.ask("event_join", event=code, nickname="Red Vixen"))["me"]["player"]["id"]
    game, his = await start_round(host, code, [fox, bo], clock)
    game = await fox.pour(game, best_line(game)[0])

    async def look_from_the_nickname():
        for t in ("watch", "event_standings", "event_recap", "event_csv", "event_entrants"):
            await spy.request(t, event=code, round=1)
        for t in ("watch", "review", "challenge", "race_ghost"):
            await spy.request(t, game=game["game"])
        assert {await spy.reason(t, player=local_id) for t in ("profile", "watch")} == {"no_such_player"}
        for t in ("live", "tv", "events", "history", "export", "leaderboard"):
            await spy.ask(t)
        await node.flush(spy)

    async def look_from_the_account():
        other = await guest(node)
        for t in ("profile", "watch"):
            await other.ask(t, player=fox.player["id"])
        await node.flush(other)
        telltales = "Red Vixen", local_id, game["game"], '"par"', code
        assert [word for word in telltales if word in json.dumps(other.frames)] == []

    for look in (look_from_the_nickname, look_from_the_account):
        await look()
    await finish_steadily(fox, game, clock)
    await bo.finish(his)
    await host.told("event", state="finished")
    retry = await fox.ask("try_again", game=game["game"], step=1)
    await fox.pour(retry, best_line(retry)[0])
    await node.flush()
    assert (await spy.ask("live"))["games"] == []
    for look in (look_from_the_nickname, look_from_the_account):
        await look()
    previews = [await meta_of(node, f"/{kind}/{game['game']}") for kind in ("review", "challenge")]
    seen = json.dumps([spy.frames, previews])
    assert [word for word in (fox.player["id"], "Realname") if word in seen] == []
    for t in ("game", "review"):
        assert (await spy.told(t, game=game["game"]))["player"] == {"id": local_id, "name": "Red Vixen"}
    assert (await fox.ask("review", game=game["game"]))["player"] == fox.player


async def test_an_id_holds_in_one_event_and_an_account_s_in_none(host, ada):
    one, other = await event_with(host, ada), await event_with(host, ada)
    hers = await entrant_id(host, one, "Ada")
    assert one not in hers.upper()
    for player in (hers, ada.player["id"], "1", hers + "9" * 40, hers[:-1] + "²", ""):
        assert await host.reason("event_remove", event=other, player=player) == "not_in_event"
        assert player == hers or await host.reason("event_remove", event=one, player=player) == "not_in_event"


async def test_without_a_nickname_each_gets_a_made_up_one_of_their_own(node, guest, host, monkeypatch):
    monkeypatch.setattr("prism_server.players.names._ADJECTIVES", "Calm")
    monkeypatch.setattr("prism_server.players.names._ANIMALS", "Owl Wren")
    code, pupils = await event_with(host), [await guest(node, name=f"Pupil {number}") for number in range(6)]
    nicknames = [await nickname_of(pupil, code) for pupil in pupils]
    assert ({each.split()[0] for each in nicknames}, len(set(nicknames))) == ({"Calm"}, 6)
    assert await nickname_of(pupils[0], code) == nicknames[0]


@pytest.mark.both_engines
async def test_one_press_makes_every_name_up_and_another_gives_them_back(host, ada, bo, cy):
    code = await event_with(host, ada, bo)
    await host.ask("event_rename", event=code, player=await entrant_id(host, code, "Bo"), nickname="Table 4")
    for _ in range(2):
        (made_up, _), renamed = table((await host.ask("event_made_up_names", event=code))["top"])
        assert (made_up != "Ada", renamed) == (True, ("Table 4", 0))
    mine = await latest_event(ada, lambda event: event.get("made_up_names"))
    assert (mine["me"]["player"]["name"], mine["nickname_fixed"]) == (made_up, True)
    assert await nickname_of(ada, code, nickname="Insult") == made_up
    his = await nickname_of(cy, code, nickname="Fuck")
    assert [each.get("chosen") for each in (await host.ask("event_entrants", event=code))["entrants"]] == [
        None,
        "Ada",
        None,
    ]
    assert "Ada" not in json.dumps([await cy.ask(t, event=code) for t in ("watch", "event_standings", "event_csv")])
    assert (await host.ask("event_made_up_names", event=code, made_up_names=False))["top"][0]["player"]["name"] == "Ada"
    assert (await nickname_of(cy, code), await nickname_of(cy, code, nickname="Cy")) == (his, "Cy")


async def test_made_up_names_hold_from_the_making_of_a_series(host, ada, clock):
    code = await event_with(host, ada, made_up_names=True, starts_at=clock() + DAY_MS, repeat="weekly")
    await start_round(host, code, [ada], clock)
    week_2 = (await host.ask("event_end_round", event=code, round=1))["next"]
    assert "Ada" not in (await nickname_of(ada, code), await nickname_of(ada, week_2, nickname="Ada"))


async def test_a_lock_freezes_nicknames(host, ada):
    code = await event_with(host, ada)
    await host.ask("event_lock", event=code)
    await ada.told("event", nickname_fixed=True)
    assert await nickname_of(ada, code, nickname="Rude") == "Ada"
    await host.ask("event_lock", event=code, locked=False)
    assert await nickname_of(ada, code, nickname="Countess") == "Countess"


async def test_the_host_s_list_has_everybody_and_the_latest_changed_first(host, ada, bo, cy):
    code = await event_with(host, ada, bo, cy)
    await ada.ask("event_join", event=code, nickname="A" * 24)
    await bo.ask("event_leave", event=code)
    await host.ask("event_remove", event=code, player=await entrant_id(host, code, "Cy"))
    assert await listed(host, code) == [("A" * 24,), ("Cy", "removed"), ("Bo", "left")]
    await host.ask("event_rename", event=code, player=await entrant_id(host, code, "Bo"), nickname="Bo B.")
    assert (await listed(host, code))[0] == ("Bo B.", "left")
    assert await nickname_of(bo, code, nickname="Rude") == "Bo B."


@pytest.mark.both_engines
async def test_a_removal_is_undone_with_its_points_and_a_free_nickname(host, ada, bo, cy, clock):
    code = await event_with(host, ada, bo, rounds=["easy"] * 2)
    await ada.finish((await start_round(host, code, [ada, bo], clock))[0])
    hers = await entrant_id(host, code, "Ada")
    await host.ask("event_remove", event=code, player=hers)
    await cy.ask("event_join", event=code, nickname="Ada")
    for _ in range(2):
        back = await host.ask("event_readmit", event=code, player=hers)
        assert table(back["top"]) == [("Ada 2", 1000), ("Bo", 0), ("Ada", 0)]
    assert "removed" not in await ada.ask("event_join", event=code)


@pytest.mark.both_engines
async def test_what_a_host_does_after_a_week_has_ended_holds_for_the_series_and_a_rerun(host, ada, bo, cy, clock):
    code = await event_with(host, ada, bo, cy, starts_at=clock() + DAY_MS, repeat="weekly")
    await start_round(host, code, [ada, bo, cy], clock)
    week_2 = (await host.ask("event_end_round", event=code, round=1))["next"]
    rerun = (await host.ask("event_again", event=code))["event"]
    ids = {name: await entrant_id(host, code, name) for name in ("Ada", "Bo", "Cy")}
    await bo.ask("event_join", event=week_2)
    for name in ids:
        await host.ask("event_remove", event=code, player=ids[name])
    await host.ask("event_readmit", event=code, player=ids["Cy"])
    await host.ask("event_rename", event=code, player=ids["Cy"], nickname="Seat 3")
    assert (await event_as_stored(host, week_2))["players"] == 0

    async def holds_in(event):
        assert {await wire.reason("event_join", event=event) for wire in (ada, bo)} == {"removed_from_event"}
        assert await nickname_of(cy, event, nickname="Rude") == "Seat 3"

    await holds_in(week_2)
    await holds_in(rerun)
    await start_round(host, week_2, [cy], clock)
    await holds_in((await host.ask("event_end_round", event=week_2, round=1))["next"])


async def test_a_removal_in_a_rerun_holds_for_the_series_it_came_of(host, ada, clock):
    code = await event_with(host, ada, starts_at=clock() + DAY_MS, repeat="weekly")
    await start_round(host, code, [ada], clock)
    week_2 = (await host.ask("event_end_round", event=code, round=1))["next"]
    rerun = (await host.ask("event_again", event=code))["event"]
    await host.ask("event_remove", event=rerun, player=await entrant_id(host, rerun, "Ada"))
    assert await ada.reason("event_join", event=week_2) == "removed_from_event"


async def test_a_group_s_owner_takes_a_member_s_series_off_its_list(ada, bo, cy, clock):
    group = (await ada.ask("group_create", name="Club"))["group"]
    for member in (bo, cy):
        await member.ask("group_join", group=group)
    code = await event_with(bo, bo, group=group, starts_at=clock() + DAY_MS, repeat="weekly")
    assert [each["event"] for each in (await cy.ask("events", follow=True))["events"]] == [code]
    assert await cy.reason("event_unlist", event=code, group=group) == "not_group_owner"
    await ada.ask("event_unlist", event=code, group=group)
    await cy.push("events", events=[])
    await start_round(bo, code, [bo], clock)
    assert "next" in await bo.ask("event_end_round", event=code, round=1)
    assert [(await cy.ask("events", group=group, past=past))["events"] for past in (False, True)] == [[], []]
