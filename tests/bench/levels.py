"""What opening a level costs the solver, and what `levels` costs for a player with 10 sorted and one with 1,000."""

import asyncio
import re
import time

from prism_server.levels.level_list import COUNT
from tests.bench import servers
from tests.support.levels import sort_levels
from tests.support.processes import http_get
from tests.support.wire import Wire

FEW, ROUNDS, ASKS = 10, 7, 1000


def solver_batches(server):
    metrics = http_get(f"http://127.0.0.1:{server.port}/metrics").decode()
    return float(re.search(r"^prism_solver_seconds_count (\S+)", metrics, re.MULTILINE)[1])


async def cpu_us_of_levels(server, wire):
    began = server.cpu_s()
    for _ in range(ASKS):
        await wire.ask("levels")
    wire.frames.clear()
    return (server.cpu_s() - began) / ASKS * 1e6


async def main(server):
    few, many = wires = [await (await Wire.open(f"ws://127.0.0.1:{server.port}/ws")).hello() for _ in range(2)]
    await sort_levels(few, range(1, FEW + 1))
    before, began = solver_batches(server), time.perf_counter()
    for level in range(1, COUNT + 1):
        await many.ask("play", level=level)
    opening = f"opening {COUNT} levels took {(time.perf_counter() - began) / COUNT * 1000:.1f} ms each"
    servers.verdict(f"{opening}; the solver's batches", solver_batches(server) - before, 0, "")

    before = solver_batches(server)
    await sort_levels(many, range(1, COUNT + 1))
    assert solver_batches(server) > before
    assert (await many.ask("levels"))["totals"] == {"next": None, "sorted": COUNT, "stars": 3 * COUNT}
    rounds = [[await cpu_us_of_levels(server, wire) for wire in wires] for _ in range(ROUNDS)]
    with_few, with_all = servers.medians(rounds)
    costs = f"`levels` costs {with_few:.0f} µs with {FEW} sorted, and {with_all:.0f} µs with all"
    servers.verdict(costs, with_all / with_few, 2)
    for wire in wires:
        await wire.close()


if __name__ == "__main__":
    with servers.fresh_prism() as running:
        asyncio.run(main(running))
