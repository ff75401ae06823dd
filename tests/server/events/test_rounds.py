"""An event from its lobby to its podium."""

import json

import pytest

from prism_protocol.requests import Pour
from prism_server.events.entrants import Played
from prism_solver import parse_board, sorted_tubes
from tests.support.events import board_of, event_as_stored, event_with, latest_event, start_round, table
from tests.support.play import costly_pour, move_to_a_daily_with_a_dead_end, play_daily
from tests.support.shared_server import OPTIONS, START
from tests.support.wire import best_line, eventually


@pytest.mark.parametrize(
    ("time_ms", "over_par", "seen", "points"),
    [
        (0, 0, False, 1000),
        (119, 0, False, 1000),
        (120, 0, False, 999),
        (30_000, 2, False, 650),
        (60_000, 0, False, 500),
        (60_000, 7, False, 200),
        (1_000, 0, True, 200),
    ],
)
def test_the_points_of_a_finish_in_a_round_of_a_minute(time_ms, over_par, seen, points):
    played = Played("game", seen)
    played.score_finish(time_ms, 60_000, 20 + over_par, 20)
    assert played.points == points


@pytest.mark.both_engines
async def test_two_rounds_from_lobby_to_podium_across_two_nodes(make_node, guest, clock):
    one, other = await make_node(), await make_node()
    host, ada, bo = await guest(one), await guest(one, name="Ada"), await guest(other, name="Bo")
    code = await event_with(host, ada, bo, rounds=["easy", "medium"], round_s=100, break_s=5)
    lobby = await host.told("event", players=2)
    assert (lobby["state"], lobby["round"], lobby["me"], lobby["hosting"]) == ("lobby", 0, None, True)

    games = await start_round(host, code, [ada, bo], clock)
    assert games[0]["tubes"] == games[1]["tubes"]
    assert (games[0]["kind"], games[0]["race"], games[0]["size"]) == ("event", None, "easy")
    clock.advance(10_000)
    await bo.finish(await bo.pour(games[1], *costly_pour(games[1])))
    score = (await latest_event(bo, lambda event: "score" in event))["score"]
    costs = {"time_ms": 10_000, "over_par": 1, "time_cost": 50, "moves_cost": 50}
    assert score == {"game": games[1]["game"], "points": 900, "full_points": 1000, **costs}
    clock.advance(20_000)
    await ada.finish(games[0])
    rest = await ada.told("event", state="break")
    assert table(rest["top"]) == [("Bo", 900), ("Ada", 850)]
    assert (rest["me"]["rank"], rest["ahead"]["player"]["name"], rest["next_at"]) == (2, "Bo", clock() + 5000)

    clock.advance(5000)
    await bo.told("event", state="countdown", round=2)
    clock.advance(3000)
    games = [await board_of(player, code, 2) for player in (ada, bo)]
    await ada.finish(games[0])
    game = await bo.pour(games[1], *best_line(games[1])[:-1])
    clock.advance(100_000)
    end = await bo.told("event", state="finished")
    assert end["score"]["sorted"] == sorted_tubes(parse_board(game["tubes"])) > 0
    assert table(end["top"]) == [("Ada", 1850), ("Bo", 900 + 20 * game["sorted"])]
    rows = (await host.ask("event_standings", event=code))["rows"]
    assert [(row["was"], row["rounds"][0], row["time_ms"]) for row in rows] == [(2, 850, 30_000), (1, 900, 110_000)]
    assert [(await each.ask("account"))["rated_races"] for each in (ada, bo)] == [0, 0]
    assert {game["event"] for game in (await bo.ask("history"))["games"]} == {code}


async def test_ties_go_to_less_time_and_then_to_who_joined_first(host, ada, bo, cy, clock):
    code = await event_with(host, ada, bo, cy, round_s=600)
    games = await start_round(host, code, [ada, bo, cy], clock)
    await cy.finish(games[2])
    clock.advance(1)
    await bo.finish(games[1])
    await ada.finish(games[0])
    assert table((await host.told("event", state="finished"))["top"]) == [("Cy", 1000), ("Ada", 1000), ("Bo", 1000)]


