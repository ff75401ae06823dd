"""Real processes: killed, restarted, and side by side."""

import asyncio
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from tests.support.play import THINKING_MS, count_down, names, own_game, play_daily, racer_of
from tests.support.wire import best_line, eventually


async def test_a_watched_race_survives_the_server_being_killed(server, guest):
    ada, bo, cy = [await guest(server, name=name) for name in ("Ada", "Bo", "Cy")]
    code = await count_down([ada, bo])
    await cy.ask("watch", race=code)
    server.advance(3000)
    hers, his = await own_game(ada, code), await own_game(bo, code)
    line = best_line(hers)
    hers, his = await ada.pour(hers, *line[:3]), await bo.pour(his, *line[:2])
    for viewer in (ada, bo, cy):
        await viewer.push("race", lambda race: [racer["moves"] for racer in race["racers"]] == [3, 2])

    server.kill()
    server.start()
    ada, bo, cy = [await guest(server, token=wire.token) for wire in (ada, bo, cy)]
    assert (await cy.ask("watch", race=code))["state"] == "running"
    assert (await cy.ask("leaderboard", follow=True))["total"] == 0
    for place, (racer, before) in enumerate(((ada, hers), (bo, his)), 1):
        game = await own_game(racer, code)
        assert [game[field] for field in ("seq", "tubes", "fewest")] == [before["seq"], before["tubes"], game["par"]]
        await racer.finish(game)
        await cy.push("leaderboard", total=place)
    for viewer in (ada, bo, cy):
        result = await viewer.push("race", state="finished")
        assert [racer["place"] for racer in result["racers"]] == [1, 2]
    assert all(game["tubes"] is None for game in cy.pushes("game"))


async def test_sigkill_loses_no_answered_action(server, guest):
    wires = [await guest(server) for _ in range(10)]
    answered, enough = {}, asyncio.Event()

    async def pour_and_undo(wire):
        game = await wire.ask("play", size="medium")
        move = best_line(game)[0]
        with suppress(ConnectionError, ConnectionClosed):
            while True:
                answered[wire] = game
                if len(answered) == len(wires) and min(each["seq"] for each in answered.values()) >= 20:
                    enough.set()
                game = await (wire.act("undo", game) if game["moves"] else wire.pour(game, move))

    playing = asyncio.gather(*map(pour_and_undo, wires))
    await asyncio.wait_for(enough.wait(), 60)
    server.kill()
    await playing
    server.start()
    for wire, last in answered.items():
        game = await (await guest(server, token=wire.token)).ask("resume", game=last["game"])
        # One more may have been stored and not yet answered.
        assert game["seq"] - last["seq"] in (0, 1)
        assert (game["moves"], game["pours"]) == (game["seq"] % 2, (game["seq"] + 1) // 2)


async def test_a_hint_s_mark_survives_reconnect_and_restart(server, guest):
    ada = await guest(server, name="Ada")
    hinted = await ada.act("hint", await ada.ask("play"))
    server.kill()
    ada = await guest(server.start(), token=ada.token)
    assert (await ada.ask("hint", game=hinted["game"], seq=1))["hint"] == hinted["hint"]
    server.advance(THINKING_MS)
    await ada.finish(await ada.act("reset", await ada.ask("play")))
    await play_daily(await guest(server, name="Bo"), server)
    board = await ada.ask("leaderboard")
    assert (names(board), board["me"]["hints"]) == (["Bo", "Ada"], 1)


async def test_two_servers_on_one_redis_and_one_file_host_one_race(make_server, redis, guest):
    here, there = make_server("--redis", redis.url), make_server("--redis", redis.url)
    here.set_time("2027-01-04T12:00:00Z")
    ada, bo, cy = await guest(here.start(), name="Ada"), await guest(there.start(), name="Bo"), await guest(there)
    await cy.ask("leaderboard", follow=True)
    code = await count_down([ada, bo])
    here.advance(3000)
    hers, his = await own_game(ada, code), await own_game(bo, code)
    assert hers["tubes"] == his["tubes"]
    here.advance(THINKING_MS)
    await ada.finish(hers)
    await bo.push("race", lambda race: racer_of(race, ada)["place"] == 1)
    await bo.finish(his)
    await ada.push("race", state="finished")
    assert names(await cy.push("leaderboard", total=2)) == ["Ada", "Bo"]


async def test_between_nodes_everything_travels_by_the_bus_without_waiting_for_a_tick(make_node, redis, guest, clock):
    here, there = [await make_node(redis=redis.url, tick_s=3600) for _ in range(2)]
    ada, bo = await guest(here, name="Ada"), await guest(there, name="Bo")
    game = await ada.ask("play")
    code = (await bo.ask("race_create"))["race"]
    await bo.ask("watch", game=game["game"])
    await bo.ask("leaderboard", follow=True)
    link = there.node.bus._link

    async def subscribed():
        channels = {channel.decode().removeprefix(link.prefix) for channel in await link.client.pubsub_channels()}
        return set(there.node.bus.topics()) <= channels

    await eventually(subscribed)
    await ada.ask("race_join", race=code)
    await bo.push("race", lambda race: len(race["racers"]) == 2)
    game = await ada.pour(game, best_line(game)[0])
    await bo.push("game", seq=1, fewest=game["fewest"])
    await ada.finish(game)
    await bo.push("leaderboard", total=1)


async def test_with_no_bus_between_nodes_viewers_still_end_on_the_last_state(node, make_node, guest, ada):
    elsewhere = await make_node()
    tab, watcher = await guest(elsewhere, token=ada.token), await guest(elsewhere)
    game = await ada.ask("play", size="easy")
    await tab.ask("resume", game=game["game"])
    await watcher.ask("watch", game=game["game"])
    line = best_line(game)
    game = await tab.pour(await ada.pour(game, *line[:2]), line[2])
    game = await ada.pour(game, line[3])
    for viewer in (tab, watcher):
        await viewer.push("game", seq=4, tubes=game["tubes"])
