import asyncio

import pytest

from prism_server.races import store as race_store
from tests.support.nodes import MONDAY
from tests.support.play import costly_pour, count_down, names, own_game, play_daily, racer_of, start_race
from tests.support.wire import best_line, eventually

pytestmark = pytest.mark.both_engines

MINUTE_MS = 60_000


def places(race):
    return {racer["player"]["name"]: racer["place"] for racer in race["racers"]}


async def test_two_race_today_s_board_and_see_each_other_s_progress(node, ada, bo, clock):
    lobby = await ada.ask("race_create")
    assert (lobby["state"], lobby["seats"], lobby["goal"], lobby["host"]) == ("lobby", 2, "sort", ada.player["id"])
    code = lobby["race"]
    await bo.ask("race_join", race=code.lower())
    assert (await ada.ask("race_ready", race=code))["state"] == "lobby"
    assert (await bo.ask("race_ready", race=code))["starts_at"] == clock.now + 3000
    await ada.push("race", state="countdown")
    await node.flush(ada)
    assert ada.pushes("game") == []

    clock.advance(3000)
    hers, his = await own_game(ada, code), await own_game(bo, code)
    assert (hers["tubes"], hers["seq"], hers["ranked"], hers["day"]) == (his["tubes"], 0, True, MONDAY)
    assert (await ada.ask("play"))["game"] == hers["game"]
    hers = await ada.pour(hers, *costly_pour(hers))
    seen = await bo.push("race", lambda race: racer_of(race, ada)["moves"] == hers["moves"])
    assert (racer_of(seen, ada)["fewest"], seen["friendly"], seen["rated"]) == (hers["par"] + 1, False, False)

    clock.advance(20_000)
    await ada.finish(hers)
    await bo.finish(his)
    for racer in (ada, bo):
        result = await racer.push("race", state="finished")
        assert (places(result), racer_of(result, ada)["time_ms"]) == ({"Ada": 1, "Bo": 2}, 20_000)
        versions = [race["version"] for race in racer.pushes("race")]
        assert versions == sorted(versions)
    assert names(await ada.ask("leaderboard")) == ["Bo", "Ada"]


async def test_a_fresh_board_has_the_size_asked_for_and_is_no_daily(ada, bo, clock):
    _, (hers, his) = await start_race([ada, bo], clock, size="hard")
    assert (hers["tubes"], hers["colours"], hers["day"], hers["ranked"]) == (his["tubes"], 8, None, False)
    assert (await ada.ask("today"))["game"] is None


async def test_a_begun_daily_is_reset_keeps_its_pours_and_clock_and_makes_the_race_friendly(ada, bo, clock):
    begun = await ada.ask("play")
    deal = begun["tubes"]
    begun = await ada.pour(begun, *best_line(begun)[:2])
    clock.advance(10_000)
    _, (hers, _) = await start_race([ada, bo], clock)
    assert (hers["game"], hers["tubes"], hers["seq"]) == (begun["game"], deal, 3)
    assert (hers["moves"], hers["pours"], hers["elapsed_ms"]) == (0, 2, 13_000)
    assert (await bo.push("race", state="running"))["friendly"] is True
    await ada.finish(hers)
    assert (await ada.ask("leaderboard"))["me"]["pours"] == hers["par"] + 2


async def test_one_who_has_finished_races_a_separate_unranked_game(ada, bo, clock):
    daily = await play_daily(ada, clock, wasted=True)
    _, (hers, his) = await start_race([ada, bo], clock)
    assert (hers["game"] != daily["game"], hers["ranked"], hers["tubes"]) == (True, False, his["tubes"])
    await ada.finish(hers)
    assert (await ada.ask("leaderboard"))["me"]["moves"] == daily["moves"]


async def test_who_has_seen_the_board_is_decided_at_the_start(ada, bo, clock):
    await count_down([ada, bo])
    await bo.ask("reveal")
    clock.advance(3000)
    assert (await ada.push("race", state="running"))["friendly"] is True


async def test_there_are_no_hints_or_rehearsals_while_it_runs(ada, bo, cy, clock):
    code, (hers, *_) = await start_race([ada, bo, cy], clock, size="easy")
    for racer in (ada, bo):
        assert await ada.refusal("hint", game=hers["game"], seq=1) == "forbidden"
        assert await ada.refusal("play", deal=hers["tubes"]) == "forbidden"
        await racer.ask("race_resign", race=code)
    assert "hint" in await ada.act("hint", hers)


async def test_it_ends_a_minute_after_the_winner_and_the_rest_tie_for_last(ada, bo, cy, clock):
    code, (hers, his, _) = await start_race([ada, bo, cy], clock, size="easy")
    his = await bo.pour(his, best_line(his)[0])
    await ada.finish(hers)
    clock.advance(MINUTE_MS - 1)
    assert (await bo.ask("watch", race=code))["state"] == "running"
    clock.advance(1)
    result = await cy.push("race", state="finished")
    assert places(result) == {"Ada": 1, "Bo": 3, "Cy": 3}
    assert (await bo.finish(his))["status"] == "won"
    assert await cy.ask("watch", race=code) | {"re": None} == result | {"re": None}


