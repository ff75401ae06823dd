"""What moderators can do about events and nicknames."""

import pytest

from prism_server.platform.days import DAY_MS
from tests.support.events import entrant_id, event_as_stored, event_with, latest_event, start_round
from tests.support.heads import meta_of
from tests.support.nodes import prism

pytestmark = pytest.mark.both_engines


async def my_nickname(wire, code, **asked):
    return (await wire.ask("event_join", event=code, **asked))["me"]["player"]["name"]


async def test_a_host_cannot_rename_their_way_out_of_a_name_lock(ada, mod):
    code = await event_with(ada, ada)
    hers = await entrant_id(ada, code, "Ada")
    entry = await mod.ask("mod_act", action="rename", player=ada.player["id"], name="Polite")
    assert await ada.reason("event_rename", event=code, player=hers, nickname="Ada") == "nickname_locked"
    for made_up_names in (True, False):
        await ada.ask("event_made_up_names", event=code, made_up_names=made_up_names)
    assert await my_nickname(ada, code, nickname="Ada") not in ("Ada", "Polite")
    await mod.ask("mod_undo", entry=entry["entry"])
    assert await my_nickname(ada, code) == "Ada"
    for action in ("rename", "free_name"):
        await mod.ask("mod_act", action=action, player=ada.player["id"])
    assert await my_nickname(ada, code) != "Ada"


async def test_a_rerun_brings_no_old_nickname_past_a_name_lock(ada, mod):
    code = await event_with(ada)
    await ada.ask("event_join", event=code, nickname="Mr X smells")
    await ada.ask("event_end", event=code)
    await mod.ask("mod_act", action="rename", player=ada.player["id"])
    rerun = await ada.ask("event_again", event=code)
    assert (rerun["top"], "Mr X" in await my_nickname(ada, rerun["event"])) == ([], False)


async def test_a_nickname_is_found_hidden_from_its_player_and_host_alike_and_given_back(ada, bo, mod, operator):
    code = await event_with(bo)
    await ada.ask("event_join", event=code, nickname="Mr X smells")
    found = {"nickname": "Mr X smells", "event": code, "event_name": "Friday quiz", "player": ada.player}
    for text in ("SMELL", code.lower()):
        assert (await mod.ask("mod_search", text=text))["nicknames"] == [found]
    assert f"{ada.player['id']}  Ada, as Mr X smells in {code}" == await operator.player("smells")

    hide = {"action": "hide_nickname", "event": code, "player": ada.player["id"]}
    entry = await mod.ask("mod_act", **hide)
    assert (entry["old_name"], entry["event"], await mod.reason("mod_act", **hide)) == (
        "Mr X smells",
        code,
        "already_done",
    )
    made_up = await my_nickname(ada, code, nickname="Mr X stinks")
    assert "Mr X" not in made_up + str(await bo.ask("event_entrants", event=code))
    hers = await entrant_id(bo, code, made_up)
    assert await bo.reason("event_rename", event=code, player=hers, nickname="Mr X smells") == "nickname_locked"
    await mod.ask("mod_undo", entry=entry["entry"])
    await latest_event(ada, lambda event: event["me"]["player"]["name"] == "Mr X smells")
    assert "Hid a nickname of Ada" in await operator.hide_nickname("Ada", code.lower(), None)
    await latest_event(ada, lambda event: "Mr X" not in event["me"]["player"]["name"])


async def test_a_series_is_found_renamed_everywhere_and_ended(node, ada, bo, mod, clock):
    code = await event_with(bo, ada, starts_at=clock() + DAY_MS, repeat="weekly")
    await start_round(bo, code, [ada], clock)
    week_2 = (await bo.ask("event_end_round", event=code, round=1))["next"]
    (found,) = (await mod.ask("mod_search", text="friday"))["events"]
    assert found == {"event": week_2, "name": "Friday quiz", "finished": False, "host": bo.player}

    rerun = (await bo.ask("event_again", event=code))["event"]

    async def names():
        return {(await event_as_stored(ada, each))["name"] for each in (code, week_2, rerun)}

    entry = await mod.ask("mod_act", action="rename_event", event=week_2, name="Quiz")
    assert (await names(), entry["player"], entry["old_name"]) == ({"Quiz"}, bo.player, "Friday quiz")
    assert "Friday" not in str(await meta_of(node, f"/e/{code}"))
    await mod.ask("mod_undo", entry=entry["entry"])
    assert await names() == {"Friday quiz"}

    entry = await mod.ask("mod_act", action="end_event", event=code)
    assert ("next" in await ada.told("event", event=week_2, cancelled=True), entry["can_undo"]) == (False, False)
    assert await mod.reason("mod_act", action="end_event", event=week_2) == "already_done"


async def test_an_event_s_action_needs_an_event_and_the_operator_s_are_the_operator_s(ada, mod, database):
    assert await mod.reason("mod_act", action="end_event", player=ada.player["id"]) == "action_needs_event"
    assert await mod.reason("mod_act", action="end_event", event="NOSUCH") == "no_such_event"
    _, output, _ = await prism("admin", "event", "create", "Evening", "--at", "18:30", "--db", database)
    code = output.split("/e/")[1][:6]
    assert await mod.reason("mod_act", action="end_event", event=code) == "event_has_no_host"
    assert (await prism("admin", "event", "rename", code, "Night", "--db", database))[0] == 0
    assert (await event_as_stored(ada, code))["name"] == "Night"
