"""A Rush's boards, clock and score."""

import asyncio

import pytest

from prism_server.games.rules import Action, Deal, Game, GameInfo
from prism_server.rush import limits, rules
from prism_server.rush.solver_jobs import rush_deal
from prism_solver.routine import routine_chance
from tests.support.play import finish_by_hand
from tests.support.rush import begin_rush, board_of, mistake, play_rush, sort_boards
from tests.support.wire import best_line, eventually

pytestmark = pytest.mark.both_engines


async def ended(wire, rush):
    return await wire.push("rush", rush=rush["rush"], state="finished")


@pytest.mark.parametrize("colours", [3, 5, 8])
def test_a_board_has_a_middling_routine_chance(colours):
    deal, par = rush_deal(colours)
    assert len(deal) == colours + 2
    assert 0.3 <= routine_chance(deal, par) <= 0.8


async def test_boards_grow_and_the_score_is_their_pars_and_the_way_made_on_the_last(ada, clock):
    began, (rush, _) = clock(), await begin_rush(ada)
    assert (rush["state"], rush["ends_at"], rush["score"], rush["best"]) == ("running", began + 180_000, 0, 0)
    last = await sort_boards(ada, rush, clock, 13, pace_ms=300)
    boards = [await board_of(ada, rush, number) for number in range(1, 15)]
    assert [each["colours"] for each in boards] == [3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 10, 10]
    assert {(each["kind"], each["timed"], each["seq"]) for each in boards} == {("rush", True, 0)}
    pars = sum(each["par"] for each in boards[:-1])
    last = await ada.pour(last, *best_line(last)[:4])
    assert last["rush"]["score"] == pars + 4
    await ada.push("rush", score=pars + 4, state="running", board=14)

    clock.now = began + 180_000
    result = await ended(ada, rush)
    assert (result["score"], result["mistakes"], result["ranked"], result.get("mark")) == (pars + 4, 0, True, None)
    assert [(each["game"], each["points"]) for each in result["boards"]] == [
        (each["game"], each["par"] if each is not boards[-1] else 4) for each in boards
    ]
    assert result["share"] == f"Prism Sort Rush 2027-01-04\nScore {pars + 4}\n{'🟩' * 13}⬜"
    assert (await ada.ask("rush_start"))["best"] == pars + 4


async def test_no_frame_has_a_board_before_the_last_is_sorted(node, ada, clock):
    rush, game = await begin_rush(ada)
    game = await ada.pour(game, *best_line(game)[:-1])
    await node.flush(ada)
    assert {frame["game"] for frame in ada.frames if "game" in frame} == {game["game"]}
    assert await node.db.rows("SELECT id FROM games") == [(rush["rush"],)]


async def test_a_mistake_takes_five_seconds_and_undo_and_reset_take_none(ada, clock):
    rush, game = await begin_rush(ada)
    game = await mistake(ada, game)
    assert (game["rush"]["ends_at"], game["rush"]["mistakes"]) == (rush["ends_at"] - 5000, 1)
    await ada.push("rush", ends_at=rush["ends_at"] - 5000, mistakes=1)
    game = await ada.act("reset", await ada.act("undo", game))
    await finish_by_hand(ada, game, clock)
    second = await board_of(ada, rush, 2)
    assert (second["rush"]["ends_at"], second["rush"]["score"]) == (rush["ends_at"] - 5000, game["par"])

    clock.now = rush["ends_at"] - 5001
    second = await ada.pour(second, best_line(second)[0])
    clock.advance(1)
    src, dst = best_line(second)[0]
    assert await ada.reason("pour", game=second["game"], seq=2, src=src, dst=dst) == "time_up"
    result = await ended(ada, rush)
    assert (result["score"], result["ends_at"]) == (game["par"] + 1, clock())
    assert [each["mistakes"] for each in result["boards"]] == [1, 0]
    assert (await ada.push("game", game=second["game"], seq=2))["rush"]["finished"]


