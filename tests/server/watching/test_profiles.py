import pytest

from prism_server.platform.days import DAY_MS
from prism_server.watching import limits
from prism_server.watching.rules import LIVE_FOR_MS
from tests.support.play import play_daily, quick_match
from tests.support.players import operator_of
from tests.support.watching import shows_play
from tests.support.wire import best_line, eventually


def profile_of(player, viewer):
    return viewer.ask("profile", player=player.player["id"])


@pytest.mark.both_engines
async def test_a_profile_has_the_streak_the_rating_and_the_results_but_no_board(ada, bo, cy, clock):
    first = await play_daily(ada, clock)
    clock.advance(DAY_MS)
    second = await play_daily(ada, clock, hint=True)
    await ada.finish(await ada.ask("play", deal="ABCA/BBCA/CABC/-/-"))
    await ada.ask("play", size="easy")
    code, (hers, _) = await quick_match([ada, bo], clock, size="easy")
    racing = await profile_of(ada, cy)
    assert (racing["playing"]["race"], racing["totals"]["rating"], len(racing["results"])) == (code, None, 2)
    await ada.ask("race_resign", race=code)

    profile, stats = await profile_of(ada, cy), await ada.ask("stats")
    shared = {name: stats[name] for name in ("streak", "best_streak", "solved", "on_par", "rating", "rated_races")}
    assert profile["totals"] == shared | {"provisional": True}
    assert (stats["streak"], stats["on_par"], stats["rated_races"]) == (2, 1, 1)
    assert [result["game"] for result in profile["results"]] == [game["game"] for game in (hers, second, first)]
    raced, hinted, _ = profile["results"]
    assert (raced["place"], raced["racers"], raced["resigned"], raced["moves"]) == (2, 2, True, None)
    assert raced["rating_change"] == stats["rating"] - 1500
    assert (hinted["moves"], hinted["hints"], hinted["time_ms"]) == (second["par"], 1, 60_000)
    assert not shows_play(cy.frames)


async def test_only_the_latest_results_are_listed_and_a_bot_is_called_one(ada, bo, clock):
    for _ in range(limits.PROFILE_RESULTS + 1):
        clock.advance(1000)
        await ada.finish(await ada.ask("play", size="easy"))
    code = (await ada.ask("race_bot", size="easy"))["race"]
    clock.advance(3000)
    await ada.finish(await ada.push("game", race=code))
    results = (await profile_of(ada, bo))["results"]
    assert (len(results), results[0]["place"], results[0]["against"]) == (limits.PROFILE_RESULTS, 1, "bot")


async def test_a_player_is_playing_until_they_win_pause_for_long_or_leave(node, make_node, guest, ada, clock):
    viewer = await guest(await make_node())

    async def playing():
        return (await profile_of(ada, viewer))["playing"]

    async def has_stopped():
        return await playing() is None

    assert await has_stopped()
    game = await ada.ask("play")
    await node.flush()
    clock.advance(LIVE_FOR_MS)
    assert await has_stopped()
    game = await ada.pour(game, best_line(game)[0])
    assert (await playing()).items() <= game.items()
    await ada.finish(game)
    assert await has_stopped()
    clock.advance(1)
    await ada.ask("play", size="easy")
    assert await playing()
    await ada.close()
    await eventually(has_stopped)


async def test_a_private_player_shows_only_a_name_to_others_and_a_follower_is_told(ada, bo, clock):
    await play_daily(ada, clock)
    await bo.ask("watch", player=ada.player["id"])
    await ada.ask("set_private", private=True)
    await ada.ask("play", size="easy")
    await bo.push("tv", private=True, game=None)
    hidden = {"player": ada.player, "private": True, "totals": None, "playing": None, "results": []}
    assert hidden.items() <= (await profile_of(ada, bo)).items()
    own = await profile_of(ada, ada)
    assert (own["private"], own["totals"]["streak"], len(own["results"])) == (True, 1, 1)


async def test_a_banned_or_erased_player_has_no_profile(node, ada, bo, cy):
    await operator_of(node).about_player("ban", "Ada", None)
    await bo.ask("delete_me")
    for gone in (ada, bo):
        assert await cy.refusal("profile", player=gone.player["id"]) == "not_found"
        assert await cy.refusal("profile", name=gone.player["name"]) == "not_found"


@pytest.mark.both_engines
async def test_a_player_is_found_by_name_in_any_case(ada, bo):
    assert (await bo.ask("profile", name=" aDA "))["player"] == ada.player
    for name in ("", "%", "Ada'--"):
        assert await bo.refusal("profile", name=name) == "not_found"
    for fields in ({}, {"name": "Ada", "player": "x"}, {"name": "A\0"}):
        assert await bo.refusal("profile", **fields) == "bad_frame"


async def test_a_profile_gives_away_neither_an_events_code_nor_the_nickname_used_in_it(ada, bo, cy, clock):
    code = (await bo.ask("event_create", name="Party", rounds=["easy"]))["event"]
    await ada.ask("event_join", event=code, nickname="Masked")
    await bo.ask("event_start", event=code)
    clock.advance(3000)
    game = await ada.push("game", event=code)
    assert (await profile_of(ada, cy))["playing"] is None
    await ada.finish(game)
    assert (await profile_of(ada, cy))["results"] == []
    assert code not in str(cy.frames)
    assert "Masked" not in str(cy.frames)
