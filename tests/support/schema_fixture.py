"""Record the present schema version as a fixture, from real play: python -m tests.support.schema_fixture

Do it once for each release that adds a migration. `schema-N.sql` is the database; `schema-N.json` holds the players'
tokens, which open nothing else, and what the server told each of them.
"""

import asyncio
import json
import tempfile
from pathlib import Path

from prism_server.admin import word_lists
from prism_server.platform.days import DAY_MS
from prism_server.schema import STEPS
from tests.support.dumps import dump
from tests.support.events import event_with, start_round
from tests.support.friends import befriend, race_ghost, send_duel
from tests.support.mistakes import pours_to
from tests.support.nodes import FakeClock, local_server
from tests.support.passkeys import Authenticator, on_localhost
from tests.support.play import finish_by_hand, finish_steadily, own_game, play_daily, quick_match, start_race
from tests.support.players import operator_of
from tests.support.processes import ROOT
from tests.support.rush import play_rush
from tests.support.statements import chores_held
from tests.support.wire import Wire, best_line

DATA = ROOT / "tests" / "data"
_LONG_AGO_MS = 21 * DAY_MS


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
    await bo.ask("progress")
    drill = await bo.ask("drill")
    src, dst = pours_to(drill, "blocks")[0]
    await bo.ask("drill_answer", drill=drill["drill"], src=src, dst=dst)
    await ada.finish(await ada.ask("play", level=2))
    await play_rush(ada, clock, boards=5)
    await cy.ask("reveal")
    await play_daily(gone, clock)
    await gone.ask("delete_me")
    group = await ada.ask("group_create", name="Tuesday club")
    for member in (bo, cy):
        await member.ask("group_join", group=group["group"])
    await ada.ask("group_remove", group=group["group"], player=cy.player["id"])
    await ada.ask("group_set_season", group=group["group"], first_day="2026-09-01", last_day="2027-06-30")
    await ada.ask("group_replace_link", group=group["group"])
    link = (await ada.ask("account"))["groups"][0]["group"]
    await ada.ask(
        "event_create", name="Weekly", rounds=["daily"], starts_at=clock() + DAY_MS, repeat="weekly", group=link
    )
    event = await event_with(ada, bo, cy, rounds=["easy", "easy"])
    games = await start_round(ada, event, [bo, cy], clock)
    await finish_steadily(bo, games[0], clock)
    await cy.pour(games[1], *best_line(games[1])[:-1])
    await ada.ask("event_end", event=event)
    _, games = await quick_match([ada, bo], clock, size="easy")
    for racer, game in zip((ada, bo), games, strict=True):
        await finish_steadily(racer, game, clock)
    await _befriend(ada, bo, cy, clock)
    await cy.ask("set_private", private=True)
    bot_race = (await cy.ask("race_bot", size="easy"))["race"]
    clock.advance(3000)
    await finish_steadily(cy, await own_game(cy, bot_race), clock, pace_ms=500)
    code, games = await start_race([ada, bo], clock, size="medium")
    await ada.pour(games[0], *best_line(games[0])[:3])
    return code, (await cy.ask("device_code"))["code"]


async def _play_long_ago(server, ada, clock):
    """Leaves a packed log and a packed week."""
    now = clock()
    clock.advance(-_LONG_AGO_MS)
    await play_daily(ada, clock, slips=1)
    clock.now = now
    await server.node.compaction.run()


async def _befriend(ada, bo, cy, clock):
    await befriend(ada, bo)
    await cy.ask("block", player=bo.player["id"])
    await cy.ask("friend_add", player=ada.player["id"])
    _, game = await race_ghost(bo, await send_duel(ada, bo, clock), clock)
    await finish_by_hand(bo, game, clock)
    await send_duel(bo, ada, clock)


async def _moderate(server, ada, bo, clock, folder):
    """Leaves a row in each table of ways in, marks and moderation."""
    operator, site = operator_of(server), on_localhost(server)
    await ada.ask("recovery_key")
    page = await (await Wire.open(site.ws_url, origin=site.url)).hello(token=ada.token, device="Phone")
    await page.ask("passkey_add", **Authenticator().create(await page.ask("passkey_challenge"), site.url))
    hasty, bot = [await (await Wire.open(server.ws_url)).hello(bot=is_bot) for is_bot in (False, True)]
    await play_daily(bot, clock, seconds=0)
    await hasty.ask("appeal", game=(await play_daily(hasty, clock, seconds=0))["game"], note="Please look")
    await bo.ask("report", player=hasty.player["id"])
    await operator.about_player("appoint", "Ada", None)
    await ada.ask("mod_act", action="rename", player=hasty.player["id"], name="Renamed")
    (words := Path(folder) / "words.txt").write_text("zork")
    await word_lists.change(server.db, word_lists.WordEdit(str(words)))
    for wire in (page, hasty, bot):
        await wire.close()


async def _told(wire):
    requests = [{"t": t} for t in ("today", "stats", "progress", "levels", "export", "notices")]
    requests += [{"t": "leaderboard", "board": board} for board in ("day", "week", "streak", "rating", "rush")]
    requests += [{"t": "leaderboard", "board": board, "day": "2026-12-14"} for board in ("day", "week", "streak")]
    finished = [game["game"] for game in (await wire.ask("history"))["games"] if game["moves"]]
    requests += [{"t": "review", "game": finished[-1]}]
    requests += [{"t": "events"}, {"t": "events", "past": True}]
    for event in (await wire.ask("events", past=True))["events"]:
        requests += [{"t": t, "event": event["event"], "round": 1} for t in ("event_standings", "event_recap")]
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
        await _play_long_ago(server, wires[0], clock)
        await _moderate(server, *wires[:2], clock, folder)
        race, device_code = await _play(*wires, clock)
        wires.append(leaving := await (await Wire.open(server.ws_url)).hello(name="Leaving"))
        await server.app.players.sessions.note_all_seen()
        await server.db.write(lambda tx: tx.rows("INSERT INTO clock VALUES (1, ?, 0, '[]', 0)", clock()))
        players = [{"token": wire.token, "told": await _told(wire)} for wire in wires[:3]]
        # While they are connected, so that their presence is in it, as after a crash.
        with chores_held(server):
            await leaving.ask("delete_me")
            statements = await dump(database)
        for wire in wires:
            await wire.close()
    recorded = {"now": clock(), "running_race": race, "device_code": device_code, "players": players}
    (DATA / f"{name}.json").write_text(json.dumps(recorded, separators=(",", ":")) + "\n", "utf-8")
    (DATA / f"{name}.sql").write_text("\n".join(statements) + "\n", "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(record(folder))
