"""The heaviest requests that the limits allow: how long each stalls the event loop, and its largest frame."""

import asyncio
import tempfile
from pathlib import Path

from prism_server.platform import limits
from tests.bench import long_histories, servers, year
from tests.bench.crowd import Client, timed
from tests.bench.long_histories import LONGEST_GAME, History
from tests.bench.racing import board_after

VETERAN, VETERAN_DAYS = "keen00000000", 1_000


async def review(client, history):
    reply = await client.ask("review", game=history.games.pop())
    assert reply["steps"]
    assert reply["moves"] == len(reply["perfect"])


async def resume(client, history):
    assert (await client.ask("resume", game=history.games.pop()))["seq"] == LONGEST_GAME


async def watch(client, history):
    assert (await client.ask("watch", game=history.games.pop()))["seq"] == LONGEST_GAME


async def challenge(client, history):
    assert (await client.ask("challenge", game=history.games.pop()))["shortened_ms"]


async def race_ghost(client, history):
    game, _ = await board_after(client, "race_ghost", game=history.games.pop())
    await asyncio.sleep(0.5)
    race = await client.ask("race_resign", race=game["race"])
    assert race["state"] == "finished"
    assert any(racer["kind"] == "ghost" and racer["pours"] for racer in race["racers"])


async def export(client, history):
    actions, cursor = 0, {}
    while cursor.get("after", True):
        page = await client.ask("export", **cursor)
        actions += sum(len(game["actions"]) for game in page["games"])
        cursor = {"after": page["next"]}
    assert actions == history.actions


async def history(client, _history):
    assert (await client.ask("history"))["games"]


async def stats(client, history):
    reply = await client.ask("stats")
    assert reply["sizes"]
    days_sorted = {VETERAN: VETERAN_DAYS, "daily mistakes": long_histories.LONG_GAMES}
    assert reply["solved"] == days_sorted.get(history.player, 0)


async def today(client, history):
    assert (await client.ask("today"))["streak"] == VETERAN_DAYS * (history.player == VETERAN)


# Each takes a game that no request has opened yet, so that none profits from a cache.
OF_A_GAME = review, resume, watch, challenge, race_ghost
OF_A_PLAYER = export, history, stats, today
BY_A_STRANGER = watch, challenge, race_ghost


async def measure(server, request, past):
    """Gives the longest turn of the loop in ms, the largest frame in KiB, and a name for the case."""
    client = await Client.greet(server.port, **({} if request in BY_A_STRANGER else {"token": past.player}))
    server.take_longest_turn_ms()
    try:
        seconds, _ = await timed(request(client, past))
        outcome = f"{seconds:.2f} s"
        await client.close()
    except ConnectionError:
        outcome = "DROPPED"
    # What the request set going, and letting go of what it held, count too.
    await asyncio.sleep(0.2)
    name, stall, kib = f"{request.__name__}, {past.player}", server.take_longest_turn_ms(), client.largest_frame / 1024
    print(f"{name:<30}{stall:>18.1f}{kib:>20,.1f}{outcome:>12}", flush=True)
    return stall, float("inf") if outcome == "DROPPED" else kib, name


async def main(folder):
    played = await year.fill(folder / "prism.db", keen=1, days=VETERAN_DAYS, keen_sittings=1)
    long_players, veteran = long_histories.fill(folder / "prism.db"), History(VETERAN, [], played.actions)
    cases = [(request, past) for request in OF_A_GAME + OF_A_PLAYER for past in long_players]
    cases += [(request, veteran) for request in OF_A_PLAYER]
    with servers.timed_prism(folder) as server:
        # Start-up's own work is not any request's.
        await asyncio.sleep(3)
        print(f"{'':<30}{'longest turn, ms':>18}{'largest frame, KiB':>20}{'took':>12}")
        rows = [await measure(server, *case) for case in cases]
    stall, _, name = max(rows)
    servers.verdict(f"the longest turn of the loop ({name})", stall, 25, " ms")
    _, kib, name = max(rows, key=lambda row: row[1])
    servers.verdict(f"the largest frame ({name})", kib, limits.REPLY_BYTES // 1024, " KiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
