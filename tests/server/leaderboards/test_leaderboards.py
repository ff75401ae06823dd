import asyncio

import pytest

from tests.support.nodes import MONDAY
from tests.support.play import names, play_daily

pytestmark = pytest.mark.both_engines

DAY_MS = 86_400_000


@pytest.fixture(params=["in-process", "redis"])
async def node(request, make_node):
    return await make_node(redis=request.getfixturevalue("redis").url if request.param == "redis" else None)


async def test_the_order_is_hints_moves_pours_time_and_then_who_finished_first(node, guest, clock):
    styles = {
        "hinted": {"hint": True, "seconds": 10},
        "over par": {"wasted": True, "seconds": 10},
        "undid": {"slips": 3, "seconds": 10},
        "slow": {"seconds": 90},
        "tie one": {"seconds": 30},
        "tie two": {"seconds": 30},
        "tie three": {"seconds": 30},
    }
    for name, style in styles.items():
        wire = await guest(node, name=name)
        won = await play_daily(wire, clock, **style)
        assert (await wire.ask("leaderboard"))["me"]["moves"] == won["moves"]
    board = await wire.ask("leaderboard")
    assert names(board) == ["tie one", "tie two", "tie three", "slow", "undid", "over par", "hinted"]
    assert [row["rank"] for row in board["rows"]] == [1, 2, 3, 4, 5, 6, 7]
    assert (board["day"], board["total"], board["par"], board["percentile"]) == (MONDAY, 7, won["par"], 66)
    assert board["distribution"] == [6, 1] + [0] * 9
    assert board["me"] == board["rows"][2]
    assert (board["me"]["time_ms"], board["me"]["pours"], board["me"]["game"]) == (30_000, won["par"], won["game"])


async def test_pages_and_the_rows_around_me(node, guest, clock, ada):
    wires = [await guest(node, name=f"P{number}") for number in range(1, 9)]
    for number, wire in enumerate(wires, 1):
        await play_daily(wire, clock, seconds=10 + number)
    page = await wires[7].ask("leaderboard", limit=3, offset=3)
    assert (names(page), page["offset"], page["me"]["rank"], page["percentile"]) == (["P4", "P5", "P6"], 3, 8, 0)
    around = [names(await wires[index].ask("leaderboard", limit=3, around=True)) for index in (0, 4, 7)]
    assert around == [["P1", "P2", "P3"], ["P4", "P5", "P6"], ["P6", "P7", "P8"]]
    outsider = await ada.ask("leaderboard", limit=2, around=True)
    assert (names(outsider), outsider["me"], outsider["percentile"]) == (["P1", "P2"], None, None)
    assert names(await ada.ask("leaderboard", offset=8)) == names(await ada.ask("leaderboard", limit=0)) == []


async def test_the_week_and_the_streaks(ada, bo, cy, clock):
    for playing in ([cy], [ada, bo, cy], [ada, bo], [ada, bo]):
        for wire in playing:
            await play_daily(wire, clock, wasted=wire is ada)
        clock.advance(DAY_MS)
    week = await ada.ask("leaderboard", board="week")
    assert (week["day"], names(week)) == (MONDAY, ["Bo", "Ada", "Cy"])
    assert [(row["days"], row["over_par"]) for row in week["rows"]] == [(3, 0), (3, 3), (2, 0)]
    streaks = await ada.ask("leaderboard", board="streak")
    assert [(row["player"]["name"], row["streak"]) for row in streaks["rows"]] == [("Ada", 3), ("Bo", 3)]
    await play_daily(bo, clock)
    assert names(await ada.ask("leaderboard", board="streak")) == ["Bo", "Ada"]
    assert names(await ada.ask("leaderboard", day=MONDAY)) == ["Cy"]
    clock.advance(3 * DAY_MS)
    assert [(await ada.ask("leaderboard", board=kind))["total"] for kind in ("week", "streak")] == [0, 0]


async def test_friends_rank_among_themselves(ada, bo, cy, clock):
    group = await ada.ask("group_create", name="Chess club")
    code = group["group"]
    assert await bo.refusal("leaderboard", group=code) == await bo.refusal("group_join", group="X") == "not_found"
    for seconds, wire in enumerate((cy, bo, ada), 20):
        await play_daily(wire, clock, seconds=seconds)
    assert names(await ada.ask("leaderboard", group=code, follow=True)) == ["Ada"]
    for _ in range(2):
        assert (await bo.ask("group_join", group=code.lower()))["members"] == 2
    pushed = await ada.push("leaderboard", total=2)
    assert (names(pushed), pushed["me"]["rank"], pushed["group"]) == (["Bo", "Ada"], 2, code)
    assert [each["name"] for each in (await bo.ask("account"))["groups"]] == ["Chess club"]
    for wire in (bo, ada):
        await wire.ask("group_leave", group=code)
    assert await cy.refusal("group_join", group=code) == "not_found"


async def test_pushes_are_merged_to_two_a_second_and_end_on_the_last_state(node, guest, ada, clock):
    crowd = [await guest(node) for _ in range(12)]
    loop = asyncio.get_running_loop()
    began = loop.time()
    await ada.ask("leaderboard", follow=True)
    for wire in crowd:
        await play_daily(wire, clock)
    await ada.push("leaderboard", total=12)
    assert len(ada.pushes("leaderboard")) <= 1 + 2 * (loop.time() - began)


async def test_a_follower_sees_new_names_and_the_new_day_until_they_stop(node, ada, bo, cy, clock):
    await play_daily(bo, clock)
    for follower in (ada, cy):
        await follower.ask("leaderboard", follow=True)
    await cy.ask("leaderboard", follow=False)
    await bo.ask("rename", name="Bodil")
    await ada.push("leaderboard", lambda board: names(board) == ["Bodil"])
    clock.advance(DAY_MS)
    await ada.push("leaderboard", day="2027-01-05", total=0)
    await node.flush(cy)
    assert cy.pushes("leaderboard") == []
