"""Friends and duels, made over the wire."""

from tests.support.play import finish_steadily, own_game


async def befriend(one, *others):
    for other in others:
        await one.ask("friend_add", player=other.player["id"])
        await other.ask("friend_add", player=one.player["id"])


async def send_duel(sender, friend, clock, pace_ms=2000):
    game = await sender.ask("duel", player=friend.player["id"], size="easy")
    return await finish_steadily(sender, game, clock, pace_ms)


async def race_ghost(racer, game, clock):
    """The race's code, and the racer's game in it."""
    code = (await racer.ask("race_ghost", game=game["game"]))["race"]
    clock.advance(3000)
    return code, await own_game(racer, code)


async def score(one, other):
    reply = await one.ask("head_to_head", player=other.player["id"])
    return reply["wins"], reply["losses"]


async def notices(wire, kind=None):
    return [each for each in (await wire.ask("notices"))["notices"] if kind in (None, each["kind"])]


async def friends(wire):
    return {each["player"]["name"]: each for each in (await wire.ask("friends"))["friends"]}
