"""While a large ranking is rebuilt, its readers are answered from SQL, and nobody's pours wait."""

import asyncio
import json

import pytest
from cachetools import LRUCache

from prism_server.leaderboards import pages, store
from tests.support.play import play_daily
from tests.support.wire import best_line, eventually

pytestmark = pytest.mark.both_engines

WINDOWS = [{"limit": 3, "offset": offset} for offset in range(10)] + [{"limit": 3, "around": True}, {"limit": 0}, {}]


@pytest.fixture
async def finishers(node, guest, clock):
    wires = [await guest(node) for _ in range(8)]
    for number, wire in enumerate(wires):
        await play_daily(wire, clock, seconds=60 - number, wasted=number % 3 == 0, hint=number == 4)
    return wires


def gate(monkeypatch, name):
    """Holds back a function of the store until the event is set."""
    is_open, function = asyncio.Event(), getattr(store, name)

    async def held(*arguments):
        await is_open.wait()
        return await function(*arguments)

    monkeypatch.setattr(pages, "_CHANGES_WORTH_WAITING_FOR", 2)
    monkeypatch.setattr(store, name, held)
    return is_open


async def test_sql_gives_the_same_pages_as_the_ranking(node, finishers, ada, monkeypatch):
    async def read_all():
        asked = [wire.ask("leaderboard", **window) for wire in (ada, *finishers) for window in WINDOWS]
        return [{**page, "re": None} for page in await asyncio.gather(*asked)]

    async def is_rebuilt():
        return (await node.node.bus.rankings.count("day:2027-01-04", [])).total == 8

    rebuild = gate(monkeypatch, "changes")
    from_sql = await read_all()
    assert not await is_rebuilt()
    rebuild.set()
    await eventually(is_rebuilt)
    monkeypatch.delattr(store, "count_between")
    assert await read_all() == from_sql
    assert len(from_sql[-1]["rows"]) == 8


@pytest.mark.usefixtures("finishers")
async def test_only_actions_overtake_the_slow_read(ada, monkeypatch):
    game = await ada.ask("play")
    gate(monkeypatch, "changes")
    counting = gate(monkeypatch, "count_between")
    reading = await ada.send("leaderboard")
    game = await ada.pour(game, *best_line(game)[:2])
    last = await ada.send("unwatch")
    await ada.ask("ping")
    counting.set()
    await ada.reply(last)
    assert [frame["re"] for frame in ada.frames[-2:]] == [reading, last]
    assert ada.frames[-2]["total"] == 8


@pytest.mark.usefixtures("finishers")
async def test_replies_without_ids_keep_their_order(node, connect, monkeypatch):
    wire = await (await connect(node, codec="json")).hello()
    game = await wire.ask("play")
    gate(monkeypatch, "changes")
    src, dst = best_line(game)[0]
    for frame in ({"t": "leaderboard"}, {"t": "pour", "game": game["game"], "seq": 1, "src": src, "dst": dst}):
        await wire.socket.send(json.dumps(frame))
    await wire.ask("unwatch")
    assert [frame["t"] for frame in wire.frames[-3:]] == ["leaderboard", "game", "ok"]


@pytest.mark.usefixtures("finishers")
async def test_more_rebuilds_than_the_node_has_room_for_come_to_an_end(node, ada, monkeypatch):
    monkeypatch.setattr(node.node.bus.rankings, "_indexes", LRUCache(1))
    monkeypatch.setattr(pages, "_CHANGES_PER_STEP", 1)
    rebuild = gate(monkeypatch, "changes")
    for board in ("day", "week", "streak"):
        assert (await ada.ask("leaderboard", board=board))["total"] == 8
    rebuild.set()
    await node.flush()
    assert (await node.node.bus.rankings.count("streak:2027-01-04", [])).total == 8
