import random

import pytest

from prism_server.games import limits
from prism_server.games.rules import Action, Deal, Game
from prism_server.games.scripts import script_of
from prism_server.races.bots.playing import play
from prism_server.races.bots.roster import BOTS
from prism_server.races.ghosts import ghost_pauses
from prism_server.races.rules import Progress, Race, Seat
from prism_server.races.views import scripted_info, scripted_progress
from prism_solver import format_board, shuffle_deal, survey
from tests.support.play import finish_steadily, names, own_game, racer_of

pytestmark = pytest.mark.both_engines


async def offered(wire, clock, **options):
    since = len(wire.frames)
    await wire.ask("race_find", **options)
    clock.advance(10_000)
    return await wire.push("offer", since=since)


def rival(race):
    return race["racers"][1]


async def test_after_ten_seconds_alone_a_real_first_attempt_is_offered_and_replayed_at_its_pace(ada, bo, clock):
    hers = await finish_steadily(ada, await ada.ask("play"), clock, pace_ms=2000)
    offer = await offered(bo, clock)
    assert (offer["kind"], offer["player"], offer["time_ms"]) == ("ghost", ada.player, hers["elapsed_ms"])
    assert "shortened_ms" not in offer
    race = await bo.ask("race_ghost", game=offer["game"])
    assert (race["state"], rival(race)["kind"], rival(race)["player"]["name"]) == ("countdown", "ghost", "Ada")
    assert rival(race)["player"]["id"] != ada.player["id"]
    clock.advance(3000)
    his = await own_game(bo, race["race"])
    clock.advance(3 * 2000 + 1999)
    await bo.push("race", lambda race: rival(race)["moves"] == 3)
    clock.advance(hers["elapsed_ms"])
    placed = await bo.push("race", lambda race: rival(race)["place"] == 1)
    assert rival(placed)["time_ms"] == hers["elapsed_ms"]

    assert (await bo.finish(his))["ranked"] is True
    result = await bo.push("race", state="finished")
    assert (racer_of(result, bo)["place"], result["rated"]) == (2, False)
    assert names(await bo.ask("leaderboard")) == ["Ada", "Bo"]
    assert (await bo.ask("leaderboard", board="rating"))["total"] == 0


async def test_with_no_ghost_a_labelled_bot_races_and_is_on_no_leaderboard(ada, clock):
    assert (await offered(ada, clock))["kind"] == "bot"
    race = await ada.ask("race_bot")
    await ada.ask("watch", race=race["race"])
    clock.advance(3000)
    hers = await own_game(ada, race["race"])
    assert (await ada.push("game", recorded="bot"))["tubes"] is None
    clock.advance(5 * 60_000)
    result = await ada.push("race", state="finished")
    assert (rival(result)["kind"], rival(result)["place"], rival(result)["sorted"]) == ("bot", 1, 4)
    await ada.finish(hers)
    await ada.push("game", lambda game: game["tubes"], recorded="bot")
    assert names(await ada.ask("leaderboard")) == ["Ada"]
    rematch = await ada.ask("race_rematch", race=race["race"])
    assert (rematch["state"], rival(rematch)["kind"], rematch["daily"]) == ("countdown", "bot", False)


async def test_beating_a_bot_ends_the_race_at_once(ada, clock):
    code = (await ada.ask("race_bot", size="medium"))["race"]
    clock.advance(3000)
    await ada.finish(await own_game(ada, code))
    assert [racer["place"] for racer in (await ada.push("race", state="finished"))["racers"]] == [1, 2]


@pytest.mark.parametrize("flaw", ["private", "hinted", "too fast", "revealed"])
async def test_some_games_are_never_offered(ada, bo, clock, flaw):
    game = await ada.ask("play")
    if flaw == "hinted":
        game = await ada.act("hint", game)
    if flaw == "revealed":
        await ada.ask("reveal")
    await finish_steadily(ada, game, clock, pace_ms=10 if flaw == "too fast" else 2000)
    await ada.ask("set_private", private=flaw == "private")
    assert (await offered(bo, clock))["kind"] == "bot"


async def test_a_fresh_size_brings_a_ghost_on_a_board_that_the_player_has_not_seen(ada, bo, clock):
    dealt = await ada.ask("play", size="medium")
    await finish_steadily(ada, dealt, clock)
    code = (await bo.ask("race_ghost", game=(await offered(bo, clock, size="medium"))["game"]))["race"]
    clock.advance(3000)
    assert (await own_game(bo, code))["tubes"] == dealt["tubes"]
    await bo.ask("race_resign", race=code)
    assert (await offered(bo, clock, size="medium"))["kind"] == "bot"


