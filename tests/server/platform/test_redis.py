"""Nodes on a Redis that is away, emptied, locked or encrypted. tests/faults does the like under load."""

import asyncio
import logging
import shutil

import pytest
from redis.asyncio import Redis

from prism_server.platform.bus.redis_link import RedisLink
from prism_server.platform.errors import BusyError, OperatorError
from prism_server.platform.urls import without_secrets
from tests.support.certificates import self_signed
from tests.support.nodes import local_server
from tests.support.play import names, play_daily, start_race
from tests.support.processes import free_port
from tests.support.redis_process import RedisProcess
from tests.support.wire import best_line, eventually

RECOVERY_S = 10


@pytest.fixture
async def client(redis):
    async with Redis.from_url(redis.url, protocol=2, decode_responses=True) as client:
        yield client


@pytest.fixture
def guarded(tmp_path):
    """A Redis with a password that speaks only TLS, and its certificate."""
    key, certificate = self_signed(tmp_path)
    files = "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"
    redis = RedisProcess(tmp_path, "--requirepass", "hunter2/@", *files, tls=True).start()
    yield redis, certificate
    redis.kill()


async def answers(wire, t, **fields):
    return (await wire.request(t, **fields))["t"] != "error"


async def test_without_redis_games_go_on_and_with_it_back_empty_everyone_catches_up(
    make_node, redis, client, guest, clock
):
    here, there = await make_node(redis=redis.url), await make_node(redis=redis.url)
    ada, bo, cy = await guest(here, name="Ada"), await guest(there, name="Bo"), await guest(there, name="Cy")
    await play_daily(cy, clock, slips=1)
    await cy.ask("leaderboard", follow=True)
    redis.kill()

    code, games = await start_race([ada, bo], clock)
    await cy.ask("watch", race=code)
    for racer, game in zip((ada, bo), games, strict=True):
        clock.advance(20_000)
        assert (await racer.finish(game))["ranked"]
    await cy.push("race", state="finished")
    assert [await cy.refusal(t) for t in ("leaderboard", "race_find", "live")] == ["busy"] * 3

    redis.start()
    async with asyncio.timeout(RECOVERY_S):
        assert names(await cy.push("leaderboard", total=3)) == ["Ada", "Bo", "Cy"]
        for t in ("live", "race_find"):
            await eventually(lambda t=t: answers(ada, t))
        await eventually(lambda: client.pubsub_channels(f"*:race:{code}"))


async def test_a_node_starts_without_redis_and_says_so_once(make_node, tmp_path, guest, clock, caplog):
    redis = RedisProcess(tmp_path)
    ada = await guest(await make_node(redis=redis.url), name="Ada")
    await play_daily(ada, clock)
    assert await ada.refusal("leaderboard") == "busy"
    redis.start()
    try:
        await eventually(lambda: answers(ada, "leaderboard"), RECOVERY_S)
        said = [record.getMessage() for record in caplog.records if "Redis" in record.getMessage()]
    finally:
        redis.kill()
    assert [line.partition(";")[0] for line in said] == [f"Redis at {redis.url} is not working", "Redis works again"]


@pytest.mark.parametrize("lost", ["order", "entries"])
async def test_a_ranking_of_which_one_key_was_evicted_is_rebuilt(make_node, redis, client, guest, clock, lost):
    ada = await guest(await make_node(redis=redis.url), name="Ada")
    await play_daily(ada, clock)
    await ada.ask("leaderboard")
    assert await client.delete(*await client.keys(f"*:day:*:{lost}")) == 1
    assert names(await ada.ask("leaderboard")) == ["Ada"]


async def test_a_database_that_other_tools_put_back_meets_none_of_its_later_rankings(
    redis, guest, clock, migrated_file, tmp_path
):
    for name in ("Ada", "Bo"):
        # Each time the leaderboard reaches the same version, with another player on it.
        async with local_server(shutil.copy(migrated_file, tmp_path / "prism.db"), clock, redis=redis.url) as node:
            await play_daily(player := await guest(node, name=name), clock)
            assert names(await player.ask("leaderboard")) == [name]


async def test_a_node_that_starts_beside_another_keeps_the_rankings(make_node, redis, client):
    first = (await make_node(redis=redis.url)).node.bus.rankings
    await first.update("day", 0, 7, {"ada": "1 ada"})
    await eventually(lambda: client.pubsub_channels("*:rankings"))
    second = (await make_node(redis=redis.url)).node.bus.rankings
    assert await second.count("day", []) == (7, 1, [])


