"""Declared bots and held results, wherever results are shown or count."""

import pytest

from prism_server.platform.days import DAY_MS
from tests.support.events import event_with, start_round
from tests.support.play import finish_by_hand, names, play_daily, quick_match, racer_of
from tests.support.wire import best_line

pytestmark = pytest.mark.both_engines


def marks(page, rows="rows"):
    return [(row["player"]["name"], row.get("mark")) for row in page[rows]]


async def rating(wire):
    return (await wire.ask("account"))["rating"]


async def rated_win(winner, loser, clock, size="easy"):
    code, games = await quick_match([winner, loser], clock, size=size)
    await finish_by_hand(winner, games[0], clock)
    await finish_by_hand(loser, games[1], clock)
    return await loser.push("race", race=code, state="finished")


@pytest.fixture
async def field(ada, bo, cy, bot, clock):
    """The worst figures are a person's, and the best are held."""
    await play_daily(cy, clock, seconds=0)
    await play_daily(bot, clock, seconds=0)
    await play_daily(ada, clock, seconds=50)
    await play_daily(bo, clock, wasted=True)


@pytest.mark.parametrize("kind", ["day", "week", "streak"])
@pytest.mark.parametrize("with_redis", [False, True])
async def test_marked_rows_come_last_and_outside_the_percentiles(
    field, make_node, guest, bo, bot, kind, with_redis, request
):
    node = await make_node(redis=request.getfixturevalue("redis").url if with_redis else None)
    bo, bot = await guest(node, token=bo.token), await guest(node, token=bot.token)
    page = await bo.ask("leaderboard", board=kind)
    assert [row["mark"] for row in page["rows"]] == [None, None, "bot", "held"]
    assert (names(page), page["total"], page["bots"], page["held"]) == (["Ada", "Bo", "Robo", "Cy"], 4, 1, 1)
    assert (page["me"]["rank"], page["percentile"]) == (2, 0)
    assert page["distribution"] == ([1, 1, *[0] * 9] if kind == "day" else None)
    assert (await bot.ask("leaderboard", board=kind, limit=0))["me"]["rank"] == 3


async def test_bots_have_a_ranking_of_their_own(field, node, guest, ada, bot, clock):
    await bot.ask("leaderboard", bots=True, follow=True)
    await play_daily(await guest(node, name="Slowbo", bot=True), clock, seconds=2)
    page = await bot.push("leaderboard", total=2)
    assert [(row["rank"], row["player"]["name"]) for row in page["rows"]] == [(1, "Robo"), (2, "Slowbo")]
    pages = [await bot.ask("leaderboard", bots=True, offset=offset) for offset in (1, 2, 9)]
    assert [(names(page), page["offset"], page["me"]["rank"]) for page in pages] == [
        (["Slowbo"], 1, 1),
        ([], 2, 1),
        ([], 9, 1),
    ]
    for_a_person = await ada.ask("leaderboard", bots=True, around=True)
    assert (names(for_a_person), for_a_person["me"]) == (["Robo", "Slowbo"], None)


async def test_a_group_and_its_league_mark_them_too(field, ada, bo, cy, bot):
    group = (await ada.ask("group_create", name="Club"))["group"]
    for member in (bo, cy, bot):
        await member.ask("group_join", group=group)
    league, expected = (
        await ada.ask("league", group=group),
        [("Ada", None), ("Bo", None), ("Robo", "bot"), ("Cy", "held")],
    )
    assert marks(await ada.ask("leaderboard", group=group)) == marks(league, "table") == expected
    assert marks(league, "members") == sorted(expected)
    assert (await ada.ask("league_csv", group=group))["text"].splitlines()[-1].split(",")[8] == '"held"'


async def test_a_marked_game_is_labelled_and_is_never_a_ghost(field, node, guest, cy, bot, ada, clock):
    for wire, mark in ((cy, "held"), (bot, "bot")):
        game = await wire.ask("play")
        seen = [await ada.ask(t, game=game["game"]) for t in ("watch", "review")]
        seen += (await ada.ask("profile", player=wire.player["id"]))["results"]
        assert [each["mark"] for each in (game, *seen)] == [mark] * 4
        assert [await ada.reason(t, game=game["game"]) for t in ("challenge", "race_ghost")] == ["marked_ghost"] * 2


