"""Who is there, as other nodes see it. A lobby is what shows it."""

import pytest

from prism_server.players import limits, presence_store
from tests.support.nodes import local_server
from tests.support.play import lobby_with, racer_of
from tests.support.wire import eventually

pytestmark = pytest.mark.both_engines


@pytest.fixture
def quick_heartbeats(monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_S", 0.1)


async def stored_nodes_of(db, wire):
    return [row[0] for row in await db.rows("SELECT node FROM presence WHERE player = ?", wire.player["id"])]


async def test_a_player_is_away_only_with_no_connection_on_any_node(node, make_node, guest, ada, bo):
    other = await make_node()
    phone = await guest(other, token=ada.token)
    code = await lobby_with(ada, bo)
    await other.flush()
    await ada.close()
    await eventually(lambda: len(node.app.players.sessions.all()) == 1)
    await node.flush(bo)
    assert [race for race in bo.pushes("race") if racer_of(race, ada)["away"]] == []

    await phone.close()
    await bo.push("race", lambda race: racer_of(race, ada)["away"])
    since = len(bo.frames)
    await guest(other, token=ada.token)
    await bo.push("race", lambda race: not racer_of(race, ada)["away"], race=code, since=since)


async def test_the_players_of_a_node_that_falls_silent_are_away(quick_heartbeats, make_node, guest, bo):
    doomed = await make_node()
    ada = await guest(doomed)
    await lobby_with(ada, bo)
    await eventually(lambda: stored_nodes_of(doomed.db, ada))
    # As in a crash, it writes nothing more: no heartbeat, and no word of who has gone.
    await doomed.node.tasks.close()
    await bo.push("race", lambda race: racer_of(race, ada)["away"])


async def test_a_node_that_was_taken_for_dead_stores_its_players_again(quick_heartbeats, node, ada):
    (node_id,) = await eventually(lambda: stored_nodes_of(node.db, ada))
    assert await node.db.write(lambda tx: presence_store.remove_node(tx, node_id)) == [ada.player["id"]]
    assert await eventually(lambda: stored_nodes_of(node.db, ada)) == [node_id]


async def test_a_node_that_stops_says_at_once_that_its_players_have_gone(node, bo, guest, database, clock):
    async with local_server(database, clock) as stopping:
        ada = await guest(stopping)
        code = await lobby_with(ada, bo)
        await stopping.flush()
    assert racer_of(await bo.ask("watch", race=code), ada)["away"] is True
    assert await stored_nodes_of(node.db, ada) == []
