"""What a long history costs: its player's `stats` and export, and a stranger's `today` while others loop on it."""

import asyncio
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from tests.bench import servers, year
from tests.bench.apart import apart
from tests.bench.crowd import Client, RefusedError, timed

DAYS, ROUNDS, READS = (36, 365), 7, 100
# With no friend to race, 72,000 games.
KEENEST_SITTINGS, LOOPERS = 22, 3
# So that the stranger stays within the limit on requests.
_PAUSE_S = 0.04


class Loopers:
    """Each asks for `stats` again as soon as it is answered, or soon after it is refused."""

    def __init__(self, port, token):
        self._port, self._token = port, token

    async def start(self):
        self._answers = 0
        self._clients = [await Client.greet(self._port, token=self._token) for _ in range(LOOPERS)]
        self._loops = [asyncio.create_task(self._loop(client)) for client in self._clients]

    async def stop(self):
        for client in self._clients:
            await client.close()
        await asyncio.gather(*self._loops)
        return self._answers

    async def _loop(self, client):
        with suppress(ConnectionError):
            while True:
                try:
                    await client.ask("stats")
                    self._answers += 1
                except RefusedError:
                    await asyncio.sleep(0.01)


async def stats_ms(server, client, reads=READS):
    before = server.cpu_s()
    for _ in range(reads):
        await client.ask("stats")
    return (server.cpu_s() - before) / reads * 1000


async def export(server, client):
    """Seconds of CPU, and megabytes."""
    before, received, cursor = server.cpu_s(), client.received_bytes, {}
    while cursor.get("after", True):
        cursor = {"after": (await client.ask("export", **cursor))["next"]}
    return server.cpu_s() - before, (client.received_bytes - received) / 1e6


async def compare_histories(folder):
    years = [await year.fill(folder / "prism.db", keen=1, players=1, days=days, prefix=f"d{days}") for days in DAYS]
    with servers.prism(folder) as server:
        # Start-up's own work is not any request's.
        await asyncio.sleep(3)
        for who, tokens in {
            "an ordinary player": [each.others[0] for each in years],
            "a keen one": [each.keen[0] for each in years],
        }.items():
            clients = [await Client.greet(server.port, token=token) for token in tokens]
            first = [await stats_ms(server, client, 1) for client in clients]
            print(f"the first `stats` after an upgrade, for {who}: {first[0]:.1f} and {first[1]:.1f} ms of CPU")
            short, long = servers.medians([[await stats_ms(server, each) for each in clients] for _ in range(ROUNDS)])
            servers.verdict(f"`stats` at 36 and 365 days, for {who}: {short:.2f} and {long:.2f} ms", long / short, 2)
        rounds = [[*await export(server, clients[0]), *await export(server, clients[1])] for _ in range(3)]
        short_s, short_mb, long_s, long_mb = servers.medians(rounds)
        servers.verdict(f"the keen one's whole export: {short_s:.2f} and {long_s:.2f} s of CPU", long_s / short_s, 12)
        servers.verdict(f"the same: {short_mb:.2f} and {long_mb:.2f} MB", long_mb / short_mb, 12)


async def today_ms(client, seconds=2):
    waits, until = [], time.monotonic() + seconds
    while time.monotonic() < until:
        waits.append((await timed(client.ask("today")))[0] * 1000)
        await asyncio.sleep(_PAUSE_S)
    return waits


async def beside_loopers(folder):
    played = await year.fill(folder / "prism.db", keen=1, keen_sittings=KEENEST_SITTINGS)
    with servers.prism(folder, "--rate-limits", "on") as server, apart(Loopers, server.port, *played.keen) as loopers:
        await asyncio.sleep(3)
        stranger, quiet, beside, answers = await Client.greet(server.port), [], [], 0
        for _ in range(3):
            quiet += await today_ms(stranger)
            await loopers.start()
            beside += await today_ms(stranger, 4)
            answers += await loopers.stop()
    print(f"{LOOPERS} clients had {answers} `stats` of {played.games:,} games, in 12 s")
    for label, figure in {"median": statistics.median, "mean": statistics.mean}.items():
        alone, with_them = figure(quiet), figure(beside)
        servers.verdict(f"a stranger's `today`, {label}: {alone:.2f} and {with_them:.2f} ms", with_them / alone, 3)


if __name__ == "__main__":
    for part in (compare_histories, beside_loopers):
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(part(Path(folder)))
