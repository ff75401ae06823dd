"""What a second window cannot buy, and what racers are told of their ratings before and after."""

import pytest

from prism_server.races import store
from prism_server.races.rating import Skill
from tests.support.play import finish_by_hand, names, own_game, quick_match, racer_of
from tests.support.players import operator_of
from tests.support.wire import best_line


async def rate(node, wire, rating, *, full_races=5):
    racer = store.Racer(Skill(sigma=6).plus(rating - 1500), rated_races=5, full_races=full_races)
    await node.db.write(lambda tx: store.set_skills(tx, {wire.player["id"]: racer}))


async def give_up(loser, winner, clock, pours=3, size="easy"):
    """Gives the winner's seat and the loser's."""
    code, (game, _) = await quick_match([loser, winner], clock, size=size)
    await loser.pour(game, *best_line(game)[:pours])
    race = await loser.ask("race_resign", race=code)
    return racer_of(race, winner), racer_of(race, loser)


def told(seat):
    return seat["rating"], seat.get("rating_reason"), seat.get("rating_cap")


async def test_a_rival_who_resigns_or_leaves_before_their_third_pour_loses_and_gives_nothing(ada, bo, cy, clock):
    winner, loser = await give_up(bo, ada, clock, pours=2)
    assert (told(winner), winner["rating_change"], told(loser)) == ((1500, "rival_left", None), 0, (1395, None, None))

    code, (game, _) = await quick_match([ada, cy], clock, size="easy")
    await cy.close()
    await finish_by_hand(ada, game, clock)
    clock.advance(60_000)
    race = await ada.push("race", race=code, state="finished")
    assert (told(racer_of(race, ada)), racer_of(race, cy)["rating"]) == ((1500, "rival_left", None), 1395)
    assert names(await ada.ask("leaderboard", board="rating")) == ["Bo", "Cy"]
    assert (await ada.ask("account"))["rated_races"] == 0


async def test_sitting_out_a_draw_with_an_idle_stronger_player_gains_nothing(node, ada, bo, clock):
    await rate(node, bo, 1800)
    code, _ = await quick_match([ada, bo], clock, size="easy")
    clock.advance(600_000)
    race = await ada.push("race", race=code, state="finished")
    assert told(racer_of(race, ada)) == (1500, "rival_left", None)
    assert racer_of(race, bo)["rating"] < 1800


@pytest.mark.parametrize(("full_races", "size", "reason"), [(4, "easy", "provisional"), (5, None, "daily")])
async def test_a_provisional_rival_or_today_s_board_lifts_a_rating_only_to_1700(
    node, ada, bo, cy, clock, full_races, size, reason
):
    await rate(node, ada, 1690)
    await rate(node, bo, 1690, full_races=full_races)
    winner, loser = await give_up(bo, ada, clock, size=size)
    assert (told(winner), loser["rating"] < 1650) == ((1700, reason, 1700), True)
    await rate(node, cy, 1700)
    winner, _ = await give_up(cy, ada, clock)
    assert (winner["rating"] > 1750, "rating_reason" in winner) == (True, False)


async def test_a_hold_takes_back_just_what_a_capped_win_gave(node, ada, bo, clock):
    await rate(node, ada, 1690)
    code, games = await quick_match([ada, bo], clock, size="easy")
    for racer, game in zip((ada, bo), games, strict=True):
        await finish_by_hand(racer, game, clock)
    for action, expected in (("hold", (1690, "reversed")), ("release", (1700, "provisional"))):
        await operator_of(node).about_result(action, games[0]["game"], None, None)
        seat = racer_of(await ada.ask("watch", race=code), ada)
        assert ((await ada.ask("account"))["rating"], seat["rating_reason"]) == expected


async def test_a_loss_to_a_far_stronger_player_is_said_to_have_been_expected(node, ada):
    await rate(node, ada, 100)
    race = await ada.ask("race_bot", size="easy", strength=6)
    assert told(racer_of(await ada.ask("race_resign", race=race["race"]), ada)) == (100, "expected", None)


@pytest.mark.both_engines
async def test_only_five_races_seen_through_end_being_provisional_and_coming_last(node, ada, bo, cy, clock):
    await rate(node, ada, 2000, full_races=4)
    await rate(node, bo, 1200, full_races=4)
    await rate(node, cy, 1800, full_races=4)
    codes = [(await racer.ask("race_bot", size="easy", strength=6))["race"] for racer in (ada, bo, cy)]
    clock.advance(3000)
    for racer, code in zip((ada, bo), codes, strict=False):
        await racer.pour(game := await own_game(racer, code), *best_line(game)[:3])
    await own_game(cy, codes[2])
    await ada.ask("race_resign", race=codes[0])
    clock.advance(600_000)
    for racer, code in zip((bo, cy), codes[1:], strict=True):
        await racer.push("race", race=code, state="finished")
    rows = (await ada.ask("leaderboard", board="rating"))["rows"]
    assert [(row["player"]["name"], row["provisional"]) for row in rows] == [("Bo", False), ("Ada", True), ("Cy", True)]
    assert rows[0]["rating"] < rows[2]["rating"]


async def test_points_that_were_won_back_are_not_refunded_by_declaring_one_s_own_guest_a_bot(
    node, guest, ada, bo, clock
):
    await rate(node, ada, 1750)
    for _ in range(2):
        await give_up(ada, bo, clock)
    await rate(node, ada, 1700)
    await guest(node, token=bo.token, bot=True)
    assert (await ada.ask("account"))["rating"] == 1750


async def test_the_queue_and_the_countdown_foretell_whether_a_race_is_rated(ada, bo, clock):
    async def foretold(race):
        ended = await ada.ask("race_resign", race=race["race"])
        assert (ended["rated"], ended.get("unrated")) == (race["rated"], race.get("unrated"))
        return race["rated"], race.get("unrated")

    async def match(**options):
        mark = len(ada.frames)
        queued = await ada.ask("race_find", **options)
        clock.advance(9000)
        await bo.ask("race_find", **options)
        return queued.get("unrated"), *await foretold(await ada.push("race", state="countdown", since=mark))

    assert [await match(size="easy") for _ in range(4)] == [(None, True, None)] * 3 + [(None, False, "met_often")]
    for racer in (ada, bo):
        await racer.ask("reveal")
    assert await match() == ("seen", False, "seen")
    assert await foretold(await ada.ask("race_bot", strength=1)) == (False, "daily")
    assert await foretold(race := await ada.ask("race_bot", size="easy", strength=1)) == (True, None)
    assert await foretold(await ada.ask("race_rematch", race=race["race"])) == (True, None)
