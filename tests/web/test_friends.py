"""Friends in the page: adding, inviting, duels, notices and the score."""

import re

import pytest
from playwright.async_api import expect

from tests.support.friends import befriend, friends, notices, race_ghost, send_duel
from tests.support.play import THINKING_MS, finish_by_hand, lobby_with, play_daily, start_race
from tests.support.wire import eventually
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")


def row_of(tab, name):
    return tab.page.locator(".friends-card li", has_text=name)


async def test_a_link_makes_friends_who_can_part_and_block(server, visit, guest):
    hers = await visit(server, "/race", **PHONE)
    await hers.button("Add a friend").click()
    await hers.dialog.get_by_label("Your name").fill("Ada")
    await hers.press("Enter")
    await expect(hers.dialog.locator(".qr")).to_be_visible()
    path = re.search("/friend/.+", await hers.dialog.locator("code").inner_text())[0]

    his = await visit(server, path, **PHONE)
    await expect(his.heading).to_have_text("Be friends with Ada?")
    await his.page.get_by_label("Your name").fill("<b>Bo</b>")
    await his.button("Add friend").click()
    await expect(his.heading).to_have_text("You have asked Ada")
    await hers.button("Accept · <b>Bo</b>").click()
    await expect(row_of(hers, "<b>Bo</b>")).to_contain_text("online")
    await expect(his.heading).to_have_text("Ada is now your friend")

    await hers.link("Manage").click()
    await hers.button("Block · <b>Bo</b>").click()
    await hers.answer("They are not told", "Block")
    await expect(his.button("Add friend")).to_be_visible()
    await hers.button("Unblock · <b>Bo</b>").click()
    await expect(hers.page.locator(".friends li")).to_have_count(0)


async def test_making_a_group_asks_for_a_name_which_can_be_skipped(server, visit):
    tab = await visit(server, "/leaderboard")
    await tab.page.get_by_label("Group name").fill("Club")
    await tab.press("Enter")
    await tab.answer("What do your friends call you?", "Skip")
    await expect(tab.heading).to_have_text("Club")