async def test_a_latecomer_plays_the_running_round_on_its_clock(host, ada, bo, clock):
    code = await event_with(host, ada, round_s=100)
    await start_round(host, code, [ada], clock)
    clock.advance(40_000)
    assert (await bo.ask("event_join", event=code, nickname="Bo"))["state"] == "running"
    await bo.finish(await board_of(bo, code))
    assert (await latest_event(bo, lambda event: "score" in event))["score"]["points"] == 800


async def test_pours_after_the_end_change_nothing(host, ada, bo, clock):
    code = await event_with(host, ada, bo, round_s=10)
    games = await start_round(host, code, [ada, bo], clock)
    clock.advance(10_001)
    await ada.finish(games[0])
    await host.told("event", state="finished")
    await bo.finish(games[1])
    assert table((await event_as_stored(host, code))["top"]) == [("Ada", 0), ("Bo", 0)]


async def test_a_win_in_time_counts_although_it_is_stored_after_the_round_was_scored(
    make_node, guest, clock, ada, host
):
    """The second node's clock is behind, which is how a slow commit looks to the first."""
    behind = await make_node()
    code = await event_with(host, ada, round_s=10)
    (game,) = await start_round(host, code, [ada], clock)
    began = clock()
    clock.advance(10_000)
    await host.told("event", state="finished")
    behind.node.router._routes[Pour].handler.__self__._steady_now = lambda steps=0: began + 9_000
    await (await guest(behind, token=ada.token)).finish(game)
    assert table((await event_as_stored(host, code))["top"]) == [("Ada", 550)]


async def test_a_second_run_does_not_better_a_finish(host, ada, bo, clock):
    code = await event_with(host, ada, bo)
    game, _ = await start_round(host, code, [ada, bo], clock)
    won = await ada.finish(await ada.pour(game, *costly_pour(game)))
    await ada.finish(await ada.act("reset", won))
    assert (await event_as_stored(ada, code))["me"]["points"] == 950


async def test_a_board_goes_only_to_one_who_is_there_and_comes_again_after_a_reconnection(
    node, guest, host, ada, bo, clock
):
    code = await event_with(host, ada, bo, rounds=["daily"])
    await bo.close()
    (game,) = await start_round(host, code, [ada], clock)
    game = await ada.pour(game, best_line(game)[0])
    bo = await guest(node, token=bo.token)
    await node.flush(bo)
    assert (await bo.ask("history"))["games"] == []

    await ada.close()
    ada = await guest(node, token=ada.token)
    await ada.ask("event_join", event=code)
    again = await board_of(ada, code)
    assert (again["game"], again["tubes"], len(again["line"])) == (game["game"], game["tubes"], 1)


async def test_a_link_that_answers_no_ping_is_dealt_nothing_until_it_does(node, host, ada, bo, clock, monkeypatch):
    monkeypatch.setattr("prism_server.players.limits.COUNTDOWN_PONG_S", 0.05)
    code = await event_with(host, ada, bo, rounds=["daily"])
    bo.socket.transport.pause_reading()
    await host.ask("event_start", event=code)
    await eventually(lambda: node.app.players.presence.away_among(node.db, [bo.player["id"]]))
    clock.advance(3000)
    await board_of(ada, code)
    assert await node.db.rows("SELECT id FROM games WHERE player = ?", bo.player["id"]) == []
    bo.socket.transport.resume_reading()
    await board_of(bo, code)


async def test_two_devices_of_a_player_share_one_game(make_node, guest, host, ada, clock):
    phone = await guest(await make_node(), token=ada.token)
    code = await event_with(host, ada, phone)
    one, other = await start_round(host, code, [ada, phone], clock)
    assert one["game"] == other["game"]
    assert (await event_as_stored(host, code))["players"] == 1


