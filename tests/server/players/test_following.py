"""A followed `account` or `today` is pushed whenever another device changes it."""

import pytest

from tests.support.nodes import MONDAY
from tests.support.play import play_daily, quick_match
from tests.support.wire import best_line


@pytest.fixture
async def laptop(node, guest, ada):
    return await guest(node, token=ada.token)


async def test_a_followed_account_notices_privacy_devices_groups_and_rating(node, guest, ada, bo, laptop, clock):
    await laptop.ask("account", follow=True)
    await ada.ask("set_private", private=True)
    await laptop.push("account", private=True)
    await guest(node, code=(await ada.ask("device_code"))["code"])
    await laptop.push("account", devices=2)
    code = (await ada.ask("group_create", name="Club"))["group"]
    await laptop.push("account", lambda account: account["groups"])
    race, (_, his) = await quick_match([ada, bo], clock, size="easy")
    await bo.pour(his, *best_line(his)[:3])
    await bo.ask("race_resign", race=race)
    await laptop.push("account", lambda account: account["rating"] > 1500, rated_races=1)
    await ada.ask("group_leave", group=code)
    await laptop.push("account", groups=[], rated_races=1)
    await ada.ask("sign_out_others")
    await laptop.push("account", devices=1, rated_races=1)


async def test_a_followed_today_notices_a_start_a_finish_and_a_new_day(ada, laptop, clock):
    await laptop.ask("today", follow=True)
    await laptop.push("today", game=(await ada.ask("play"))["game"], finished=False)
    await ada.ask("reveal")
    await laptop.push("today", revealed=True)
    await play_daily(ada, clock)
    await laptop.push("today", day=MONDAY, finished=True, streak=1)
    clock.set("2027-01-06T00:00:00Z")
    await laptop.push("today", lambda today: today["catch_up"]["game"] is None, day="2027-01-06")
    game = await ada.ask("play", day="2027-01-05")
    await laptop.push("today", lambda today: today.get("catch_up", {}).get("game") == game["game"])


@pytest.mark.parametrize("stop", ["follow", "unwatch"])
async def test_nothing_is_pushed_that_has_not_changed_or_is_no_longer_followed(node, ada, laptop, stop):
    await ada.finish(await ada.ask("play", size="easy"))
    for t in ("today", "account"):
        await laptop.ask(t, follow=True)
    await ada.finish(await ada.ask("play", size="easy"))
    await node.flush(laptop)
    for t in ("today", "account"):
        await (laptop.ask(t, follow=False) if stop == "follow" else laptop.ask("unwatch"))
    await ada.ask("play")
    await ada.ask("group_create", name="Club")
    await node.flush(laptop)
    assert laptop.pushes("today") + laptop.pushes("account") == []
