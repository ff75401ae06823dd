"""Record the present schema version as a fixture, from real play: python -m tests.support.schema_fixture

Do it once for each release that adds a migration. `schema-N.sql` is the database; `schema-N.json` holds the players'
tokens, which open nothing else, and what the server told each of them.
"""

import asyncio
import json
import tempfile
from pathlib import Path

from prism_server.schema import STEPS
from tests.support.dumps import dump
from tests.support.nodes import FakeClock, local_server
from tests.support.play import finish_steadily, own_game, play_daily, quick_match, start_race
from tests.support.processes import ROOT
from tests.support.wire import Wire, best_line

DATA = ROOT / "tests" / "data"


def without_additions(now, then):
    """Later releases may add fields."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: without_additions(now[name], then[name]) for name in now.keys() & then.keys()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


async def _play(ada, bo, cy, gone, clock):
    """Give the code of a race that is left running, and a device code that is left unused."""
    await play_daily(ada, clock, slips=1)
    await play_daily(bo, clock, wasted=True, hint=True)
    await cy.ask("reveal")
    await play_daily(gone, clock)
    await gone.ask("delete_me")
    group = await ada.ask("group_create", name="Tuesday club")
    await bo.ask("group_join", group=group["group"])
    _, games = await quick_match([ada, bo], clock, size="easy")
    for racer, game in zip((ada, bo), games, strict=True):
        await finish_steadily(racer, game, clock)
    await cy.ask("set_private", private=True)
    bot_race = (await cy.ask("race_bot", size="easy"))["race"]
    clock.advance(3000)
    await finish_steadily(cy, await own_game(cy, bot_race), clock, pace_ms=500)
    code, games = await start_race([ada, bo], clock, size="medium")
    await ada.pour(games[0], *best_line(games[0])[:3])
    return code, (await cy.ask("device_code"))["code"]


async def _told(wire):
    requests = [{"t": t} for t in ("today", "stats", "export")]
    requests += [{"t": "leaderboard", "board": board} for board in ("day", "week", "streak", "rating")]
    finished = [game["game"] for game in (await wire.ask("history"))["games"] if game["moves"]]
    requests += [{"t": "review", "game": finished[-1]}]
    replies = [await wire.ask(**request) for request in requests]
    return [
        [request, {name: reply[name] for name in reply if name != "re"}]
        for request, reply in zip(requests, replies, strict=True)
    ]


async def record(folder):
    clock, name = FakeClock(), f"schema-{len(STEPS)}"
    if (DATA / f"{name}.sql").exists():
        raise SystemExit(f"{name}.sql exists. A released fixture never changes.")
    async with local_server(database := Path(folder) / "prism.db", clock) as server:
        wires = [await (await Wire.open(server.ws_url)).hello(name=name) for name in ("Ada", "Bo", "Çelik", "Gone")]
        race, device_code = await _play(*wires, clock)
        players = [{"token": wire.token, "told": await _told(wire)} for wire in wires[:3]]
        # While they are connected, so that their presence is in it, as after a crash.
        statements = await dump(database)
        for wire in wires:
            await wire.close()
    recorded = {"now": clock(), "running_race": race, "device_code": device_code, "players": players}
    (DATA / f"{name}.json").write_text(json.dumps(recorded, separators=(",", ":")) + "\n", "utf-8")
    (DATA / f"{name}.sql").write_text("\n".join(statements) + "\n", "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(record(folder))