async def test_only_unmarked_games_are_offered(node, guest, ada, bo, bot, operator, clock):
    await play_daily(bot, clock)
    await play_daily(bo, clock)
    await operator.about_result("hold", "Bo", "2027-01-04", None)
    await ada.ask("race_find")
    clock.advance(10_000)
    assert (await ada.push("offer"))["kind"] == "bot"


async def test_a_metronome_is_held_and_a_burst_after_a_silence_is_not(ada, bo, clock):
    game = await ada.ask("play")
    # The shortest boards have too few pours to be judged.
    for _ in range(3):
        clock.advance(2000)
        game = await ada.act("reset", game)
    for move in best_line(game):
        clock.advance(2000)
        game = await ada.pour(game, move)
    assert (game["mark"], game["ranked"], (await ada.ask("today"))["held"]) == ("held", True, game["game"])
    assert [each["reason"] for each in (await ada.ask("account"))["held"]] == ["metronome"]
    assert "mark" not in await play_daily(bo, clock, seconds=15)


async def test_a_game_that_counts_against_nobody_is_not_held(ada, mod):
    assert "mark" not in await ada.finish(await ada.ask("play", size="easy"))
    assert (await mod.ask("mod_queue"))["total"] == 0


async def test_a_declaration_is_for_good_and_marks_what_went_before(node, guest, ada, bo, clock):
    await play_daily(ada, clock, seconds=20)
    await play_daily(bo, clock)
    await rated_win(ada, bo, clock)
    await guest(node, token=ada.token, bot=True)
    assert (await ada.push("account"))["player"]["bot"]
    assert (await guest(node, token=ada.token, bot=False)).player["bot"]
    for kind in ("day", "week", "streak", "rating"):
        assert marks(await bo.ask("leaderboard", board=kind)) == [("Bo", None), ("Ada", "bot")]
    assert await rating(bo) == 1500


async def test_a_week_and_a_streak_are_held_while_they_count_a_held_day(ada, bo, operator, clock):
    await play_daily(ada, clock, seconds=0)
    clock.advance(DAY_MS)
    await play_daily(ada, clock)

    async def mine():
        return [(await ada.ask("leaderboard", board=kind))["me"]["mark"] for kind in ("day", "week", "streak")]

    assert await mine() == [None, "held", "held"]
    await operator.about_result("release", "Ada", "2027-01-04", None)
    assert await mine() == [None] * 3
    assert (await ada.ask("leaderboard", board="streak", day="2027-01-04"))["me"]["mark"] is None
    await operator.about_result("hold", "Ada", "2027-01-04", None)
    clock.advance(6 * DAY_MS)
    await play_daily(ada, clock)
    assert await mine() == [None] * 3


async def test_removing_a_held_result_does_not_clear_the_streak_that_counts_it(ada, operator, clock):
    await play_daily(ada, clock, seconds=0)
    await operator.about_result("remove", "Ada", "2027-01-04", None)
    assert marks(await ada.ask("leaderboard", board="streak")) == [("Ada", "held")]


async def test_a_loser_cannot_call_off_the_rating_by_pouring_evenly(ada, bo, clock):
    code, (hers, his) = await quick_match([ada, bo], clock, size="easy")
    await finish_by_hand(ada, hers, clock)
    for move in best_line(his):
        clock.advance(1000)
        his = await bo.pour(his, move)
    assert (await bo.push("race", race=code, state="finished"))["rated"]


async def test_a_moderator_does_not_judge_a_race_of_their_own(ada, mod, clock):
    game = racer_of(await rated_win(ada, mod, clock), ada)["game"]
    assert await mod.reason("mod_act", action="hold", game=game) == "about_a_moderator"


