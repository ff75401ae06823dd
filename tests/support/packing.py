"""Packing only when a test says so, and comparing what is read before and after."""

from prism_server.platform.database.engine import value


async def pack(node):
    """Gives the numbers of actions, of entries and of ghosts."""
    return list((await node.node.compaction.run(rest=0)).values())


async def rows_in(node, table):
    return await value(node.db, f"SELECT COUNT(*) FROM {table}")


async def answers(wire, requests):
    """Refusals too."""
    wire.frames.clear()
    sent = [(request, await wire.send(**request)) for request in requests]
    return [(request, await wire.reply(number) | {"re": None}) for request, number in sent]
