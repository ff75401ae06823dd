"""`prism admin compact`, on each release's stored database and on today's."""

import json
import re
import signal
import sqlite3
import time
from contextlib import closing

import pytest

from prism_server.admin import backups
from prism_server.platform.days import DAY_MS
from prism_server.schema import STEPS
from tests.support.forked import AsyncProcess
from tests.support.nodes import MONDAY, local_server, prism
from tests.support.packing import answers, pack, rows_in
from tests.support.play import long_game
from tests.support.schema_fixture import DATA

pytestmark = pytest.mark.both_engines


async def readings_of(wire):
    """Requests for all that a player can read of their past."""
    games = [row["game"] for row in (await wire.ask("history"))["games"]]
    groups = [group["group"] for group in (await wire.ask("account"))["groups"]]
    # The coach comes first, since an export has what it has worked out.
    kinds = "progress", "history", "export", "stats", "profile", "levels", "rush", "today", "mod_queue"
    requests = [{"t": t} for t in kinds]
    requests += [{"t": t, "game": game} for game in games for t in ("review", "challenge", "resume")]
    requests += [{"t": "league", "group": group, "first_day": MONDAY, "last_day": MONDAY} for group in groups]
    views = {}, {"friends": True}, *({"group": group} for group in groups)
    boards = "day", "week", "streak", "rush"
    return requests + [
        {"t": "leaderboard", "board": board, "day": MONDAY, **view} for board in boards for view in views
    ]


@pytest.mark.parametrize("version", [*range(1, 9), len(STEPS)])
async def test_a_stored_database_reads_the_same_when_packing_is_killed_and_when_it_is_done(
    version, tmp_path, database, make_idle_node, guest, clock
):
    recorded = json.loads((DATA / f"schema-{version}.json").read_text("utf-8"))
    with closing(sqlite3.connect(released := tmp_path / "released.db")) as db:
        db.executescript("PRAGMA synchronous = OFF;" + (DATA / f"schema-{version}.sql").read_text("utf-8"))
    await backups.restore(str(database), str(released), replace=False)
    clock.now = recorded["now"] + 15 * DAY_MS
    node = await make_idle_node()
    ada, bo = [await guest(node, token=player["token"]) for player in recorded["players"][:2]]
    await ada.ask("watch", race=recorded["running_race"])
    await ada.told("race", state="finished")
    await node.flush()
    requests = {wire: await readings_of(wire) for wire in (ada, bo)}

    async def read():
        # So that the coach reads the logs again.
        await node.db.write(lambda tx: tx.rows("DELETE FROM tallies"))
        return [answer for wire in requests for answer in await answers(wire, requests[wire])]

    before = await read()
    assert {reply["t"] for _, reply in before} >= {"review", "offer", "game", "export", "progress", "leaderboard"}
    assert ("pauses_ms" in repr(before)) == (version >= 7)
    for table in ("actions", "standings"):
        rows = await rows_in(node, table)
        arguments = str(database), str(clock.now), f"DELETE FROM {table}"
        doomed = await AsyncProcess.start("tests.faults.doomed_compact", *arguments, stdin=0, stdout=1, stderr=2)
        assert await doomed.wait() == -signal.SIGKILL
        assert 0 < await rows_in(node, table) < rows
    assert await read() == before
    await pack(node)
    assert await node.db.rows("SELECT 1 FROM actions UNION SELECT 1 FROM standings WHERE leaderboard LIKE '%:%'") == []
    assert await read() == before
    game = next(reply for _, reply in before if reply["t"] == "game" and reply["status"] == "won")
    assert (await ada.finish(await ada.act("reset", game)))["status"] == "won"


async def test_it_says_what_it_did_and_shrinks_a_database_that_no_server_uses(database, tmp_path, guest, clock):
    async def compact():
        status, output, errors = await prism("admin", "compact", "--db", database)
        assert (status, errors) == (0, "")
        return output, [int(size.replace(",", "")) for size in re.findall(r"(?:took|takes) ([\d,]+)", output)]

    clock.now = time.time_ns() // 10**6 - 8 * DAY_MS
    async with local_server(database, clock) as node:
        ada = await guest(node)
        await long_game(node, ada, 5_000)
        export = await answers(ada, [{"t": "export"}])
        output, _ = await compact()
        assert ("Actions packed: 5,000." in output, "It is in use" in output) == (True, True)
        assert await answers(ada, [{"t": "export"}]) == export
    output, (before, after) = await compact()
    assert ("Actions packed: 0." in output, "It is in use" in output) == (True, False)
    assert after < before

    await backups.backup(str(database), str(copy := tmp_path / "copy.db"))
    async with local_server(copy, clock) as node:
        assert await answers(await guest(node, token=ada.token), [{"t": "export"}]) == export
