import random

import pytest

from prism_server.games import limits as game_limits
from prism_server.watching import limits
from tests.support.play import finish_steadily, own_game, play_daily, start_race
from tests.support.watching import listed, shows_play
from tests.support.wire import best_line

DEAL = "ABCA/BBCA/CABC/-/-"


async def test_a_watcher_gets_each_state_until_they_stop(node, ada, bo):
    game = await ada.ask("play", size="easy")
    assert (await bo.ask("watch", game=game["game"]))["tubes"] == game["tubes"]
    game = await ada.pour(game, best_line(game)[0])
    pushed = await bo.push("game", seq=1)
    assert (pushed["tubes"], pushed["fewest"], pushed["last"]) == (game["tubes"], game["fewest"], game["last"])
    await bo.ask("unwatch", game=game["game"])
    await ada.finish(game)
    await node.flush(bo)
    assert len(bo.pushes("game")) == 1


async def test_a_crowd_of_watchers_all_end_on_the_last_state(node, guest, ada):
    game = await ada.ask("play", size="easy")
    crowd = [await guest(node) for _ in range(40)]
    for watcher in crowd:
        await watcher.ask("watch", game=game["game"])
    won = await ada.finish(game)
    for watcher in crowd:
        await watcher.push("game", tubes=won["tubes"])
        seqs = [frame["seq"] for frame in watcher.pushes("game")]
        assert seqs == sorted(set(seqs))


@pytest.mark.parametrize("how", ["finish", "reveal", "one o'clock"])
async def test_the_daily_is_blind_and_opens_with_the_same_seq(node, guest, ada, bo, clock, how):
    game = await ada.ask("play")
    await bo.ask("watch", game=game["game"])
    game = await ada.act("hint", await ada.pour(game, best_line(game)[0]))
    blind = await bo.push("game", seq=2)
    assert (blind["moves"], blind["fewest"], shows_play(bo.frames)) == (1, game["par"], False)
    elsewhere = await guest(node, token=bo.token)
    his = await elsewhere.ask("play")
    if how == "finish":
        await elsewhere.finish(his)
    elif how == "reveal":
        await elsewhere.ask("reveal")
    else:
        clock.set("2027-01-05T00:59:00Z")
        assert (await bo.ask("watch", game=game["game"]))["tubes"] is None
        clock.advance(60_000)
    await bo.push("game", seq=2, tubes=game["tubes"])


async def test_a_rival_is_blind_until_the_viewer_has_finished_the_race(ada, bo, cy, clock):
    code, (hers, his) = await start_race([ada, bo], clock, size="easy")
    for viewer in (bo, cy):
        await viewer.ask("watch", race=code)
    hers = await ada.pour(hers, best_line(hers)[0])
    assert (await bo.push("game", game=hers["game"], seq=1))["tubes"] is None
    await cy.push("game", game=hers["game"], tubes=hers["tubes"])
    await bo.finish(his)
    await bo.push("game", game=hers["game"], seq=1, tubes=hers["tubes"])


async def test_an_open_view_turns_blind_when_the_watcher_becomes_a_rival(ada, bo, clock):
    await play_daily(bo, clock)
    assert (await bo.ask("watch", game=(await ada.ask("play"))["game"]))["tubes"]
    _, (hers, _) = await start_race([ada, bo], clock)
    hers = await ada.pour(hers, best_line(hers)[0])
    await bo.push("game", game=hers["game"], seq=hers["seq"])
    assert not shows_play([frame for frame in bo.pushes("game") if frame["game"] == hers["game"]])


async def test_watching_a_lobby_brings_the_boards_at_the_start(ada, bo, cy, clock):
    code = (await ada.ask("race_create", size="easy"))["race"]
    await cy.ask("watch", race=code)
    await bo.ask("race_join", race=code)
    for racer in (ada, bo):
        await racer.ask("race_ready", race=code)
    clock.advance(3000)
    for racer in (ada, bo):
        await cy.push("game", player=racer.player, tubes=(await own_game(racer, code))["tubes"])


async def test_going_private_hides_a_game_from_those_already_watching(node, ada, bo, cy):
    game = await ada.ask("play", size="easy")
    await bo.ask("watch", game=game["game"])
    await ada.ask("set_private", private=True)
    game = await ada.finish(game)
    for request, fields in (("watch", "game"), ("review", "game"), ("watch", "player")):
        target = game["game"] if fields == "game" else ada.player["id"]
        assert await cy.refusal(request, **{fields: target}) == "forbidden"
    await node.flush(bo)
    assert bo.pushes("game") == []
    assert (await ada.ask("review", game=game["game"]))["deal"]


async def test_a_watcher_is_told_when_the_player_leaves_goes_private_or_is_deleted(node, make_node, guest, ada):
    game = (await ada.ask("play", size="easy"))["game"]
    await node.flush()
    watcher = await guest(await make_node())
    await watcher.ask("watch", game=game)

    async def told(t, where=lambda frame: True, **fields):
        await watcher.push(t, where, game=game, **fields)
        watcher.frames.clear()

    await ada.close()
    await told("game", away=True)
    back = await guest(node, token=ada.token)
    await told("game", lambda frame: "away" not in frame)
    await back.ask("set_private", private=True)
    await told("gone", reason="private")
    await back.ask("set_private", private=False)
    await told("game")
    await back.ask("delete_me")
    await told("gone", reason="deleted")


