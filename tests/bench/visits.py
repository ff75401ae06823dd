"""CPU for a whole visit: against the release 397acde, and against the same requests on the bare echo server."""

import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.bench import fixed_daily, servers
from tests.bench.visit import visit_in_crowds
from tests.support import releases

RELEASE, ROUNDS = "397acde", 9
# How many visit at once, how many do in a round, and the target against the release.
CASES = (30, 150, 0.7), (1, 40, 0.65)
AGAINST_BARE = 100, 300, 3
# What a node does after the last visitor has gone, such as noting their absence, belongs to the visits too.
SETTLE_S = 0.25


def installed_release(folder):
    """The environment in which Python imports it, with its C core."""
    releases.extract(RELEASE, folder / "source")
    install = "-m", "pip", "install", "--quiet", "--no-deps", "--target", folder / "installed", folder / "source"
    subprocess.run([sys.executable, *install], check=True)
    env = os.environ | {"PYTHONPATH": str(folder / "installed")}
    probe = "import prism_solver; print(prism_solver.BACKEND, prism_solver.__file__)"
    assert subprocess.check_output([sys.executable, "-c", probe], env=env, text=True).startswith(f"native {folder}")
    return env


async def millis_per_visit(server, at_once, visits, **options):
    before = server.cpu_s()
    await visit_in_crowds(server.port, visits, at_once=at_once, **options)
    await asyncio.sleep(SETTLE_S)
    return (server.cpu_s() - before) / visits * 1000


async def compare(server, other, name, at_once, visits, target):
    # The two take turns, so that the machine's moods fall on both alike. The first round only warms them up.
    _, *rounds = [
        (
            await millis_per_visit(server, at_once, visits),
            await millis_per_visit(other, at_once, visits, bare=name == "bare"),
        )
        for _ in range(1 + ROUNDS)
    ]
    ratios = [ours / theirs for ours, theirs in rounds]
    ours, theirs = servers.medians(rounds)
    print("each round:", *(f"{ratio:.2f}" for ratio in ratios))
    label = f"a visit, {at_once} at once: {ours:.2f} ms of CPU against {theirs:.2f} ms of {name}"
    servers.verdict(label, statistics.median(ratios), target)


async def main(folder, old_folder):
    env = installed_release(old_folder)
    fixed_daily.prepare(folder)
    fixed_daily.prepare(old_folder, {"par_chance": 0.1}, env=env)
    with servers.prism(folder) as server, servers.prism(old_folder, env=env) as old, servers.bare() as bare:
        for case in CASES:
            await compare(server, old, RELEASE, *case)
        await compare(server, bare, "bare", *AGAINST_BARE)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as old_folder:
        asyncio.run(main(Path(folder), Path(old_folder)))