async def test_a_held_finish_changes_no_rating(ada, bo, mod, clock):
    code, games = await quick_match([ada, bo], clock, size="easy")
    await ada.finish(games[0])
    await finish_by_hand(bo, games[1], clock)
    race = await bo.push("race", race=code, state="finished")
    assert (race["rated"], racer_of(race, ada)["mark"], racer_of(race, bo)["mark"]) == (False, "held", None)
    assert [await rating(ada), await rating(bo), (await bo.ask("account"))["rated_races"]] == [1500, 1500, 0]
    assert [case["result"]["race"] for case in (await mod.ask("mod_queue"))["cases"]] == [code]


async def test_a_person_meets_a_declared_bot_only_by_taking_the_offer_and_it_is_unrated(node, ada, bot, clock):
    for wire in (bot, ada):
        await wire.ask("race_find", size="easy")
    clock.advance(10_000)
    assert (await ada.push("offer", lambda offer: "declared_bot" in offer))["declared_bot"] == bot.player
    assert ada.pushes("race") == []
    await ada.ask("race_find", size="easy", bots=True)
    await ada.push("race", state="countdown")
    clock.advance(3000)
    race = await ada.push("race", state="running")
    assert (race["rated"], racer_of(race, bot)["mark"]) == (False, "bot")
    await ada.ask("race_resign", race=race["race"])
    assert await rating(ada) == 1500


async def test_bots_meet_each_other(node, guest, bot, clock):
    code, _ = await quick_match([bot, await guest(node, bot=True)], clock, size="easy")
    assert not (await bot.ask("watch", race=code))["rated"]


async def test_in_an_event_a_bot_is_labelled_and_comes_after_people(ada, bot, clock):
    code = await event_with(ada, bot, ada)
    games = await start_round(ada, code, [bot, ada], clock)
    await bot.finish(games[0])
    await finish_by_hand(ada, games[1], clock)
    top = (await ada.told("event", state="finished"))["top"]
    assert [(row["player"]["name"], "bot" in row["player"]) for row in top] == [("Ada", False), ("Robo", True)]
    assert top[0]["points"] < top[1]["points"]


async def test_rating_lost_to_a_banned_player_comes_back_and_goes_again_if_that_is_undone(ada, bo, cy, mod, clock):
    lost = [racer_of(await rated_win(cy, ada, clock), ada)["rating_change"] for _ in range(2)]
    await rated_win(bo, ada, clock)
    await rated_win(bo, cy, clock)
    before = await rating(ada), await rating(bo)
    entry = await mod.ask("mod_act", action="ban", player=cy.player["id"])
    assert (await rating(ada), await rating(bo)) == (before[0] - sum(lost), before[1])
    assert (await ada.ask("leaderboard", board="rating"))["me"]["rating"] == before[0] - sum(lost)
    await mod.ask("mod_undo", entry=entry["entry"])
    assert (await rating(ada), await rating(bo)) == before


async def test_nothing_is_lost_to_a_winner_who_is_banned_before_the_race_ends(ada, cy, mod, clock):
    code, games = await quick_match([cy, ada], clock, size="easy")
    await finish_by_hand(cy, games[0], clock)
    await mod.ask("mod_act", action="ban", player=cy.player["id"])
    await ada.finish(games[1])
    await ada.push("race", race=code, state="finished")
    assert await rating(ada) == 1500


async def test_a_later_hold_takes_back_both_ratings_and_nothing_is_given_back_twice(ada, cy, mod, clock):
    race = await rated_win(cy, ada, clock)
    after = await rating(ada)
    held = await mod.ask("mod_act", action="hold", game=racer_of(race, cy)["game"])
    assert (await rating(ada), await rating(cy)) == (1500, 1500)
    banned = await mod.ask("mod_act", action="ban", player=cy.player["id"])
    await mod.ask("mod_undo", entry=held["entry"])
    assert await rating(ada) == 1500
    await mod.ask("mod_undo", entry=banned["entry"])
    assert await rating(ada) == after < 1500
