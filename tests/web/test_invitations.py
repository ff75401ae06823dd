"""Links to a race, a ghost and a group, as a newcomer meets them."""

import re

import pytest
from playwright.async_api import expect

from tests.support.wire import best_line
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_race_invitation_says_who_and_what_asks_a_name_and_takes_one_press(server, visit, guest):
    ada = await guest(server, name="Ada")
    code = (await ada.ask("race_create", size="hard"))["race"]
    await ada.ask("race_ready", race=code)
    tab = await visit(server, f"/race/{code}", **PHONE)
    await expect(tab.heading).to_have_text("Ada invites you to a race")
    await tab.sees("Hard · first to sort it")
    await tab.page.get_by_label("Your name").fill("Bo")
    await tab.button("Join the race").tap()
    race = await ada.push("race", state="countdown")
    assert [racer["player"]["name"] for racer in race["racers"]] == ["Ada", "Bo"]

    server.advance(-60_000)
    covered = tab.page.locator(".covered .tube")
    await expect(covered.first).to_be_visible()
    rack = await covered.count()
    server.advance(63_000)
    await expect(tab.tubes).to_have_count(rack)


async def test_the_ghost_of_a_long_game_moves_and_says_that_its_pauses_are_cut(server, visit, guest):
    ada = await guest(server, name="Ada")
    game = await ada.ask("play")
    server.advance(15 * 60_000)
    game = await ada.pour(game, *best_line(game))
    tab = await visit(server, f"/challenge/{game['game']}")
    await expect(tab.heading).to_have_text("Ada challenges you")
    await tab.sees("Its long pauses are cut")
    await tab.sees("the race counts as your daily")
    await tab.button("Race the replay").click()
    await tab.page.wait_for_url("**/race/*")
    server.advance(3000)
    await tab.board()
    server.advance(9 * 60_000)
    await expect(tab.standings).to_contain_text(re.compile("You came 2nd.*1stAda"))


async def test_a_group_invitation_names_its_sender_and_the_count_of_members_stays_true(server, visit, guest):
    ada = await guest(server, name="Ada")
    group = (await ada.ask("group_create", name="Office"))["group"]
    host = await visit(server, f"/leaderboard?group={group}", player=ada)
    invite = (await host.page.locator(".invite code").inner_text()).removeprefix(server.url)
    friend = await visit(server, f"{invite}.")
    await expect(friend.heading).to_have_text("Ada invites you to Office")
    await friend.page.get_by_label("Your name").fill("Bo")
    await friend.press("Enter")
    await host.sees("2 members")
    await friend.button("Leave the group").click()
    await friend.answer("let you back in", "Leave")
    await host.sees("1 member")
    await host.button("Leave the group").click()
    await host.answer("the group is deleted", "Leave and delete")

    await friend.open("/stats")
    await expect(friend.heading).to_have_text("Bo")
    await friend.open(invite)
    await expect(friend.heading).to_have_text("Can’t open this")
