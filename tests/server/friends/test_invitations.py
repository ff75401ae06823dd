import pytest

from tests.support.friends import befriend, friends, notices
from tests.support.play import count_down, lobby_with
from tests.support.watching import after_the_first_tick

pytestmark = pytest.mark.both_engines


async def invite(host, friend, **options):
    code = await lobby_with(host, **options)
    await host.ask("invite", player=friend.player["id"], race=code)
    return code


async def test_an_invitation_is_pushed_on_another_node_even_after_an_unwatch(make_node, guest, ada):
    bo = await guest(await make_node(), name="Bo")
    await befriend(ada, bo)
    await bo.ask("notices", follow=True)
    await bo.ask("unwatch")
    code = await invite(ada, bo, size="easy")
    (notice,) = (await bo.push("notices", unread=1))["notices"]
    assert (notice["kind"], notice["by"], notice["race"], notice["size"]) == ("invite", ada.player, code, "easy")


@pytest.mark.parametrize("end", ["accepted", "closed", "full", "inviter left", "unfriended"])
async def test_one_that_is_no_longer_true_goes(ada, bo, cy, end):
    await befriend(ada, bo)
    code = await invite(ada, bo, seats=2 if end == "full" else 3)
    assert (await bo.ask("notices", follow=True))["unread"] == 1
    if end in ("full", "inviter left"):
        await cy.ask("race_join", race=code)
    if end in ("closed", "inviter left"):
        await ada.ask("race_leave", race=code)
    if end == "accepted":
        await bo.ask("race_join", race=code)
    if end == "unfriended":
        await ada.ask("friend_remove", player=bo.player["id"])
    await bo.push("notices", notices=[])


async def test_the_inviter_sees_a_no_and_may_ask_again(ada, bo):
    await befriend(ada, bo)
    code = await invite(ada, bo)
    assert (await friends(ada))["Bo"]["invitation"] == {"race": code, "declined": False}
    await ada.ask("friends", follow=True)
    await bo.ask("notice_dismiss", notice=(await notices(bo))[0]["notice"])
    await ada.push("friends", lambda reply: reply["friends"][0]["invitation"]["declined"])
    for _ in range(2):
        await ada.ask("invite", player=bo.player["id"], race=code)
    assert len(await notices(bo)) == 1


async def test_only_a_friend_is_invited_and_only_to_my_own_open_lobby(ada, bo, cy):
    code, player = await lobby_with(cy), bo.player["id"]
    assert await cy.reason("invite", player=player, race=code) == "not_friends"
    await befriend(ada, bo)
    assert await ada.reason("invite", player=player, race=code) == "no_seat"
    await ada.ask("race_join", race=code)
    assert await ada.reason("invite", player=player, race=code) == "race_full"
    assert await notices(bo) == []


async def test_one_goes_a_while_after_its_sender_and_comes_back_with_them(node, ada, bo, clock):
    await after_the_first_tick(node)
    await befriend(ada, bo)
    await invite(ada, bo)
    await bo.ask("notices", follow=True)
    await ada.ask("set_away", away=True)
    await ada.push("race", lambda race: race["racers"][0]["away"])
    clock.advance(119_000)
    assert len(await notices(bo)) == 1
    clock.advance(1000)
    await bo.push("notices", notices=[])
    since = len(bo.frames)
    await ada.ask("set_away", away=False)
    await bo.push("notices", unread=1, since=since)


async def test_a_rematch_invites_a_friend_and_is_declined_for_one_who_has_blocked_its_host(ada, bo, cy):
    await befriend(ada, bo)
    await cy.ask("block", player=ada.player["id"])
    code = await count_down([ada, bo, cy], size="easy")
    for racer in (bo, cy):
        await racer.ask("race_resign", race=code)
    rematch = await ada.ask("race_rematch", race=code)
    assert (rematch["invited"], rematch["declined"]) == ([bo.player], [cy.player])
    assert ([each["race"] for each in await notices(bo)], await notices(cy)) == ([rematch["race"]], [])
    await bo.ask("race_decline", race=rematch["race"])
    assert await notices(bo) == []

    code = await count_down([ada, cy], size="easy")
    await cy.ask("race_resign", race=code)
    assert (await ada.ask("race_rematch", race=code))["state"] == "finished"
    assert (await cy.ask("watch", race=code))["rematch"] is None
