"""What an erasure, a ban and the like do to a long history, they do in slices that any process can finish."""

import sqlite3
import time
from contextlib import closing
from unittest.mock import patch

import pytest

from prism_server.daily import standings
from prism_server.daily.streak import counted
from prism_server.platform import days
from prism_server.platform.database import slices
from prism_server.platform.database.engine import value
from tests.bench import year
from tests.support.dumps import dump
from tests.support.nodes import prism
from tests.support.play import finish_steadily, long_game, quick_match
from tests.support.players import operator_of
from tests.support.statements import chores_held
from tests.support.wire import eventually

DAYS = 24


@pytest.fixture
async def keen(database, clock, monkeypatch):
    """Ask for it before `node`. The first weeks are old enough to be packed."""
    played = await year.fill(database, players=1, keen=1, days=DAYS, keen_sittings=1, sitting_every=0)
    clock.now = time.time_ns() // 10**6
    monkeypatch.setattr(slices, "_ROWS_PER_SLICE", 40)
    monkeypatch.setattr(slices, "_REST", 0)
    return played.keen[0]


async def done(node):
    while await node.db.rows("SELECT 1 FROM chores"):
        await node.node.chores.finish()


async def do_slices(node, count):
    for _ in range(count):
        await node.db.write(lambda tx: node.node.chores._do_slice(tx, slices.Slice()))


async def leaderboards(wire, clock):
    past = [days.shift(days.day_of(clock()), -ago) for ago in range(DAYS + 1)]
    kinds = "day", "week", "streak", "rush", "rush_best"
    return [(await wire.ask("leaderboard", board=kind, day=day))["rows"] for kind in kinds for day in past]


async def test_no_transaction_grows_with_a_history(keen, node, guest, database):
    if not node.db.engine.has_one_writer:
        pytest.skip("Only SQLite counts the rows that its foreign keys delete.")
    await node.node.compaction.run(rest=0)
    await long_game(node, await guest(node, token=keen), 2000)
    operator, engine, changed = operator_of(node), node.db.engine, []
    execute = engine.execute

    async def counting(sql, params=()):
        if sql == "COMMIT":
            changed.append((await execute("SELECT total_changes()"))[0][0])
        return await execute(sql, params)

    with patch.object(engine, "execute", counting):
        await node.db.write(lambda tx: tx.rows("SELECT 1"))
        for action in ("ban", "unban"):
            await operator.about_player(action, keen, None)
            await done(node)
        wire = await guest(node, token=keen, bot=True)
        await wire.ask("set_private", private=True)
        await wire.ask("delete_me")
        await done(node)
    assert changed[-1] - changed[0] > 4000
    assert max(map(int.__sub__, changed[1:], changed)) < 600
    assert [row for row in await dump(database) if keen in row] == []


@pytest.mark.both_engines
async def test_a_ban_that_is_lifted_halfway_and_given_again_comes_out_right(keen, node, bo, clock):
    await node.node.compaction.run(rest=0)
    operator, before = operator_of(node), await leaderboards(bo, clock)
    for actions in (["ban", "unban"], ["ban", "unban", "ban"], ["unban"]):
        with patch.object(node.node.chores, "finish", lambda: do_slices(node, 0)):
            for action in actions:
                await operator.about_player(action, keen, None)
                await do_slices(node, 2)
                assert await node.db.rows("SELECT 1 FROM chores")
        await done(node)
        if actions[-1] == "unban":
            assert await leaderboards(bo, clock) == before
        else:
            for table in ("standings", "packed_standings"):
                assert await value(node.db, f"SELECT COUNT(*) FROM {table} WHERE player = ?", keen) == 0


@pytest.mark.both_engines
@pytest.mark.parametrize("actions", [["ban"], ["ban", "unban"], ["ban", "unban", "ban"]])
async def test_an_erasure_in_the_middle_of_a_ban_leaves_rivals_the_right_rating(node, guest, ada, bo, clock, actions):
    unbeaten = (await bo.ask("account"))["rating"]
    _, games = await quick_match([ada, bo], clock, size="easy")
    for racer, game in zip((ada, bo), games, strict=True):
        await finish_steadily(racer, game, clock)
    await bo.push("race", state="finished")
    beaten = (await bo.ask("account"))["rating"]
    with chores_held(node):
        for action in actions:
            await operator_of(node).about_player(action, "Ada", None)
        await node.db.write(lambda tx: node.app.players.erasure.erase(tx, ada.player["id"], clock()))
    await done(node)
    assert beaten < unbeaten
    assert (await bo.ask("account"))["rating"] == (unbeaten if actions[-1] == "ban" else beaten)


@pytest.mark.both_engines
async def test_a_node_takes_up_what_another_has_left(keen, node, make_node, guest, database):
    with chores_held(node):
        await (await guest(node, token=keen)).ask("delete_me")
        other = await make_node()
        await eventually(lambda: other.node.chores._progress_last_tick)
        await eventually(lambda: other.node.chores._progress_last_tick is None)
    assert [row for row in await dump(database) if keen in row] == []


async def test_the_operator_s_command_needs_no_node(keen, database):
    assert (await prism("admin", "ban", keen, "--db", database))[0] == 0
    tables = '"standings"', '"chores"'
    assert [row for row in await dump(database) if keen in row and any(table in row for table in tables)] == []


def test_old_streaks_are_entered_again_as_their_finishes_entered_them():
    times, entered, held = {}, {}, ["2027-01-02"]
    # The 3rd is caught up after the 4th.
    for at, day in enumerate([1, 2, 4, 3, 5, 8, 12]):
        times[f"2027-01-{day:02}"] = at
        entered |= {each.leaderboard: each for each in standings.of_streak("p", counted(times, ""), held)}
    again = [standings.of_past_streak("p", counted(times, ""), held, f"2027-01-{day:02}") for day in range(1, 20)]
    assert [each for found in again for each in found] == sorted(entered.values())


async def test_the_last_statement_of_an_erasure_is_left_only_tables_that_a_limit_bounds(node, database):
    """A new table that grows with a player's history belongs in `growing_rows` or `clearing`."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("\n".join(await dump(database)))
        sql = """
            SELECT t.name, k."from" FROM sqlite_master t, pragma_foreign_key_list(t.name) k
            WHERE "table" = 'players'"""
        columns = {(table, f"{column} = ?") for table, column in db.execute(sql)}
    left = {table for table, _ in columns - {(rows.table, rows.where) for rows in node.app.players.hooks.growing_rows}}
    with_games, by_steps = {"games", "holds", "rushes"}, {"standings", "packed_standings", "race_mentions"}
    by_steps |= {"entrants", "event_hosts", "events", "friend_groups", "group_members", "moderation_log"}
    ways_in = {"tokens", "device_codes", "recovery_keys", "passkeys"}
    few = {"blocks", "chores", "drills", "duels", "group_removals", "level_stars", "presence", "racers", "rated_pairs"}
    assert left == {*with_games, *by_steps, *ways_in, *few, "returning_mistakes", "totals"}
