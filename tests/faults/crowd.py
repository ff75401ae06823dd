"""Clients that race, duel, rush, hold events, watch and practise without a break, and note all that they were told."""

import asyncio
import itertools
import random
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from prism_solver import legal_pours, parse_board, solve
from tests.faults.client import Client
from tests.faults.duels import duel_by_turns
from tests.faults.event_audit import EventNotes
from tests.faults.replays import least_human_ms
from tests.faults.rooms import PLANS, Room
from tests.faults.rushes import rush_again_and_again

# Each quick table has a size of its own, so that its two players can only meet each other.
TABLES = (("lobby", None), ("quick", "easy"), ("lobby", "medium"), ("quick", "medium"))
BOARDS = ("day", "week", "streak", "rating", "rush", "rush_best")
PATIENCE_S = 90
_RACES_BEFORE_NEW_PLAYERS = 2


@dataclass
class Notes:
    # By game and then by number: what was asked, and the reply.
    answered: defaultdict = field(default_factory=lambda: defaultdict(dict))
    # By race: the last `race` frame and the last `game` frames that each viewer was left with.
    last_seen: dict = field(default_factory=dict)
    # Each is a player, and one whom they were told that they had blocked.
    blocks: set = field(default_factory=set)
    # By id, the last frame of each Rush that its player was left with.
    rushes: dict = field(default_factory=dict)
    events: EventNotes = field(default_factory=EventNotes)


@dataclass
class Pause:
    """A player who waits at a moment of a race or an event for a fault to be set up."""

    client: Client
    code: str
    game: str | None
    move: tuple[int, int] | None
    go_on: asyncio.Event = field(default_factory=asyncio.Event)


