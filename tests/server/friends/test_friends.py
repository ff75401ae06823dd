import pytest

from prism_server.platform.days import DAY_MS
from tests.support.dumps import dump
from tests.support.events import event_with
from tests.support.friends import befriend, friends, notices, race_ghost, score, send_duel
from tests.support.play import finish_by_hand, lobby_with, names, play_daily
from tests.support.players import operator_of
from tests.support.wire import eventually

pytestmark = pytest.mark.both_engines


def about(wire):
    return {"player": wire.player["id"]}


async def pushed(wire, since, **wanted):
    """A list whose only friend has these values."""
    await wire.push("friends", lambda f: [wanted.items() <= each.items() for each in f["friends"]] == [True], since)


async def test_two_are_friends_once_each_has_added_the_other_and_either_can_end_it(ada, bo):
    for _ in range(2):
        asked = await ada.ask("friend_add", **about(bo))
    assert (asked["friends"], asked["asked"]) == ([], [bo.player])
    (request,) = await notices(bo)
    assert (request["kind"], request["by"], request["read"]) == ("friend", ada.player, False)
    assert "accepted" not in request

    accepted = await bo.ask("friend_add", **about(ada))
    assert accepted["friends"] == [{"player": ada.player, "wins": 0, "losses": 0, "online": True, "played": False}]
    assert await notices(bo) == []
    assert [(each["by"], each["accepted"]) for each in await notices(ada)] == [(bo.player, True)]

    await bo.ask("friend_remove", **about(ada))
    assert (await friends(ada), await notices(ada)) == ({}, [])
    assert (await bo.ask("friend_add", **about(ada)))["friends"] == []


async def test_nobody_befriends_themselves_or_a_nickname(ada, bo):
    assert await ada.reason("friend_add", **about(ada)) == "not_yourself"
    event = await ada.ask("event_join", event=await event_with(ada, bo))
    for row in event["top"]:
        for request in ("friend_add", "block", "head_to_head", "duel"):
            assert await ada.reason(request, player=row["player"]["id"]) == "no_such_player"
    assert event["top"]


async def test_asking_again_is_no_news_and_a_declined_request_stays_away_for_a_day(ada, bo, clock):
    await ada.ask("friend_add", **about(bo))
    (request,) = await notices(bo)
    assert (await bo.ask("notices_read", notices=[request["notice"]]))["unread"] == 0
    await ada.ask("friend_remove", **about(bo))
    assert await notices(bo) == []
    await ada.ask("friend_add", **about(bo))
    assert await notices(bo) == [request | {"read": True}]

    await bo.ask("notice_dismiss", notice=request["notice"])
    assert (await ada.ask("friends"))["asked"] == []
    for request in ("friend_add", "friend_remove", "friend_add"):
        await ada.ask(request, **about(bo))
    assert await notices(bo) == []
    clock.advance(DAY_MS)
    for request in ("friend_remove", "friend_add"):
        await ada.ask(request, **about(bo))
    assert (await bo.ask("notices"))["unread"] == 1


async def test_strangers_cannot_flood_a_player(node, guest, ada, bo, clock, tighten):
    tighten("STRANGERS_NOTICES_PER_DAY", 2)
    game = await finish_by_hand(ada, await ada.ask("play", size="easy"), clock)
    strangers = [await guest(node) for _ in range(3)]
    assert [await each.reason("friend_add", **about(ada)) for each in strangers] == [None, None, "asked_by_too_many"]
    await strangers[0].ask("friend_remove", **about(ada))
    assert await strangers[2].reason("friend_add", **about(ada)) == "asked_by_too_many"
    await befriend(ada, bo)
    for racer in (*strangers, bo):
        await racer.ask("race_resign", race=(await racer.ask("race_ghost", game=game["game"]))["race"])
    told = {each["by"]["id"] for each in await notices(ada, "result")}
    assert told == {each.player["id"] for each in (*strangers[:2], bo)}


async def test_the_limits_on_friends_and_blocks_say_what_to_do(ada, bo, cy, tighten):
    tighten("FRIENDS", 1)
    tighten("BLOCKED_PLAYERS", 1)
    for request, reason in (("friend_add", "too_many_friends"), ("block", "too_many_blocks")):
        assert [await ada.reason(request, **about(each)) for each in (bo, bo, cy)] == [None, None, reason]


async def test_nothing_of_a_blocked_player_arrives_and_they_are_not_told(ada, bo, cy, clock):
    await befriend(ada, bo)
    await send_duel(bo, ada, clock)
    await bo.ask("invite", race=await lobby_with(bo), **about(ada))
    assert len(await notices(ada)) == 3
    blocked = await ada.ask("block", **about(bo))
    assert (blocked["friends"], blocked["blocked"], await notices(ada)) == ([], [bo.player], [])
    assert await ada.reason("friend_add", **about(bo)) == "you_blocked_them"

    await bo.ask("friend_add", **about(cy))
    assert (await bo.ask("friend_add", **about(ada)))["asked"] == [ada.player, cy.player]
    _, game = await race_ghost(bo, await finish_by_hand(ada, await ada.ask("play", size="easy"), clock), clock)
    clock.advance(5000)
    await finish_by_hand(bo, game, clock)
    assert (await notices(ada), await score(bo, ada)) == ([], (0, 1))

    await ada.ask("block", blocked=False, **about(bo))
    await bo.ask("friend_add", **about(ada))
    assert [each["kind"] for each in await notices(ada)] == ["friend"]


