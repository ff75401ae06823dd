"""The house bots on TV."""

from unittest.mock import patch

from prism_server.watching.rules import SHOW_RESULT_MS
from tests.support.statements import statements_of
from tests.support.watching import after_the_first_tick
from tests.support.wire import eventually


async def test_viewers_share_one_race_of_bots_after_another_until_a_person_plays(node, ada, bo, cy, clock):
    tv = await ada.ask("tv")
    assert (tv["mode"], (await bo.ask("tv"))["race"]) == ("bots", tv["race"])
    race = await ada.push("race", race=tv["race"], state="running")
    boards = [await ada.push("game", game=racer["game"], recorded="bot") for racer in race["racers"]]
    assert [racer["kind"] for racer in race["racers"]] == ["bot", "bot"]
    assert tv["game"] in [board["game"] for board in boards]
    assert boards[0]["tubes"] == boards[1]["tubes"] is not None
    await ada.push("audience", of=tv["race"], watchers=2)
    live = await ada.ask("live")
    assert (live["games"], live["races"]) == ([], [])

    async def play_on():
        clock.advance(SHOW_RESULT_MS // 2)
        await node.app.watching.tv.update()
        await ada.ask("ping")
        return [race for race in ada.pushes("race") if race["state"] == "finished"]

    result, *_ = await eventually(play_on)
    winner = next(racer for racer in result["racers"] if racer["outcome"] == "won")
    assert (winner["player"]["id"], winner["to_go"]) == (result["order"][0], 0)
    assert (result["moments"][-1]["kind"], ada.pushes("tv")) == ("win", [])
    clock.advance(SHOW_RESULT_MS)
    assert (await bo.push("tv", mode="bots"))["race"] != tv["race"]
    await ada.push("tv", mode="live", game=(await cy.ask("play", size="easy"))["game"])


async def test_it_stores_nothing_and_costs_nothing_once_nobody_watches(node, ada, clock):
    await after_the_first_tick(node)
    pool, topics = node.node.pool, set(node.node.bus.topics())
    with statements_of(node) as seen:
        tv = await ada.ask("tv")
        clock.advance(500_000)
        await ada.push("race", race=tv["race"], state="finished")
        await ada.push("tv", mode="bots")
    assert [sql for sql in seen if sql.split()[0] in ("INSERT", "UPDATE", "DELETE")] == []
    boards = list(node.app.watching.tv._exhibition.boards.values())
    await ada.ask("unwatch")
    await eventually(lambda: all(board._timer.cancelled() for board in boards))
    with patch.object(pool, "run", wraps=pool.run) as solving:
        clock.advance(500_000)
        await node.flush()
    assert (solving.call_count, [board.game.seq for board in boards]) == (0, [0, 0])
    # Her player's topic, and her presence.
    assert (len(node.node.subscriptions), set(node.node.bus.topics())) == (2, topics)
