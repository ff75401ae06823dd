"""Until a round ends, only those who have finished it see its tubes or get help with it."""

import json
import random

import pytest

from tests.support.events import entrant_id, event_with, start_round
from tests.support.play import costly_pour, finish_steadily
from tests.support.watching import shows_play
from tests.support.wire import best_line


@pytest.mark.parametrize("board", ["easy", "daily"])
async def test_a_game_is_blind_to_all_but_finishers_until_the_round_ends(make_node, guest, host, ada, bo, clock, board):
    stranger = await guest(await make_node())
    for viewer in (host, stranger):
        await viewer.ask("reveal")
    code = await event_with(host, ada, bo, rounds=[board, "easy"])
    hers, his = await start_round(host, code, [ada, bo], clock)
    await bo.ask("reveal")
    for viewer in (host, stranger, bo):
        seen = await viewer.ask("watch", game=hers["game"])
        assert (seen["tubes"], seen["in_event"], "event" in seen) == (None, True, False)
    await bo.finish(his)
    await bo.push("game", game=hers["game"], tubes=hers["tubes"])
    assert (await host.ask("review", game=his["game"]))["deal"] is None
    await host.ask("event_end_round", event=code, round=1)
    for viewer in (host, stranger):
        await viewer.push("game", game=hers["game"], tubes=hers["tubes"])


async def test_an_open_view_of_a_daily_turns_blind_when_a_round_takes_the_game_over(host, ada, clock):
    game = await ada.ask("play")
    await host.ask("reveal")
    assert (await host.ask("watch", game=game["game"]))["tubes"]
    await start_round(host, await event_with(host, ada, rounds=["daily"]), [ada], clock)
    assert (await host.push("game", seq=1))["tubes"] is None


@pytest.mark.parametrize("board", ["easy", "daily"])
async def test_a_player_gets_no_hint_or_practice_until_the_round_ends(host, ada, bo, clock, board):
    await ada.ask("reveal")
    code = await event_with(host, ada, bo, rounds=[board, "easy"])
    supplied, other = await ada.ask("play", deal="ABCA/BBCA/CABC/-/-"), await ada.ask("play", size="easy")
    game, _ = await start_round(host, code, [ada, bo], clock)
    shuffled = "/".join(reversed(game["tubes"].split("/")))
    for each in (game, supplied):
        assert (await ada.request("hint", game=each["game"], seq=1))["reason"] == "no_hints_in_event"
    assert (await ada.request("play", deal=shuffled))["reason"] == "board_of_an_event"
    await ada.act("hint", other)
    await host.ask("event_end_round", event=code, round=1)
    await ada.act("hint", game)
    await ada.ask("play", deal=shuffled)


async def test_a_finishers_game_is_no_ghost_and_is_not_listed(node, host, ada, bo, cy, clock):
    code = await event_with(host, ada, bo)
    hers, his = await start_round(host, code, [ada, bo], clock)
    await finish_steadily(ada, hers, clock)
    await bo.pour(his, best_line(his)[0])
    for viewer in (host, bo, cy):
        assert (await viewer.request("race_ghost", game=hers["game"]))["reason"] == "event_ghost"
    assert await node.db.rows("SELECT ghost_pool FROM finishes") == [(None,)]
    await node.flush()
    assert (await cy.ask("live"))["games"] == []
    await host.ask("event_end", event=code)
    assert await cy.reason("race_ghost", game=hers["game"]) == "event_ghost"


async def test_a_recap_of_todays_board_is_blind_to_one_who_can_still_rank(host, ada, clock):
    code = await event_with(host, ada, rounds=["daily"])
    (game,) = await start_round(host, code, [ada], clock)
    await ada.finish(await ada.pour(game, *costly_pour(game)))
    await host.told("event", state="finished")
    blind = await host.ask("event_recap", event=code, round=1)
    assert (blind["deal"], set(blind["mistake"])) == (None, {"move", "players"})
    assert {name for step in blind["steps"] for name in step} == {"at_ms", "remaining"}
    await host.ask("reveal")
    assert (await host.ask("event_recap", event=code, round=1))["mistake"]["tubes"]


@pytest.mark.parametrize("board", ["medium", "daily"])
@pytest.mark.parametrize("role", ["host", "stranger", "player", "removed"])
async def test_whatever_one_who_has_not_finished_asks_no_frame_shows_another_s_play_of_the_round(
    node, guest, host, ada, bo, cy, clock, board, role
):
    rng, spy = random.Random(board + role), host if role == "host" else await guest(node)
    spies = [spy] if role in ("player", "removed") else []
    code = await event_with(host, ada, bo, cy, *spies, rounds=[board, "easy"], round_s=600)
    games = await start_round(host, code, [ada, bo, cy, *spies], clock)
    if role == "removed":
        await host.ask("event_remove", event=code, player=await entrant_id(host, code, spy.player["name"]))
    await finish_steadily(ada, games[0], clock)
    live, ids = {bo: games[1], cy: games[2]}, [game["game"] for game in games[:3]]
    choices = [
        *[(t, "game", ids) for t in ("watch", "review", "resume", "challenge", "race_ghost", "unwatch", "hint")],
        *[(t, "event", [code]) for t in ("watch", "event_recap", "event_standings", "event_csv", "event_leave")],
        *[(t, "follow", [True]) for t in ("leaderboard", "live", "tv", "events", "export", "history")],
        *[(t, "player", [wire.player["id"] for wire in (ada, bo, cy)]) for t in ("watch", "profile")],
        ("hello", "token", [spy.token]),
    ]
    asks = [(request, field, value) for request, field, values in choices for value in values]
    for request, field, value in rng.sample(asks * 3, 3 * len(asks)):
        await spy.request(request, **{field: value}, seq=1, round=1, screen=field == "event")
        wire = rng.choice(list(live))
        line = best_line(live[wire])
        live[wire] = await (wire.pour(live[wire], line[0]) if len(line) > 1 else wire.act("reset", live[wire]))
        clock.advance(rng.randrange(2000))
    theirs = [frame for frame in spy.frames if frame.get("player") != spy.player and frame["t"] != "export"]
    assert {"game", "review", "event", "event_screen"} <= {frame["t"] for frame in theirs}
    assert [frame for frame in theirs if games[0]["tubes"] in json.dumps(frame)] == []
    # TV's bots have a board of their own. The `tv` frame that names their race may be merged into a later one.
    on_tv = {frame["race"] for frame in theirs if frame.get("mode") == "bots" or frame.get("recorded") == "bot"}
    assert [frame for frame in theirs if shows_play(frame) and frame.get("race") not in on_tv] == []
    await host.ask("event_end_round", event=code, round=1)
    await spy.ask("reveal")
    await spy.request("race_resign", race=(await spy.ask("hello", token=spy.token))["race"] or "NONE")
    assert shows_play(await spy.ask("review", game=ids[0]))
