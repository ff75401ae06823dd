"""Old leaderboards that have been packed read the same, whatever a moderator or a player does to them."""

import asyncio

import pytest

from prism_server.leaderboards import pages, store
from prism_server.leaderboards.packed_orders import PackedOrders
from prism_server.platform.costs import Meter
from prism_server.platform.days import DAY_MS
from tests.support.dumps import dump
from tests.support.friends import befriend
from tests.support.nodes import MONDAY
from tests.support.packing import answers, pack, rows_in
from tests.support.play import names, play_daily
from tests.support.players import operator_of
from tests.support.statements import statements_of

pytestmark = pytest.mark.both_engines

TUESDAY = "2027-01-05"


@pytest.fixture
async def node(make_idle_node):
    return await make_idle_node()


@pytest.fixture
async def old_game(ada, bo, cy, clock):
    """Bo's of Monday. All three played on two days, in a week that ended a week ago."""
    games = []
    for _ in range(2):
        games += [await play_daily(wire, clock, slips=slips) for slips, wire in enumerate((bo, ada, cy))]
        clock.advance(DAY_MS)
    clock.advance(12 * DAY_MS)
    return games[0]["game"]


async def test_moderation_does_to_a_packed_week_what_it_does_to_any(node, ada, bo, old_game):
    await befriend(ada, bo)
    group = (await ada.ask("group_create", name="Club"))["group"]
    await bo.ask("group_join", group=group)
    views = {}, {"around": True, "limit": 1}, {"group": group}, {"friends": True}
    requests = [{"t": "league", "group": group, "first_day": MONDAY, "last_day": TUESDAY}]
    for board, day in (("day", MONDAY), ("week", MONDAY), ("streak", TUESDAY)):
        requests += [{"t": "leaderboard", "board": board, "day": day, **view} for view in views]
    operator = operator_of(node)

    async def moderate(between):
        seen = []
        for action in ("hold", "release", "remove", "restore", "ban", "unban"):
            await between()
            if "ban" in action:
                await operator.about_player(action, "Bo", None)
            else:
                await operator.about_result(action, old_game, None, None)
            await node.flush()
            seen.append(await answers(ada, requests))
            await between()
            assert await answers(ada, requests) == seen[-1]
        return seen

    async def pack_all():
        await pack(node)
        assert [await rows_in(node, table) for table in ("standings", "removed_standings")] == [0, 0]

    # An end to a ban may leave fewer past streaks than there were, so both rounds begin after one.
    await moderate(lambda: asyncio.sleep(0))
    unpacked = await moderate(lambda: asyncio.sleep(0))
    everyone, without, last = ["Bo", "Ada", "Cy"], ["Ada", "Cy"], ["Ada", "Cy", "Bo"]
    assert [names(seen[1][1]) for seen in unpacked] == [last, everyone, without, everyone, without, everyone]
    assert await moderate(pack_all) == unpacked


async def test_an_erased_player_leaves_a_packed_week_and_its_followers_see_it(node, database, ada, bo, old_game):
    await pack(node)
    assert names(await ada.ask("leaderboard", day=MONDAY, follow=True)) == ["Bo", "Ada", "Cy"]
    await bo.ask("delete_me")
    assert (await ada.push("leaderboard", total=2))["me"]["rank"] == 1
    await node.flush()
    assert [row for row in await dump(database) if bo.player["id"] in row or old_game in row] == []
    assert [await rows_in(node, table) for table in ("packed_standings", "removed_standings")] == [2, 0]


async def test_a_bot_is_marked_in_its_packed_weeks(node, ada, bo, guest, old_game):
    await pack(node)
    await guest(node, token=bo.token, bot=True)
    assert names(await ada.ask("leaderboard", board="week", day=MONDAY, bots=True)) == ["Bo"]


@pytest.mark.parametrize("read", ["changes", "count_between"], ids=["into a ranking", "from SQL"])
async def test_a_leaderboard_that_is_packed_while_it_is_read_comes_whole(node, ada, old_game, monkeypatch, read):
    real = getattr(store, read)

    async def after_packing(*arguments):
        await pack(node)
        return await real(*arguments)

    monkeypatch.setattr(store, read, after_packing)
    monkeypatch.setattr(store, "_ENTRIES_PER_READ", 2)
    if read == "count_between":
        monkeypatch.setattr(pages, "_CHANGES_WORTH_WAITING_FOR", 0)
    assert names(await ada.ask("leaderboard", day=MONDAY)) == ["Bo", "Ada", "Cy"]
    assert await rows_in(node, "standings") == 0


async def test_a_week_is_packed_a_week_after_its_end_and_read_whole_only_once(node, ada, old_game, clock):
    clock.advance(-DAY_MS)
    assert (await pack(node))[1] == 0
    clock.advance(DAY_MS)
    assert (await pack(node))[1] == 3 * (2 + 1 + 4)
    await ada.ask("leaderboard", day=MONDAY)
    with statements_of(node) as seen:
        await ada.ask("leaderboard", day=MONDAY, offset=1)
    assert [sql for sql in seen if "player > ?" in sql] == []


async def test_its_first_reader_pays_for_it_as_for_a_long_query(node, old_game):
    await pack(node)
    ((name, version),) = await node.db.rows("SELECT name, version FROM leaderboards WHERE name = ?", f"day:{MONDAY}")
    meter = Meter()
    assert len(await meter.run(PackedOrders(node.db).of(name, version))) == 3
    assert meter.other_s > meter.loop_s
