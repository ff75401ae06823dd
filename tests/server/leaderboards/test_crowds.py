"""Followers of a leaderboard take turns once there are many."""

import asyncio

import pytest

from prism_server.leaderboards import feed, limits
from tests.support.friends import befriend
from tests.support.play import names, play_daily
from tests.support.wire import eventually


class Rounds:
    """Stands in for the feed's waits, so that each round begins when the test says."""

    gather = staticmethod(asyncio.gather)

    def __init__(self):
        self._waits = []

    async def sleep(self, _seconds):
        self._waits.append(wait := asyncio.Event())
        await wait.wait()

    async def run_one(self):
        await eventually(lambda: self._waits)
        self._waits.pop().set()
        await eventually(lambda: self._waits)


@pytest.fixture
async def crowd(node, guest, monkeypatch):
    """Six followers, of whom a round serves two."""
    wires = [await guest(node) for _ in range(6)]
    for wire in wires:
        await wire.ask("leaderboard", limit=1, follow=True)
    await node.flush()
    monkeypatch.setattr(limits, "FOLLOWED_PAGES_PER_S", 4)
    monkeypatch.setattr(feed, "_FOLLOWERS_SERVED_AT_ONCE", 1)
    return wires


async def told(wires):
    for wire in wires:
        await wire.ask("ping")
    return [wire for wire in wires if wire.pushes("leaderboard")]


async def test_a_crowd_is_served_in_turns_that_more_finishes_do_not_upset(node, guest, crowd, clock, monkeypatch):
    monkeypatch.setattr(feed, "asyncio", rounds := Rounds())
    await play_daily(await guest(node), clock)
    await eventually(lambda: rounds._waits)
    for served in (2, 4):
        assert len(await told(crowd)) == served
        await play_daily(await guest(node), clock)
        await rounds.run_one()
    assert [len(wire.pushes("leaderboard")) for wire in await told(crowd)] == [1] * 6
    for _ in range(2):
        await rounds.run_one()
    for wire in crowd:
        await wire.push("leaderboard", total=3)


async def test_a_followers_own_finish_does_not_wait_for_their_turn(node, ada, crowd, clock, monkeypatch):
    monkeypatch.setattr(feed, "asyncio", rounds := Rounds())
    await play_daily(ada, clock)
    await eventually(lambda: rounds._waits)
    (audience,) = node.app.leaderboards.feed._audiences.values()
    last = next(wire for wire in crowd if wire.player["id"] == list(audience._owed)[-1].session.player)
    await play_daily(last, clock)
    await eventually(lambda: audience._hurried)
    await rounds.run_one()
    assert (await last.push("leaderboard"))["me"]["player"] == last.player


async def test_a_second_page_is_followed_beside_the_first(node, ada, bo, cy, clock):
    await befriend(ada, bo)
    await ada.ask("leaderboard", follow=True)
    await ada.ask("leaderboard", follow=True, friends=True, beside=True)
    await play_daily(bo, clock)
    assert names(await ada.push("leaderboard", beside=True, friends=True)) == ["Bo"]
    await ada.ask("leaderboard", follow=False, beside=True)
    await play_daily(ada, clock)
    await ada.push("leaderboard", lambda page: "beside" not in page, total=2)
    await node.flush(ada)
    assert [page["total"] for page in ada.pushes("leaderboard") if "beside" in page] == [1]
