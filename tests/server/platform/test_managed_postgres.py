"""PostgreSQL URLs as providers print them, on a server with TLS."""

import asyncio
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from prism_server.platform.database.postgres import connect
from prism_server.platform.errors import OperatorError
from tests.support.certificates import self_signed
from tests.support.postgres_process import PASSWORD, PostgresProcess
from tests.support.processes import ROOT

pytestmark = pytest.mark.slow

HAS_TLS = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")
    (key, ours), (_, other) = self_signed(folder), self_signed(folder, "other")
    return {"key": key, "ours": ours, "other": other}


@pytest.fixture(scope="module")
def url(files):
    with PostgresProcess() as postgres:
        yield postgres.serve_tls(files["key"], files["ours"]).new_database()


@pytest.fixture(autouse=True)
def _machine(monkeypatch, tmp_path, files):
    """A home with no certificates, on a system that trusts the server's."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("SSL_CERT_FILE", str(files["ours"]))


async def answer(url, sql):
    connection = await connect(url)
    try:
        return await connection.fetchval(sql)
    finally:
        await connection.close()


async def refusal_of(url):
    with pytest.raises(OperatorError) as refused:
        await connect(url)
    assert (PASSWORD in str(refused.value), "\n" in str(refused.value)) == (False, False)
    return str(refused.value)


@pytest.mark.parametrize(
    ("query", "sql", "expected"),
    [
        ("sslmode=require&channel_binding=prefer&gssencmode=disable&sslsni=1&connect_timeout=10", HAS_TLS, True),
        ("sslmode=verify-full&sslrootcert=system", HAS_TLS, True),
        ("sslrootcert=system&sslcert={ours}&sslkey={key}", HAS_TLS, True),
        ("sslmode=verify-full&sslrootcert={ours}", HAS_TLS, True),
        ("ssl=true", HAS_TLS, True),
        ("sslmode=disable&channel_binding=disable&sslrootcert=/gone", HAS_TLS, False),
        ("sslrootcert=system&ssl_max_protocol_version=TLSv1.2", HAS_TLS.replace("ssl ", "version ", 1), "TLSv1.2"),
        ("keepalives=1&keepalives_idle=31&keepalives_interval=9&keepalives_count=4", "SHOW tcp_keepalives_idle", "31"),
        ("sslmode=disable&sslrootcert=system", HAS_TLS, True),
        ("options=-c%20search_path%3Dgames", "SHOW search_path", "games"),
        ("client_encoding=latin1&fallback_application_name=x", "SELECT '日本'", "日本"),
    ],
)
async def test_options_that_work(url, files, query, sql, expected):
    assert await answer(f"{url}?{query.format(**files)}", sql) == expected


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=require&channel_binding=require", "channel_binding=require, which .* cannot do.*sslrootcert=system"),
        ("gssencmode=require", "gssencmode=require, which .* cannot do"),
        ("require_auth=scram-sha-256", "require_auth=scram-sha-256, which .* cannot do"),
        ("sslmode=verify-full", "no authority to check.*sslrootcert=system"),
        ("sslmode=verify-full&sslrootcert={other}", "certificate that is not trusted: self.signed"),
        ("sslmode=verify-full&sslrootcert=/gone.crt", "sslrootcert is /gone.crt, which cannot be read"),
        ("sslmode=verify-full&sslrootcert={key}", "Cannot set up TLS.*no certificate"),
        ("sslmode=strict", "`sslmode` parameter must be one of"),
        ("connect_timeout=soon", "not a PostgreSQL URL"),
        ("pgbouncer=true", "the option pgbouncer, which neither we nor the server know"),
        (f"password=a&{PASSWORD}=b".replace("-", "_"), "an option after its password"),
    ],
)
async def test_options_that_stop_the_start_with_their_cause(url, files, query, cause):
    assert re.search(cause, await refusal_of(f"{url}?{query.format(**files)}"))


@pytest.mark.parametrize("mode", ["", "&sslmode=require", "&sslmode=verify-ca", "&sslmode=verify-full"])
async def test_the_system_s_authorities_vouch_only_for_the_named_host_and_only_with_tls(
    url, postgres, files, monkeypatch, mode
):
    query = f"?sslrootcert=system{mode}"
    assert "mismatch" in await refusal_of(url.replace("127.0.0.1", "localhost") + query)
    assert "rejected SSL" in await refusal_of(postgres.url_of("postgres") + query)
    monkeypatch.setenv("SSL_CERT_FILE", str(files["other"]))
    assert "not trusted" in await refusal_of(url + query)


async def test_a_demand_in_the_environment_is_not_passed_over_either(url, monkeypatch):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    assert "variables have channel_binding=require" in await refusal_of(url)


async def test_connect_timeout_sets_how_long_a_silent_server_is_waited_for():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        began = time.monotonic()
        assert "no answer" in await refusal_of(f"postgresql://a@127.0.0.1:{silent.getsockname()[1]}?connect_timeout=1")
    assert 1 <= time.monotonic() - began < 4.5


async def test_a_node_plays_on_a_provider_s_url(url, make_server, guest):
    server = make_server()
    server.db = f"{url}?sslmode=verify-full&sslrootcert=system&connect_timeout=10&keepalives=1&channel_binding=prefer"
    ada = await guest(server.start())
    assert (await ada.finish(await ada.ask("play", size="easy")))["status"] == "won"


# Root may enter any folder, and nobody else may be able to read this Python. So it connects once before it changes.
AS_THE_SERVICE = """
import asyncio, os, sys
from prism_server.platform.database.postgres import connect

async def main():
    await (await connect(sys.argv[1])).close()
    os.environ["HOME"] = sys.argv[2]
    if os.geteuid() == 0:
        os.setuid(65534)
    await (await connect(sys.argv[1])).close()

asyncio.run(main())
"""


async def test_the_unit_gives_a_home_that_protect_home_does_not_hide(url):
    unit = (ROOT / "deploy" / "prism.service").read_text()
    (home,) = re.findall(r"^Environment=HOME=/(.+)", unit, re.MULTILINE)
    assert home == "var/lib/" + re.search(r"^StateDirectory=(.+)", unit, re.MULTILINE)[1]
    with tempfile.TemporaryDirectory() as root:
        os.chmod(root, 0o755)
        Path(root, home).mkdir(parents=True)
        Path(root, "home").mkdir(mode=0)
        commands = [[sys.executable, "-c", AS_THE_SERVICE, url, f"{root}/{each}"] for each in ("home/prism", home)]
        hidden, given = [await asyncio.to_thread(subprocess.run, each, capture_output=True) for each in commands]
    assert b"Set HOME to a folder that may be read" in hidden.stderr
    assert given.returncode == 0, given.stderr
