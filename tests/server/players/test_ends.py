"""What a player wrote or opened has an end, and what others depend on stays."""

import pytest

from prism_server.platform import ids
from prism_server.platform.days import DAY_MS
from prism_server.players import limits
from prism_server.races import limits as race_limits
from tests.support.dumps import dump
from tests.support.events import event_as_stored, event_with, start_round, table
from tests.support.heads import meta_of
from tests.support.play import play_daily, start_race
from tests.support.players import operator_of
from tests.support.wire import eventually

pytestmark = pytest.mark.both_engines

HOUR_MS = 3_600_000


async def wait(node, clock, ms):
    """With the hourly work that is then due."""
    clock.advance(ms)
    await node.node._check_hour()
    await node.flush()


async def stored(node, table_name, column="code"):
    return {row[0] for row in await node.db.rows(f"SELECT {column} FROM {table_name}")}


async def test_nothing_that_an_erased_player_wrote_stays_and_nor_does_a_hash_of_their_id(
    node, ada, bo, clock, database
):
    await operator_of(node).about_player("appoint", "Ada", None)
    await play_daily(ada, clock)
    group = (await ada.ask("group_create", name="Secret club"))["group"]
    await bo.ask("group_join", group=group)
    code = (await ada.ask("event_create", name="Secret party", rounds=["easy"]))["event"]
    await bo.ask("event_join", event=code)
    await ada.ask("event_join", event=code, nickname="Secret agent")
    await ada.ask("event_made_up_names", event=code)
    await start_round(ada, code, [bo], clock)
    await ada.ask("event_end", event=code)
    rerun = (await ada.ask("event_again", event=code))["event"]
    await ada.ask("mod_act", action="rename", player=bo.player["id"], note="Secret note")
    await ada.ask("delete_me")
    await bo.push("event", event=code, name=f"Event {code}")
    assert "Secret" not in str([await meta_of(node, path) for path in (f"/e/{code}", f"/e/{rerun}", f"/group/{group}")])
    assert [row for row in await dump(database) if "secret" in row.lower()] == []
    for _ in range(2):
        await wait(node, clock, HOUR_MS)
    assert [row for row in await dump(database) if ids.fingerprint(ada.player["id"]) in row] == []


async def test_an_event_keeps_its_name_when_a_second_host_is_erased(ada, bo):
    code = await event_with(ada)
    await bo.ask("event_cohost", event=code, key=(await ada.ask("event_host_key", event=code))["key"])
    await bo.ask("delete_me")
    assert (await event_as_stored(ada, code))["name"] == "Friday quiz"


async def test_a_device_that_was_signed_out_cannot_erase_its_player(make_node, guest, ada):
    deaf = await make_node(tick_s=3600)
    thief = await guest(deaf, code=(await ada.ask("device_code"))["code"])
    await deaf.node.tasks.close()
    await ada.ask("sign_out_others")
    assert await thief.reason("delete_me") == "signed_out"
    await ada.ask("account")


async def test_lobbies_and_events_that_nobody_played_go_and_leave_no_loose_ends(node, guest, ada, bo, clock):
    raced, games = await start_race([ada, bo], clock, size="easy")
    await ada.finish(games[0])
    await bo.ask("race_resign", race=raced)
    await ada.ask("race_rematch", race=raced)
    await bo.ask("race_create")
    played = await event_with(ada, bo)
    await start_round(ada, played, [bo], clock)
    await ada.ask("event_end", event=played)
    await ada.ask("event_again", event=played)
    await event_with(ada, bo)
    loner = await guest(node)
    await loner.ask("race_resign", race=(await loner.ask("race_bot", size="easy"))["race"])
    await loner.ask("delete_me")
    for wire in (ada, bo):
        await wire.close()
    await wait(node, clock, 2 * DAY_MS)
    await eventually(lambda: all_ended(node))
    assert (len(await stored(node, "races")), len(await stored(node, "events"))) == (4, 3)
    await wait(node, clock, race_limits.UNUSED_DAYS * DAY_MS)
    assert (await stored(node, "races"), await stored(node, "events")) == ({raced}, {played})
    assert await stored(node, "race_mentions", "race") == {raced}

    ada = await guest(node, token=ada.token)
    assert (await ada.ask("watch", race=raced))["rematch"] is None
    assert "again" not in await event_as_stored(ada, played)
    assert (await ada.ask("race_rematch", race=raced))["state"] == "lobby"
    assert (await ada.ask("event_again", event=played))["state"] == "lobby"


