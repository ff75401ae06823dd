"""A bystander's pour on SQLite while a keen player's year is banned, restored, marked and erased."""

import asyncio
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from prism_server import app
from prism_server.admin.opening import existing_database
from prism_server.events import opening
from prism_server.events import store as event_store
from prism_server.events.entrants import Entrant, Played
from prism_server.events.settings import Settings
from prism_server.games import limits as game_limits
from prism_server.games import store as game_store
from prism_server.games.lifecycle import new_game
from prism_server.games.rules import Action, Deal
from prism_server.groups import limits as group_limits
from prism_server.platform import days
from prism_server.platform.database.engine import value, with_values
from prism_server.races import store as race_store
from tests.bench import servers, year
from tests.bench.apart import apart
from tests.bench.bystander import Bystander
from tests.bench.crowd import Client

DAYS, FRIENDS, LONG_GAMES, ENTRANTS = 365, 200, 5, 30


async def add_the_rest(keen, friends, tx):
    """To the year's games: the longest logs, rated races, friends, groups, and an event on each day."""
    now, deal = time.time_ns() // 10**6, Deal("ABCA/BBCA/CABC/-/-", 7, None)
    await game_store.insert(
        tx, starts := [new_game(keen, "practice", deal, now, first_look=True) for _ in range(LONG_GAMES)]
    )
    log = [Action(seq + 1, "reset", None, None, deal.par, now) for seq in range(game_limits.ACTIONS_PER_GAME)]
    await game_store.insert_actions(tx, [(start.info.id, action) for start in starts for action in log])

    races = await race_store.load_all(tx, await race_store.raced_by(tx, keen, 10_000))
    for race in races.values():
        race.rated = True
        for seat in race.seats:
            seat.rating, seat.rating_change = 1500, 1 if seat.place == 1 else -1
    await race_store.save(tx, *races.values())

    ties = [(*pair, 1, now) for friend in friends for pair in ((keen, friend), (friend, keen))]
    await with_values(tx, "INSERT INTO friendships VALUES {rows} ON CONFLICT DO NOTHING", ties)
    for code in (f"{keen}{number}" for number in range(group_limits.GROUPS_PER_PLAYER)):
        sql = "INSERT INTO friend_groups (code, link, name, owner, named_by) VALUES (?,?,'Club',?,?)"
        await tx.rows(sql, code, code, keen, keen)
        members = [(code, member, now) for member in [keen, *friends][: group_limits.MEMBERS_PER_GROUP]]
        await with_values(tx, "INSERT INTO group_members (code, player, joined_at) VALUES {rows}", members)

    series = None
    for ago in range(DAYS, 0, -1):
        event = await opening.new_event(tx, Settings("Daily quiz", ["easy"], 60, 10), now - ago * days.DAY_MS)
        event.state, event.series = "finished", (series := series or event.code)
        players = enumerate([keen, *friends[:ENTRANTS]], 1)
        entrants = [Entrant(number, who, who, {1: Played(None, points=500)}) for number, who in players]
        await opening.open_event(tx, event, event_store.Origin(None, keen, series), [keen], entrants)
    tx.touched.clear()
    return series


async def prepare(path):
    keen = (await year.fill(path, keen=2, players=4, days=DAYS)).keen
    friends = (await year.fill(path, players=FRIENDS, days=1, prefix="f")).others
    async with existing_database(str(path)) as db:
        series = [await db.write(partial(add_the_rest, each, friends)) for each in keen]
        await db.write(lambda tx: tx.rows("UPDATE players SET moderator = 1 WHERE id = ?", friends[-1]))
    # As a node would have by now. It would otherwise do so during the measurements.
    await app.compact(str(path))
    return keen, friends[-1], series[0]


async def operator(path, *arguments):
    command = sys.executable, "-m", "prism_cli", "admin", *arguments, "--db", path
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.DEVNULL)
    assert await process.wait() == 0


async def measure(db, bystander, name, work):
    """Gives the slowest pour in ms, from the request until its last slice."""
    quiet, began = await bystander.start(), time.monotonic()
    await work()
    answered_ms = (time.monotonic() - began) * 1000
    while await db.rows("SELECT 1 FROM chores"):
        await asyncio.sleep(0.05)
    seconds, worst = time.monotonic() - began, max(await bystander.stop())
    print(f"{name:<28}{answered_ms:>14.0f}{seconds:>10.1f}{worst:>18.1f}{max(quiet):>12.1f}", flush=True)
    return worst, max(quiet)


async def measure_all(db, path, keen, moderator, series):
    ada, bo = keen
    games, oldest = (await db.rows("SELECT COUNT(*), MIN(id) FROM games WHERE player = ?", ada))[0]
    with servers.node(path) as server, apart(Bystander, server.port, {}) as bystander:
        mod = await Client.greet(server.port, token=moderator)

        async def ask(player, t, **fields):
            client = await Client.greet(server.port, token=player, even_if_banned=True, bot=fields.pop("bot", False))
            await client.ask(t, **fields)

        async def ban_and_erase():
            await mod.ask("mod_act", action="ban", player=bo)
            await ask(bo, "delete_me")

        cases = {
            "ban": partial(mod.ask, "mod_act", action="ban", player=ada),
            "unban": partial(mod.ask, "mod_act", action="unban", player=ada),
            "ban by `prism admin`": partial(operator, path, "ban", ada),
            "unban by `prism admin`": partial(operator, path, "ban", ada, "--lift"),
            "hold of a year-old daily": partial(mod.ask, "mod_act", action="hold", game=oldest),
            "moderator's rename": partial(mod.ask, "mod_act", action="rename", player=ada),
            "rename of a series": partial(mod.ask, "mod_act", action="rename_event", event=series),
            "going private": partial(ask, ada, "set_private", private=True),
            "declaring a bot": partial(ask, ada, "ping", bot=True),
            "erasure": partial(ask, ada, "delete_me"),
            "ban, and erasure at once": ban_and_erase,
        }
        print(f"A player of {games:,} games and {DAYS} events.")
        print(f"{'':<28}{'answered, ms':>14}{'done, s':>10}{'slowest pour, ms':>18}{'when quiet':>12}")
        rows = [await measure(db, bystander, *case) for case in cases.items()]
    assert not await value(db, "SELECT COUNT(*) FROM players WHERE id IN (?, ?)", ada, bo)
    worst, quiet = map(max, zip(*rows, strict=True))
    servers.verdict(f"the slowest pour, {worst / quiet:.1f}× the slowest when quiet", worst, 50, " ms")


async def main(folder):
    prepared = await prepare(path := folder / "prism.db")
    async with existing_database(str(path)) as db:
        await measure_all(db, path, *prepared)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
