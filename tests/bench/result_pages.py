"""3,000 open result pages and two finishes a second. Each sends what the real page is seen to send, in Chromium."""

import asyncio
import json
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tests.bench import fixed_daily, servers
from tests.bench.crowd import Client, gather_crowd, pour_along
from tests.support.wire import best_line
from tests.web.launching import chromium

PAGES, SMALL_ROOM, SECONDS, FINISHES_PER_S, FRIENDS_OF_A_FINISHER = 3_000, 30, 12, 2, 5
BOARD_OF = {"daily": "day", "rush": "rush"}


class Script(NamedTuple):
    """The requests of a result page about `game`: as it opens, and on a push of its leaderboard."""

    game: str
    opening: list[dict]
    on_push: list[dict]


async def until(condition):
    """The seconds that it took."""
    began = time.perf_counter()
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)
    return time.perf_counter() - began


async def all_but_finish(client, kind):
    """Gives the id of the daily or Rush, and what finishes it."""
    if kind == "daily":
        game = await client.ask("play")
        *line, last = fixed_daily.LINE
        game = await pour_along(client, game, line)
        return game["game"], partial(pour_along, client, game, [last])
    client.last_pushes.pop("game", None)
    rush = (await client.ask("rush_start"))["rush"]
    await until(lambda: "game" in client.last_pushes)
    await pour_along(client, client.last_pushes["game"], best_line(client.last_pushes["game"]))
    return rush, partial(client.ask, "rush_end", rush=rush)


async def play(client, kind):
    game, finish = await all_but_finish(client, kind)
    await finish()
    return game


async def befriend(one, other):
    for asker, asked in ((one, other), (other, one)):
        await asker.ask("friend_add", player=asked.welcome["player"]["id"])


async def record(browser, port, kind):
    player, friend, stranger = [await Client.greet(port) for _ in range(3)]
    await befriend(player, friend)
    game, origin, sent = await play(player, kind), f"http://127.0.0.1:{port}", []
    stored = [{"name": "prism.token", "value": player.welcome["token"]}]

    async def requests_until_quiet():
        count = None
        while count != (count := len(sent)):
            await asyncio.sleep(1.5)
        taken, sent[:] = sent[:], []
        return taken

    def note(frame):
        if (request := json.loads(frame))["t"] not in ("hello", "ping"):
            sent.append({name: value for name, value in request.items() if name != "id"})

    async with await browser.new_context(
        storage_state={"origins": [{"origin": origin, "localStorage": stored}]}
    ) as tab:
        page = await tab.new_page()
        page.on("websocket", lambda socket: socket.on("framesent", note))
        await page.goto(f"{origin}/{'game' if kind == 'daily' else 'rush'}/{game}")
        # The last part of each to be drawn.
        await (
            page.locator(".result").get_by_text("No friend of yours" if kind == "daily" else "Friends").first.wait_for()
        )
        opening = await requests_until_quiet()
        await play(stranger, kind)
        script = Script(game, opening, await requests_until_quiet())
    followed = [request["t"] for request in opening if request.get("follow")]
    print(f"a {kind} result follows {', '.join(followed)}, and asks {len(script.on_push)} more on a push")
    return script


class Page:
    def __init__(self, client):
        self.client, self.frames, self.total, self._asking = client, 0, None, set()
        client.on_push = self._hear

    async def open(self, kind, script):
        self.kind, self._script = kind, script._replace(on_push=[])
        await self.client.ask("unwatch")
        self._game = await play(self.client, kind)
        await self._ask(script.opening)
        self._script = script

    async def _ask(self, requests):
        for request in requests:
            fields = {name: self._game if value == self._script.game else value for name, value in request.items()}
            self._note(await self.client.ask(**fields))

    def _note(self, frame):
        """True of everyone's leaderboard."""
        self.frames += 1
        if is_everyones := frame["t"] == "leaderboard" and not frame.get("friends"):
            self.total = frame["total"]
        return is_everyones

    def _hear(self, push):
        if self._note(push) and self._script.on_push:
            self._asking.add(task := asyncio.create_task(self._ask(self._script.on_push)))
            task.add_done_callback(self._asking.discard)


async def until_true(pages, witness):
    totals = {kind: (await witness.ask("leaderboard", board=board))["total"] for kind, board in BOARD_OF.items()}
    return await until(lambda: all(page.total == totals[page.kind] for page in pages))


async def open_all(pages, kind, script):
    waiting = iter(pages)
    await gather_crowd(len(pages), lambda: next(waiting).open(kind, script))


async def measure(label, server, pages):
    """Frames a second to all pages, and the seconds from the last finish until they all show it."""
    kinds, finishes = sorted({page.kind for page in pages}), []
    for number in range(SECONDS * FINISHES_PER_S):
        client = await Client.greet(server.port)
        for page in pages[number :: len(pages) // FRIENDS_OF_A_FINISHER][:FRIENDS_OF_A_FINISHER]:
            await befriend(client, page.client)
        finishes.append((await all_but_finish(client, kinds[number % len(kinds)]))[1])
    await until_true(pages, client)
    await asyncio.sleep(1)
    frames, cpu_s, began = sum(page.frames for page in pages), server.cpu_s(), time.perf_counter()
    for number, finish in enumerate(finishes):
        await asyncio.sleep(began + number / FINISHES_PER_S - time.perf_counter())
        await finish()
    lag = asyncio.create_task(until_true(pages, client))
    await asyncio.sleep(1 / FINISHES_PER_S)
    seconds = time.perf_counter() - began
    rate, load = (sum(page.frames for page in pages) - frames) / seconds, (server.cpu_s() - cpu_s) / seconds
    print(f"{label}: {rate:.0f} pushes and replies a second, {load:.0%} of a core, all true after {await lag:.1f} s")
    return rate, await lag


async def main(folder):
    fixed_daily.prepare(folder)
    with servers.prism(folder) as server:
        async with chromium() as browser:
            scripts = {kind: await record(browser, server.port, kind) for kind in BOARD_OF}

        async def newcomers(count):
            clients = await gather_crowd(count, partial(Client.greet, server.port))
            for one, other in zip(clients[::2], clients[1::2], strict=True):
                await befriend(one, other)
            await open_all(pages := [Page(client) for client in clients], "daily", scripts["daily"])
            return pages

        pages = await newcomers(SMALL_ROOM)
        _, small_lag = await measure(f"{SMALL_ROOM} results of the daily", server, pages)
        pages += await newcomers(PAGES - SMALL_ROOM)
        daily, _ = await measure(f"{PAGES:,} results of the daily", server, pages)
        await open_all(pages[::2], "rush", scripts["rush"])
        mixed, _ = await measure("half of them of a Rush", server, pages)
    servers.verdict("pushes a second", max(daily, mixed), 600, "")
    servers.verdict("for each page and finish", max(daily, mixed) / PAGES / FINISHES_PER_S, 0.1)
    servers.verdict("a small room's delay", small_lag, 1, " s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
