"""What loading the page costs the server, in real Chromium: a first visit and a return, with Play pressed."""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.bench.servers import prism, verdict
from tests.web.counting import CountingRelay, open_first_screen
from tests.web.launching import chromium

ROUNDS = 5
MOST_REQUESTS = {"first visit": 20, "return": 2}
# Chromium checks for a new service worker a second or two after a page has loaded.
QUIET_S = 3


class Cost(NamedTuple):
    until_working: int
    requests: int
    bytes: int
    cpu_ms: float


def cpu_ms(server):
    """Of the event loop's thread, where HTTP is answered. Clock ticks would be too coarse for one visit."""
    return int(Path(f"/proc/{server.process.pid}/schedstat").read_text().split()[0]) / 1e6


async def idle_cpu_ms_per_s(server):
    before = cpu_ms(server)
    await asyncio.sleep(QUIET_S)
    return (cpu_ms(server) - before) / QUIET_S


async def visit(server, relay, context, origin, idle):
    relay.paths, relay.bytes = [], 0
    cpu_before, began = cpu_ms(server), time.monotonic()
    tab = await open_first_screen(context, origin)
    until_working = len(relay.paths)
    await asyncio.sleep(QUIET_S)
    await tab.page.close()
    spent_ms = cpu_ms(server) - cpu_before - idle * (time.monotonic() - began)
    return Cost(until_working, len(relay.paths), relay.bytes, spent_ms)


async def measure(server, relay, browser, idle, *, secure):
    costs = {name: [] for name in MOST_REQUESTS}
    for _ in range(ROUNDS):
        async with await browser.new_context() as context:
            for each in costs.values():
                each.append(await visit(server, relay, context, relay.origin(secure=secure), idle))
    for name, each in costs.items():
        cost = Cost(*map(median, zip(*each, strict=True)))
        label = f"{name}, {'with a' if secure else 'no'} service worker"
        verdict(f"{label}, requests until the first screen works", cost.until_working, MOST_REQUESTS[name], unit="")
        print(f"  with what follows: {cost.requests} requests, {cost.bytes:,} bytes, {cost.cpu_ms:.1f} ms of CPU")


async def main():
    print(f"Medians of {ROUNDS}. All figures include the WebSocket, with its hello, today, and play or resume.")
    with tempfile.TemporaryDirectory() as folder, prism(folder) as server:
        relay = await CountingRelay(server).start()
        async with chromium() as browser:
            # The very first visit has the daily dealt.
            async with await browser.new_context() as context:
                await open_first_screen(context, relay.url)
            idle = await idle_cpu_ms_per_s(server)
            for secure in (True, False):
                await measure(server, relay, browser, idle, secure=secure)
        await relay.close()


if __name__ == "__main__":
    asyncio.run(main())
