import msgspec
import pytest

from prism_server.races import store
from prism_server.races.rating import Skill, capped
from tests.support.play import finish_by_hand, lobby_with, names, own_game, racer_of
from tests.support.players import operator_of


async def begin(wire, clock, race):
    clock.advance(3000)
    return await own_game(wire, race["race"])


async def ended(wire, race):
    return await wire.push("race", race=race["race"], state="finished")


async def beat(wire, clock, **options):
    """The weakest needs longer than this over any board."""
    race = await wire.ask("race_bot", strength=1, **options)
    await finish_by_hand(wire, await begin(wire, clock, race), clock)
    return await ended(wire, race)


async def standing(wire):
    return (await wire.ask("account"))["rating"], (await wire.ask("ladder"))["beaten"]


def strengths(race):
    return [racer["player"]["strength"] for racer in race["racers"] if racer["kind"] == "bot"]


@pytest.mark.both_engines
async def test_a_chosen_bot_on_a_fresh_board_is_rated_for_the_person_alone_and_is_ticked_off(ada, bo, clock):
    ladder = await ada.ask("ladder")
    assert ([bot["rating"] for bot in ladder["bots"]], ladder["next"]) == ([900, 1200, 1500, 1800, 2100, 2400], 1)
    result = await beat(ada, clock, size="easy")
    me, bot = result["racers"]
    assert (result["rated"], me["rating_change"] > 0) == (True, True)
    assert (bot["rating"], bot["rating_change"], bot["mark"]) == (900, None, None)
    assert await standing(ada) == (1500 + me["rating_change"], [1])
    assert ((await ada.ask("ladder"))["next"], (await ada.ask("export"))["bots_beaten"]) == (2, [1])
    assert names(await ada.ask("leaderboard", board="rating")) == ["Ada"]
    (rival,) = (await ada.ask("history"))["games"][0]["raced"]["rivals"]
    assert rival == bot["player"] == {"id": rival["id"], "name": "Dodo", "bot": True, "strength": 1}
    assert (await bo.ask("profile", player=ada.player["id"]))["results"][0]["against"] == "bot"

    again = await ada.ask("race_rematch", race=result["race"])
    assert (again["state"], strengths(again)) == ("countdown", [1])
    resigned = await ada.ask("race_resign", race=again["race"])
    assert racer_of(resigned, ada)["rating_change"] < -me["rating_change"]


async def test_wins_over_a_weak_bot_lift_a_rating_only_so_far(ada, clock):
    results = [(await beat(ada, clock, size="easy"))["racers"][0] for _ in range(4)]
    ratings = [result["rating"] for result in results]
    assert (results[3]["rating_reason"], results[3]["rating_cap"]) == ("bot", 1600)
    assert 1500 < ratings[0] < ratings[1] < ratings[2] == ratings[3] == 1600
    assert capped(Skill.fixed_at(1800), Skill.fixed_at(1810), 1600).rating == 1800


async def test_what_is_not_rated(node, guest, ada, clock):
    daily = await beat(ada, clock)
    assert (daily["daily"], daily["rated"], daily["unrated"]) == (True, False, "daily")
    nearest = await ada.ask("race_bot", size="easy")
    assert (strengths(nearest), (await ada.ask("race_resign", race=nearest["race"]))["rated"]) == ([3], False)
    again = await ada.ask("race_rematch", race=nearest["race"])
    assert not (await ada.ask("race_resign", race=again["race"]))["rated"]
    assert await standing(ada) == (1500, [1])

    program = await guest(node, name="Robo", bot=True)
    assert (await beat(program, clock, size="easy"))["unrated"] == "bot"
    assert [await ada.reason("race_bot", strength=each) for each in (0, 7)] == ["bad_field"] * 2


async def test_a_held_win_and_a_board_seen_before_count_for_nothing(ada, bo, clock):
    race = await ada.ask("race_bot", size="medium", strength=6)
    await ada.finish(await begin(ada, clock, race))
    assert (await ended(ada, race))["unrated"] == "held"
    await finish_by_hand(bo, await bo.ask("play"), clock)
    await beat(bo, clock)
    assert await standing(ada) == await standing(bo) == (1500, [])


