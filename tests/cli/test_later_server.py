"""The library and both terminal clients against a server that sends values, fields and frames unknown to them."""

import pytest

from prism_cli.client import RefusedError
from prism_cli.daily import destinations as to_daily
from prism_cli.events import destinations as to_events
from prism_cli.games import destinations as to_games
from prism_cli.races import destinations as to_races
from prism_cli.watching import destinations as to_watching
from tests.cli.command import best_pours
from tests.support.later_server import later_server
from tests.support.play import count_down, own_game

PAUSED = {"running": "paused"}


@pytest.fixture
def later(server, cleanup):
    return lambda **more_values: cleanup.enter_async_context(later_server(server, **more_values))


async def test_the_library_hands_on_unknown_values(later, client):
    ada = await client(await later(state={"lobby": "warm_up"}))
    game = await ada.play(size="easy")
    assert (game.kind, game.size, game.status) == ("relay", "giant", "thinking")
    for src, dst in best_pours(game.tubes):
        game = await ada.pour(game, src, dst)
    assert game.status == "won"
    with pytest.raises(RefusedError) as refusal:
        await ada.resume("nothing")
    assert (refusal.value.code, refusal.value.reason) == ("moved_away", "no_such_game")
    race = await ada.race_create()
    assert (race.state, ada.seat) == ("warm_up", race.race)


async def test_the_full_screen_game_plays_and_reviews(later, screens):
    newer = await later()
    async with screens(newer) as ada:
        await ada.sees("giant", "the clock starts when you do")
        ada.app.go(to_games.Play())
        await ada.sees("Relay:")
        await ada.sort()
    shown = {
        to_games.Review(): "Review: Ada",
        to_daily.Stats(): "giant",
        to_games.History(): "relay",
        to_watching.Watch(): "TV: highlights",
    }
    for destination, text in shown.items():
        async with screens(newer, destination) as ada:
            await ada.sees(text)


async def test_a_race_in_an_unknown_state_is_shown_as_that_and_not_as_over(server, later, screens, start, guest):
    newer, racers = await later(state=PAUSED), [await guest(server), await guest(server)]
    code = await count_down(racers, size="easy")
    server.advance(3000)
    await own_game(racers[0], code)
    plain = await start(newer, "watch", code)
    async with screens(newer, to_watching.Watch(code)) as ada:
        await ada.sees("Race: paused.")
    await plain.sees("Race: paused.")
    assert "Race over" not in plain.output


async def test_a_racer_gets_the_board_of_a_race_in_an_unknown_state(server, later, screens):
    async with screens(await later(state=PAUSED), to_races.BotRace("easy")) as ada:
        await ada.sees("Giant board, goal: fewest", "(coach, bot)")
        server.advance(3000)
        await ada.sees("Race: giant board", "Fewest")


async def test_a_game_that_is_gone_for_an_unknown_reason_is_not_called_private(server, later, screens, guest):
    bo = await guest(server, name="Bo")
    game = await bo.ask("play", size="easy")
    async with screens(await later(code={}), to_watching.Watch(game["game"])) as ada:
        await ada.sees("Bo")
        await bo.ask("set_private", private=True)
        await ada.sees("can no longer be watched")


async def test_an_event_in_an_unknown_state_is_shown_as_that(server, later, screens, start, guest):
    host, newer = await guest(server), await later(state={"lobby": "warm_up"}, rounds={"easy": "giant"})
    code = (await host.ask("event_create", name="Friday", rounds=["easy"]))["event"]
    plain = await start(newer, "event", "watch", code)
    async with screens(newer, to_events.WatchEvent(code)) as ada:
        await ada.sees("Friday", "Event: warm_up.")
    await plain.sees("Event: warm_up.")
