"""Where uvloop by itself would let a crowd wait, or one socket hold the loop."""

import asyncio
import socket
from contextlib import ExitStack
from itertools import pairwise

import pytest

from prism_server.platform.event_loop import new_event_loop
from prism_server.platform.net.listeners import accept_from, listen_on
from prism_server.platform.websocket import WebSocket

CROWD = 100
UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
# Masked, with one byte.
TINY_FRAME = bytes([0x82, 0x81, 0, 0, 0, 0, 0])


@pytest.fixture(params=[new_event_loop, asyncio.new_event_loop], ids=["ours", "asyncio's"])
def run(request):
    with asyncio.Runner(loop_factory=request.param) as runner:
        yield runner.run


class Counting(WebSocket):
    def __init__(self, made):
        super().__init__()
        self.messages = []
        made.append(self)

    def on_request(self, request):
        self.respond(self.protocol.accept(request))
        self.deliver_to(self.messages.append, lambda: None)


async def counts_by_turn(clients, sent, count, total):
    """What `count` of the accepted sockets gives after each turn of the loop, until it is `total`."""
    made, counts, (listener,) = [], [0], await listen_on("127.0.0.1", 0)
    with ExitStack() as stack:
        for _ in range(clients):
            stack.enter_context(socket.create_connection(listener.getsockname())).sendall(sent)
        accepting = asyncio.create_task(accept_from(listener, lambda: Counting(made), CROWD))
        async with asyncio.timeout(20):
            while counts[-1] < total:
                await asyncio.sleep(0)
                counts.append(count(made))
            for each in made:
                each.transport.abort()
                await each.wait_closed()
        accepting.cancel()
        await asyncio.wait([accepting])
    return counts


def test_a_waiting_crowd_is_accepted_in_a_few_turns(run):
    counts = run(counts_by_turn(CROWD, b"", lambda made: sum(hasattr(each, "transport") for each in made), CROWD))
    assert len(counts) < 10


def test_a_socket_is_read_only_one_buffer_in_a_turn(run):
    sent = UPGRADE + TINY_FRAME * 5000
    counts = run(counts_by_turn(1, sent, lambda made: sum(len(each.messages) for each in made), 5000))
    assert max(after - before for before, after in pairwise(counts)) * len(TINY_FRAME) < 2 * 8192
