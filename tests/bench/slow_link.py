"""A loopback relay that makes a port seem a network away: python -m tests.bench.slow_link PORT ROUND_TRIP_MS"""

import asyncio
import selectors
import sys
from types import SimpleNamespace

from tests.web.relay import Relay

# What waking up and relaying take anyway, each way.
_OVERHEAD_S = 0.00025


async def main(port, round_trip_ms):
    relay = await Relay(SimpleNamespace(port=port)).start()
    relay.delay_s = round_trip_ms / 2000 - _OVERHEAD_S
    print(relay.url, flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    # epoll would round each wait up to whole milliseconds.
    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(selectors.SelectSelector())) as runner:
        runner.run(main(*map(int, sys.argv[1:])))