@pytest.mark.slow
async def test_while_redis_is_frozen_only_one_caller_at_a_time_waits_for_it(redis):
    link = await RedisLink.open(redis.url, "test")
    redis.freeze()
    with pytest.raises(BusyError):
        await link.script("return 1", [])

    async def is_left_waiting():
        calls = [asyncio.create_task(link.script("return 1", [])) for _ in range(5)]
        await asyncio.sleep(0)
        waiting = sum(not call.done() for call in calls)
        await asyncio.gather(*calls, return_exceptions=True)
        return waiting

    assert await eventually(is_left_waiting) == 1
    await link.client.aclose()


async def test_a_node_subscribes_only_to_what_its_own_clients_follow(make_node, redis, client, guest):
    here, there = await make_node(redis=redis.url), await make_node(redis=redis.url)
    ada, bo = await guest(here), await guest(there)
    game = await ada.ask("play")

    async def listeners_are(count):
        ((_, listeners),) = await client.pubsub_numsub(f"prism:{here.db.instance}:game:{game['game']}")
        return listeners == count

    await eventually(lambda: listeners_are(1))
    await bo.ask("watch", game=game["game"])
    await eventually(lambda: listeners_are(2))
    await bo.ask("unwatch")
    await eventually(lambda: listeners_are(1))
    await ada.close()
    await eventually(lambda: listeners_are(0))
    assert await client.pubsub_numpat() == 0


async def test_a_password_and_tls_work_and_nothing_secret_is_logged(guarded, make_node, guest, caplog):
    caplog.set_level(logging.INFO)
    redis, certificate = guarded
    url = f"rediss://:hunter2%2F%40@127.0.0.1:{redis.port}?ssl_ca_certs={certificate}"
    # With no ticks, only Redis can carry a pour across.
    here, there = [await make_node(redis=url, tick_s=3600) for _ in range(2)]
    ada, bo = await guest(here), await guest(there)
    game = await ada.ask("play")
    move = best_line(game)[0]
    await bo.ask("watch", game=game["game"])

    async def a_pour_crosses():
        nonlocal game
        game = await ada.act("undo", await ada.pour(game, move))
        return any(push["seq"] for push in bo.pushes("game"))

    await eventually(a_pour_crosses)
    redis.kill()
    assert await ada.refusal("leaderboard") == "busy"
    assert "is not working" in caplog.text
    assert "hunter2" not in caplog.text


async def test_a_redis_that_will_never_take_us_stops_the_start_with_one_line(guarded):
    redis, certificate = guarded
    host, trust = f"127.0.0.1:{redis.port}", f"?ssl_ca_certs={certificate}"
    for url, reason in (
        (f"rediss://:hunter2@{host}{trust}", "refused the password"),
        (f"rediss://{host}{trust}", "refused the password"),
        (f"rediss://:hunter2%2F%40@{host}", "certificate that is not trusted"),
        (f"rediss://:hunter2%2F%40@{host}/99{trust}", "out of range"),
        (f"rediss://:hunter2/@@{host}{trust}", "%2F"),
        (f"redis://:hunter2@127.0.0.1:{free_port()}?no_such_option=1", "no_such_option, which is not known"),
        ("redis://:hunter2@127.0.0.1:port", "not a URL"),
        (f"redis://{host}?password=a&hunter2=b", "option after its password"),
        (f"redis://:hunter2@{host}?db=first", "not a URL"),
        (f"redis://:hunter2@{host}{trust}", "must begin with rediss"),
        (f"redis://:hunter2@{host}?ssl=true", "must begin with rediss"),
        (f"rediss://:hunter2@{host}{trust}.gone", "ssl_ca_certs is .*gone, which cannot be read"),
        (f"rediss://:hunter2@{host}?ssl_ca_certs={__file__}", "cannot be used.*no certificate"),
        (f"rediss://:hunter2@{host}?ssl_cert_reqs=maybe", "cannot be used.*maybe"),
        (f"rediss://:hunter2%2F%40@{host}?ssl=true&ssl_cert_reqs=required", "certificate that is not trusted"),
    ):
        with pytest.raises(OperatorError, match=reason) as refused:
            await RedisLink.open(url, "test")
        assert ("hunter2" in str(refused.value), "\n" in str(refused.value)) == (False, False)


@pytest.mark.parametrize("password", ["hunter2", "hunter2@hunter2", "hunter2/hunter2", "hunter2#hunter2?hunter2"])
@pytest.mark.parametrize("url", ["redis://user:{}@host:1/0", "postgresql://host/name?password={}", "user:{}@host"])
def test_a_url_is_shown_without_its_password_wherever_that_stands(url, password):
    assert "hunter2" not in without_secrets(url.format(password))
