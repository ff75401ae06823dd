"""Running an event through library clients."""

import asyncio

from tests.cli.command import best_pours
from tests.support.wire import eventually


async def make(host, rounds=("easy", "easy"), *, players=(), **settings):
    code = (await host.event_create("Friday", list(rounds), **settings)).event
    for player in players:
        await player.event_join(code, nickname=player.player.name)
    return code


def entrant(client, code):
    """The id by which a host names that player."""
    return client.latest_event(code).me.player.id


async def reaches(client, code, state, round=None):
    def found():
        event = client.latest_event(code)
        return event if event and event.state == state and round in (None, event.round) else None

    return await eventually(found, 40)


async def count_down(server, client, code, round):
    """Skip the countdown of that round, as soon as it has begun."""
    await eventually(lambda: (event := client.latest_event(code)) and event.round == round, 40)
    server.advance(3000)
    await reaches(client, code, "running", round)


async def board(client, code, after=None):
    return await asyncio.wait_for(client.wait_for_round(code, after=after), 40)


async def sort(client, game):
    for pour in best_pours(game.tubes):
        game = await client.pour(game, *pour)
    return game