async def test_it_ends_after_ten_minutes_even_if_nobody_follows_it(node, ada, bo, clock):
    code, _ = await start_race([ada, bo], clock, size="easy")
    for racer in (ada, bo):
        await racer.close()
    clock.advance(10 * MINUTE_MS)

    async def ended():
        race = await race_store.load(node.db, code)
        return race.state == "finished" and race

    assert [seat.place for seat in (await eventually(ended)).seats] == [2, 2]
    await eventually(lambda: len(node.app.races.feeds) == len(node.app.games.feeds) == 0)


async def test_with_the_par_goal_only_a_perfect_finish_is_placed(ada, bo, clock):
    code, (hers, _) = await start_race([ada, bo], clock, size="medium", goal="par")
    hers = await ada.finish(await ada.pour(hers, *costly_pour(hers)))
    assert racer_of(await ada.ask("watch", race=code), ada)["place"] is None
    assert (await ada.ask("review", game=hers["game"]))["perfect"] is None
    await ada.finish(await ada.act("reset", hers))
    await bo.push("race", lambda race: racer_of(race, ada)["place"] == 1)


async def test_two_finishes_in_the_same_instant_get_distinct_places_once(ada, bo, clock):
    code, games = await start_race([ada, bo], clock)
    *most, (src, dst) = best_line(games[0])
    games = [await racer.pour(game, *most) for racer, game in zip((ada, bo), games, strict=True)]
    last_pours = [(racer, game) for racer, game in zip((ada, bo), games, strict=True) for _ in range(2)]
    await asyncio.gather(*(racer.pour(game, (src, dst)) for racer, game in last_pours))
    result = await ada.ask("watch", race=code)
    assert sorted(places(result).values()) == [1, 2]
    assert {row["player"]["name"]: row["rank"] for row in (await ada.ask("leaderboard"))["rows"]} == places(result)


async def test_a_dropped_racer_keeps_the_seat_while_the_clock_runs(node, guest, ada, bo, clock):
    code, (_, his) = await start_race([ada, bo], clock, size="easy")
    await bo.pour(his, best_line(his)[0])
    await bo.close()
    clock.advance(30_000)
    back = await guest(node, token=bo.token)
    assert back.welcome["race"] == code
    assert racer_of(await back.push("race", state="running"), back)["moves"] == 1
    his = await own_game(back, code)
    assert (his["moves"], his["elapsed_ms"]) == (1, 30_000)
    await back.finish(his)
    await ada.push("race", lambda race: racer_of(race, bo)["place"] == 1)


async def test_a_lobby_holds_eight_and_no_more(node, guest, ada, clock):
    assert await ada.refusal("race_create", seats=9) == await ada.refusal("race_create", seats=1) == "bad_frame"
    code = (await ada.ask("race_create", seats=8))["race"]
    others = [await guest(node) for _ in range(9)]
    replies = await asyncio.gather(*(other.request("race_join", race=code) for other in others))
    assert sorted(reply.get("code", "seated") for reply in replies) == ["forbidden"] * 2 + ["seated"] * 7
    assert len((await ada.ask("race_join", race=code))["racers"]) == 8


async def test_the_host_starts_with_those_who_are_ready(node, guest, ada, bo, cy):
    code = (await ada.ask("race_create", seats=4))["race"]
    for racer in (bo, cy):
        await racer.ask("race_join", race=code)
    assert await ada.refusal("race_start", race=code) == "forbidden"
    await bo.ask("race_ready", race=code)
    assert await bo.refusal("race_start", race=code) == "forbidden"
    race = await ada.ask("race_start", race=code)
    assert (race["state"], list(places(race))) == ("countdown", ["Ada", "Bo"])
    assert list(places(await cy.push("race", state="countdown"))) == ["Ada", "Bo"]
    assert (await guest(node, token=cy.token)).welcome["race"] is None
    assert await cy.refusal("race_join", race=code) == await bo.refusal("race_leave", race=code) == "forbidden"


async def test_leaving_frees_the_seat_passes_on_the_host_and_closes_an_empty_lobby(ada, bo, cy):
    code = (await ada.ask("race_create"))["race"]
    await bo.ask("race_join", race=code)
    assert (await ada.ask("race_leave", race=code))["host"] == bo.player["id"]
    assert await ada.refusal("race_ready", race=code) == "forbidden"
    await bo.ask("race_create")
    assert await cy.refusal("race_join", race=code) == "game_over"
    assert await cy.refusal("race_join", race="NOSUCH") == "not_found"


async def test_a_racer_must_finish_or_resign_before_racing_elsewhere(ada, bo, clock):
    code, _ = await start_race([ada, bo], clock, size="easy")
    for request in ("race_create", "race_find", "race_bot"):
        assert await ada.refusal(request) == "forbidden"
    assert racer_of(await ada.ask("race_resign", race=code), ada)["resigned"] is True
    await ada.ask("race_create")


