"""Playing Rushes."""

from tests.support.play import costly_pour, finish_steadily


async def board_of(wire, rush, number=1):
    """The first push of that board."""
    return await wire.push("game", lambda game: _place(game) == (rush["rush"], number))


def _place(game):
    return (figures := game.get("rush")) and (figures["rush"], figures["board"])


async def begin_rush(wire):
    rush = await wire.ask("rush_start")
    return rush, await board_of(wire, rush)


async def sort_boards(wire, rush, clock, count, first=1, pace_ms=600):
    """Gives the board that follows them."""
    for number in range(first, first + count):
        await finish_steadily(wire, await board_of(wire, rush, number), clock, pace_ms + 150 * (number % 3))
    return await board_of(wire, rush, first + count)


async def play_rush(wire, clock, boards=1, *, at_once=False):
    """Sort some boards, and give up. `at_once` is too fast for a hand."""
    rush = await wire.ask("rush_start")
    for number in range(1, boards + 1) if at_once else ():
        await wire.finish(await board_of(wire, rush, number))
    await sort_boards(wire, rush, clock, 0 if at_once else boards, first=1 + boards * at_once)
    return await wire.ask("rush_end", rush=rush["rush"])


def costly_line(game):
    """A routine chance under 1 means that some pour costs a move, or kills the board."""
    for cost in (1, None, 2):
        try:
            return costly_pour(game, cost)
        except AssertionError:
            continue
    raise AssertionError("no pour is a mistake")


async def mistake(wire, game):
    return await wire.pour(game, *costly_line(game))
