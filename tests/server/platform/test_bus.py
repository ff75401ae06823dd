"""The contract that the in-process bus and the Redis bus both keep."""

import random

import pytest

from prism_server.platform.bus.local import LocalBus
from prism_server.platform.bus.redis_bus import RedisBus
from prism_server.platform.bus.redis_link import RedisLink
from tests.support.wire import eventually


@pytest.fixture
async def open_redis_bus(redis):
    buses = []

    async def open_bus(instance="test"):
        buses.append(RedisBus(await RedisLink.open(redis.url, instance)))
        return buses[-1]

    yield open_bus
    for bus in buses:
        await bus.close()


@pytest.fixture(params=["in-process", "redis, one node", "redis, two nodes"])
def opener(request):
    return request.param, None if request.param == "in-process" else request.getfixturevalue("open_redis_bus")


@pytest.fixture
async def ends(opener):
    """The bus as the sender has it, and as the receiver does."""
    kind, open_bus = opener
    sender = await open_bus() if open_bus else LocalBus()
    return sender, await open_bus() if kind.endswith("two nodes") else sender


async def settle(sender, receiver):
    """Wait until all that was subscribed is in force, and all that was published has arrived."""
    heard, topic = [], f"probe:{random.random()}"
    receiver.subscribe(topic, heard.append)
    await eventually(lambda: sender.publish(topic) or heard)
    receiver.unsubscribe(topic, heard.append)


async def test_messages_arrive_once_in_order_and_only_on_their_topic(ends):
    sender, receiver = ends
    first, second, other = [], [], []
    for topic, heard in (("game:a", first), ("game:a", second), ("game:ab", other)):
        receiver.subscribe(topic, heard.append)
    await settle(*ends)
    payloads = [b"", b"\x00\xff\xc1", *(str(number).encode() * 20 for number in range(2500))]
    for payload in payloads:
        sender.publish("game:a", payload)
    assert first == [], "nothing is delivered within the publisher's own turn"
    await settle(*ends)
    assert (first, second, other) == (payloads, payloads, [])


async def test_a_listener_that_left_or_fails_does_not_affect_the_others(ends):
    sender, receiver = ends
    left, stayed = [], []
    for listener in (left.append, lambda _: 1 / 0, stayed.append):
        receiver.subscribe("race:A", listener)
    receiver.unsubscribe("race:A", left.append)
    await settle(*ends)
    sender.publish("race:A", b"x")
    await settle(*ends)
    assert (left, stayed, receiver.topics()) == ([], [b"x"], ["race:A"])


async def test_rankings_agree_with_a_sorted_list(ends):
    writer, reader = (bus.rankings for bus in ends)
    rng, model = random.Random(1), {}
    assert await reader.count("day", ["5"]) == (0, 0, [0])
    for version in range(40):
        players = [f"p{rng.randrange(30)}" for _ in range(5)]
        changes = {player: None if rng.random() < 0.3 else f"{rng.randrange(9)} {player}" for player in players}
        assert await writer.update("day", version, version + 1, changes) == version + 1
        model |= changes
        order = sorted(entry for entry in model.values() if entry)
        points = ["", "4", "~", *order[:3]]
        before = [sum(entry < point for entry in order) for point in points]
        assert await reader.count("day", points) == (version + 1, len(order), before)
        offset, limit = rng.randrange(25), rng.randrange(8)
        assert await reader.page("day", offset, limit) == order[offset : offset + limit]
    await writer.forget("day")
    assert await reader.count("day", []) == (0, 0, [])


async def test_an_update_may_be_of_any_size(ends):
    rankings = ends[0].rankings
    await rankings.update("day", 0, 1, {f"p{number}": f"1 p{number}" for number in range(10_000)})
    await rankings.update(
        "day", 1, 2, {f"p{number}": None if number % 2 else f"0 p{number}" for number in range(9_000)}
    )
    assert await rankings.update("day", 2, 3, {}) == 3
    assert await rankings.count("day", ["1"]) == (3, 5_500, [4_500])


async def test_an_update_made_for_another_version_changes_nothing(ends):
    one, other = (bus.rankings for bus in ends)
    await one.update("day", 0, 2, {"a": "1 a"})
    assert await other.update("day", 0, 1, {"a": "9 a"}) == await other.update("day", 3, 4, {"b": "0 b"}) == 2
    assert await one.page("day", 0, 10) == ["1 a"]
    assert await one.update("day", 2, 3, {"a": None}) == 3
    assert await other.count("day", []) == (3, 0, [])


async def test_a_node_reads_only_the_other_nodes_latest_bulletins_until_they_lapse(ends):
    one, other = (bus.bulletins for bus in ends)
    await one.exchange("queue", b"old", 60_000)
    assert await one.exchange("queue", b"\x00new", 60_000) == []
    assert await other.exchange("queue", b"", 60_000) == ([] if one is other else [b"\x00new"])
    assert await other.exchange("live", b"", 60_000) == []
    await one.exchange("queue", b"brief", 1)

    async def lapsed():
        return await other.exchange("queue", b"", 60_000) == []

    await eventually(lapsed)


async def test_servers_of_different_databases_share_a_redis_without_meeting(open_redis_bus):
    ours, ours_too, theirs = await open_redis_bus(), await open_redis_bus(), await open_redis_bus("another")
    heard = []
    theirs.subscribe("boards", heard.append)
    await settle(await open_redis_bus("another"), theirs)
    ours.publish("boards")
    await ours.rankings.update("day", 0, 1, {"a": "1 a"})
    await settle(ours, ours_too)
    assert (heard, (await theirs.rankings.count("day", [])).total) == ([], 0)
