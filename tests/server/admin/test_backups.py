"""`prism admin backup`, `restore` and `move`."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from prism_server.admin import backups
from prism_server.platform.database.database import Database
from prism_server.platform.errors import OperatorError
from prism_server.schema import STEPS
from tests.support.dumps import dump
from tests.support.fetching import fetch
from tests.support.nodes import local_server, prism
from tests.support.play import names, play_daily
from tests.support.postgres_process import PASSWORD
from tests.support.releases import environment_for, extract
from tests.support.wire import best_line

pytestmark = pytest.mark.both_engines


@pytest.fixture
def elsewhere(engine, tmp_path, request):
    """Where no database is yet."""
    return tmp_path / "other.db" if engine == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def stopped(tmp_path, clock, guest):
    """A SQLite database on which Ada has finished the daily, and which no server has open."""
    async with local_server(path := tmp_path / "stopped.db", clock) as server:
        await play_daily(await guest(server, name="Ada"), clock, slips=1)
    return path


async def rows_of(location):
    """All but the instance id, in no order. A running node keeps counting its beats, so that count is left out."""
    rows = [line for line in await dump(location) if line.startswith("INSERT") and "prism_schema" not in line]
    return sorted(row.rpartition(",")[0] if row.startswith('INSERT INTO "nodes"') else row for row in rows)


async def instance_of(location):
    db = await Database.open(str(location), STEPS)
    await db.close()
    return db.instance


async def refusal(*arguments):
    status, output, errors = await prism("admin", *arguments)
    assert (status, output, len(errors.splitlines())) == (1, "", 1), errors
    assert PASSWORD not in errors
    return errors


async def test_with_keep_only_the_oldest_of_our_own_backups_go(node, ada, database, tmp_path):
    folder = tmp_path / "backups"
    assert (await prism("admin", "backup", folder, "--keep", 3, "--db", database))[0] == 0
    (first,) = folder.iterdir()
    oldest, older = "prism-20010101-000000-000.db", "prism-20020101-000000-000.db"
    others = {"prism-monday.db", "notes.txt", f"{oldest}.gpg"}
    for name in (oldest, older, *others):
        (folder / name).touch()
    assert f"Removed {oldest}." in await backups.backup_and_keep(str(database), str(folder), 3)
    (second,) = {path.name for path in folder.iterdir()} - {first.name, older, *others}
    assert len(list(folder.iterdir())) == 6
    assert any("'Ada'" in row for row in await rows_of(folder / second))


async def test_a_backup_that_fails_removes_none_and_one_made_on_a_slow_clock_stays(stopped, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    (later := folder / "prism-29990101-000000-000.db").touch()
    (damaged := tmp_path / "damaged.db").write_text("not a database" * 100)
    assert "Cannot back up" in await refusal("backup", folder, "--keep", 1, "--db", damaged)
    assert "Cannot back up" in await refusal("backup", later, "--keep", 1, "--db", stopped)
    assert list(folder.iterdir()) == [later]
    await backups.backup_and_keep(str(stopped), str(folder), 1)
    (kept,) = folder.iterdir()
    assert await rows_of(kept) == await rows_of(stopped)


async def test_a_backup_taken_during_play_restores_all_that_was_answered_before_it(
    node, guest, ada, bo, clock, database, elsewhere, tmp_path
):
    await play_daily(ada, clock)
    game = await bo.ask("play", size="hard")
    move = best_line(game)[0]
    game = before = await bo.pour(game, move)
    backing_up = asyncio.create_task(prism("admin", "backup", tmp_path / "backup.db", "--db", database))
    while not backing_up.done():
        game = await bo.pour(await bo.act("undo", game), move)
        await asyncio.sleep(0.01)
    assert backing_up.result()[::2] == (0, "")
    assert [(path.name, path.stat().st_mode & 0o077) for path in tmp_path.glob("*backup*")] == [("backup.db", 0)]

    assert (await prism("admin", "restore", tmp_path / "backup.db", "--db", elsewhere))[::2] == (0, "")
    async with local_server(elsewhere, clock) as restored:
        back = await guest(restored, token=bo.token)
        resumed = await back.ask("resume", game=game["game"])
        assert before["seq"] < resumed["seq"] <= game["seq"]
        assert (await back.finish(resumed))["status"] == "won"
        assert names(await back.ask("leaderboard")) == ["Ada"]


async def test_a_restored_database_meets_nothing_that_the_old_one_left_in_redis(
    make_node, redis, guest, clock, database, elsewhere, tmp_path
):
    old = await make_node(redis=redis.url)
    await backups.backup(str(database), file := str(tmp_path / "backup.db"))
    await play_daily(ada := await guest(old, name="Ada"), clock)
    assert names(await ada.ask("leaderboard")) == ["Ada"]
    await backups.restore(str(elsewhere), file, replace=False)
    async with local_server(elsewhere, clock, redis=redis.url) as new:
        # The board is now at the same version in both.
        await play_daily(bo := await guest(new, name="Bo"), clock)
        assert names(await bo.ask("leaderboard")) == ["Bo"]


@pytest.mark.slow
async def test_a_cookie_from_a_released_server_outlasts_restores_and_a_move(
    make_server, guest, connect, clock, postgres, tmp_path
):
    extract("397acde", source := tmp_path / "release")
    released = make_server(env=environment_for(source), cwd=source).start()
    ada = await guest(released, name="Ada")
    _, headers, _ = await fetch(released, "/cookie", Authorization=f"Bearer {ada.token}", Prism_Page="http:")
    sent = {"Cookie": headers["Set-Cookie"].partition(";")[0]}
    released.stop()

    async def name_on(location):
        async with local_server(location, clock) as node:
            back = await (await connect(node, origin=node.url, additional_headers=sent)).hello(cookie=True)
            return back.player["name"]

    assert await name_on(released.db) == "Ada"
    await backups.backup(str(released.db), first := str(tmp_path / "first.db"))
    # A new machine, on which the server has already made a database of its own.
    new = str(tmp_path / "new.db")
    assert await name_on(new) != "Ada"
    await backups.restore(new, first, replace=True)
    assert await name_on(new) == "Ada"
    await backups.move(new, moved := postgres.new_database())
    assert await name_on(moved) == "Ada"
    await backups.backup(moved, second := str(tmp_path / "second.db"))
    await backups.restore(restored := postgres.new_database(), second, replace=False)
    assert await name_on(restored) == "Ada"


async def test_restore_leaves_a_database_in_use_alone(ada, database, stopped):
    before = await rows_of(database)
    assert "database" in await refusal("restore", stopped, "--db", database)
    errors = await refusal("restore", stopped, "--replace", "--db", database)
    assert "in use" in errors or "new, empty database" in errors
    assert await rows_of(database) == before
    assert (await ada.finish(await ada.ask("play")))["status"] == "won"


@pytest.mark.own_server
async def test_replacing_keeps_the_old_database_with_what_was_still_in_its_log(server, guest, stopped, tmp_path):
    await guest(server, name="Bo")
    server.kill()
    server.db.chmod(0o640)
    assert "--replace" in await refusal("restore", stopped, "--db", server.db)
    status, output, _ = await prism("admin", "restore", stopped, "--replace", "--db", server.db)
    assert (status, server.db.stat().st_mode & 0o777) == (0, 0o640)
    assert await rows_of(server.db) == await rows_of(stopped)
    assert any("'Bo'" in row for row in await rows_of(output.split()[-1].removesuffix(".")))


async def test_a_damaged_database_can_be_replaced(stopped, tmp_path):
    (damaged := tmp_path / "damaged.db").write_text("Not a page of it is left. " * 200)
    await backups.restore(str(damaged), str(stopped), replace=True)
    assert await rows_of(damaged) == await rows_of(stopped)


async def test_a_bad_backup_is_refused_and_nothing_is_left_behind(stopped, elsewhere, tmp_path):
    (bad := tmp_path / "bad").mkdir()
    await backups.backup(str(stopped), str(bad / "newer.db"))
    whole = (bad / "newer.db").read_bytes()
    (bad / "cut.db").write_bytes(whole[: len(whole) // 2])
    (bad / "holed.db").write_bytes(whole[:-8192] + bytes(8192))
    (bad / "text.db").write_text("This is no database. " * 20)
    (bad / "empty.db").touch()
    with closing(sqlite3.connect(bad / "newer.db")) as newer, newer:
        newer.execute("UPDATE prism_schema SET version = 999")
    files = set(tmp_path.iterdir())
    for name, reason in (
        ("newer.db", "newer"),
        ("cut.db", "malformed|damaged"),
        ("holed.db", "malformed|damaged"),
        ("text.db", "not a database"),
        ("empty.db", "not a database"),
        ("missing.db", "no database"),
    ):
        with pytest.raises(OperatorError, match=reason):
            await backups.restore(str(elsewhere), str(bad / name), replace=False)
    assert set(tmp_path.iterdir()) == files
    await backups.restore(str(elsewhere), str(stopped), replace=False)


async def test_backup_neither_overwrites_a_file_nor_invents_a_database(node, database, elsewhere, tmp_path):
    (precious := tmp_path / "precious").write_text("mine")
    for location, file, reason in (
        (database, precious, "exists already"),
        (database, tmp_path / "no" / "folder.db", "Cannot back up"),
        (database, "postgresql://user:secret@host/name", "is a file"),
        (elsewhere, tmp_path / "backup.db", "no database|not a database"),
    ):
        with pytest.raises(OperatorError, match=reason):
            await backups.backup(str(location), str(file))
    assert (precious.read_text(), list(tmp_path.glob("*backup*"))) == ("mine", [])


async def test_one_command_moves_every_row_to_postgres(stopped, postgres):
    url, before = postgres.new_database(), await rows_of(stopped)
    status, output, errors = await prism("admin", "move", url, "--db", stopped)
    assert (status, errors, f"{len(before) + 1} rows" in output, PASSWORD in output) == (0, "", True, False)
    assert await rows_of(url) == await rows_of(stopped) == before
    assert await instance_of(url) != await instance_of(stopped)
    assert "already holds" in await refusal("move", url, "--db", stopped)


@pytest.mark.own_server
async def test_a_move_that_cannot_be_whole_copies_nothing(server, stopped, postgres):
    url = postgres.new_database()
    assert "in use" in await refusal("move", url, "--db", server.db)
    with closing(sqlite3.connect(stopped)) as source, source:
        source.execute("UPDATE tokens SET created_at = 'yesterday'")
    assert "Nothing was copied" in await refusal("move", url, "--db", stopped)
    assert "not one of Prism Sort's" in await refusal("flagged", "--db", url)