async def test_a_round_waits_a_little_for_one_who_drops_out_and_not_for_one_who_never_came(
    node, host, ada, bo, cy, clock
):
    code = await event_with(host, ada, bo, cy, rounds=["easy", "easy"])
    await cy.close()
    games = await start_round(host, code, [ada, bo], clock)
    clock.advance(20_000)
    await ada.finish(games[0])
    await bo.close()
    (feed,) = node.app.events.feeds.all()
    await eventually(lambda: feed.deserted_at)
    clock.advance(3_999)
    await node.app.events.feeds.tend()
    await node.flush()
    assert (await event_as_stored(host, code))["state"] == "running"
    clock.advance(1)
    (game,) = await start_round(host, code, [ada], clock, 2)
    await ada.finish(game)
    await host.told("event", state="finished")


async def test_a_round_does_not_wait_for_one_who_has_left_whose_points_stay(host, ada, bo, cy, clock):
    code = await event_with(host, ada, bo, cy, rounds=["easy", "easy"])
    assert (await cy.ask("event_leave", event=code))["me"] is None
    games = await start_round(host, code, [ada, bo], clock)
    await ada.finish(games[0])
    left = await bo.ask("event_leave", event=code)
    assert (left["left"], left["me"]["rank"], left["players"]) == (True, 2, 2)
    await start_round(host, code, [ada], clock, 2)
    assert [game["round"] for game in bo.pushes("game")] == [1]
    await bo.ask("event_join", event=code, nickname="Bo")
    await board_of(bo, code, 2)


@pytest.mark.both_engines
async def test_on_todays_board_each_plays_their_real_daily_and_one_who_had_seen_it_scores_200(node, guest, clock):
    host, fresh, begun, done, peeked = [
        await guest(node, name=name) for name in ("H", "Fresh", "Begun", "Done", "Peeked")
    ]
    daily = await begun.ask("play")
    await begun.pour(daily, best_line(daily)[0])
    await play_daily(done, clock)
    await peeked.ask("reveal")
    players = [fresh, begun, done, peeked]
    code = await event_with(host, *players, rounds=["daily"])
    games = await start_round(host, code, players, clock)
    assert [(game["kind"], game["ranked"], game["moves"]) for game in games] == [
        ("daily", True, 0),
        ("daily", True, 0),
        ("event", False, 0),
        ("daily", False, 0),
    ]
    assert games[1]["game"] == daily["game"]
    for player, game in zip(players, games, strict=True):
        await player.finish(game)
    top = (await host.told("event", state="finished"))["top"]
    assert [(row["points"], row.get("seen", False)) for row in top] == [(1000, False), *[(200, True)] * 3]
    assert (await fresh.ask("leaderboard"))["total"] == 3


async def test_one_daily_counts_in_two_events_at_once(host, ada, clock):
    first, second = await event_with(host, ada, rounds=["daily"]), await event_with(host, ada, rounds=["daily"])
    await start_round(host, first, [ada], clock)
    (game,) = await start_round(host, second, [ada], clock)
    await ada.finish(game)
    assert [(await event_as_stored(ada, code))["me"]["points"] for code in (first, second)] == [988, 200]


async def test_a_countdown_across_midnight_deals_the_new_days_board(host, ada, clock):
    clock.set("2027-01-04T23:59:58Z")
    (game,) = await start_round(host, await event_with(host, ada, rounds=["daily"]), [ada], clock)
    assert (game["day"], game["ranked"]) == ("2027-01-05", True)


@pytest.mark.both_engines
async def test_the_screen_has_arrivals_then_lanes_from_every_node_then_finishes(make_node, guest, clock):
    one, other = await make_node(), await make_node()
    host, wall = await guest(one), await guest(one)
    ada, bo, cy = await guest(one, name="Ada"), await guest(other, name="Bo"), await guest(other, name="Cy")
    code = await event_with(host, ada, bo, cy)
    await wall.ask("watch", event=code, screen=True)
    assert [each["name"] for each in (await wall.push("event_screen"))["arrivals"]] == ["Cy", "Bo", "Ada"]

    def lanes(screen):
        return [(lane["player"]["name"], lane["remaining"]) for lane in screen["lanes"]]

    games = await start_round(host, code, [ada, bo, cy], clock)
    par = games[0]["par"]
    await ada.pour(games[0], *best_line(games[0])[:1])
    await bo.pour(games[1], *best_line(games[1])[:2])
    await wall.push("event_screen", lambda screen: lanes(screen) == [("Bo", par - 2), ("Ada", par - 1), ("Cy", par)])
    for place, player in enumerate((bo, ada, cy), 1):
        await latest_event(player, lambda event, place=place: event.get("place") == place)
    await cy.finish(games[2])
    screen = await wall.push("event_screen", lambda screen: screen["finishes"])
    assert (lanes(screen)[0], screen["finishes"][0]["points"], screen["playing"]) == (("Cy", 0), 1000, 3)
    await latest_event(bo, lambda event: event["place"] == 2)
    assert games[0]["tubes"] not in json.dumps(wall.frames + host.frames)


