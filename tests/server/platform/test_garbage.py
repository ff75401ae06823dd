"""A full garbage collection stops every player, so it must come only when there is something to find."""

import asyncio

import pytest

from prism_server.platform.garbage import Heap
from tests.support.wire import eventually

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


def test_a_search_follows_the_turnover_of_half_the_node():
    heap, blocks = heap_of(9_000)
    searches = []
    for left in range(1, 12_000):
        heap.socket_closed()
        heap.socket_opened()
        if heap.claim_collection(blocks):
            searches.append(left)
    assert searches == [5_000, 10_000]


def test_a_heap_that_doubles_for_any_other_reason_is_searched_once():
    heap, blocks = heap_of(100)
    turns = [heap.claim_collection(int(blocks * growth)) for growth in (1, 1.9, 2.1, 2.1, 4, 4.3)]
    assert turns == [False, False, True, False, False, True]


@pytest.mark.own_server
@pytest.mark.slow
async def test_a_running_node_frees_its_closed_sockets(server, guest):
    def freed():
        return server.metric('python_gc_objects_collected_total{generation="2"}')

    before = freed()
    # Held open together, so that they grow too old for the quick collections.
    wires = [await guest(server) for _ in range(600)]
    await asyncio.gather(*(wire.close() for wire in wires))
    await eventually(lambda: freed() > before + 5_000)