async def test_the_live_list_counts_watchers_across_nodes_and_leaves_some_games_out(make_node, redis, guest, clock):
    here, there = [await make_node(redis=redis.url) for _ in range(2)]
    ada, bo, hidden, supplier = [await guest(here) for _ in range(4)]
    await hidden.ask("set_private", private=True)
    await hidden.ask("play", size="easy")
    await supplier.ask("play", deal=DEAL)
    code, games = await start_race([ada, bo], clock, size="easy")
    for server in (here, there, there):
        watcher = await guest(server)
        await watcher.ask("watch", race=code)
    live = await listed(watcher, lambda live: [row["watchers"] for row in live["games"] + live["races"]] == [3, 3, 3])
    assert {row["game"] for row in live["games"]} == {game["game"] for game in games}
    assert live["races"][0]["players"] == [ada.player, bo.player]
    await watcher.ask("live", follow=True)
    clock.advance(20 * 60_000)
    await watcher.push("live", games=[], races=[])


async def test_the_live_list_of_a_full_node_is_its_best_games_and_holds_still(node, guest, clock):
    games = []
    for _ in range(25):
        wire = await guest(node)
        for size in ["easy"] * (game_limits.FOLLOWED_OWN_GAMES - 1) + ["medium"]:
            clock.advance(1)
            games.append(await wire.ask("play", size=size))
    assert len(node.app.games.feeds) == 800
    largest_then_oldest = [game["game"] for game in sorted(games, key=lambda game: -game["colours"])]
    for _ in range(4):
        await node.app.games.feeds.find_lost_actions()
        await node.flush()
        assert [row["game"] for row in (await wire.ask("live"))["games"]] == largest_then_oldest[: limits.LIVE_ROWS]


async def test_tv_shows_the_best_open_game_and_moves_on_by_itself(node, guest, ada, bo, cy, clock):
    viewer = await guest(node)
    await cy.ask("play")
    await listed(viewer, lambda live: live["games"])
    assert (await viewer.ask("tv"))["mode"] == "bots"
    hard = await ada.ask("play", size="hard")
    await viewer.push("game", game=hard["game"], tubes=hard["tubes"])
    easy = await bo.ask("play", size="easy")
    await viewer.push("game", tubes=(await ada.finish(hard))["tubes"])
    assert viewer.pushes("tv")[-1]["game"] == hard["game"]
    clock.advance(3000)
    await viewer.push("tv", game=easy["game"])


async def test_following_a_player_goes_from_game_to_game(ada, bo, clock):
    tv = await bo.ask("watch", player=ada.player["id"])
    assert (tv["mode"], tv["following"]) == ("idle", ada.player)
    for size in ("easy", "medium"):
        clock.advance(1000)
        game = await ada.ask("play", size=size)
        await bo.push("game", game=game["game"], tubes=game["tubes"])
    assert await bo.refusal("watch", player="nobody") == "not_found"
    assert await bo.refusal("watch") == await bo.refusal("watch", game="a", race="b") == "bad_frame"


@pytest.mark.parametrize("seed", range(6))
async def test_whatever_an_unfinished_player_asks_no_frame_shows_another_s_play_of_today(
    node, guest, ada, bo, cy, clock, seed
):
    rng, spy = random.Random(seed), await guest(node)
    deal = (await ada.ask("play"))["tubes"]
    finished = await finish_steadily(ada, await ada.ask("play"), clock)
    copies = [await ada.ask("play", deal=deal), await ada.ask("play", day=finished["day"])]
    await ada.finish(await ada.act("reset", await ada.finish(copies[0])))
    code, racing = await start_race([bo, cy], clock)
    live = {ada: copies[1], bo: racing[0], cy: racing[1]}
    games, races = [game["game"] for game in (finished, *copies, *racing)], [code]
    choices = [
        *[(t, "game", games) for t in ("watch", "review", "resume", "challenge", "race_ghost", "unwatch", "hint")],
        *[(t, "race", races) for t in ("watch", "race_join", "race_resign", "race_rematch", "unwatch")],
        *[(t, "follow", [True]) for t in ("leaderboard", "live", "tv", "play", "race_bot", "export", "history")],
        *[(t, "player", [wire.player["id"] for wire in live]) for t in ("watch", "profile")],
        ("hello", "token", [spy.token]),
    ]
    for _ in range(150):
        request, field, values = rng.choice(choices)
        reply = await spy.request(request, **{field: rng.choice(values)}, seq=1, run=rng.randrange(2))
        if reply["t"] == "race" and reply["daily"]:
            races.append(reply["race"])
        wire = rng.choice(list(live))
        game = live[wire]
        step = wire.act("reset", game) if game["status"] == "won" else wire.pour(game, best_line(game)[0])
        live[wire] = await step
        clock.advance(rng.randrange(2000))
    # A rematch is on a fresh board, which is no secret.
    theirs = [frame for frame in spy.frames if frame.get("player") != spy.player and frame["t"] != "export"]
    of_today = [frame for frame in theirs if frame["t"] != "game" or frame["day"] is not None]
    assert {"game", "review", "race"} <= {frame["t"] for frame in of_today}
    assert [frame for frame in of_today if shows_play(frame)] == []
    await spy.ask("reveal")
    for race in races:
        await spy.request("race_resign", race=race)
    assert shows_play(await spy.ask("review", game=finished["game"]))
