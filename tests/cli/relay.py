"""A faulty network between a client and a real server."""

import asyncio
from contextlib import suppress


class Relay:
    def __init__(self, server_port):
        self._server_port = server_port
        self._links = []
        self._deaf = set()
        self._refusing = False
        self.swallowed = 0
        # Seconds by which all that the server sends is late, on connections that are made from now on.
        self.lag_s = 0

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception):
        self._listener.close()
        self.cut()

    def deafen(self):
        """The open connections still carry requests, but lose all that comes back, and stay open."""
        self._deaf = {near for near, _ in self._links}

    def cut(self, *, for_good=False):
        self._refusing = for_good
        while self._links:
            for end in self._links.pop():
                end.transport.abort()

    def mend(self):
        self._refusing = False

    async def _serve(self, from_client, to_client):
        if self._refusing:
            return to_client.transport.abort()
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        self._links.append((to_client, to_server))
        with suppress(asyncio.CancelledError):
            await asyncio.gather(self._carry(from_client, to_server), self._carry(from_server, to_client, self.lag_s))
        return None

    async def _carry(self, reader, writer, lag_s=0):
        with suppress(OSError):
            while data := await reader.read(65536):
                if writer in self._deaf:
                    self.swallowed += 1
                elif lag_s:
                    # In order, and without holding up what follows, as on a long line.
                    asyncio.get_running_loop().call_later(lag_s, writer.write, data)
                else:
                    writer.write(data)
        writer.close()
