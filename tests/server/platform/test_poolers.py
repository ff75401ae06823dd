"""PostgreSQL through a real PgBouncer."""

import asyncio

import asyncpg
import pytest

from prism_server.platform.database.engine import value
from tests.support.nodes import local_server, prism
from tests.support.play import names, play_daily
from tests.support.postgres_process import PASSWORD

pytestmark = pytest.mark.slow

EXPECTED = {
    "idle_in_transaction_session_timeout": "5s",
    "enable_seqscan": "off",
    "jit": "off",
    "synchronous_commit": "on",
    "tcp_keepalives_idle": "31",
    "work_mem": "7MB",
}


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.mark.parametrize("ignored", ["", ",".join(EXPECTED)], ids=["refuses startup parameters", "drops them"])
async def test_a_node_has_its_settings_and_plays_through_a_session_pool(
    postgres, database, clock, guest, tmp_path, ignored
):
    postgres.run(f"ALTER DATABASE {database.rpartition('/')[2]} SET synchronous_commit = off")
    with postgres.pooler(database, "pool_mode = session", f"ignore_startup_parameters = {ignored}") as url:
        async with local_server(f"{url}?keepalives_idle=31&work_mem=7MB", clock) as node:
            for name, setting in EXPECTED.items():
                sql = f"SHOW {name}"
                assert await value(node.db, sql) == await node.db.write(lambda tx, sql=sql: value(tx, sql)) == setting
            await play_daily(ada := await guest(node, name="Ada"), clock)
            assert names(await ada.ask("leaderboard")) == ["Ada"]
            assert (await prism("admin", "backup", tmp_path / "backup.db", "--db", url))[::2] == (0, "")


@pytest.mark.parametrize("takes_turns", [0, 1])
async def test_a_transaction_pool_is_refused_and_its_sessions_are_left_as_they_were(
    postgres, database, tmp_path, takes_turns
):
    changes = """
        SELECT name FROM pg_settings WHERE source = 'session' AND name <> 'client_encoding'
        UNION SELECT name FROM pg_prepared_statements"""
    with postgres.pooler(database, "pool_mode = transaction", f"server_round_robin = {takes_turns}") as url:
        others = [await asyncpg.connect(url, statement_cache_size=0) for _ in range(3)]

        async def on_three_sessions(sql):
            for other in others:
                await other.execute("BEGIN")
            found = [row for other in others for row in await other.fetch(sql)]
            await asyncio.gather(*(other.execute("COMMIT") for other in others))
            return found

        try:
            assert await on_three_sessions(changes) == []
            for command in (("serve", "--port", 0), ("admin", "flagged"), ("admin", "backup", tmp_path / "backup.db")):
                status, _, errors = await prism(*command, "--db", url)
                assert (status, errors.count("\n"), "session mode" in errors) == (1, 1, True), errors
                assert PASSWORD not in errors
            assert await on_three_sessions(changes) == []
        finally:
            await asyncio.gather(*(other.close() for other in others))
