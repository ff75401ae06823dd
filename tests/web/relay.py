"""A bad network between the browser and the server: a loopback relay that can delay or swallow traffic."""

import asyncio
from contextlib import suppress


class Relay:
    def __init__(self, server):
        self.target = server
        self.delay_s = 0
        self.swallows = set()
        self._is_cut = False
        self._writers = []
        self._tasks = set()

    async def start(self):
        self._listener = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    def swallow(self, *directions):
        """Lose `requests`, `replies` or both without a sign, as a dead link does."""
        self.swallows = set(directions)

    def cut(self):
        """End every connection and take no new one, so that the page knows at once that it is offline."""
        self.mend()
        self._is_cut = True

    def mend(self):
        """Cut the connections that lost bytes, and carry new ones whole."""
        self.swallows, self._is_cut = set(), False
        for writer in self._writers:
            writer.transport.abort()
        self._writers.clear()

    async def close(self):
        self._listener.close()
        self.mend()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def note(self, direction, data):
        """For a relay that keeps count of what passes."""

    async def _join(self, near_reader, near_writer):
        if self._is_cut:
            return near_writer.close()
        self._tasks.add(asyncio.current_task())
        self._writers.append(near_writer)
        with suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target.port)
            self._writers.append(far_writer)
            await asyncio.gather(
                self._carry("requests", near_reader, far_writer), self._carry("replies", far_reader, near_writer)
            )
        return near_writer.close()

    async def _carry(self, direction, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                self.note(direction, data)
                await asyncio.sleep(self.delay_s)
                if direction not in self.swallows:
                    writer.write(data)
        writer.close()
