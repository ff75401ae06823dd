"""The life of a server process: start, say where, and drain on a signal."""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress

from prism_server.platform import garbage, metrics
from prism_server.platform.config import Config
from prism_server.platform.net.capacity import raise_file_limit
from prism_server.platform.net.server import Server
from prism_server.platform.net.sharing import Sharing, http_url
from prism_server.platform.node import Node

log = logging.getLogger(__name__)

_LAG_PROBE_S = 0.1

# Is given the line that says where the server is, and where others can reach it.
Announce = Callable[[str, Sharing], None]


async def serve_until_stopped(
    config: Config, running_node: AbstractAsyncContextManager[Node], announce: Announce, *, until_stdin_closes: bool
) -> None:
    raise_file_limit()
    stops = _stop_requests(config.drain_s, until_stdin_closes)
    async with running_node as node:
        server = Server(node)
        port = await server.listen()
        node.tasks.every(config.tick_s, _measure_lag)
        garbage.collect_when_worthwhile(node.tasks)
        announce(f"Prism Sort is at {_address(config.host, port)}", server.share_urls.sharing())
        notice_s = await stops.get()
        # A proxy needs a moment to see /readyz fail before the clients that we send away come back through it.
        server.draining = True
        log.info("draining")
        # A second signal cuts the wait short.
        with suppress(TimeoutError):
            await asyncio.wait_for(stops.get(), notice_s)
        await server.close()


def _stop_requests(drain_s: float, until_stdin_closes: bool) -> asyncio.Queue[float]:
    """A queue of requests to stop, each being the seconds for which to go on serving first."""
    loop = asyncio.get_running_loop()
    stops: asyncio.Queue[float] = asyncio.Queue()

    def request(seconds: float) -> None:
        # The loop may have closed already.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(stops.put_nowait, seconds)

    def wait_for_end_of_input() -> None:
        while os.read(sys.stdin.fileno(), 4096):
            pass
        request(0)

    signal.signal(signal.SIGTERM, lambda *_: request(drain_s))
    signal.signal(signal.SIGINT, lambda *_: request(0))
    if until_stdin_closes:
        threading.Thread(target=wait_for_end_of_input, daemon=True).start()
    return stops


async def _measure_lag() -> None:
    loop = asyncio.get_running_loop()
    due = loop.time() + _LAG_PROBE_S
    await asyncio.sleep(_LAG_PROBE_S)
    metrics.LOOP_LAG_SECONDS.observe(max(0, loop.time() - due))


def _address(host: str, port: int) -> str:
    if host in ("0.0.0.0", "::", ""):
        return f"http://127.0.0.1:{port} and on this machine's other addresses"
    return http_url(host, port)
