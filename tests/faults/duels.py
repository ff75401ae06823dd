"""Two friends who duel by turns and race house bots, and the recount of what that stores."""

from collections import Counter
from itertools import permutations

from prism_solver import parse_board, solve


async def duel_by_turns(crowd, rng):
    """Each goes only by the notices that are pushed, on whichever node they have got to."""
    first, second = friends = [crowd.client(node) for node in range(2)]
    for friend in friends:
        await friend.until(lambda friend=friend: friend.player)
        friend.follow("notices", "notices", follow=True)
    await first.ask("friend_add", player=second.player["id"])
    await _told(second, kind="friend")
    await second.ask("friend_add", player=first.player["id"])
    fan = await crowd.fans[0].until(lambda: crowd.fans[0].player)
    await first.ask("block", player=fan["id"])
    crowd.notes.blocks.add((first.player["id"], fan["id"]))
    while True:
        await _sort(crowd, first, await _dealt(first, "race_bot", size="easy"), rng)
        game = await first.ask("duel", player=second.player["id"], size="easy")
        await _sort(crowd, first, game, rng)
        await _told(second, kind="duel", game=game["game"])
        answer = await _dealt(second, "race_ghost", game=game["game"])
        await _sort(crowd, second, answer, rng)
        for friend in friends:
            await _told(friend, kind="result", race=answer["race"])
        first, second = second, first
        if crowd.leaving.is_set():
            break


def _told(client, **wanted):
    return client.until(lambda: any(wanted.items() <= notice.items() for notice in client.notices))


async def _sort(crowd, client, game, rng):
    for move in solve(parse_board(game["tubes"])):
        game = await crowd.act(client, await crowd.dither(client, game, rng), "pour", move)


async def _dealt(client, t, **fields):
    known = set(client.races)
    reply = await client.request(t, **fields)
    # That refusal says that the race was opened before the connection was lost.
    assert reply["t"] == "race" or reply["reason"] == "still_racing", reply
    return await client.until(
        lambda: next((game for game in client.games.values() if game["race"] not in {None, *known}), None)
    )


async def audit_duels(db, games, races, notes):
    """`races` are all that began."""
    wins, results = Counter(), []
    for race in races:
        placed = [(seat.get("ghost_of", seat["player"]), seat["place"]) for seat in _people_and_ghosts(race)]
        wins.update((one, other) for (one, place), (other, behind) in permutations(placed, 2) if place < behind)
        if race.get("answers") == "duel":
            pairs = permutations(placed, 2)
            results += [(one, other, race["code"], int(place < behind)) for (one, place), (other, behind) in pairs]
    scores = {(one, other): (won, lost) for one, other, won, lost in await db.rows("SELECT * FROM head_to_head")}
    assert scores == {pair: (wins[pair], wins[pair[::-1]]) for each in wins for pair in (each, each[::-1])}

    answered = [race for race in races if race.get("answers") == "duel"]
    sent = [game for game in games.values() if game.kind == "duel"]
    assert sent
    assert Counter((race["seats"][1]["ghost_of"], parse_board(race["deal"][0])) for race in answered) == Counter(
        (game.player, game.deal) for game in sent
    ), "each duel was begun once and answered once"
    stored = await db.rows("SELECT player, other, race, won FROM notices WHERE kind <> 'friend'")
    assert sorted(map(tuple, stored)) == sorted(results)
    assert not await db.rows("SELECT game FROM duels")
    friendships = {(one, other, mutual) for one, other, mutual, _ in await db.rows("SELECT * FROM friendships")}
    assert friendships == {(one, other, 1) for one, other, _, _ in results}
    assert set(map(tuple, await db.rows("SELECT player, other FROM blocks"))) == notes.blocks

    against_bots = [race["seats"] for race in races if race["seats"][-1].get("kind") == "bot"]
    assert against_bots
    beaten = [(me["player"], bot["strength"], me["game"]) for me, bot in against_bots if me["place"] < bot["place"]]
    assert sorted(map(tuple, await db.rows("SELECT * FROM bot_wins"))) == sorted(beaten)


def _people_and_ghosts(race):
    return [seat for seat in race["seats"] if seat.get("kind") != "bot"]