async def test_quick_match_keeps_a_blocked_player_and_their_ghost_away(ada, bo, clock):
    await finish_by_hand(bo, await bo.ask("play", size="easy"), clock)
    await ada.ask("block", **about(bo))
    for wire in (ada, bo):
        await wire.ask("race_find", size="easy")
    clock.advance(10_000)
    assert (await ada.push("offer"))["kind"] == "bot"
    await ada.ask("block", blocked=False, **about(bo))
    await bo.push("race", state="countdown")


async def test_a_list_follows_a_friend_on_another_node_and_hides_a_private_one(make_node, guest, ada, clock):
    other = await make_node()
    bo = await guest(other, name="Bo")
    await befriend(ada, bo)
    await ada.ask("friends", follow=True)

    async def then(change, **wanted):
        since = len(ada.frames)
        await change
        await pushed(ada, since, **wanted)

    await then(bo.ask("set_away", away=True), online=False)
    await then(bo.ask("set_away", away=False), online=True)
    await bo.finish(await bo.ask("play", level=1))
    await then(play_daily(bo, clock), played=True, level=2)
    assert (await ada.ask("friends_today"))["latest"] == bo.player
    await bo.ask("set_private", private=True)
    hidden = {"player": bo.player, "wins": 0, "losses": 0, "online": False, "played": False, "private": True}
    await ada.push("friends", friends=[hidden])
    assert (await ada.ask("friends_today"))["played"] == 0
    await then(bo.ask("set_private", private=False), played=True)
    since = len(ada.frames)
    clock.advance(DAY_MS)
    await pushed(ada, since, played=False)
    await then(bo.close(), online=False)


async def test_not_even_a_push_tells_of_the_presence_of_one_who_is_only_asked(node, ada, bo, cy):
    await befriend(ada, cy)
    await ada.ask("friend_add", **about(bo))
    await ada.ask("friends", follow=True)
    await bo.ask("set_away", away=True)
    await eventually(lambda: has_gone(node, bo))
    await node.flush(ada)
    await cy.ask("set_away", away=True)
    await pushed(ada, 0, online=False)
    assert len(ada.pushes("friends")) == 1


async def has_gone(node, wire):
    return not await node.db.rows("SELECT 1 FROM presence WHERE player = ?", wire.player["id"])


async def test_a_leaderboard_among_friends_follows_who_they_are(ada, bo, cy, clock):
    for seconds, wire in enumerate((cy, bo, ada)):
        await play_daily(wire, clock, seconds=60 + seconds)
    await befriend(ada, bo)
    await ada.ask("friend_add", **about(cy))
    page = await ada.ask("leaderboard", friends=True, follow=True)
    assert (names(page), page["friends"], page["group"], page["me"]["rank"]) == (["Bo", "Ada"], True, None, 2)
    await cy.ask("friend_add", **about(ada))
    await ada.push("leaderboard", lambda page: names(page) == ["Cy", "Bo", "Ada"])
    await bo.ask("set_private", private=True)
    await ada.push("leaderboard", lambda page: names(page) == ["Cy", "Ada"])


async def test_a_ban_hides_a_friend_until_it_is_lifted(node, ada, bo, clock):
    await befriend(ada, bo)
    await send_duel(bo, ada, clock)
    for request in ("friends", "notices"):
        await ada.ask(request, follow=True)
    await operator_of(node).about_player("ban", "Bo", None)
    await ada.push("friends", friends=[])
    await ada.push("notices", notices=[])
    assert await ada.reason("duel", **about(bo)) == "no_such_player"
    await operator_of(node).about_player("unban", "Bo", None)
    await pushed(ada, 0, player=bo.player)
    assert len(await notices(ada)) == 2


async def test_it_is_all_in_the_export_and_all_goes_with_an_erasure(ada, bo, cy, clock, database):
    await befriend(ada, bo)
    _, game = await race_ghost(bo, await send_duel(ada, bo, clock, pace_ms=9000), clock)
    await finish_by_hand(bo, game, clock)
    await send_duel(bo, ada, clock)
    await bo.ask("block", **about(cy))
    await cy.ask("friend_add", **about(bo))
    exported = (await bo.ask("export"))["friends"]
    assert [each["player"] for each in exported["friends"] + exported["scores"]] == [ada.player] * 2
    assert (exported["blocked"], exported["scores"][0]["wins"]) == ([cy.player], 1)
    assert [each["kind"] for each in exported["notices"]] == ["result"]

    for request in ("friends", "notices"):
        await ada.ask(request, follow=True)
    await bo.ask("delete_me")
    await ada.push("friends", friends=[])
    await ada.push("notices", notices=[])
    assert [row for row in await dump(database) if bo.player["id"] in row] == []


async def test_a_request_expires_but_an_idle_guest_with_a_friend_is_kept(node, guest, ada, bo, cy, clock):
    await befriend(ada, bo)
    await ada.ask("friend_add", **about(cy))
    await bo.close()
    await ada.ask("friends", follow=True)
    await node.flush(ada)
    clock.advance(400 * DAY_MS)
    await ada.push("friends", asked=[])
    await node.app.players.erasure.erase_idle_guests()
    assert (list(await friends(ada)), await node.db.rows("SELECT 1 FROM notices")) == (["Bo"], [])
