"""Work that must not be done once for each watcher, nor in the racers' way."""

import asyncio

from prism_server.games.mode import Mode
from prism_server.races import feed as race_feed
from prism_server.watching import tv
from tests.support.play import count_down, own_game
from tests.support.statements import statements_of
from tests.support.watching import after_the_first_tick
from tests.support.wire import best_line


async def test_racers_are_answered_while_watchers_are_still_being_shown_the_boards(
    node, guest, ada, bo, clock, monkeypatch
):
    monkeypatch.setattr(race_feed, "_WATCHERS_PER_TURN", 2)
    code, watchers = await count_down([ada, bo], size="easy"), [await guest(node) for _ in range(5)]
    for watcher in watchers:
        await watcher.ask("watch", race=code)
    go_on = asyncio.Event()

    class SlowToCheck(Mode):
        async def blind_viewers(self, *_):
            await go_on.wait()
            return set()

    node.app.games.modes.add(SlowToCheck())
    clock.advance(3000)
    games = [await own_game(racer, code) for racer in (ada, bo)]
    assert (await ada.ask("race_join", race=code))["state"] == "running"
    await ada.pour(games[0], best_line(games[0])[0])
    assert [watcher.pushes("game") for watcher in watchers] == [[]] * 5
    go_on.set()
    await node.flush(*watchers)
    shown = [[(game["game"], game["seq"]) for game in watcher.pushes("game")] for watcher in watchers]
    assert shown == [[(games[0]["game"], 1), (games[1]["game"], 0)]] * 5


async def test_blind_viewers_cost_tv_no_query_and_still_move_to_an_open_game(node, guest, ada, bo, cy, monkeypatch):
    monkeypatch.setattr(tv, "_VIEWERS_PER_TURN", 2)
    for player in (ada, bo):
        await player.ask("play")
    await after_the_first_tick(node)
    viewers = [await guest(node) for _ in range(5)]
    assert {frame["mode"] for frame in await asyncio.gather(*(viewer.ask("tv") for viewer in viewers))} == {"bots"}
    await node.flush()
    with statements_of(node) as seen:
        await node.app.watching.tv.update()
    assert [sql for sql in seen if "player_days" in sql] == []
    practice = await cy.ask("play", size="easy")
    for viewer in viewers:
        await viewer.push("game", game=practice["game"], tubes=practice["tubes"])
