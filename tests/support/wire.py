"""A bare protocol client that hides nothing: it keeps every frame, as a plain map."""

import asyncio
import itertools
import json
from contextlib import suppress

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from prism_solver import parse_board, solve

PATIENCE_S = 20


async def eventually(condition, seconds=PATIENCE_S):
    """Poll a plain or async function until it gives something true."""
    async with asyncio.timeout(seconds):
        while True:
            result = condition()
            if asyncio.iscoroutine(result):
                result = await result
            if result:
                return result
            await asyncio.sleep(0.02)


class Wire:
    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.token = self.player = self.welcome = None
        self._ids = itertools.count(1)
        self._arrived = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, url, codec="msgpack", **options):
        return cls(await connect(url, subprotocols=[f"prism.v1.{codec}"], proxy=None, max_size=None, **options))

    async def _read(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                self.frames.append(json.loads(frame) if isinstance(frame, str) else msgpack.unpackb(frame))
                self._arrived.set()
        self._arrived.set()

    async def close(self):
        await self.socket.close()
        await self._reader

    async def closed(self):
        """Wait for the server to close the connection, and give the code."""
        await asyncio.wait_for(asyncio.shield(self._reader), PATIENCE_S)
        return self.socket.close_code

    async def send(self, t, **fields):
        """Send without waiting; `reply` takes the number that this returns."""
        frame = {"t": t, "id": next(self._ids), **fields}
        binary = self.socket.subprotocol == "prism.v1.msgpack"
        await self.socket.send(msgpack.packb(frame) if binary else json.dumps(frame))
        return frame["id"]

    async def frame(self, wanted, since=0):
        async with asyncio.timeout(PATIENCE_S):
            while True:
                for frame in self.frames[since:]:
                    if wanted(frame):
                        return frame
                if self._reader.done():
                    raise ConnectionError("the connection closed first")
                since = len(self.frames)
                self._arrived.clear()
                await self._arrived.wait()

    async def reply(self, number, since=0):
        return await self.frame(lambda frame: frame.get("re") == number, since)

    async def push(self, t, where=lambda frame: True, since=0, **fields):
        """The first push, past or to come, of this type and with these values."""
        return await self.frame(
            lambda frame: "re" not in frame and frame["t"] == t and fields.items() <= frame.items() and where(frame),
            since,
        )

    async def told(self, t, **fields):
        """As `push`, for a state that a reply may already have had, and that is then not pushed."""
        return await self.frame(lambda frame: frame["t"] == t and fields.items() <= frame.items())

    def pushes(self, t):
        return [frame for frame in self.frames if frame["t"] == t and "re" not in frame]

    async def request(self, t, **fields):
        since = len(self.frames)
        return await self.reply(await self.send(t, **fields), since)

    async def ask(self, t, **fields):
        reply = await self.request(t, **fields)
        assert reply["t"] != "error", reply
        return reply

    async def refusal(self, t, **fields):
        reply = await self.request(t, **fields)
        assert reply["t"] == "error", reply
        assert reply["message"]
        return reply["code"]

    async def reason(self, t, **fields):
        """Of the refusal, or None if there is none."""
        return (await self.request(t, **fields)).get("reason")

    async def hello(self, **fields):
        self.welcome = await self.ask("hello", **fields)
        self.token, self.player = self.welcome["token"], self.welcome["player"]
        return self

    async def act(self, t, game, **fields):
        return await self.ask(t, game=game["game"], seq=game["seq"] + 1, **fields)

    async def pour(self, game, *pours):
        for src, dst in pours:
            game = await self.act("pour", game, src=src, dst=dst)
        return game

    async def finish(self, game):
        """Sort the board by a shortest line."""
        return await self.pour(game, *best_line(game))


def best_line(game):
    return solve(parse_board(game["tubes"]))
