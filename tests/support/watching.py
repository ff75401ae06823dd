"""What a watcher's frames show."""

from tests.support.wire import eventually


def shows_play(value):
    """Whether a frame holds a board or a pour, however deep."""
    if isinstance(value, list):
        return any(map(shows_play, value))
    if not isinstance(value, dict):
        return isinstance(value, str) and value.count("/") >= 3
    telling = ("tubes", "last", "hint", "deal", "pour", "best", "perfect", "src", "dst", "departure")
    return any(value.get(field) is not None for field in telling) or shows_play(list(value.values()))


async def listed(wire, wanted):
    async def read():
        live = await wire.ask("live")
        return wanted(live) and live

    return await eventually(read)


async def after_the_first_tick(node):
    """It does the hour's chores."""
    await eventually(lambda: node.node._hour is not None)
    await node.flush()
