"""Redis as providers hand it out: a user with few rights, and a URL with options."""

import re
import ssl

import pytest
from redis.asyncio import Redis

from prism_server.platform.bus.redis_link import RedisLink
from prism_server.platform.errors import OperatorError
from tests.support.certificates import self_signed
from tests.support.play import names, play_daily
from tests.support.processes import ROOT, free_port
from tests.support.redis_process import RedisProcess
from tests.support.wire import best_line, eventually

_ACL = re.search(r"ACL SETUSER prism on >PASSWORD (.+)", (ROOT / "docs/hosts/managed-services.md").read_text())
DOCUMENTED_RIGHTS = _ACL[1].split()


@pytest.fixture
async def allow(redis):
    """Give the user prism these rights and no others, and get their URL."""
    async with Redis.from_url(redis.url, protocol=2) as client:

        async def allow(*rights):
            await client.execute_command("ACL", "SETUSER", "prism", "reset", "on", ">hunter2", *rights)
            return redis.url.replace("//", "//prism:hunter2@")

        yield allow


@pytest.fixture
def check_all_works(make_node, guest, clock):
    async def check(url):
        # With no ticks, only Redis can carry a pour across.
        here, there = [await make_node(redis=url, tick_s=3600) for _ in range(2)]
        ada, bo = await guest(here, name="Åda"), await guest(there)
        game = await ada.ask("play", size="easy")
        move = best_line(game)[0]
        await bo.ask("watch", game=game["game"])

        async def a_pour_crosses():
            nonlocal game
            game = await ada.act("undo", await ada.pour(game, move))
            return any(push["seq"] for push in bo.pushes("game"))

        await eventually(a_pour_crosses)
        await play_daily(ada, clock)
        assert names(await bo.ask("leaderboard")) == ["Åda"]
        for node, word in ((here, b"here"), (there, b"there")):
            others = await node.node.bus.bulletins.exchange("test", word, 60_000)
        assert others == [b"here"]

    return check


async def refusal_of(url):
    with pytest.raises(OperatorError) as refused:
        await RedisLink.open(url, "test")
    assert ("hunter2" in str(refused.value), "\n" in str(refused.value)) == (False, False)
    return str(refused.value)


@pytest.mark.parametrize(
    "query",
    [
        "protocol=3",
        "decode_responses=True",
        "encoding=utf-16&socket_timeout=0&max_connections=1&health_check_interval=1&retry_on_timeout=true",
    ],
)
async def test_options_that_suit_other_programs_change_nothing(redis, check_all_works, caplog, query):
    await check_all_works(f"{redis.url}/1?client_name=prism&{query}")
    assert re.search(f"ignores the URL's: .*{query.partition('=')[0]}", caplog.text)


async def test_the_documented_rights_are_enough(allow, check_all_works, caplog):
    await check_all_works(await allow(*DOCUMENTED_RIGHTS))
    assert caplog.messages == []


async def test_each_missing_right_stops_the_start_and_is_named(allow):
    for right in DOCUMENTED_RIGHTS:
        url = await allow(*(each for each in DOCUMENTED_RIGHTS if each != right))
        assert (await refusal_of(url)).endswith(f"Its ACL needs {right}.")


def test_every_command_of_the_bus_is_among_the_documented_rights():
    source = "".join(file.read_text() for file in (ROOT / "server/prism_server/platform/bus").glob("redis_*.py"))
    used = {f"+{command.lower()}" for command in re.findall(r"call\('([A-Z]+)'", source)}
    assert {"+zadd", "+publish"} <= used <= set(DOCUMENTED_RIGHTS)


async def test_rankings_go_on_when_the_right_to_publish_is_taken_later(allow, make_node, guest, clock, caplog):
    ada = await guest(await make_node(redis=await allow(*DOCUMENTED_RIGHTS)), name="Ada")
    await play_daily(ada, clock)
    await allow(*(right for right in DOCUMENTED_RIGHTS if right != "&prism:*"))
    game = await ada.ask("play", size="easy")
    move = best_line(game)[0]
    for _ in range(20):
        game = await ada.act("undo", await ada.pour(game, move))
        assert names(await ada.ask("leaderboard")) == ["Ada"]
    assert caplog.text.count("cannot publish") == 1


async def test_a_replica_stops_the_start(redis):
    async with Redis.from_url(redis.url, protocol=2) as client:
        await client.replicaof("127.0.0.1", free_port())
    assert "read only replica" in await refusal_of(redis.url)


async def test_a_cluster_stops_the_start(tmp_path):
    redis = RedisProcess(tmp_path, "--cluster-enabled", "yes", "--cluster-port", str(free_port())).start()
    try:
        async with Redis.from_url(redis.url, protocol=2) as client:
            await client.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        assert "same slot" in await refusal_of(redis.url)
    finally:
        redis.kill()


async def test_a_full_redis_does_not_stop_the_start(redis, caplog):
    async with Redis.from_url(redis.url, protocol=2) as client:
        await client.config_set("maxmemory", 1)
    link = await RedisLink.open(redis.url, "test")
    await link.client.aclose()
    assert (link.is_failing, "maxmemory" in caplog.text) == (True, True)


async def test_a_redis_that_wants_our_certificate_gets_it(tmp_path):
    key, certificate = self_signed(tmp_path)
    files = "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-ca-cert-file", certificate
    redis = RedisProcess(tmp_path, *files, tls=True).start()
    try:
        link = await RedisLink.open(
            f"{redis.url}?ssl_ca_certs={certificate}&ssl_certfile={certificate}&ssl_keyfile={key}", "test"
        )
        assert await link.script("return 7", []) == 7
        await link.client.aclose()
    finally:
        redis.kill()


async def test_a_redis_with_older_tls_than_the_url_demands_stops_the_start(tmp_path):
    key, certificate = self_signed(tmp_path)
    files = "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"
    redis = RedisProcess(tmp_path, *files, "--tls-protocols", "TLSv1.2", tls=True).start()
    try:
        url = f"{redis.url}?ssl_ca_certs={certificate}&ssl_min_version={ssl.TLSVersion.TLSv1_3.value}"
        assert "PROTOCOL_VERSION" in await refusal_of(url)
    finally:
        redis.kill()
