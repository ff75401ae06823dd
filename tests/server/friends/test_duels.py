import pytest

from prism_server.platform.days import DAY_MS
from tests.support.friends import befriend, friends, notices, race_ghost, score, send_duel
from tests.support.play import finish_by_hand, finish_steadily
from tests.support.wire import eventually

pytestmark = pytest.mark.both_engines


@pytest.fixture(autouse=True)
async def ada_and_bo_are_friends(ada, bo):
    await befriend(ada, bo)


async def steps(wire):
    return [duel["step"] for friend in (await friends(wire)).values() for duel in friend.get("duels", [])]


async def test_a_duel_goes_by_turns_and_both_are_told(ada, bo, clock):
    game = await ada.ask("duel", player=bo.player["id"], size="easy")
    assert (game["kind"], game["timed"], game["size"]) == ("duel", True, "easy")
    assert (await ada.ask("duel", player=bo.player["id"], size="hard"))["game"] == game["game"]
    assert (await steps(ada), await steps(bo), await notices(bo)) == (["finish"], [], [])

    await finish_steadily(ada, game, clock)
    assert (await steps(ada), await steps(bo)) == (["wait"], ["answer"])
    assert await ada.reason("duel", player=bo.player["id"]) == "duel_unanswered"
    (turn,) = await notices(bo)
    assert (turn["kind"], turn["game"], turn["until"]) == ("duel", game["game"], clock() + 7 * DAY_MS)
    assert (await bo.ask("challenge", game=turn["game"]))["duel"] is True

    code, his = await race_ghost(bo, turn, clock)
    assert his["tubes"] == game["tubes"]
    await finish_steadily(bo, his, clock, pace_ms=1900)
    race = await bo.push("race", state="finished")
    assert (race["duel"], race["racers"][1]["ghost_of"]) == (True, ada.player["id"])
    told = [
        (each["won"], each["read"], each["race"], each["duel"])
        for w in (ada, bo)
        for each in await notices(w, "result")
    ]
    assert told == [(False, False, code, True), (True, True, code, True)]
    assert (await score(bo, ada), await steps(ada), await notices(bo, "duel")) == ((1, 0), [], [])
    assert (await notices(ada))[0]["game"] == game["game"]
    assert await bo.reason("race_ghost", game=game["game"]) == "duel_over"


async def test_neither_gets_help_and_nobody_sees_the_board_before(ada, bo, cy, clock):
    game = await ada.ask("duel", player=bo.player["id"], size="easy")
    copy = "/".join(reversed(game["tubes"].split("/")))
    assert await ada.reason("hint", game=game["game"], seq=1) == "no_help_in_duel"
    for request in ("play", "solution"):
        assert await ada.reason(request, deal=copy) == "no_help_in_duel"
    for watcher in (bo, cy):
        assert (await watcher.ask("watch", game=game["game"]))["tubes"] is None
    await finish_steadily(ada, await ada.ask("resume", game=game["game"]), clock)
    await ada.ask("solution", deal=copy)

    review = await bo.ask("review", game=game["game"])
    assert (review["deal"], review["in_duel"]) == (None, True)
    assert await bo.reason("try_again", game=game["game"], step=0) == "no_help_in_duel"
    for again in (await ada.ask("try_again", game=game["game"], step=0), await ada.ask("play", deal=copy)):
        assert (await bo.ask("watch", game=again["game"]))["tubes"] is None
    assert await cy.reason("race_ghost", game=game["game"]) == "duel_over"
    await cy.ask("race_find", size="easy")
    clock.advance(10_000)
    assert {offer["kind"] for offer in [await cy.push("offer"), *cy.pushes("offer")]} == {"bot"}


async def test_the_real_times_decide_also_against_a_private_friend_who_took_a_break(ada, bo, clock):
    await ada.ask("set_private", private=True)
    game = await ada.ask("duel", player=bo.player["id"], size="easy")
    clock.advance(180_000)
    await finish_by_hand(ada, game, clock)
    _, his = await race_ghost(bo, game, clock)
    clock.advance(150_000)
    await finish_by_hand(bo, his, clock)
    assert await score(bo, ada) == (1, 0)


async def test_one_who_walks_away_from_their_turn_loses_and_is_told(ada, bo, clock):
    await race_ghost(bo, await send_duel(ada, bo, clock), clock)
    clock.advance(120_000)
    await bo.push("race", state="finished")
    assert [(each["won"], each["read"]) for each in await notices(bo)] == [(False, False)]


async def test_a_countdown_that_is_called_off_does_not_use_up_the_turn(ada, bo, clock):
    game = await send_duel(ada, bo, clock)
    await bo.ask("race_ghost", game=game["game"])
    await bo.ask("set_away", away=True)
    await bo.push("race", lambda race: race["racers"][0]["away"])
    clock.advance(3000)
    await bo.push("race", state="lobby")
    clock.advance(30_000)
    await bo.push("race", state="finished")
    assert (await steps(bo), await score(bo, ada)) == (["answer"], (0, 0))


@pytest.mark.parametrize("end", ["expired", "declined", "unfriended"])
async def test_an_unanswered_duel_ends_with_no_score(ada, bo, clock, end):
    game = await send_duel(ada, bo, clock)
    clock.advance(7 * DAY_MS - 1)
    (turn,) = await notices(bo)
    if end == "expired":
        clock.advance(1)
    elif end == "declined":
        await bo.ask("notice_dismiss", notice=turn["notice"])
    else:
        await bo.ask("friend_remove", player=ada.player["id"])
        await befriend(ada, bo)
    assert (await notices(bo), await steps(ada), await score(ada, bo)) == ([], [], (0, 0))
    if end != "unfriended":
        clock.advance(3_600_000)
        (told,) = await eventually(lambda: notices(ada, "result"))
        assert (told["unanswered"], told["game"], "won" in told) == (True, game["game"], False)
    assert await bo.reason("race_ghost", game=game["game"]) == "duel_over"
    assert (await bo.ask("review", game=game["game"]))["deal"] is not None
    assert (await ada.ask("duel", player=bo.player["id"]))["game"] != game["game"]


async def test_a_first_turn_that_is_left_lapses_after_an_hour(ada, bo, clock):
    game = await ada.ask("duel", player=bo.player["id"], size="easy")
    clock.advance(3_600_000)
    await ada.finish(game)
    assert (await steps(ada), await notices(bo), await notices(ada, "result")) == ([], [], [])