async def test_a_mistake_with_less_than_five_seconds_left_ends_it_there(ada, clock):
    rush, game = await begin_rush(ada)
    clock.advance(178_000)
    await mistake(ada, game)
    assert (await ended(ada, rush))["ends_at"] == clock()


@pytest.mark.parametrize(("remaining", "expected"), [(None, 0), (10, 0), (9, 0), (2, 7)])
def test_a_dead_board_or_one_further_from_sorted_than_its_deal_gives_nothing(remaining, expected):
    info = GameInfo("", "", "rush", Deal("ABCA/BBCA/CABC/-/-", 9, None), None, 0)
    assert rules.points(Game(info, [Action(1, "pour", 0, 3, remaining, 0)])) == expected


async def test_a_pour_that_meets_the_end_is_either_counted_or_refused(node, ada, clock):
    rush, game = await begin_rush(ada)
    src, dst = best_line(game)[0]
    replies = await asyncio.gather(
        ada.request("pour", game=game["game"], seq=1, src=src, dst=dst),
        node.app.rush.advancing.advance(ada.player["id"], gives_up=rush["rush"]),
    )
    assert (await ended(ada, rush))["score"] == (replies[0]["t"] == "game")


async def test_it_is_taken_up_on_another_node_and_never_begun_twice(node, make_node, guest, ada, clock):
    other = await guest(await make_node(), token=ada.token)
    assert await other.reason("rush") == "no_rush_yet"
    rush, same = await asyncio.gather(ada.ask("rush_start"), other.ask("rush_start"))
    assert rush["rush"] == same["rush"]
    game = await sort_boards(ada, rush, clock, 1)
    game = await ada.pour(game, best_line(game)[0])
    await ada.close()

    third = await guest(await make_node(), token=ada.token)
    assert (await third.ask("rush", follow=True))["score"] == game["rush"]["score"]
    taken_up = await board_of(third, rush, 2)
    assert (taken_up["tubes"], taken_up["line"]) == (game["tubes"], [game["last"]])
    await finish_by_hand(third, taken_up, clock)
    assert (await board_of(other, rush, 3))["game"] == (await board_of(third, rush, 3))["game"]


async def test_it_ends_and_is_ranked_with_nobody_connected(node, ada, bo, clock):
    rush, game = await begin_rush(ada)
    await mistake(ada, await sort_boards(ada, rush, clock, 1))
    await ada.close()
    await bo.ask("leaderboard", board="rush", follow=True)
    clock.now = rush["ends_at"] - 5000
    (row,) = (await bo.push("leaderboard", total=1))["rows"]
    assert (row["game"], row["mistakes"], row["score"] >= game["par"]) == (rush["rush"], 1, True)


async def test_a_win_whose_node_had_no_board_ready_and_died_goes_on(node, ada, clock, monkeypatch):
    rush, game = await begin_rush(ada)
    with monkeypatch.context() as dead:
        dead.setattr(node.app.rush.stock, "take", lambda _colours: None)
        dead.setattr(node.app.rush.advancing, "advance_soon", lambda _player: None)
        await finish_by_hand(ada, game, clock)
        await node.flush(ada)
        assert (await ada.ask("rush"))["board"] == 1
    await board_of(ada, rush, 2)


async def test_its_player_gets_no_help_on_its_boards_until_it_ends(ada, bo, clock):
    rush, first = await begin_rush(ada)
    game = await sort_boards(ada, rush, clock, 1)
    later = await ada.pour(game, best_line(game)[0])
    copy = "/".join(reversed(later["tubes"].translate(str.maketrans("ABC", "DEF")).split("/")))
    asked = [
        ("hint", {"game": game["game"], "seq": 2}),
        ("solution", {"deal": copy}),
        ("play", {"deal": game["tubes"]}),
        ("try_again", {"game": first["game"], "step": 0}),
    ]
    assert [await ada.reason(t, **fields) for t, fields in asked] == ["no_help_in_rush"] * 4
    assert await ada.reason("review", game=game["game"]) == "run_unfinished"
    assert await ada.reason("reset", game=first["game"], seq=first["par"] + 1) == "played_once"
    assert await bo.reason("race_ghost", game=first["game"]) == "rush_ghost"
    assert "hint" in await ada.act("hint", await ada.ask("play", level=1))

    assert await bo.reason("rush_end", rush=rush["rush"]) == "not_your_game"
    assert await ada.ask("rush_end", rush=rush["rush"]) | {"re": 0} == await ended(ada, rush) | {"re": 0}
    assert [await ada.reason(t, **fields) for t, fields in asked] == ["time_up", None, None, None]
    review = await ada.ask("review", game=game["game"])
    assert (review["rush"], review["unsorted"], "stars" in review) == (rush["rush"], True, False)
    assert [step["kind"] for step in review["steps"]] == ["pour", "end"]