async def test_a_challenge_is_raced_days_later_and_shows_no_board_first(ada, bo, clock):
    dealt = await ada.ask("play")
    assert await bo.refusal("challenge", game=dealt["game"]) == "forbidden"
    await finish_steadily(ada, dealt, clock)
    clock.advance(3 * 86_400_000)
    assert (await bo.ask("challenge", game=dealt["game"]))["moves"] == dealt["par"]
    code = (await bo.ask("race_ghost", game=dealt["game"]))["race"]
    assert dealt["tubes"] not in str(bo.frames)
    clock.advance(3000)
    his = await own_game(bo, code)
    assert (his["tubes"], his["day"], his["ranked"]) == (dealt["tubes"], dealt["day"], False)
    await ada.ask("set_private", private=True)
    for request in ("challenge", "race_ghost"):
        for wire in (bo, ada):
            assert await wire.refusal(request, game=dealt["game"]) == "forbidden"


async def test_a_copy_of_the_daily_cannot_be_rehearsed_through_its_ghost(ada, bo, clock):
    daily = await ada.ask("play")
    await ada.finish(daily)
    copy = await ada.finish(await ada.ask("play", deal=daily["tubes"]))
    assert await bo.refusal("race_ghost", game=copy["game"]) == "forbidden"


@pytest.mark.parametrize(("first_pause_ms", "pace_ms"), [(3_600_000, 2000), (0, 100_000)])
async def test_a_game_longer_than_a_race_has_its_pauses_cut_and_the_offer_says_so(
    ada, bo, clock, first_pause_ms, pace_ms
):
    game = await ada.ask("play")
    clock.advance(first_pause_ms)
    won = await finish_steadily(ada, game, clock, pace_ms)
    offer = await bo.ask("challenge", game=won["game"])
    assert offer["shortened_ms"] < 600_000 < offer["time_ms"] == won["elapsed_ms"]
    code = (await bo.ask("race_ghost", game=won["game"]))["race"]
    clock.advance(3000)
    await own_game(bo, code)
    clock.advance(20_000)
    await bo.push("race", lambda race: rival(race)["moves"] == 1)
    clock.advance(offer["shortened_ms"] - 20_000)
    assert rival(await bo.push("race", lambda race: rival(race)["place"] == 1))["time_ms"] == offer["shortened_ms"]


def test_a_script_s_progress_at_any_moment_is_that_of_playing_it():
    rng = random.Random(2)
    board = next(board for _ in range(99) if survey(board := shuffle_deal(6, rng)).fewest(board))
    table = survey(board)
    race = Race(
        "ABCDEF", "medium", False, 0, starts_at=0, deal=Deal(format_board(board), table.fewest(board), "medium")
    )
    script = max((play(race.deal, BOTS[2].style, table.fewest, rng) for _ in range(5)), key=len)
    reset = Action(0, "reset", None, None, race.deal.par, script[-2].at)
    seat = Seat("bot", "bot", script=[*script[:-1], reset, *(each._replace(at=each.at + reset.at) for each in script)])
    assert {action.kind for action in seat.script} == {"pour", "undo", "reset"}
    for at in [0, *(action.at for action in seat.script)]:
        played = Game(scripted_info(race, seat), (action for action in seat.script if action.at <= at))
        assert scripted_progress(race, seat, at) == Progress.of(played)


def test_the_longest_game_that_there_can_be_fits_in_a_race():
    last = limits.ACTIONS_PER_GAME
    log = [Action(seq, "pour", 0, 1, last - seq, seq * 60_000) for seq in range(1, last + 1)]
    script = script_of(log, ghost_pauses(log, started_at=0))
    assert (len(script), script[-1].at < 600_000) == (last, True)


async def test_an_offer_that_is_pushed_again_has_no_ghost_of_a_player_deleted_meanwhile(ada, bo, cy, clock):
    await finish_steadily(ada, await ada.ask("play"), clock)
    assert (await offered(bo, clock))["player"] == ada.player
    await ada.ask("delete_me")
    await cy.ask("race_find", size="hard")
    assert (await bo.push("offer", meet_on="hard"))["kind"] == "bot"


async def test_the_countdown_knows_the_rack_of_a_supplied_board(ada, bo):
    won = await ada.finish(await ada.ask("play", deal="ABAB/BABA/-/-/-"))
    race = await bo.ask("race_ghost", game=won["game"])
    assert (race["colours"], race["tube_count"], race["par"]) == (2, 5, None)
