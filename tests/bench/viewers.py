"""What viewers cost when nothing concerns them: 200 open group leaderboards, and 2,000 viewers of TV."""

import asyncio
import tempfile
import time
from functools import partial

import asyncpg

from tests.bench import servers
from tests.bench.apart import LOWEST_PRIORITY, apart
from tests.bench.audience import Audience
from tests.bench.crowd import Client, gather_crowd, pour_along
from tests.support.postgres_process import PostgresProcess
from tests.support.wire import best_line, eventually

GROUPS, FINISHES = 200, 6
# Long enough for the journal to be read and the pushes to be made, so that no two finishes share that work.
FINISH_EVERY_S = 1.5
VIEWERS, LIVE_GAMES, TICKS, TICK_S = (250, 2_000), 30, 6, 1

_STATEMENTS = """
    SELECT SUM(calls) FROM pg_stat_statements JOIN pg_database d ON d.oid = dbid
    WHERE datname = current_database() AND query NOT LIKE '%pg_stat_statements%'"""


async def about_to_win(port):
    """A new player's daily game, and a function that makes its winning pour."""
    client = await Client.greet(port)
    game = await client.ask("play")
    *line, last = best_line(game)
    game = await pour_along(client, game, line)

    async def win():
        assert (await pour_along(client, game, [last]))["status"] == "won"

    return client, game["game"], win


async def found_group(port, *, follow):
    client, _, win = await about_to_win(port)
    group = (await client.ask("group_create", name="Tuesday club"))["group"]
    await client.ask("leaderboard", group=group, follow=follow)
    return client, win


async def statements_per_finish(url, *, follow):
    """Less what the node sends in the same time when nobody finishes."""
    sql = await asyncpg.connect(url)
    await sql.execute("CREATE EXTENSION pg_stat_statements")

    async def statements_during(events):
        before, began = await sql.fetchval(_STATEMENTS), time.monotonic()
        for number, event in enumerate(events, 1):
            await event()
            await asyncio.sleep(began + number * FINISH_EVERY_S - time.monotonic())
        return int(await sql.fetchval(_STATEMENTS) - before)

    with servers.node(url) as server:
        members = await gather_crowd(GROUPS, partial(found_group, server.port, follow=follow))
        warm_up, *wins = [win for _, _, win in await gather_crowd(1 + FINISHES, partial(about_to_win, server.port))]
        await warm_up()
        await asyncio.sleep(2 * FINISH_EVERY_S)
        idle = await statements_during([partial(asyncio.sleep, 0)] * FINISHES)
        busy = await statements_during(wins)
        assert not any("leaderboard" in client.last_pushes for client, _ in members)
        if follow:
            member, win = members[0]
            await win()
            assert (await eventually(lambda: member.last_pushes.get("leaderboard")))["total"] == 1
    await sql.close()
    return (busy - idle) / FINISHES


async def group_leaderboards():
    with PostgresProcess(settings=["fsync=off", "shared_preload_libraries=pg_stat_statements"]) as postgres:
        cases = [statements_per_finish(postgres.new_database(), follow=follow) for follow in (False, True)]
        closed, followed = await asyncio.gather(*cases)
    label = (
        f"a stranger's finish with 0 and {GROUPS} group leaderboards open, {closed:.1f} and {followed:.1f} statements"
    )
    # The same, give or take a timer's statement that falls on one side of the count.
    servers.verdict(label, followed / closed, 1.1)


async def millis_per_tick(server):
    before, began = server.cpu_s(), time.monotonic()
    await asyncio.sleep(TICKS * TICK_S)
    return (server.cpu_s() - before) * 1000 * TICK_S / (time.monotonic() - began)


async def tv_with(count):
    """In ms: the CPU that the viewers add to a tick, and the longest turns while TV stays and as it moves on."""
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.timed_prism(folder) as server,
        apart(Audience, server.port, niceness=LOWEST_PRIORITY) as audience,
    ):
        players = await gather_crowd(LIVE_GAMES, partial(about_to_win, server.port))
        await asyncio.sleep(2 * TICK_S)
        idle = await millis_per_tick(server)
        await audience.join(count, "tv", {})
        # Every live game is hidden from them.
        shown = await audience.last_pushes("game")
        assert all(game["recorded"] == "bot" for game in shown)
        await asyncio.sleep(2 * TICK_S)
        server.take_longest_turn_ms()
        cost = await millis_per_tick(server) - idle
        staying = server.take_longest_turn_ms()

        practice = await players[0][0].ask("play", size="easy")

        async def all_moved_on():
            return all(tv and tv["game"] == practice["game"] for tv in await audience.last_pushes("tv"))

        await eventually(all_moved_on)
        moving = server.take_longest_turn_ms()
    print(f"TV, {count:,} viewers: {cost:.1f} ms a tick over the idle {idle:.1f}; longest turn {staying:.1f} ms")
    return cost, staying, moving


async def tv():
    (few, *_), (many, staying, moving) = [await tv_with(count) for count in VIEWERS]
    # A quarter is allowed for noise, and a cost too small to tell from the idle node's counts as linear.
    linear = max(2, 1.25 * few * VIEWERS[1] / VIEWERS[0])
    servers.verdict(f"TV's tick with {VIEWERS[1]:,}, against linear growth", many, round(linear, 1), " ms")
    servers.verdict("the longest turn of the loop", staying, 10, " ms")
    servers.verdict("the same, as a person plays and TV moves on", moving, 10, " ms")


if __name__ == "__main__":
    for part in (group_leaderboards, tv):
        asyncio.run(part())
