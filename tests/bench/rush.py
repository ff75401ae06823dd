"""500 in Rush on one node, against 500 who practise on another: the CPU for a pour, and the wait for the next board."""

import asyncio
import random
import statistics
import time
from functools import partial

from prism_server.rush.rules import colours_of
from prism_solver import SIZES
from tests.bench import servers
from tests.bench.crowd import Client, Player, gather_crowd, play_flat_out
from tests.support.wire import best_line

PLAYERS, ROUNDS, SECONDS = 500, 7, 10
# A strong player's pace, at which the score would be about 250.
SECONDS_PER_POUR = 0.7


class Sorter:
    """Sorts board after board. In practice each is of the size nearest to the one that a Rush would deal."""

    def __init__(self, client, in_rush):
        self.client, self._in_rush, self._dealt = client, in_rush, asyncio.Queue()
        self._boards, self.pours, self.waits = 0, 0, []
        client.on_push = self._hear

    @classmethod
    async def join(cls, port, in_rush):
        sorter = cls(await Client.greet(port), in_rush)
        if in_rush:
            await sorter.client.ask("rush_start")
        await sorter._next_board()
        return sorter

    def _hear(self, frame):
        if frame["t"] == "game" and frame["seq"] == 0:
            self._dealt.put_nowait((time.perf_counter(), frame))

    async def _next_board(self):
        """Gives the moment at which it came."""
        self._boards += 1
        if self._in_rush:
            came_at, self.game = await self._dealt.get()
        else:
            size = min(SIZES, key=lambda size: abs(SIZES[size] - colours_of(self._boards)))
            self.game, came_at = await self.client.ask("play", size=size), time.perf_counter()
        self._line = best_line(self.game)
        return came_at

    async def play(self, rng):
        until = time.perf_counter() + SECONDS
        await asyncio.sleep(rng.uniform(0, SECONDS_PER_POUR))
        while time.perf_counter() < until:
            src, dst = self._line.pop(0)
            self.game = await self.client.ask(
                "pour", game=self.game["game"], seq=self.game["seq"] + 1, src=src, dst=dst
            )
            self.pours += 1
            if not self._line:
                answered_at = time.perf_counter()
                self.waits.append(max(0, await self._next_board() - answered_at))
            await asyncio.sleep(rng.uniform(0.3, 1.7) * SECONDS_PER_POUR)


async def compare(label, cases, rounds, play):
    """The cases take turns, so that the machine's moods fall on both alike."""
    costs = []
    for _ in range(rounds):
        costs.append([])
        for server, crowd in cases:
            before = server.cpu_s()
            pours = await play(crowd)
            costs[-1].append((server.cpu_s() - before) / pours * 1e6)
    rush, practice = servers.medians(costs)
    ratio = statistics.median(rush / practice for rush, practice in costs)
    servers.verdict(f"{label}: {rush:.0f} µs in Rush, and {practice:.0f} µs in practice", ratio, 1.3)


async def gather(nodes):
    return [await gather_crowd(PLAYERS, partial(Sorter.join, node.port, node is nodes[0])) for node in nodes]


async def pours_alone(*nodes):
    crowds = [[Player(each.client, each.game) for each in crowd] for crowd in await gather(nodes)]
    await compare("a pour, flat out", list(zip(nodes, crowds, strict=True)), 15, partial(play_flat_out, seconds=1))


async def whole_boards(*nodes):
    rng, crowds = random.Random(1), await gather(nodes)

    async def play(crowd):
        before = sum(each.pours for each in crowd)
        await asyncio.gather(*(each.play(rng) for each in crowd))
        return sum(each.pours for each in crowd) - before

    await compare("a pour, with its share of wins and deals", list(zip(nodes, crowds, strict=True)), ROUNDS, play)
    waits = [wait * 1000 for each in crowds[0] for wait in each.waits]
    label = (
        f"the wait for {len(waits)} next boards, whose median is {statistics.median(waits):.0f} ms; the 99th percentile"
    )
    servers.verdict(label, servers.percentile(waits, 0.99), 100, " ms")


if __name__ == "__main__":
    for measure in (pours_alone, whole_boards):
        with servers.fresh_prism() as in_rush, servers.fresh_prism() as practising:
            asyncio.run(measure(in_rush, practising))