async def test_resigning_in_the_countdown_leaves_the_daily_covered(ada, bo, cy, clock):
    code = await count_down([ada, bo, cy])
    await ada.ask("race_resign", race=code)
    clock.advance(3000)
    for racer in (bo, cy):
        await racer.finish(await own_game(racer, code))
    assert places(await ada.push("race", state="finished")) == {"Ada": 3, "Bo": 1, "Cy": 2}
    assert (await ada.ask("today"))["game"] is None


@pytest.mark.parametrize("abandoned", [True, False])
async def test_a_lobby_expires_only_when_abandoned(node, ada, bo, clock, abandoned):
    code = (await ada.ask("race_create"))["race"]
    await bo.ask("watch", race=code)
    if abandoned:
        await ada.close()
        await eventually(lambda: len(node.app.players.sessions.all()) == 1)
    clock.advance(10 * MINUTE_MS)
    if not abandoned:
        await bo.push("race", state="lobby")
    clock.advance(10 * MINUTE_MS)
    if abandoned:
        assert (await bo.push("race", state="finished"))["starts_at"] is None
    assert (await bo.request("race_join", race=code))["t"] == ("error" if abandoned else "race")


async def test_a_rematch_is_for_the_same_racers_on_a_fresh_board_of_the_same_size(ada, bo, cy, clock):
    code, games = await start_race([ada, bo], clock)
    assert await ada.refusal("race_rematch", race=code) == "forbidden"
    for racer, game in zip((ada, bo), games, strict=True):
        await racer.finish(game)
    rematch = (await ada.ask("race_rematch", race=code))["race"]
    await bo.push("race", race=code, rematch=rematch)
    assert await cy.refusal("race_join", race=rematch) == await cy.refusal("race_rematch", race=code) == "forbidden"
    assert (await bo.ask("race_rematch", race=code))["state"] == "countdown"
    clock.advance(3000)
    again = await own_game(ada, rematch)
    assert (again["size"], again["day"], again["tubes"] != games[0]["tubes"]) == ("easy", None, True)


async def test_the_racer_who_is_left_has_won_and_the_first_to_resign_comes_last(ada, bo, cy, clock):
    code, (_, _, game) = await start_race([ada, bo, cy], clock, size="easy")
    assert (await bo.ask("race_resign", race=code))["state"] == "running"
    await ada.ask("race_resign", race=code)
    result = await cy.push("race", state="finished")
    assert (places(result), racer_of(result, cy)["time_ms"]) == ({"Cy": 1, "Ada": 2, "Bo": 3}, None)
    assert (await cy.finish(game))["status"] == "won"


async def test_one_who_stays_to_the_end_is_placed_above_one_who_resigned(ada, bo, cy, clock):
    code, (hers, *_) = await start_race([ada, bo, cy], clock, size="easy")
    await ada.finish(hers)
    assert (await bo.ask("race_resign", race=code))["state"] == "running"
    clock.advance(MINUTE_MS)
    assert places(await cy.push("race", state="finished")) == {"Ada": 1, "Cy": 2, "Bo": 3}


async def test_a_winner_need_not_wait_for_the_rest_to_race_again(ada, bo, clock):
    code, (hers, _) = await start_race([ada, bo], clock, size="easy")
    await bo.close()
    await ada.finish(hers)
    assert (await ada.ask("race_rematch", race=code))["state"] == "lobby"
    assert (await ada.ask("race_find"))["t"] == "queued"


@pytest.mark.parametrize(
    ("moment", "options", "colours"),
    [
        (f"{MONDAY}T12:00:00Z", {}, 4),
        (f"{MONDAY}T12:00:00Z", {"size": "hard"}, 8),
        ("2027-01-05T23:59:58Z", {}, 6),
    ],
)
async def test_the_countdown_knows_the_rack_even_if_the_day_turns_in_it(ada, clock, moment, options, colours):
    clock.set(moment)
    race = await ada.ask("race_bot", **options)
    clock.advance(3000)
    tubes = (await own_game(ada, race["race"]))["tubes"].split("/")
    assert (race["colours"], race["tube_count"], len(tubes)) == (colours, colours + 2, colours + 2)


async def test_a_code_is_taken_however_it_is_typed(ada, bo):
    code = (await ada.ask("race_create"))["race"]
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (*(code[:3] + gap + code[3:] for gap in "- –"), f" {code.lower()}.", f"{code}/", full_width):
        for request in ("watch", "race_join"):
            assert (await bo.ask(request, race=typed))["race"] == code
    assert await bo.refusal("race_join", race="-.") == "not_found"


async def test_being_dealt_the_game_does_not_let_through_what_was_sent_behind_a_stale_action(
    make_node, guest, ada, bo, clock
):
    # With no bus and no tick, this node learns of the race only when it is asked.
    node = await make_node(tick_s=3600)
    tab = await guest(node, token=ada.token)
    await tab.ask("account")
    code, (game, _) = await start_race([ada, bo], clock, size="easy")
    await ada.pour(game, best_line(game)[0])
    assert await tab.refusal("reset", game=game["game"], seq=1) == "stale_seq"
    await tab.ask("race_join", race=code)
    await own_game(tab, code)
    assert await tab.reason("undo", game=game["game"], seq=2) == "after_refused_step"
