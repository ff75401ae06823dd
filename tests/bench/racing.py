"""Ways into an Expert race, for the load generator's clients."""

import asyncio
import time

from tests.bench.crowd import Client

_PATIENCE_S = 120


async def open_lobby(port):
    """Its code, and its two seated racers."""
    clients = [await Client.greet(port) for _ in range(2)]
    code = (await clients[0].ask("race_create", size="expert"))["race"]
    await clients[1].ask("race_join", race=code)
    return code, clients


async def board_after(client, request, **fields):
    """Sends a request that leads to a race. Gives the racer's game, and how many ms after `starts_at` it came."""
    arrived = asyncio.get_running_loop().create_future()

    def note(push):
        if push["t"] == "game":
            client.on_push = None
            arrived.set_result((push, time.time() * 1000))

    client.on_push = note
    reply = await client.ask(request, **fields)
    game, at = await asyncio.wait_for(arrived, _PATIENCE_S)
    race = client.last_pushes.get("race", reply)
    assert game["race"] == race["race"]
    return game, at - race["starts_at"]


async def all_boards_after(clients, request, **fields):
    """The games, and how late they came."""
    return zip(*await asyncio.gather(*(board_after(client, request, **fields) for client in clients)), strict=True)
