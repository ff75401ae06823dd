"""CPU for a whole visit, 100 at once, against the same requests on the bare echo server."""

import asyncio
import statistics
import tempfile
from pathlib import Path

from tests.bench import fixed_daily, servers
from tests.bench.visit import visit_in_crowds

VISITS, ROUNDS = 300, 9
# What a node does after the last visitor has gone, such as noting their absence, belongs to the visits too.
SETTLE_S = 0.25


async def millis_per_visit(server, **options):
    before = server.cpu_s()
    await visit_in_crowds(server.port, VISITS, **options)
    await asyncio.sleep(SETTLE_S)
    return (server.cpu_s() - before) / VISITS * 1000


async def main(folder):
    fixed_daily.prepare(folder)
    with servers.bare() as bare, servers.prism(folder) as server:
        # The cases take turns, so that the machine's moods fall on both alike. The first round only warms them up.
        _, *rounds = [
            (await millis_per_visit(server), await millis_per_visit(bare, bare=True)) for _ in range(1 + ROUNDS)
        ]
    ratios = [cost / echo for cost, echo in rounds]
    cost, echo = servers.medians(rounds)
    print("each round:", *(f"{ratio:.1f}" for ratio in ratios))
    servers.verdict(f"a visit, {cost:.2f} ms of CPU against {echo:.2f} ms bare", statistics.median(ratios), 3)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
