"""A crowd that only looks on. To be run `apart`, with the lowest priority."""

import asyncio

from tests.bench.crowd import Client, gather_crowd


class Audience:
    def __init__(self, port):
        self._port, self._crowd = port, []

    async def join(self, count, request, fields, *, decodes_pushes=True):
        """Each sends that request."""

        async def join_one():
            client = await Client.greet(self._port)
            await client.ask(request, **fields)
            client.decodes_pushes = decodes_pushes
            return client

        self._crowd += await gather_crowd(count, join_one)

    async def deliveries(self):
        """Once no more are arriving."""
        count = None
        while count != (count := sum(client.pushes for client in self._crowd)):
            await asyncio.sleep(0.5)
        return count

    async def last_pushes(self, kind):
        """Each one's latest of that type, or None."""
        await self.deliveries()
        return [client.last_pushes.get(kind) for client in self._crowd]

    async def leave(self):
        await asyncio.gather(*(client.close() for client in self._crowd))
        self._crowd = []
