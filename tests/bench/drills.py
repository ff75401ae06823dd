"""How long a drill takes to be ready, from the request to its reply, for players of every rating."""

import asyncio
import tempfile
import time
from pathlib import Path

from prism_solver import legal_pours, parse_board, solve
from tests.bench import servers
from tests.support.wire import Wire

PLAYERS, DRILLS, TARGET_MS = 5, 60, 100
KINDS = (None, None, "blocks", "split", "second_floor", "left_floor")


async def drill_for_a_while(port, misses_every):
    """Gives each wait in ms, and the rating at the end."""
    wire, waits = await (await Wire.open(f"ws://127.0.0.1:{port}/ws")).hello(), []
    for number in range(DRILLS):
        began = time.perf_counter()
        drill = await wire.ask("drill", why=KINDS[number % len(KINDS)])
        waits.append((time.perf_counter() - began) * 1000)
        board = parse_board(drill["tubes"])
        src, dst = legal_pours(board)[-1] if number % misses_every == 0 else solve(board)[0]
        result = await wire.ask("drill_answer", drill=drill["drill"], src=src, dst=dst)
    await wire.close()
    return waits, result["rating"]


async def main(folder):
    with servers.prism(folder) as server:
        runs = [await drill_for_a_while(server.port, 1 + player**2) for player in range(PLAYERS)]
    waits = sorted(wait for waits, _ in runs for wait in waits)
    print(f"{len(waits)} drills; the ratings at the end were {[rating for _, rating in runs]}")
    waited = f"the median wait is {waits[len(waits) // 2]:.0f} ms, and the longest {waits[-1]:.0f} ms"
    servers.verdict(f"{waited}; against {TARGET_MS} ms", waits[-1] / TARGET_MS, 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