@pytest.mark.parametrize("is_connected", [True, False])
async def test_a_lane_on_a_dead_board_keeps_its_last_figure(server, guest, is_connected):
    scout, host, ada = [await guest(server) for _ in range(3)]
    pours = await move_to_a_daily_with_a_dead_end(server, scout)
    code = await event_with(host, ada, rounds=["daily"])
    (game,) = await start_round(host, code, [ada], server)
    await ada.pour(game, *pours)
    if not is_connected:
        await ada.close()
    await host.ask("watch", event=code, screen=True)
    screen = await host.push("event_screen", lambda screen: screen["lanes"][0].get("stuck"))
    assert screen["lanes"][0]["remaining"] == game["par"] - len(pours) + 1


async def test_a_recap_has_the_winners_line_and_the_commonest_mistake(host, ada, bo, cy, clock):
    code = await event_with(host, ada, bo, cy, rounds=["hard", "easy"])
    games = await start_round(host, code, [ada, bo, cy], clock)
    slip, line = costly_pour(games[0]), best_line(games[0])
    before = await bo.pour(games[1], *slip[:-1])
    await bo.pour(before, slip[-1])
    await cy.finish(await cy.pour(games[2], *slip))
    clock.advance(2000)
    await ada.finish(await ada.act("undo", await ada.pour(games[0], line[0])))
    assert await host.refusal("event_recap", event=code, round=1) == "forbidden"
    await host.ask("event_end_round", event=code, round=1)

    recap = await host.ask("event_recap", event=code, round=1)
    assert (recap["deal"], recap["players"], recap["finished"], recap["on_par"]) == (games[0]["tubes"], 3, 2, 1)
    assert (recap["winner"]["player"]["name"], recap["winner"]["time_ms"]) == ("Ada", 2000)
    assert [(tuple(step["pour"]), step["at_ms"]) for step in recap["steps"]] == [(pour, 2000) for pour in line]
    mistake = recap["mistake"]
    assert (mistake["move"], mistake["players"], mistake["tubes"]) == (len(slip), 2, before["tubes"])
    assert tuple(mistake["pour"]) == slip[-1] != tuple(mistake["best"])
    for number in (0, 2, 3):
        assert await host.refusal("event_recap", event=code, round=number) == "forbidden"


async def test_an_event_outlives_its_server_and_its_hosts_connection(make_server, guest):
    server = make_server(*OPTIONS)
    server.set_time(START)
    server.start()
    host, ada = await guest(server), await guest(server, name="Ada")
    code = await event_with(host, ada, rounds=["easy", "easy"], round_s=100)
    (game,) = await start_round(host, code, [ada], server)
    await ada.finish(game)
    (game,) = await start_round(host, code, [ada], server, 2)
    game = await ada.pour(game, best_line(game)[0])
    server.kill()
    server.advance(20_000)
    ada = await guest(server.start(), token=ada.token)
    assert (await ada.ask("event_join", event=code))["state"] == "running"
    again = await board_of(ada, code, 2)
    assert again["tubes"] == game["tubes"]
    await ada.finish(again)
    end = await ada.told("event", state="finished")
    assert end["score"]["time_ms"] >= 20_000
    assert end["me"]["points"] == (await host.told("event", state="break"))["top"][0]["points"] + end["score"]["points"]
