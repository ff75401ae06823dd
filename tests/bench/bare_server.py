"""The baseline: websockets and msgpack, and nothing else. It echoes each map, or broadcasts one marked `shout`."""

import asyncio
import resource
from contextlib import suppress

import msgpack
from websockets.asyncio.server import broadcast, serve
from websockets.exceptions import ConnectionClosed

watchers = set()


async def converse(socket):
    with suppress(ConnectionClosed):
        async for frame in socket:
            message = msgpack.unpackb(frame)
            await socket.send(msgpack.packb(message))
            if message["t"] == "watch":
                watchers.add(socket)
            elif message["t"] == "shout":
                broadcast(watchers, msgpack.packb(message["frame"]))


async def main():
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    async with serve(converse, "127.0.0.1", 0, compression=None, backlog=4096) as server:
        print(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
