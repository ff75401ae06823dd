"""Races on TV, their moments and their audience."""

from types import SimpleNamespace

from prism_server.watching.rules import LIVE_FOR_MS, SHOW_RESULT_MS
from tests.support.play import costly_pour, move_to_a_daily_with_a_dead_end, start_race
from tests.support.watching import listed, shows_play
from tests.support.wire import best_line


async def test_tv_stays_with_a_race_while_its_racers_think_and_for_its_result(node, ada, bo, cy, clock):
    code, (hers, his) = await start_race([ada, bo], clock, size="easy")
    await listed(cy, lambda live: live["games"])
    assert (await cy.ask("tv"))["race"] == code
    for game in (hers, his):
        await cy.push("game", game=game["game"], tubes=game["tubes"])
    his = await bo.pour(his, best_line(his)[0])
    # A program that knows nothing of `race` is shown the leader.
    await cy.push("tv", race=code, game=his["game"])
    await cy.ask("unwatch", race=code)
    clock.advance(LIVE_FOR_MS)
    await listed(cy, lambda live: not live["games"])
    await bo.finish(his)
    await ada.ask("race_resign", race=code)
    await cy.push("race", state="finished")
    clock.advance(SHOW_RESULT_MS - 1)
    await node.flush(cy)
    assert {tv["race"] for tv in cy.pushes("tv")} == {code}
    clock.advance(1)
    await cy.push("tv", mode="bots")


async def test_tv_keeps_a_race_from_the_blind_and_its_racers_and_leaves_one_that_goes_private(node, ada, bo, cy, clock):
    code, games = await start_race([ada, bo], clock)
    await listed(cy, lambda live: live["games"])
    assert [(await wire.ask("tv"))["mode"] for wire in (ada, cy)] == ["bots", "bots"]
    await node.flush(cy)
    assert not shows_play([game for game in cy.pushes("game") if game["day"]])
    await cy.ask("reveal")
    await cy.push("tv", race=code)
    await cy.push("game", game=games[1]["game"], tubes=games[1]["tubes"])
    await bo.ask("set_private", private=True)
    await cy.push("tv", lambda tv: "race" not in tv, game=games[0]["game"])
    since = len(cy.frames)
    await bo.pour(games[1], best_line(games[1])[0])
    await node.flush(cy)
    assert [frame for frame in cy.frames[since:] if frame["t"] == "race" or frame.get("player") == bo.player] == []


async def test_a_race_s_moments_reach_a_blind_watcher_on_another_node(make_node, guest, ada, bo, clock):
    cy = await guest(await make_node())
    fatal = await move_to_a_daily_with_a_dead_end(SimpleNamespace(set_time=clock.set, advance=clock.advance), cy)
    code, (hers, his) = await start_race([ada, bo], clock)
    await cy.ask("watch", race=code)
    cy.frames.clear()

    async def marked(kind, wire):
        moment = {"kind": kind, "player": wire.player["id"], "at_ms": 0}
        await cy.push("race", lambda race: moment in race.get("moments", []))

    for move in fatal:
        hers = await ada.pour(hers, move)
        await cy.push("game", game=hers["game"], seq=hers["seq"])
    await marked("dead_end", ada)
    hers = await ada.act("reset", hers)
    hers = await ada.pour(hers, best_line(hers)[0])
    await marked("lead", ada)
    assert not shows_play(cy.frames)
    await bo.finish(his)
    await marked("win", bo)


async def test_a_mistake_is_marked_once_with_its_cost_and_time(node, ada, bo, cy, clock):
    clock.set("2027-01-10T12:00:00Z")
    code, (hers, _) = await start_race([ada, bo], clock)
    await cy.ask("watch", race=code)
    clock.advance(5000)
    await ada.act("undo", await ada.pour(hers, *costly_pour(hers)))
    moments = (await cy.ask("watch", race=code))["moments"]
    assert moments == [{"kind": "mistake", "player": ada.player["id"], "at_ms": 5000, "cost": 1}]


async def test_an_audience_is_its_people_on_all_nodes_each_once(make_node, redis, guest, clock):
    here, there = [await make_node(redis=redis.url) for _ in range(2)]
    ada, bo, cy, di = await guest(here), await guest(here), await guest(here), await guest(there)
    code, _ = await start_race([ada, bo], clock, size="easy")
    for wire in (ada, await guest(here, token=cy.token), await guest(there, bot=True), cy):
        await wire.ask("watch", race=code)
    await di.ask("tv")
    for wire in (cy, di):
        await wire.push("audience", of=code, watchers=2)
    since = len(cy.frames)
    await di.close()
    await cy.push("audience", of=code, watchers=1, since=since)
    assert (max(each["watchers"] for each in cy.pushes("audience")), ada.pushes("audience")) == (2, [])
