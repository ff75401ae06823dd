"""A banned player keeps their data, and a lifted ban gives back what it took."""

import pytest

from prism_protocol.codec import REQUESTS
from prism_server.platform.days import DAY_MS
from tests.support.dumps import dump
from tests.support.events import event_as_stored, event_with, latest_event
from tests.support.play import play_daily

pytestmark = pytest.mark.both_engines


async def test_a_banned_player_is_told_why_and_can_only_export_and_delete(node, connect, ada, mod, clock, database):
    game = await play_daily(ada, clock)
    await mod.ask("mod_act", action="ban", player=ada.player["id"], note="Abuse")
    assert await ada.closed() == 4003
    wire = await connect(node)
    assert await wire.reason("hello", token=ada.token) == "banned"
    await wire.hello(token=ada.token, even_if_banned=True)
    assert wire.welcome["ban"] == {"at": clock(), "note": "Abuse"}
    assert [each["summary"]["game"] for each in (await wire.ask("export"))["games"]] == [game["game"]]
    allowed = {tag for tag, kind in REQUESTS.items() if kind.despite_ban}
    assert allowed == {"account", "export", "delete_me", "passkey_challenge"}
    for t in ("play", "race_find", "rename", "group_create", "set_away", "device_code"):
        assert await wire.reason(t, name="X", away=False) == "banned"
    assert await node.app.players.presence.away_among(node.db, [ada.player["id"]])
    await wire.ask("delete_me")
    assert await wire.closed() == 4001
    assert [row for row in await dump(database) if ada.player["id"] in row] == []


async def test_another_player_can_sign_in_on_a_banned_player_s_connection(node, guest, ada, bo, operator):
    await operator.about_player("ban", "Ada", None)
    wire = await guest(node, token=ada.token, even_if_banned=True)
    await wire.hello(token=ada.token, key=(await bo.ask("recovery_key"))["key"])
    assert (wire.player, "ban" in wire.welcome, (await wire.ask("play"))["player"]) == (bo.player, False, bo.player)


async def test_a_banned_player_who_is_connected_is_sent_to_reconnect_when_it_is_lifted(node, guest, ada, operator):
    await operator.about_player("ban", "Ada", None)
    wire = await guest(node, token=ada.token, even_if_banned=True)
    await operator.about_player("unban", "Ada", None)
    assert await wire.closed() == 1012


@pytest.mark.parametrize("days_banned", [0, 10])
async def test_lifting_a_host_s_ban_gives_back_their_series(node, ada, bo, mod, clock, days_banned):
    first = clock() + DAY_MS
    code = await event_with(ada, bo, starts_at=first, repeat="weekly")
    entry = await mod.ask("mod_act", action="ban", player=ada.player["id"])
    await bo.told("event", cancelled=True)
    clock.advance(days_banned * DAY_MS)
    await node.flush()
    await mod.ask("mod_undo", entry=entry["entry"])
    if days_banned:
        later = await event_as_stored(bo, (await latest_event(bo, lambda event: "next" in event))["next"])
        assert (later["state"], later["scheduled_at"]) == ("lobby", first + 14 * DAY_MS)
    else:
        back = await latest_event(bo, lambda event: event["state"] == "lobby")
        assert (back["event"], back["next_at"], back["players"]) == (code, first, 1)


async def test_a_series_waits_for_one_banned_host_when_the_other_is_erased(node, guest, ada, bo, cy, operator, clock):
    code = await event_with(ada, starts_at=clock() + DAY_MS, repeat="weekly")
    await bo.ask("event_cohost", event=code, key=(await ada.ask("event_host_key", event=code))["key"])
    for name in ("Ada", "Bo"):
        await operator.about_player("ban", name, None)
    await (await guest(node, token=bo.token, even_if_banned=True)).ask("delete_me")
    await operator.about_player("unban", "Ada", None)
    assert (await event_as_stored(cy, code))["state"] == "lobby"