async def test_a_lobby_that_closed_early_outlasts_the_hour(node, ada, bo, clock):
    raced, _ = await start_race([ada, bo], clock, size="easy")
    await bo.ask("race_resign", race=raced)
    declined = (await ada.ask("race_rematch", race=raced))["race"]
    await bo.ask("race_decline", race=declined)
    await wait(node, clock, HOUR_MS)
    assert (await ada.ask("watch", race=declined))["declined"] == [bo.player]


async def all_ended(node):
    return not await node.db.rows("SELECT 1 FROM races WHERE due_at > 0 UNION SELECT 1 FROM events WHERE due_at > 0")


async def test_every_code_of_a_series_leads_on_until_it_ends(node, ada, clock):
    code = await event_with(ada, starts_at=clock() + DAY_MS, repeat="weekly")
    codes = [code]
    for _ in range(3):
        await wait(node, clock, 7 * DAY_MS)
        await ada.told("event", event=codes[-1], cancelled=True)
        codes.append((await event_as_stored(ada, code))["next"])
        await event_as_stored(ada, codes[-1])
    await wait(node, clock, HOUR_MS)
    assert {(await event_as_stored(ada, each))["next"] for each in codes[:-1]} == {codes[-1]}
    file = await ada.ask("event_calendar", event=codes[-1], link=f"https://example.org/e/{codes[-1]}")
    assert (code in file["text"], codes[-1] in file["text"]) == (True, False)
    await ada.ask("event_end", event=codes[-1])
    await wait(node, clock, HOUR_MS)
    assert await stored(node, "events") == {code, *codes[2:]}


async def test_whoever_others_depend_on_is_not_idle(node, guest, ada, clock):
    names = "Host", "Entrant", "Owner", "Rival", "Planner", "Idle", "Loner", "Member"
    host, entrant, owner, rival, planner, _, loner, member = wires = [await guest(node, name=name) for name in names]
    await play_daily(ada, clock)
    code = await event_with(host, ada, entrant)
    await start_round(host, code, [ada, entrant], clock)
    await host.ask("event_end", event=code)
    group = (await owner.ask("group_create", name="Club"))["group"]
    for joiner in (ada, member):
        await joiner.ask("group_join", group=group)
    await rival.ask("race_resign", race=(await start_race([ada, rival], clock, size="easy"))[0])
    await event_with(planner, starts_at=clock() + 200 * DAY_MS)
    await loner.ask("group_create", name="Alone")
    await start_round(loner, own := await event_with(loner, loner), [loner], clock)
    await loner.ask("event_end", event=own)
    for wire in wires:
        await wire.close()
    await eventually(lambda: len(node.app.players.sessions.all()) == 1)
    await wait(node, clock, (limits.IDLE_GUEST_DAYS + 1) * DAY_MS)
    assert await stored(node, "players", "name") == {"Ada", *names[:5]}
    assert table((await event_as_stored(ada, code))["top"]) == [("Ada", 0), ("Entrant", 0)]


@pytest.mark.parametrize("role", ["owner", "host"])
async def test_one_who_is_in_charge_cannot_sign_out_without_a_way_back(ada, bo, role):
    if role == "owner":
        await bo.ask("group_join", group=(await ada.ask("group_create", name="Club"))["group"])
    else:
        await event_with(ada, bo)

    async def sign_out(wire):
        return await wire.reason("sign_out", device=(await wire.ask("devices"))["devices"][0]["id"])

    assert ((await ada.ask("account"))["in_charge"], await sign_out(ada)) == (True, "last_way_in")
    await ada.ask("recovery_key")
    assert [await sign_out(wire) for wire in (ada, bo)] == [None, None]