async def test_one_who_walks_away_loses_and_a_ban_gives_nothing_back(node, ada, guest, clock):
    race = await ada.ask("race_bot", size="easy", strength=6)
    await begin(ada, clock, race)
    clock.advance(120_000)
    lost = racer_of(await ended(ada, race), ada)["rating_change"]
    for action in ("ban", "unban"):
        await operator_of(node).about_player(action, "Ada", None)
    assert await standing(await guest(node, token=ada.token)) == (1500 + lost, [])
    assert lost < 0


@pytest.mark.both_engines
async def test_a_host_fills_seats_with_bots_who_finish_on_par_in_order_and_stay_for_the_rematch(ada, bo, clock):
    code = await lobby_with(ada, bo, size="medium", goal="par", seats=5)
    assert await bo.reason("race_add_bot", race=code) == "not_host_to_add_bot"
    for wanted in ({}, {}, {"strength": 1}):
        lobby = await ada.ask("race_add_bot", race=code, **wanted)
    assert strengths(lobby) == [3, 2, 1]
    assert await ada.reason("race_add_bot", race=code) == "no_seat_for_bot"
    await ada.ask("race_free_seat", race=code, player=lobby["racers"][2]["player"]["id"])
    assert await ada.reason("race_add_bot", race=code, strength=1) == "no_seat_for_bot"
    for racer in (ada, bo):
        await racer.ask("race_ready", race=code)
    race = await ada.ask("race_add_bot", race=code, strength=6)
    await begin(ada, clock, race)
    clock.advance(600_000)
    result = await ended(ada, race)
    finishers = sorted((each["time_ms"], each["place"], each["moves"]) for each in result["racers"] if each["time_ms"])
    assert finishers
    assert [each[1:] for each in finishers] == [(place + 1, result["par"]) for place in range(len(finishers))]
    assert (racer_of(result, ada)["outcome"], result["rated"]) == ("unfinished", False)
    assert len({each["game"] for each in result["racers"]}) == 5

    again = await bo.ask("race_rematch", race=code)
    assert (again["state"], strengths(again), again["seats"]) == ("lobby", [2, 1, 6], 5)
    await bo.ask("race_free_seat", race=again["race"], player=again["racers"][1]["player"]["id"])
    assert (await ada.ask("race_rematch", race=code))["state"] == "countdown"


async def test_a_bot_is_never_host_and_keeps_no_lobby_open(ada, bo, cy):
    code = await lobby_with(ada, seats=4)
    await ada.ask("race_add_bot", race=code)
    await bo.ask("race_join", race=code)
    assert (await ada.ask("race_leave", race=code))["host"] == bo.player["id"]
    closed = await bo.ask("race_leave", race=code)
    assert (closed["state"], closed["racers"]) == ("finished", [])

    code = await lobby_with(ada, cy, seats=4)
    await ada.ask("race_add_bot", race=code)
    early = await ada.ask("race_start", race=code)
    assert (early["state"], strengths(early), early["left_out"]) == ("countdown", [3], [cy.player["id"]])


@pytest.mark.both_engines
async def test_the_nearest_bot_is_offered_at_once_when_nobody_else_could_come(node, guest, ada):
    await guest(node, name="Robo", bot=True)
    bo = await guest(node, name="Bo")
    await node.flush()
    await ada.ask("race_find", size="easy")
    await node.flush()
    assert not any(frame["t"] == "offer" for frame in ada.frames)
    await bo.close()
    offer = await ada.push("offer")
    assert (offer["kind"], offer["house_bot"]) == ("bot", {"strength": 3, "name": "Tiko", "rating": 1500})
    await (await guest(node, name="Cy")).ask("race_find", size="easy")
    assert strengths(await ada.push("race", state="countdown")) == []


async def test_a_race_with_the_nameless_bot_of_earlier_releases_opens_and_can_be_played_again(node, ada, clock):
    code = (await beat(ada, clock, size="easy"))["race"]
    old = await store.load(node.db, code)
    old.seats[1], old.ladder = msgspec.structs.replace(old.seats[1], strength=None, rating=None), False
    await node.db.write(lambda tx: store.save(tx, old))
    rival = (await ada.ask("watch", race=code))["racers"][1]["player"]
    assert (rival["name"], rival["bot"]) == ("Prism bot", True)
    assert strengths(await ada.ask("race_rematch", race=code)) == [3]
