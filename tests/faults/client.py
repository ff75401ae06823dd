"""A client that does only what the protocol asks: reconnect, say hello, and send again what was not answered."""

import asyncio
import itertools
from collections import Counter, defaultdict
from contextlib import suppress

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

_RETRY_S = 0.1
_LOST = (OSError, EOFError, ConnectionClosed, InvalidHandshake)


class UnexpectedRefusalError(Exception):
    pass


class Client:
    """It never polls: `games`, `races`, `events`, `rushes`, `boards` and `notices` hold only replies and pushes."""

    def __init__(self, urls, first, tasks, *, token=None, **socket_options):
        self._urls = itertools.islice(itertools.cycle(urls), first, None)
        self._socket_options, self._tasks = socket_options, tasks
        self.token, self.player, self.url = token, None, None
        self.games, self.races, self.events, self.boards = {}, {}, {}, {}
        self.rushes, self.notices = {}, []
        # By event: the version of each frame, in the order in which they came.
        self.event_versions = defaultdict(list)
        # How often each type of request was answered `busy`, and how each connection ended.
        self.busy, self.close_codes = Counter(), []
        self.socket = None
        self._ids, self._replies = itertools.count(1), {}
        self._standing, self._asking = {}, []
        self._news = asyncio.Event()
        self.may_connect = asyncio.Event()
        self.may_connect.set()
        self._keeper = tasks.create_task(self._stay_connected())

    async def close(self):
        self._keeper.cancel()
        await asyncio.wait([self._keeper])

    async def move_to_next_node(self):
        await self.close()
        self._keeper = self._tasks.create_task(self._stay_connected())

    async def until(self, condition):
        while not (result := condition()):
            await self._news.wait()
        return result

    async def request(self, t, **fields):
        """The first reply that is not `busy`, on whichever connection."""
        while True:
            with suppress(*_LOST):
                return await self._request_on(await self.until(lambda: self.socket), t, fields)
            await asyncio.sleep(_RETRY_S)

    async def ask(self, t, **fields):
        return _accepted(await self.request(t, **fields), t, fields)

    def follow(self, key, t, **fields):
        """Ask now, and again on each new connection, in place of what was followed under this key."""
        self._standing[key] = t, fields
        if self.socket is not None:
            self._ask_standing(key)

    def _ask_standing(self, key):
        async def ask(socket, t, fields):
            with suppress(*_LOST):
                reply = await self._request_on(socket, t, fields)
                # A host may have removed this player since they last joined.
                if reply.get("reason") != "removed_from_event":
                    _accepted(reply, t, fields)

        self._asking.append(self._tasks.create_task(ask(self.socket, *self._standing[key])))

    async def _request_on(self, socket, t, fields):
        while True:
            number = next(self._ids)
            await socket.send(msgpack.packb({"t": t, "id": number, **fields}))
            await self.until(lambda number=number: number in self._replies or socket.close_code is not None)
            if (reply := self._replies.pop(number, None)) is None:
                raise ConnectionError
            if reply.get("code") != "busy":
                return reply
            self.busy[t] += 1
            await asyncio.sleep(_RETRY_S)

    async def _stay_connected(self):
        for url in self._urls:
            await self.may_connect.wait()
            with suppress(*_LOST):
                async with connect(
                    url, subprotocols=["prism.v1.msgpack"], proxy=None, **self._socket_options
                ) as socket:
                    await self._converse(url, socket)
            await asyncio.sleep(_RETRY_S)

    async def _converse(self, url, socket):
        reader = self._tasks.create_task(self._read(socket))
        try:
            fields = {"token": self.token} if self.token else {}
            welcome = _accepted(await self._request_on(socket, "hello", fields), "hello", {})
            self.token, self.player, self.url, self.socket = welcome["token"], welcome["player"], url, socket
            for key in self._standing:
                self._ask_standing(key)
            self._announce()
            await asyncio.shield(reader)
            self.close_codes.append(socket.close_code)
        finally:
            self.socket = None
            while self._asking:
                self._asking.pop().cancel()

    async def _read(self, socket):
        with suppress(ConnectionClosed):
            async for packed in socket:
                self._take_in(msgpack.unpackb(packed))
        await socket.wait_closed()
        self._announce()

    def _take_in(self, frame):
        if frame["t"] == "game":
            assert frame["elapsed_ms"] >= 0, frame
            _keep_latest(self.games, frame["game"], frame, "seq")
        elif frame["t"] == "race":
            _keep_latest(self.races, frame["race"], frame, "version")
        elif frame["t"] == "event":
            self.event_versions[frame["event"]].append(frame["version"])
            _keep_latest(self.events, frame["event"], frame, "version")
        elif frame["t"] == "leaderboard":
            self.boards[frame["board"]] = frame
        elif frame["t"] == "rush":
            self.rushes[frame["rush"]] = frame
        elif frame["t"] == "notices":
            self.notices = frame["notices"]
        if "re" in frame:
            self._replies[frame["re"]] = frame
        self._announce()

    def _announce(self):
        self._news.set()
        self._news = asyncio.Event()


def _keep_latest(states, key, frame, number):
    if key not in states or frame[number] >= states[key][number]:
        states[key] = frame


def _accepted(reply, t, fields):
    if reply["t"] == "error":
        raise UnexpectedRefusalError(f"{t} {fields}: {reply}")
    return reply