async def test_giving_up_an_old_one_again_spares_the_new(ada, clock):
    old = await play_rush(ada, clock)
    new = await ada.ask("rush_start")
    assert (await ada.ask("rush_end", rush=old["rush"]))["score"] == old["score"]
    assert (await ada.ask("rush"))["state"] == "running"
    assert new["rush"] != old["rush"]


async def test_it_is_one_row_of_history_and_whole_in_the_export(ada, bo, clock):
    await play_rush(ada, clock, boards=0)
    clock.advance(1000)
    rush = await play_rush(ada, clock, boards=2)
    (row,) = (await ada.ask("history"))["games"]
    assert (row["kind"], row["game"], row["score"]) == ("rush", rush["rush"], rush["score"])
    profile, stats = await bo.ask("profile", name="Ada"), await ada.ask("stats")
    assert (profile["best_rush"], [each["score"] for each in profile["results"]]) == (rush["score"], [rush["score"]])
    assert stats["rush"] == {"best": rush["score"], "runs": 1, "days": [{"day": rush["day"], "score": rush["score"]}]}
    assert stats["sizes"] == []
    export = await ada.ask("export")
    assert (len(export["games"]), export["rush_results"]) == (4, [row])


async def test_erasure_in_mid_run_leaves_nothing(node, ada, bo, clock):
    await play_rush(ada, clock)
    rush, game = await begin_rush(ada)
    await bo.ask("watch", game=game["game"])
    await ada.ask("delete_me")
    await bo.push("gone", reason="deleted")
    assert await bo.reason("rush", rush=rush["rush"]) == "no_such_rush"
    assert (await bo.ask("leaderboard", board="rush_best"))["total"] == 0
    await eventually(lambda: not node.app.games.feeds.all())
    assert await node.db.rows("SELECT game FROM rush_boards") == []


async def test_it_is_watched_and_tv_stays_with_it(node, ada, bo, cy, clock):
    rush, game = await begin_rush(ada)
    await bo.ask("watch", game=(await bo.ask("rush", rush=rush["rush"]))["game"])
    await node.flush()
    assert (await cy.ask("live"))["games"][0]["rush"] == game["rush"]
    assert (await cy.ask("tv"))["game"] == game["game"]
    second = await sort_boards(ada, rush, clock, 1)
    await bo.push("game", lambda frame: frame["rush"].get("next") == second["game"])
    await cy.push("tv", game=second["game"])
    assert "share" not in await bo.ask("rush", rush=(await ada.ask("rush_end", rush=rush["rush"]))["rush"])
    await cy.push("game", lambda frame: frame["rush"].get("finished"), game=second["game"])
    await ada.ask("set_private", private=True)
    assert await bo.reason("rush", rush=rush["rush"]) == "game_private"


async def test_only_so_many_are_begun(make_node, guest, clock, tighten):
    tighten("RUSHES_PER_PLAYER", limits.Rate(per_second=0.001, burst=2))
    ada = await guest(await make_node(rate_limits=True))
    for _ in range(2):
        await ada.ask("rush_start")
        await ada.ask("rush_end", rush=(await ada.ask("rush_start"))["rush"])
    assert await ada.reason("rush_start") == "rushes_too_fast"
