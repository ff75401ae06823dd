"""A whole school behind one address, with no option given."""

import asyncio

import pytest

from prism_server.events import limits as event_limits
from prism_server.platform import limits
from prism_server.platform.limits import Rate
from prism_server.players import limits as player_limits
from tests.support.events import event_with
from tests.support.wire import eventually


@pytest.mark.slow
async def test_an_event_of_a_thousand_joins_and_comes_back_past_its_own_dead_sockets(make_server, guest):
    server = make_server().start()
    code = await event_with(await guest(server))

    async def join(**hello):
        wire = await guest(server, **hello)
        await wire.ask("event_join", event=code)
        return wire

    async def in_waves(hellos):
        waves = [hellos[start : start + 100] for start in range(0, len(hellos), 100)]
        return [wire for wave in waves for wire in await asyncio.gather(*(join(**hello) for hello in wave))]

    room = await in_waves([{}] * event_limits.PLAYERS_PER_EVENT)
    everyone = list(room)
    # After the second blip, the address has more sockets than it may.
    for _ in range(2):
        for wire in room:
            wire.socket.transport.pause_reading()
        room = await in_waves([{"token": wire.token} for wire in room])
        everyone += room
    assert (await room[0].ask("event_standings", event=code))["total"] == event_limits.PLAYERS_PER_EVENT
    assert "turning people away" not in server.output
    for wire in everyone:
        wire.socket.transport.abort()


async def test_at_the_limit_dead_sockets_make_way_and_live_ones_stay(make_node, guest, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 4)
    monkeypatch.setattr(limits, "CROWDED_PONG_S", 0.5)
    node = await make_node(rate_limits=True)
    live, *dead = [await guest(node) for _ in range(4)]
    for wire in dead:
        wire.socket.transport.pause_reading()
    await asyncio.gather(*(guest(node, token=wire.token) for wire in dead))
    await live.ask("account")
    await eventually(lambda: len(node.app.players.sessions.all()) == 4)
    for wire in dead:
        wire.socket.transport.abort()


async def test_a_flood_of_guests_is_bounded_and_logged_once_with_the_options(make_node, connect, monkeypatch, caplog):
    monkeypatch.setattr(player_limits, "GUESTS_PER_ADDRESS", Rate(0, 3))
    wire = await connect(await make_node(rate_limits=True))
    assert [await wire.reason("hello") for _ in range(6)] == [None] * 3 + ["too_many_guests"] * 3
    (line,) = [record.message for record in caplog.records if "turning people away" in record.message]
    assert all(words in line for words in ("new players", "127.0.0.1", "--venues", "--trusted-proxies"))


async def test_right_keys_do_not_use_up_the_tries_of_an_address(make_node, guest, connect, monkeypatch, caplog):
    monkeypatch.setattr(player_limits, "CODE_TRIES_PER_ADDRESS", Rate(0, 2))
    node = await make_node(rate_limits=True)
    key, wire = (await (await guest(node)).ask("recovery_key"))["key"], await connect(node)
    assert [await wire.reason("hello", key=key) for _ in range(5)] == [None] * 5
    assert [await wire.refusal("hello", code="A") for _ in range(3)] == ["bad_token"] * 2 + ["rate_limited"]
    assert "wrong codes and keys from 127.0.0.1" in caplog.text