async def test_one_press_each_starts_a_race_whose_result_gives_the_score(server, visit, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    await befriend(ada, bo)
    game = await bo.ask("play", size="easy")
    his = await visit(server, f"/game/{game['game']}", player=bo, **PHONE)
    before = await his.tubes.first.bounding_box()
    hers = await visit(server, "/race", player=ada, **PHONE)
    await row_of(hers, "Bo").get_by_role("button", name="Race").click()
    await expect(row_of(hers, "Bo")).to_contain_text("Invited")
    await expect(his.page.locator(".invited")).to_contain_text("Ada wants to race")
    await expect(his.link("Race (1 new notice)")).to_be_visible()
    assert await his.tubes.first.bounding_box() == before

    await his.button("Join").click()
    await ada.push("race", state="countdown")
    server.advance(3000)
    await hers.board()
    server.advance(THINKING_MS)
    await hers.finish()
    await expect(hers.standings).to_contain_text("You lead 1–0")
    server.advance(60_000)
    await expect(his.standings).to_contain_text("You trail 0–1")
    await expect(his.button("Rematch")).to_be_in_viewport()
    assert await his.cut_off() == []
    await expect(hers.standings).to_contain_text(re.compile("You lead 1–0.*unfinished"))


async def test_an_invitation_waits_for_a_daily_and_once_declined_becomes_a_duel(server, visit, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    await befriend(ada, bo)
    his = await visit(server, player=bo, **PHONE)
    await his.play_daily()
    code = await lobby_with(ada, size="easy")
    hers = await visit(server, f"/race/{code}", player=ada)
    await hers.button("Invite · Bo").click()
    line = his.page.locator(".invited p")
    await expect(line).to_be_attached()
    await expect(line).to_be_hidden()
    server.advance(THINKING_MS)
    await his.finish()
    await expect(line).to_be_visible()
    await his.set_hidden(True)
    await expect(his.page).to_have_title(re.compile("▶ Ada wants to race"))
    await his.set_hidden(False)
    await his.button("Decline").click()
    await expect(line).to_have_count(0)

    await expect(row_of(hers, "Bo")).to_contain_text("Declined")
    await hers.button("Duel instead · Bo").click()
    await expect(hers.heading).to_have_text("Duel against Bo")
    await ada.push("race", race=code, state="finished")
    await expect(hers.button("Hint")).to_be_disabled()
    server.advance(THINKING_MS)
    await hers.finish()
    await expect(hers.result).to_contain_text("Now it is Bo’s turn")
    await expect(hers.button("Challenge a friend")).to_have_count(0)
    await expect(his.news).to_have_text("Your turn against Ada")
    await hers.link("Review").click()
    await hers.sees("Fewest by move")
    await expect(hers.link("Race this game’s replay")).to_have_count(0)


async def test_the_loser_of_a_duel_is_offered_the_next_and_its_result_is_a_notice(server, visit, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    await befriend(ada, bo)
    await send_duel(ada, bo, server)
    tab = await visit(server, player=bo, **PHONE)
    await tab.link("Your turn against Ada").click()
    await tab.button("Race the replay").click()
    await tab.page.wait_for_url("**/race/*")
    server.advance(3000)
    await tab.board()
    server.advance(120_000)
    await expect(tab.standings).to_contain_text("You trail 0–1")
    await tab.button("Next duel").click()
    await expect(tab.heading).to_have_text("Duel against Ada")
    await tab.sees("unrated")
    server.advance(60_000)
    await tab.finish()
    await expect(tab.result).to_contain_text("Now it is Ada’s turn")

    await tab.open("/help")
    (duel,) = await notices(ada, "duel")
    await finish_by_hand(ada, (await race_ghost(ada, duel, server))[1], server)
    await tab.page.get_by_role("link", name=re.compile(r"Race \(\d new")).click()
    await expect(tab.page.locator(".notices li")).to_have_text(["Ada won the duel · See itNext duel✕"] * 2)
    await expect(row_of(tab, "Ada")).to_contain_text("You trail 0–2")
    await expect(tab.page.locator(".unread")).to_have_count(0)
    assert (await bo.ask("notices"))["unread"] == 0


@pytest.mark.slow
async def test_a_friend_is_added_from_a_result_a_challenge_a_profile_and_a_group(server, visit, guest):
    me, ada, bo, cy = [await guest(server, name=name) for name in ("Me", "Ada", "Bo", "Cy")]
    _, (mine, _) = await start_race([me, bo], server, size="easy")
    await finish_by_hand(me, mine, server)
    await bo.ask("race_resign", race=mine["race"])
    game = await finish_by_hand(ada, await ada.ask("play", size="easy"), server)
    tab = await visit(server, f"/challenge/{game['game']}", player=me, **PHONE)
    await expect(tab.button("Add friend · Ada")).to_be_visible()
    await tab.button("Race the replay").click()
    await tab.page.wait_for_url("**/race/*")
    server.advance(3000)
    await tab.board()
    server.advance(60_000)
    await tab.button("Add friend · Ada").click()
    await expect(tab.standings).to_contain_text("asked")
    await ada.ask("friend_add", player=me.player["id"])
    await expect(tab.button("Rematch")).to_be_visible()

    await bo.ask("friend_add", player=me.player["id"])
    await tab.open(f"/player/{bo.player['id']}")
    await tab.sees("You lead 1–0")
    await tab.button("Accept · Bo").click()
    await tab.button("Unfriend").click()
    await tab.answer("the score stays", "Remove")
    await expect(tab.button("Add friend · Bo")).to_be_visible()

    group = (await me.ask("group_create", name="Club"))["group"]
    for member in (ada, cy):
        await member.ask("group_join", group=group)
    await tab.open(f"/group/{group}")
    await expect(tab.page.locator("main h2").first).to_have_text("Today: 0 of 3 played")
    await expect(tab.page.locator(".members button")).to_have_count(1)
    await tab.button("Add friend · Cy").click()
    await eventually(lambda: notices(cy, "friend"))
    assert list(await friends(me)) == ["Ada"]


async def test_friends_who_have_played_show_at_home_in_the_result_and_on_a_leaderboard(server, visit, guest):
    ada, bo, stranger = [await guest(server, name=name) for name in ("Ada", "Bo", "Cy")]
    await befriend(ada, bo)
    for player in (bo, stranger):
        await play_daily(player, server, seconds=20)
    sent = []
    tab = await visit(server, "/help", player=ada, before="localStorage.setItem('prism.guided', 'yes')")
    tab.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    await tab.go("/")
    await expect(tab.news).to_have_text("Bo has played today")
    await tab.play_daily()
    server.advance(60_000)
    await tab.finish()
    await expect(tab.result.locator("tbody .player")).to_have_text(["Bo", "Ada"])
    await tab.tile("Rank", "3 of 3")
    await bo.ask("rename", name="Bodil")
    await expect(tab.result.locator("tbody .player")).to_have_text(["Bodil", "Ada"])
    await tab.tile("Rank", "3 of 3")
    assert sent
    assert not [frame for frame in sent if '"t":"friends"' in frame]

    await tab.link("Your friends").click()
    await tab.sees("1 friend")
    await expect(tab.page.locator("tbody .player")).to_have_text(["Bodil", "Ada"])
    await tab.link("Everyone").click()
    await expect(tab.page.locator("tbody .player")).to_have_count(3)


async def test_a_long_list_is_short_and_no_row_moves_when_a_friend_comes(server, visit, guest):
    me = await guest(server)
    others = [await guest(server, name=f"Friend {letter}") for letter in "ABCDEFG"]
    await befriend(me, *others)
    for other in others:
        await other.ask("set_away", away=True)
    tab = await visit(server, "/race", player=me, **PHONE)
    names = tab.page.locator(".friends-card .player")
    await expect(names).to_have_text([f"Friend {letter}" for letter in "ABCDE"])
    await others[-1].ask("set_away", away=False)
    await expect(names).to_have_text([f"Friend {letter}" for letter in "ABCDEG"])
    await expect(row_of(tab, "Friend G").get_by_role("button")).to_have_text("Race")
    await tab.page.locator(".friends-card").get_by_role("button", name="Show all 7").click()
    await row_of(tab, "Friend F").get_by_role("button", name="Duel").click()
    await expect(tab.heading).to_have_text("Duel against Friend F")
