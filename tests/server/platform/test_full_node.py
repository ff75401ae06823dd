"""More sockets than a node, or an address, has room for."""

import asyncio
import os
import resource
import signal
import socket
import sys
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import InvalidStatus

from prism_server.platform import limits
from prism_server.platform.errors import OperatorError
from prism_server.platform.net.capacity import capacity_for, raise_file_limit
from tests.support.processes import children_of, http_get
from tests.support.wire import eventually

HALF_A_REQUEST = b"GET /healthz HTTP/1.1\r\n"


@pytest.mark.parametrize(
    ("soft", "hard", "most", "raised"),
    [
        (256, resource.RLIM_INFINITY, 10_240, 10_240),
        (256, 200_000, 10_240, 10_240),
        (50_000, resource.RLIM_INFINITY, 60_000, 50_000),
        (1024, 4096, 4096, 4096),
        (1024, 524_288, 524_288, 524_288),
    ],
)
def test_the_file_limit_rises_as_far_as_the_system_lets_it(monkeypatch, soft, hard, most, raised):
    """macOS refuses more than `most`, whatever it gives as the hard limit."""

    def set_limit(_which, limit):
        nonlocal soft
        if not 0 < limit[0] <= most:
            raise ValueError("current limit exceeds maximum limit")
        soft = limit[0]

    monkeypatch.setattr(resource, "getrlimit", lambda _which: (soft, hard))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    raise_file_limit()
    assert soft == raised


@pytest.fixture
def half_ask():
    """Open sockets that send the start of a request and no more."""
    raise_file_limit()
    with ExitStack() as stack:

        def half_ask(server, count):
            sockets = []
            for _ in range(count):
                sockets.append(stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=20)))
                # It may have made way already.
                with suppress(ConnectionError):
                    sockets[-1].sendall(HALF_A_REQUEST)
            return sockets

        yield lambda server, count: asyncio.to_thread(half_ask, server, count)


def finish_requests(sockets, headers=""):
    """For each, whether it was answered. The sockets stay open."""

    def is_answered(sock):
        with suppress(ConnectionError):
            sock.sendall(f"{headers}\r\n".encode())
            return sock.recv(4096).startswith(b"HTTP/1.1 200")
        return False

    return asyncio.to_thread(lambda: [is_answered(sock) for sock in sockets])


def get(server, path):
    return asyncio.to_thread(http_get, server.url + path)


async def plays(wire):
    return (await wire.finish(await wire.ask("play", size="easy")))["status"] == "won"


@pytest.mark.slow
@pytest.mark.parametrize("at_once", [False, True], ids=["one by one", "in one go"])
async def test_requests_that_never_finish_make_way_and_nothing_runs_out_of_files(make_server, guest, half_ask, at_once):
    server = make_server(open_files=1024).start()
    ada = await guest(server)
    if at_once:
        # They wait in the system's queue, for the node to find them all there.
        server.process.send_signal(signal.SIGSTOP)
    try:
        sockets = await half_ask(server, 1044)
    finally:
        server.process.send_signal(signal.SIGCONT)
    assert await get(server, "/healthz") == b"ok\n"
    # Its replacement needs new pipes.
    os.kill(children_of(server.process)[0], signal.SIGKILL)
    assert await plays(ada)
    assert await plays(await guest(server))
    assert server.metric('prism_drops_total{reason="made_way"}') >= 1044 - capacity_for(1024, 1, 1).sockets
    assert await finish_requests([sockets[0], sockets[-1]]) == [False, True]
    assert (server.output.count("the node is full"), "Traceback" in server.output) == (1, False)


@pytest.mark.slow
async def test_a_node_full_of_players_refuses_more_still_answers_http_and_recovers(
    make_server, guest, connect, half_ask
):
    server = make_server(open_files=128).start()
    players = [await guest(server) for _ in range(capacity_for(128, 1, 1).websockets)]
    await half_ask(server, 200)
    with pytest.raises(InvalidStatus, match="503"):
        await connect(server)
    assert [await get(server, path) for path in ("/healthz", "/readyz")] == [b"ok\n"] * 2
    assert server.metric('prism_drops_total{reason="full"}') == 1
    assert await plays(players[0])
    for player in players:
        await player.ask("ping")

    await players.pop().close()
    await eventually(lambda: server.metric("prism_connections") == len(players))
    assert await plays(await guest(server))
    assert (server.output.count("the node is full"), "Traceback" in server.output) == (1, False)


async def test_an_address_is_counted_from_accept_and_its_oldest_socket_makes_way(
    make_node, guest, half_ask, monkeypatch
):
    monkeypatch.setattr(limits, "HTTP_SOCKETS_PER_ADDRESS", 3)
    node = await make_node(rate_limits=True)
    ada = await guest(node)
    sockets = await half_ask(node, 5)
    # Sockets are accepted in order, so all five are in once this one is.
    assert await plays(await guest(node))
    assert await finish_requests(sockets) == [False, False, False, True, True]
    assert await plays(ada)


async def test_a_proxy_s_sockets_count_for_the_client_that_each_names(make_node, half_ask, monkeypatch):
    monkeypatch.setattr(limits, "HTTP_SOCKETS_PER_ADDRESS", 1)
    node = await make_node(rate_limits=True, trusted_proxies=("127.0.0.1",))
    stuck, asked = asyncio.Event(), []

    async def never_ready(_server):
        asked.append(True)
        await stuck.wait()

    # An answer that does not come keeps its socket counted, however slow this machine is.
    monkeypatch.setattr("prism_server.platform.net.server.Server._why_not_ready", never_ready)
    unnamed, streams = await half_ask(node, 3), []
    for client in ("192.0.2.1", "192.0.2.2", "192.0.2.1"):
        streams.append(await asyncio.open_connection("127.0.0.1", node.port))
        streams[-1][1].write(f"GET /readyz HTTP/1.1\r\nX-Forwarded-For: {client}\r\n\r\n".encode())
        await eventually(lambda: len(asked) == len(streams))
    stuck.set()
    assert [await reader.read(12) for reader, _ in streams] == [b"", b"HTTP/1.1 200", b"HTTP/1.1 200"]
    assert await finish_requests(unnamed) == [True] * 3
    for _, writer in streams:
        writer.close()


@pytest.mark.slow
async def test_a_classroom_loads_the_page_at_once_with_six_sockets_for_each_browser(make_server, guest, half_ask):
    server = make_server(open_files=1024).start()
    players = [await guest(server) for _ in range(120)]
    assert all(await finish_requests(await half_ask(server, 6 * len(players))))
    assert await plays(players[0])


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has the option.")
async def test_an_accepted_socket_ends_when_its_data_goes_unacknowledged(node, ada):
    accepted = node.app.players.sessions.all()[0].outbox._transport.get_extra_info("socket")
    assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT) == 2 * limits.QUIET_S * 1000


def test_a_limit_with_no_room_for_players_is_the_operator_s_to_raise():
    with pytest.raises(OperatorError, match="ulimit"):
        capacity_for(64, workers=2, listeners=1)
