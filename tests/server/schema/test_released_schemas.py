"""A database of each released schema version opens whole. tests/support/schema_fixture.py records them."""

import json
import sqlite3
from contextlib import closing

import pytest

from prism_server.admin import backups, sqlite_files
from prism_server.platform.database.migrations import create_tables
from prism_server.schema import STEPS
from tests.support.play import own_game, racer_of
from tests.support.players import operator_of
from tests.support.schema_fixture import DATA, without_additions

pytestmark = pytest.mark.both_engines

every_version = pytest.mark.parametrize("version", range(1, len(STEPS) + 1))


def without_player_ids(reply):
    """Before schema 9, an event told its entrants' account ids."""
    return json.loads(json.dumps(reply), object_hook=lambda each: each | {"id": None} if "name" in each else each)


def as_told_today(reply):
    """The two changes that the changelog names: no `par_chance`, and a kind for an event's games."""

    def change(each):
        each.pop("par_chance", None)
        return each | {"kind": "event"} if each.get("kind") == "race" and "event" in each else each

    return json.loads(json.dumps(reply), object_hook=change)


@pytest.fixture
def released(version, tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "released.db")) as db:
        db.executescript((DATA / f"schema-{version}.sql").read_text("utf-8"))
    return path


@every_version
async def test_the_fixture_fills_every_table_and_its_steps_have_not_changed(version, released):
    def schema_of(db):
        return sorted(sql.split() for (sql,) in db.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL"))

    with closing(sqlite3.connect(released)) as old, closing(sqlite3.connect(":memory:")) as fresh:
        assert [
            table for table in sqlite_files.tables_of(old) if not old.execute(f"SELECT 1 FROM {table}").fetchone()
        ] == []
        await create_tables(sqlite_files.SqliteExecutor(fresh), STEPS[:version])
        assert schema_of(fresh) == schema_of(old)


@every_version
async def test_players_are_told_what_they_were_told_then_and_play_on(
    version, released, database, make_node, guest, clock
):
    recorded = json.loads((DATA / f"schema-{version}.json").read_text("utf-8"))
    await backups.restore(str(database), str(released), replace=False)
    clock.now = recorded["now"]
    node = await make_node()
    ada, bo, cy = wires = [await guest(node, token=player["token"]) for player in recorded["players"]]
    for wire, player in zip(wires, recorded["players"], strict=True):
        for request, reply in player["told"]:
            now = await wire.ask(**request)
            if version < 9 and request["t"] in ("event_standings", "event_recap"):
                now, reply = without_player_ids(now), without_player_ids(reply)
            reply = as_told_today(reply)
            if version == 9 and request["t"] == "review":
                # Its one mistake was blamed on a second floor, which the better pour makes too.
                for step in (step for step in reply["steps"] if "why" in step):
                    step["why"] = "blocks"
            assert without_additions(now, reply) == reply, request

    assert (await guest(node, code=recorded["device_code"])).player == cy.player
    for racer, moves in ((ada, 3), (bo, 0)):
        game = await own_game(racer, recorded["running_race"])
        assert game["moves"] == moves
        await racer.finish(game)
    result = await ada.push("race", state="finished")
    assert [racer_of(result, racer)["place"] for racer in (ada, bo)] == [1, 2]


@pytest.mark.parametrize("version", range(1, 10))
async def test_a_stored_share_text_is_made_again_to_the_letter(version, released, database, make_node, guest):
    with closing(sqlite3.connect(released)) as old, old:
        old.execute(
            "UPDATE finishes SET share = replace(replace(share, 'pours', 'pours · 2 mistakes undone'), 'k 1', 'k 41')"
            " WHERE hints > 0"
        )
        texts = dict(old.execute("SELECT game, share FROM finishes WHERE share IS NOT NULL"))
    await backups.restore(str(database), str(released), replace=False)
    node = await make_node()
    for game, text in texts.items():
        async with node.app.games.feeds.using(game) as feed:
            assert feed.own_frame().share == text
    assert any("2 mistakes undone · 1 hint" in text and "streak 41" in text for text in texts.values())


@pytest.mark.parametrize("version", range(1, 7))
async def test_flagged_results_keep_their_ranks_and_wait_for_a_moderator(version, released, database, make_node, guest):
    with closing(sqlite3.connect(released)) as old, old:
        old.execute("UPDATE results SET flagged = 1 WHERE player IN (SELECT id FROM players WHERE name = 'Ada')")
        old.execute("UPDATE players SET name = 'Аda', name_key = 'аda' WHERE name = 'Bo'")
    await backups.restore(str(database), str(released), replace=False)
    node = await make_node()
    mod = await guest(node, name="Mod")
    await operator_of(node).about_player("appoint", "Mod", None)
    rows = (await mod.ask("leaderboard"))["rows"]
    assert [(row["player"]["name"], row["mark"]) for row in rows] == [("Ada", None), ("Аda", None)]
    (case,) = (await mod.ask("mod_queue"))["cases"]
    assert (case["result"]["game"], case["result"]["held"], case["reports"][0]["cause"]) == (
        rows[0]["game"],
        None,
        "flagged",
    )
    assert await mod.reason("rename", name="Çеlik") == "name_looks_taken"


@pytest.mark.parametrize("version", [15])
async def test_schema_16_puts_provisional_players_last_even_in_a_ranking_that_redis_has_kept(
    version, released, database, make_node, guest, redis
):
    with closing(sqlite3.connect(released)) as old, old:
        ids = dict(old.execute("SELECT name, id FROM players"))
        old.execute("UPDATE racers SET rated_races = 5 WHERE player = ?", [ids["Bo"]])
        old.execute("UPDATE standings SET entry = replace(entry, ' 1 ', ' 0 ') WHERE player = ?", [ids["Bo"]])
        entry = f"bot 98000 {1:014} 1 {ids['Çelik']}"
        old.execute("INSERT INTO standings VALUES (?, 'rating', ?, 3)", [ids["Çelik"], entry])
        old.execute("UPDATE leaderboards SET version = 3 WHERE name = 'rating'")
        sql = "SELECT ranking_key, entry FROM standings JOIN players ON id = player WHERE leaderboard = 'rating'"
        kept = dict(old.execute(sql))
    await backups.restore(str(database), str(released), replace=False)
    node = await make_node(redis=redis.url)
    assert await node.node.bus.rankings.update("rating", 0, 3, kept) == 3
    reader = await guest(node)
    rows = (await reader.ask("leaderboard", board="rating"))["rows"]
    assert [(row["player"]["name"], row["rating"], row["provisional"], row["mark"]) for row in rows] == [
        ("Bo", 1395, False, None),
        ("Ada", 1605, True, None),
        ("Çelik", 1999, True, "bot"),
    ]
    assert not (await reader.ask("profile", player=ids["Bo"]))["totals"]["provisional"]


@pytest.mark.parametrize("version", [8])
async def test_events_from_before_schema_9_learn_their_makers_and_lose_an_erased_one_s_name(
    version, released, database, make_node, guest, clock
):
    recorded = json.loads((DATA / "schema-8.json").read_text("utf-8"))
    with closing(sqlite3.connect(released)) as old, old:
        (played,), (weekly,) = old.execute("SELECT code FROM events ORDER BY due_at IS NOT NULL")
        old.execute("DELETE FROM event_hosts WHERE event = ?", [played])
    await backups.restore(str(database), str(released), replace=False)
    clock.now = recorded["now"]
    node = await make_node()
    ada, bo, cy = [await guest(node, token=player["token"]) for player in recorded["players"]]
    assert (await cy.ask("watch", event=played))["name"] == f"Event {played}"
    await bo.ask("event_cohost", event=weekly, key=(await ada.ask("event_host_key", event=weekly))["key"])
    await bo.ask("delete_me")
    assert (await cy.ask("watch", event=weekly))["name"] == "Weekly"
    await ada.ask("delete_me")
    assert (await cy.ask("watch", event=weekly))["name"] == f"Event {weekly}"
