"""CPU and statements of a connect with 5,000 online, when each has 200 friends and when nobody has any."""

import asyncio
import random
import sqlite3
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from tests.bench import servers
from tests.bench.crowd import Client, gather_crowd
from tests.support.nodes import FakeClock, local_server
from tests.support.statements import statements_of

ONLINE, COMING, FRIENDS = 5_000, 500, 200
# One in twenty of those online has the Race page open, and so is pushed every friend who comes or goes.
ON_THE_RACE_PAGE = 250
AT_ONCE, PER_S, ROUNDS, SETTLE_S = 10, 100, 5, 3


async def connect(port, token):
    """As the first screen does."""
    client = await Client.greet(port, token=token)
    client.decodes_pushes = False
    await asyncio.gather(client.ask("notices", follow=True), client.ask("today"), client.ask("friends_today"))
    return client


async def make_players(folder, friends):
    """Gives their tokens, in an order that has nothing to do with who is whose friend."""

    async def sign_up(port):
        client = await Client.greet(port)
        await client.close()
        return client.welcome

    with servers.prism(folder) as server:
        welcomes = await gather_crowd(ONLINE + COMING, lambda: sign_up(server.port))
    ring, steps = [each["player"]["id"] for each in welcomes], range(-friends // 2, friends // 2 + 1)
    pairs = ((player, ring[(at + step) % len(ring)]) for at, player in enumerate(ring) for step in steps if step)
    with closing(sqlite3.connect(folder / "prism.db")) as db, db:
        db.executemany("INSERT INTO friendships VALUES (?, ?, 1, 0)", pairs)
    return random.Random(0).sample([each["token"] for each in welcomes], len(welcomes))


async def statements_of_a_connect(folder, token):
    async with local_server(folder / "prism.db", FakeClock()) as node:
        port, counts = node.port, []
        for _ in range(ROUNDS):
            await node.flush()
            with statements_of(node) as statements:
                client = await connect(port, token)
                await node.flush()
            counts.append(len(statements))
            await client.close()
    return min(counts)


async def ms_of_a_connect(server, tokens):
    """With its leaving, and all the pushes that both cause."""
    before, clients = server.cpu_s(), []
    for at in range(0, COMING, AT_ONCE):
        coming = (connect(server.port, token) for token in tokens[at : at + AT_ONCE])
        clients += (await asyncio.gather(asyncio.sleep(AT_ONCE / PER_S), *coming))[1:]
    await asyncio.gather(*(client.close() for client in clients))
    await asyncio.sleep(SETTLE_S)
    return (server.cpu_s() - before) / COMING * 1000


async def compare(label, nodes):
    _, *rounds = [
        [await ms_of_a_connect(server, tokens[ONLINE:]) for server, tokens in nodes] for _ in range(1 + ROUNDS)
    ]
    alone, befriended = servers.medians(rounds)
    servers.verdict(f"{label}: {befriended:.2f} ms of CPU, against {alone:.2f} ms", befriended / alone, 1.5)


async def main(stack):
    nodes, online, statements = [], [], []
    for friends in (0, FRIENDS):
        tokens = await make_players(folder := Path(stack.enter_context(tempfile.TemporaryDirectory())), friends)
        statements.append(await statements_of_a_connect(folder, tokens[0]))
        nodes.append((server := stack.enter_context(servers.prism(folder)), tokens))
        waiting = iter(tokens)
        online.append(await gather_crowd(ONLINE, lambda s=server, w=waiting: connect(s.port, next(w))))
    servers.verdict(
        f"a connect's statements, against {statements[0]} with no friends", statements[1], statements[0], ""
    )
    await compare("a connect", nodes)
    following = [client for clients in online for client in clients[:ON_THE_RACE_PAGE]]
    listed = [len((await client.ask("friends", follow=True))["friends"]) for client in following]
    assert listed == [0] * ON_THE_RACE_PAGE + [FRIENDS] * ON_THE_RACE_PAGE
    await compare(f"the same while {ON_THE_RACE_PAGE} follow their lists", nodes)
    assert all(client.pushes for client in following[ON_THE_RACE_PAGE:])


if __name__ == "__main__":
    with ExitStack() as running:
        asyncio.run(main(running))
