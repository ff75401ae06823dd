"""One player who has nothing to do with the crowd, and keeps pouring. To be run `apart`."""

import asyncio

from tests.bench.crowd import Player

_PAUSE_S, _QUIET_S = 0.01, 1


class Bystander:
    def __init__(self, port, choice):
        self._port, self._choice = port, choice

    async def start(self):
        """Pours alone for a while and gives those reply times in ms, then goes on pouring."""
        # A new player each time, since a game's actions are limited.
        self._player = await Player.join(self._port, **self._choice)
        self._waits, self._stopping = [], False
        self._pouring = asyncio.create_task(self._pour())
        await asyncio.sleep(_QUIET_S)
        quiet, self._waits = self._waits, []
        return quiet

    async def stop(self):
        """The reply times since `start` returned, with that of a pour still under way."""
        self._stopping = True
        await self._pouring
        await self._player.client.close()
        return self._waits

    async def _pour(self):
        while not (self._stopping and self._waits):
            wait = await self._player.act()
            self._waits.append(wait * 1000)
            await asyncio.sleep(_PAUSE_S)
