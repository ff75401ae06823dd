"""What a server of a later release might send, made from a real one's frames."""

import asyncio
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

import msgpack
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

UNKNOWN_PUSH = {"t": "confetti", "colours": 3}
# By field, the known values that are replaced. A win, and a race's usual states, stay, so that play can go on.
NEW_VALUES = {
    "size": dict.fromkeys(("easy", "medium", "hard", "expert"), "giant"),
    "kind": {"daily": "relay", "practice": "relay", "race": "relay", "event": "relay", "bot": "coach", "undo": "swap"},
    "status": {"playing": "thinking"},
    "goal": {"sort": "fewest"},
    "mode": dict.fromkeys(("live", "bots"), "highlights"),
    "code": {"not_found": "moved_away"},
    "reason": {"private": "archived"},
}


def renamed(value, new_values, field=None):
    match value:
        case dict():
            return {name: renamed(item, new_values, name) for name, item in value.items()} | {"later_field": 1}
        case list():
            return [renamed(item, new_values, field) for item in value]
        case str():
            return new_values.get(field, {}).get(value, value)
    return value


@asynccontextmanager
async def later_server(server, **more_values):
    """For Python clients: a relay that renames values, adds fields, and sends an unknown push before each frame."""

    async def relay(near):
        async def carry_requests():
            with suppress(ConnectionClosed):
                async for frame in near:
                    await far.send(frame)
            await far.close()

        async with connect(server.ws_url, subprotocols=[near.subprotocol], proxy=None) as far:
            requests = asyncio.create_task(carry_requests())
            with suppress(ConnectionClosed):
                async for frame in far:
                    await near.send(msgpack.packb(UNKNOWN_PUSH))
                    await near.send(msgpack.packb(renamed(msgpack.unpackb(frame), NEW_VALUES | more_values)))
            requests.cancel()

    async with serve(relay, "127.0.0.1", 0, subprotocols=["prism.v1.msgpack"]) as listener:
        yield SimpleNamespace(url=f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}")
