"""A finish in a league of 200 with a long season, whose members all follow it: bytes and CPU."""

import asyncio
import json
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.bench import servers, year
from tests.bench.crowd import Client, pour_along
from tests.support.wire import best_line

MEMBERS, DAYS, FINISHES = 200, 90, 15
# Longer than the gap between pushes, so that none is merged.
APART_S = 0.7


async def measure(server, members, code, finishers, *, changes):
    """The most bytes in a push, as the page's JSON, and ms of CPU for a finish."""
    games = [await member.ask("play") for member in finishers]
    games = [await pour_along(each, game, best_line(game)[:-1]) for each, game in zip(finishers, games, strict=True)]
    for member in members:
        await member.ask("league", group=code, follow=True, changes=changes)
        member.decodes_pushes = False
    await asyncio.sleep(2 * APART_S)
    witness, pushes = members[-1], []
    witness.decodes_pushes, witness.on_push = True, pushes.append
    began = server.cpu_s()
    for count, (member, game) in enumerate(zip(finishers, games, strict=True), 1):
        await pour_along(member, game, best_line(game))
        async with asyncio.timeout(30):
            await asyncio.sleep(APART_S)
            while len(pushes) < count:
                await asyncio.sleep(0.05)
    cpu_ms = (server.cpu_s() - began) * 1000 / len(finishers)
    most = max(len(json.dumps(push, separators=(",", ":"))) for push in pushes)
    print(f"{'changes' if changes else 'whole leagues'}: {most:,} bytes, and {cpu_ms:.1f} ms of CPU for a finish")
    return most, cpu_ms


async def main(folder):
    tokens = (await year.fill(folder / "prism.db", players=MEMBERS, days=DAYS, sitting_every=0)).others
    with servers.prism(folder) as server:
        members = [await Client.greet(server.port, token=token) for token in tokens]
        code = (await members[0].ask("group_create", name="Everybody"))["group"]
        for member in members[1:]:
            await member.ask("group_join", group=code)
        today = datetime.now(UTC).date()
        await members[0].ask(
            "group_set_season", group=code, first_day=f"{today - timedelta(DAYS)}", last_day=f"{today}"
        )
        whole, _ = await measure(server, members, code, members[:FINISHES], changes=False)
        small, cpu_ms = await measure(server, members, code, members[FINISHES : 2 * FINISHES], changes=True)
        await members[0].ask("group_set_season", group=code, first_day=f"{today - timedelta(1)}", last_day=f"{today}")
        print("with a season of two days")
        _, short_ms = await measure(server, members, code, members[2 * FINISHES : 3 * FINISHES], changes=True)
    servers.verdict("a push to a follower", small / 1000, 2, " KB")
    servers.verdict("against a whole league", small / whole, round(2 / 35, 3))
    servers.verdict(f"CPU of a finish in a season of {DAYS} days, against two", cpu_ms / short_ms, 1.3)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
