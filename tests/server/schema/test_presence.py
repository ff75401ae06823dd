"""Nobody is connected during the upgrade to schema 3, so it starts no race for them."""

import json
import sqlite3
from contextlib import closing

import pytest

from prism_server.admin import backups
from tests.support.play import own_game
from tests.support.schema_fixture import DATA

pytestmark = pytest.mark.both_engines

RECORDED = json.loads((DATA / "schema-2.json").read_text("utf-8"))
CODE, NOW = "ABCDEF", RECORDED["now"]


@pytest.mark.parametrize("state", ["lobby", "countdown"])
async def test_whoever_was_waiting_for_a_start_is_away_until_they_come_back(
    tmp_path, database, make_node, guest, clock, state
):
    with closing(sqlite3.connect(old := tmp_path / "old.db")) as db, db:
        db.executescript((DATA / "schema-2.sql").read_text("utf-8"))
        ((player,),) = db.execute("UPDATE racers SET race = ? WHERE race IS NULL RETURNING player", [CODE]).fetchall()
        race = {"code": CODE, "size": None, "daily": True, "expires_at": NOW + 900_000}
        race["seats"] = [{"player": player, "ready": True}]
        if state == "countdown":
            race["seats"].append({"player": f"bot-{CODE}", "kind": "bot", "ready": True})
            race |= {"state": state, "starts_at": NOW, "ends_at": NOW + 600_000}
        else:
            race["host"] = player
        db.execute("INSERT INTO races VALUES (?,?,?)", [CODE, race.get("starts_at", NOW + 900_000), json.dumps(race)])
    await backups.restore(str(database), str(old), replace=False)
    clock.now = NOW
    node = await make_node()

    newcomer = await guest(node)
    await newcomer.ask("watch", race=CODE)
    if state == "lobby":
        await newcomer.ask("race_join", race=CODE)
        await newcomer.ask("race_ready", race=CODE)
    # The countdown is overdue, and a timer calls it off.
    await newcomer.told("race", state="lobby")
    await node.flush()
    waiting = await newcomer.ask("watch", race=CODE)
    assert (waiting["state"], [racer["away"] for racer in waiting["racers"]]) == ("lobby", [True, False])

    back = await guest(node, token=RECORDED["players"][2]["token"])
    await back.push("race", state="countdown")
    clock.advance(3000)
    assert (await own_game(back, CODE))["elapsed_ms"] == 0
