"""A full garbage collection stops every player, so it must come only when there is something to find."""

import asyncio
import gc
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from prism_server.platform import event_loop
from prism_server.platform.garbage import Heap
from tests.support.events import event_with
from tests.support.friends import befriend
from tests.support.nodes import local_server
from tests.support.play import play_daily
from tests.support.rush import play_rush
from tests.support.wire import Wire, eventually

IDLE_BLOCKS, BLOCKS_PER_PLAYER = 190_000, 200


def heap_of(players):
    heap = Heap()
    for _ in range(players):
        heap.socket_opened()
    return heap, IDLE_BLOCKS + players * BLOCKS_PER_PLAYER


def test_arriving_players_cause_no_search():
    heap = Heap()
    for players in range(1, 20_000):
        heap.socket_opened()
        assert not heap.claim_collection(IDLE_BLOCKS + players * BLOCKS_PER_PLAYER)


def test_turnover_causes_a_search_only_once_the_node_is_nearly_empty():
    heap, blocks = heap_of(9_000)
    for _ in range(50_000):
        heap.socket_closed()
        heap.socket_opened()
        assert not heap.claim_collection(blocks)
    searches = []
    for players in reversed(range(9_000)):
        heap.socket_closed()
        if heap.claim_collection(IDLE_BLOCKS + players * BLOCKS_PER_PLAYER):
            searches.append(players)
    assert searches == [500, 0]


def test_a_heap_that_trebles_for_any_other_reason_is_searched_once():
    heap, blocks = heap_of(9_000)
    turns = [heap.claim_collection(int(blocks * growth)) for growth in (1, 2.9, 3.1, 3.1, 9, 9.5)]
    assert turns == [False, False, True, False, False, True]


async def use_everything_and_leave(node, clock):
    ada, bo, cy = wires = [await (await Wire.open(node.ws_url)).hello() for _ in range(3)]
    await befriend(ada, bo)
    group = (await ada.ask("group_create", name="Club"))["group"]
    for request in ("today", "account", "friends", "notices", "live", "leaderboard", "history", "levels", "events"):
        await ada.ask(request, follow=True)
    await ada.ask("league", group=group, follow=True, changes=True)
    await ada.ask("leaderboard", friends=True, beside=True, follow=True)
    await ada.ask("review", game=(await play_daily(ada, clock))["game"], follow=True)
    game = await bo.ask("play", size="easy")
    await cy.ask("watch", game=game["game"])
    await bo.finish(game)
    await play_rush(bo, clock)
    await cy.ask("watch", race=(await bo.ask("race_create"))["race"])
    await cy.ask("tv")
    await event_with(ada, cy)
    await node.flush()
    await ada.close()
    bo.socket.transport.abort()
    await cy.socket.send(bytes(10_000))
    for wire in wires:
        await wire.closed()
    for request in (b"GET /healthz HTTP/1.1\r\n\r\n", b"nonsense\r\n\r\n", b"GET /"):
        reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
        writer.write(request)
        writer.write_eof()
        await reader.read()
        writer.close()
    await eventually(lambda: not len(node.node.subscriptions))
    await node.flush()


def servers_objects(port):
    """How many there are of each of its classes, and of the sockets that asyncio accepted for it."""

    def is_the_servers(thing):
        if issubclass(type(thing), asyncio.Transport):
            return thing.get_extra_info("sockname")[1] == port
        return str(type(thing).__module__).startswith("prism_server")

    return Counter(type(thing) for thing in gc.get_objects() if is_the_servers(thing))


@pytest.mark.parametrize("new_loop", [asyncio.new_event_loop, event_loop.new_event_loop], ids=["asyncio", "the node's"])
def test_connections_and_feeds_end_without_reference_cycles(new_loop, tmp_path, migrated_file, clock):
    async def garbage_left():
        async with local_server(shutil.copy(migrated_file, tmp_path), clock) as node:
            await node.flush()
            # What earlier tests have left is kept out of the count.
            gc.collect()
            gc.freeze()
            gc.disable()
            try:
                await use_everything_and_leave(node, clock)
                before = servers_objects(node.port)
                gc.collect()
                return before - servers_objects(node.port)
            finally:
                gc.enable()

    def run():
        with asyncio.Runner(loop_factory=new_loop) as runner:
            return runner.run(garbage_left())

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(run).result() == {}
