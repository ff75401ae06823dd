"""The load generator's client. It speaks the real protocol, but frames by hand so as not to be the bottleneck."""

import asyncio
import itertools
import resource
import struct
import time

import msgpack

from tests.support.wire import best_line

_UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Protocol: prism.v1.msgpack\r\n\r\n"
)
_BINARY, _CLOSE, _PING, _PONG = 2, 8, 9, 10
_NORMAL_CLOSURE = (1000).to_bytes(2)


class RefusedError(RuntimeError):
    def __init__(self, request, reply):
        super().__init__(f"{request}: {reply}")
        self.code = reply["code"]


class Client(asyncio.Protocol):
    def __init__(self):
        self.pushes = self.largest_frame = self.received_bytes = 0
        self.last_pushes = {}
        self.decodes_pushes = True
        self.on_push = None
        self._buffer = b""
        self._upgraded = False
        self._loop = asyncio.get_running_loop()
        self._last_id = 0
        # By the request's id; the handshake has 0.
        self._waiting = {0: self._loop.create_future()}
        self._closed = asyncio.Event()

    @classmethod
    async def open(cls, port):
        client = cls()
        handshake = client._waiting[0]
        await client._loop.create_connection(lambda: client, "127.0.0.1", port)
        await handshake
        return client

    @classmethod
    async def greet(cls, port, **fields):
        client = await cls.open(port)
        client.welcome = await client.ask("hello", **fields)
        return client

    async def close(self):
        self._send(_CLOSE, _NORMAL_CLOSURE)
        await self._closed.wait()

    def connection_made(self, transport):
        self.transport = transport
        transport.write(_UPGRADE)

    def connection_lost(self, _error):
        self._closed.set()
        for reply in self._waiting.values():
            if not reply.done():
                reply.set_exception(ConnectionError("the connection closed"))

    def data_received(self, data):
        self.received_bytes += len(data)
        data, at = self._buffer + data, 0
        if not self._upgraded:
            if b"\r\n\r\n" not in data:
                self._buffer = data
                return
            if not data.startswith(b"HTTP/1.1 101"):
                self.transport.abort()
                return
            self._upgraded, at = True, data.index(b"\r\n\r\n") + 4
            self._waiting.pop(0).set_result(None)
        while len(data) - at >= 2:
            length, start = data[at + 1], at + 2
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if len(data) < start + length:
                break
            self._on_frame(data[at] & 15, data[start : start + length])
            at = start + length
        self._buffer = data[at:]

    def _on_frame(self, opcode, payload):
        if opcode == _PING:
            self._send(_PONG, payload)
        elif opcode == _BINARY and not self._waiting and not self.decodes_pushes:
            self.pushes += 1
        elif opcode == _BINARY:
            message = msgpack.unpackb(payload)
            self.largest_frame = max(self.largest_frame, len(payload))
            # The bare server echoes `id` where the real one answers with `re`. A league's `id` is text.
            if isinstance(number := message.get("re") or message.get("id"), int):
                self._waiting.pop(number).set_result(message)
            else:
                self.pushes += 1
                self.last_pushes[message["t"]] = message
                if self.on_push:
                    self.on_push(message)

    def _send(self, opcode, payload):
        size = len(payload)
        header = bytes((128 | opcode, 128 | size)) if size < 126 else struct.pack("!BBH", 128 | opcode, 254, size)
        # A mask of zeros leaves the payload as it is; the server unmasks all the same.
        self.transport.write(header + bytes(4) + payload)

    async def ask(self, t, **fields):
        if self.transport.is_closing():
            raise ConnectionError("the connection closed")
        self._last_id += 1
        answer = self._waiting[self._last_id] = self._loop.create_future()
        self._send(_BINARY, msgpack.packb({"t": t, "id": self._last_id, **fields}))
        reply = await answer
        if reply["t"] == "error":
            raise RefusedError(t, reply)
        return reply


class Player:
    """Pours along a perfect line and resets just short of the win, so that nearly every action is a pour."""

    def __init__(self, client, game, token=None):
        self.client, self.token, self.game, self.seq = client, token, game["game"], game["seq"]
        pours = [("pour", {"src": src, "dst": dst}) for src, dst in best_line(game)[:-1]]
        self._script = itertools.cycle([*pours, ("reset", {})])

    @classmethod
    async def join(cls, port, **choice):
        client = await Client.greet(port)
        return cls(client, await client.ask("play", **choice), client.welcome["token"])

    @classmethod
    async def join_bare(cls, port):
        """Sends the same requests, for the bare server to echo."""
        return cls(await Client.open(port), {"game": "g" * 19, "seq": 0, "tubes": "ABCA/BBCA/CABC/-/-"})

    async def act(self):
        """Seconds until the reply."""
        kind, fields = next(self._script)
        began = time.perf_counter()
        self.seq += 1
        reply = await self.client.ask(kind, game=self.game, seq=self.seq, **fields)
        assert reply["seq"] == self.seq
        return time.perf_counter() - began


async def pour_along(client, game, pours):
    """Gives the game after them."""
    for src, dst in pours:
        game = await client.ask("pour", game=game["game"], seq=game["seq"] + 1, src=src, dst=dst)
    return game


async def timed(work):
    """Seconds, and the outcome."""
    began = time.perf_counter()
    outcome = await work
    return time.perf_counter() - began, outcome


async def gather_crowd(count, make, at_once=200):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    crowd = []
    while len(crowd) < count:
        crowd += await asyncio.gather(*(make() for _ in range(min(at_once, count - len(crowd)))))
    return crowd


async def play_flat_out(players, seconds):
    """Each acts again as soon as answered. Gives the number of actions."""
    until = time.perf_counter() + seconds

    async def play(player):
        before = player.seq
        while time.perf_counter() < until:
            await player.act()
        return player.seq - before

    return sum(await asyncio.gather(*map(play, players)))


async def play_steadily(players, every_s, seconds):
    """Each acts on a timetable, evenly staggered. Gives the reply times."""
    loop, waits = asyncio.get_running_loop(), []
    began = loop.time() + 0.5

    async def play(number, player):
        for turn in range(round(seconds / every_s)):
            await asyncio.sleep(began + (turn + number / len(players)) * every_s - loop.time())
            waits.append(await player.act())

    await asyncio.gather(*itertools.starmap(play, enumerate(players)))
    return waits