class Crowd:
    def __init__(self, urls, seed, notes, tasks, *, from_many_addresses=False, **socket_options):
        self._from_many_addresses = from_many_addresses
        self._urls, self._tasks, self._socket_options = urls, tasks, socket_options
        self._seed = seed
        self.notes, self.clients = notes, []
        self._wanted_pauses = {}
        self.leaving = asyncio.Event()
        # One on each node follows every leaderboard.
        self.fans = [self.client(number) for number in range(len(urls))]
        for fan, board in itertools.product(self.fans, BOARDS):
            fan.follow(board, "leaderboard", board=board, limit=100, follow=True)
        self._players = [tasks.create_task(self._run_table(number, *table)) for number, table in enumerate(TABLES)]
        self._players += [tasks.create_task(self._run_room(number, plan)) for number, plan in enumerate(PLANS)]
        self._players += [tasks.create_task(self._practise(number)) for number in range(len(urls))]
        self._players.append(tasks.create_task(duel_by_turns(self, random.Random(f"{seed} duels"))))
        self._players.append(tasks.create_task(rush_again_and_again(self, random.Random(f"{seed} rushes"))))

    def client(self, node, token=None):
        # A proxy may choose the node by the address.
        source = {"local_addr": (f"127.0.0.{2 + len(self.clients) % 250}", 0)} if self._from_many_addresses else {}
        self.clients.append(Client(self._urls, node, self._tasks, token=token, **self._socket_options, **source))
        return self.clients[-1]

    @property
    def busy(self):
        return sum((client.busy for client in self.clients), Counter())

    @property
    def actions(self):
        return sum(map(len, self.notes.answered.values()))

    @asynccontextmanager
    async def paused_at(self, moment):
        """The next player to reach the moment waits there; the rest go on.

        A race has "lobby", "countdown", "mid-race" and "last pour". An event's moments are in `rooms.py`.
        """
        self._wanted_pauses[moment] = reached = asyncio.get_running_loop().create_future()
        pause = await asyncio.wait_for(reached, PATIENCE_S)
        yield pause
        pause.go_on.set()

    async def finish(self):
        """Let every race under way be played to its end. Hosts end their events, once a round has been played."""
        self.leaving.set()
        await asyncio.wait_for(asyncio.gather(*self._players), PATIENCE_S)

    async def act(self, client, game, kind, move=None):
        tubes = {} if move is None else {"src": move[0], "dst": move[1]}
        reply = await client.ask(kind, game=game["game"], seq=game["seq"] + 1, **tubes)
        assert reply["seq"] == game["seq"] + 1, (game, reply)
        self.notes.answered[game["game"]][reply["seq"]] = kind, move, reply
        return reply

    async def reach(self, moment, client, code, game=None, move=None):
        if (reached := self._wanted_pauses.pop(moment, None)) is not None:
            if moment == "last pour":
                # The whole race's last, so that no later news can make up for what a fault keeps back.
                await client.until(lambda: any(racer["place"] for racer in client.races[code]["racers"]))
            reached.set_result(pause := Pause(client, code, game, move))
            await pause.go_on.wait()

    async def _run_table(self, number, kind, size):
        rng = random.Random(f"{self._seed} table {number}")
        await asyncio.sleep(number * 0.4)
        while not self.leaving.is_set():
            # The racers are on different nodes, so each node has a viewer of what the other stores.
            *racers, watcher = viewers = [self.client(number + seat) for seat in range(3)]
            for _ in range(_RACES_BEFORE_NEW_PLAYERS):
                code = await (self._meet_in_lobby if kind == "lobby" else self._meet_in_queue)(racers, size)
                await watcher.ask("unwatch")
                for viewer in viewers:
                    viewer.follow("race", "watch", race=code)
                await self.reach("countdown", racers[0], code)
                await asyncio.gather(*(self._race(racer, code, random.Random(rng.random())) for racer in racers))
                await self._see_the_end(viewers, code)
                if self.leaving.is_set():
                    break
            for viewer in viewers:
                await viewer.close()

    async def _meet_in_lobby(self, racers, size):
        host, guest = racers
        code = (await host.ask("race_create", **({"size": size} if size else {})))["race"]
        await guest.ask("race_join", race=code)
        await host.ask("race_ready", race=code)
        await self.reach("lobby", host, code)
        await guest.ask("race_ready", race=code)
        return code

    async def _meet_in_queue(self, racers, size):
        async def queue(racer):
            known = set(racer.races)
            while not (found := racer.races.keys() - known):
                socket = await racer.until(lambda: racer.socket)
                reply = await racer.request("race_find", size=size)
                # `forbidden` says that the match was made before the connection was lost.
                assert reply["t"] == "queued" or reply["code"] == "forbidden", reply
                await racer.until(lambda socket=socket: racer.races.keys() - known or racer.socket is not socket)
            return found

        one, other = await asyncio.gather(*map(queue, racers))
        assert one == other
        (code,) = one
        return code

    async def _race(self, racer, code, rng):
        def dealt():
            mine = (game for game in racer.games.values() if game["player"] == racer.player)
            return next((game for game in mine if game["race"] == code), None)

        game = await racer.until(dealt)
        *line, last = solve(parse_board(game["tubes"]))
        for index, move in enumerate(line):
            if index == len(line) // 2:
                await self.reach("mid-race", racer, code, game["game"])
            game = await self.act(racer, await self.dither(racer, game, rng), "pour", move)
        # The crowd pours faster than hands do. On one table it waits, so that races are rated as well as held.
        if racer.races[code]["rated"] and game["size"] == "easy":
            await asyncio.sleep(max(0, least_human_ms(game["pours"] + 1) - game["elapsed_ms"]) / 1000 + 0.1)
        await self.reach("last pour", racer, code, game["game"], last)
        await self.act(racer, game, "pour", last)

    async def think(self, rng):
        await asyncio.sleep(rng.uniform(0.01, 0.15))

    async def dither(self, client, game, rng):
        """Think a while, and often try a pour and take it back."""
        await self.think(rng)
        if rng.random() < 0.6 and game["fewest"] - game["moves"] > 1:
            move = rng.choice(legal_pours(parse_board(game["tubes"])))
            game = await self.act(client, await self.act(client, game, "pour", move), "undo")
        return game

    async def _see_the_end(self, viewers, code):
        last_seen = []
        for viewer in viewers:
            await viewer.until(lambda viewer=viewer: viewer.races.get(code, {}).get("state") == "finished")
            games = [racer["game"] for racer in viewer.races[code]["racers"]]
            for game in games:
                await viewer.until(lambda viewer=viewer, game=game: viewer.games.get(game, {}).get("status") == "won")
            last_seen.append((viewer.races[code], [viewer.games[game] for game in games]))
        self.notes.last_seen[code] = last_seen

    async def _run_room(self, number, plan):
        rng = random.Random(f"{self._seed} room {number}")
        await asyncio.sleep(number * 0.7)
        while True:
            await Room(self, number, plan, rng).hold_event()
            if self.leaving.is_set():
                break

    async def _practise(self, node):
        """Keeps a write and a search in flight on the node at almost any moment."""
        rng, client = random.Random(f"{self._seed} practice {node}"), self.client(node)
        while not self.leaving.is_set():
            game = await client.ask("play", size="hard")
            for move in solve(parse_board(game["tubes"])):
                if self.leaving.is_set():
                    break
                game = await self.act(client, await self.dither(client, game, rng), "pour", move)


@asynccontextmanager
async def playing(urls, seed, notes=None, **socket_options):
    """`notes` are those of earlier crowds on the same database."""
    async with asyncio.TaskGroup() as tasks:
        crowd = Crowd(urls, seed, notes or Notes(), tasks, **socket_options)
        yield crowd
        for client in crowd.clients:
            await client.close()
