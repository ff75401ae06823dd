"""Many players on two nodes and a fake clock, with drops and re-sends; then everything is recounted from the logs.

The seed fixes the players' choices. Deals and the timing of real sockets still vary, so a failure also prints what
each player did. PRISM_SIMULATION_SEEDS=50 runs more.
"""

import asyncio
import os
import random
from collections import Counter

import pytest

from prism_server.games import store as game_store
from prism_server.games.rules import Game
from prism_server.platform import days
from prism_server.races import store as race_store
from prism_solver import legal_pours, parse_board
from tests.support.wire import best_line, eventually

PLAYERS, ROUNDS, STEPS_PER_ROUND = 12, 30, 7


class Person:
    def __init__(self, rng, nodes, guest, lobbies, clock):
        self.rng, self.nodes, self.guest, self.lobbies, self.clock = rng, nodes, guest, lobbies, clock
        self.wire = self.game = None
        self.answered = {}
        self.first_finishes = {}
        self.days_sorted = set()
        self.diary = []

    async def reconnect(self):
        token = {"token": self.wire.token} if self.wire else {}
        if self.wire:
            self.wire.socket.transport.abort()
        self.wire = await self.guest(self.rng.choice(self.nodes), **token)

    async def step(self):
        for pushed in self.wire.pushes("game"):
            self.game = pushed
        self.wire.frames.clear()
        roll = self.rng.random()
        if self.game is None or roll < 0.02 or (self.game["status"] == "won" and roll < 0.5):
            self.game = await self.wire.ask("play")
        elif roll > 0.95:
            await self.look_for_a_race()
        else:
            await self.act(*self.choose_action())

    async def look_for_a_race(self):
        request = self.rng.choice(["race_find", "race_find", "race_create", "race_join", "race_bot", "race_resign"])
        code = self.rng.choice(self.lobbies[-3:] or ["NONE"])
        reply = await self.wire.request(request, race=code, size=self.rng.choice([None, "easy"]))
        self.diary.append((request, reply.get("code")))
        if reply["t"] == "race" and reply["state"] == "lobby":
            self.lobbies.append(reply["race"])
            await self.wire.request("race_ready", race=reply["race"])

    def choose_action(self):
        game, roll = self.game, self.rng.random()
        if game["status"] == "won":
            return "reset", {}
        if game["status"] != "playing" or (roll < 0.05 and game["moves"]):
            return "undo", {}
        if roll < 0.07:
            return "hint", {}
        src, dst = self.rng.choice(legal_pours(parse_board(game["tubes"]))) if roll < 0.15 else best_line(game)[0]
        return "pour", {"src": src, "dst": dst}

    async def act(self, kind, fields):
        request = {"game": self.game["game"], "seq": self.game["seq"] + 1, **fields}
        if self.rng.random() < 0.1:
            await self.wire.send(kind, **request)
            await self.reconnect()
        reply = await self.wire.request(kind, **request)
        self.diary.append((kind, request, reply.get("code")))
        if reply["t"] == "error":
            # A race has reset the board, or forbids the hint.
            assert reply["code"] in ("stale_seq", "forbidden"), reply
            self.game = await self.wire.ask("resume", game=request["game"])
            return
        self.game, self.answered[request["game"], request["seq"]] = reply, kind
        if reply["status"] == "won" and reply["day"] in (today := days.day_of(self.clock.now), days.shift(today, -1)):
            self.days_sorted.add(reply["day"])
        if reply["status"] == "won" and reply["ranked"]:
            self.first_finishes[reply["day"]] = [reply[name] for name in ("moves", "pours", "hints", "elapsed_ms")]


@pytest.mark.parametrize("seed", range(int(os.environ.get("PRISM_SIMULATION_SEEDS", "3"))))
@pytest.mark.slow
async def test_the_invariants_hold_through_drops_resends_and_midnights(make_node, guest, clock, seed):
    rng, nodes, lobbies = random.Random(seed), [await make_node(), await make_node()], []
    people = [Person(random.Random(rng.random()), nodes, guest, lobbies, clock) for _ in range(PLAYERS)]
    clock.set("2027-01-04T23:57:00Z")

    async def take_turn(person):
        for _ in range(STEPS_PER_ROUND):
            await person.step()

    try:
        await asyncio.gather(*(person.reconnect() for person in people))
        for number in range(ROUNDS):
            await asyncio.gather(*map(take_turn, people))
            clock.advance(days.DAY_MS if number == 20 else rng.randrange(25_000))
        for person in people:
            await person.wire.request("race_cancel")
        await eventually(lambda: let_races_run_out(nodes[0].db, clock))
        await check_logs(nodes[0].db, people)
        await check_leaderboards_and_streaks(people)
        await check_races(nodes[0].db, people)
    except BaseException:
        print(f"seed {seed}", *(person.diary for person in people), sep="\n")
        raise


async def let_races_run_out(db, clock):
    clock.advance(60_000)
    return not await db.rows("SELECT 1 FROM races WHERE due_at IS NOT NULL AND state LIKE '%starts_at%'")


async def check_logs(db, people):
    """Every answered action is stored once, under its number, and every log is a legal game with no gap."""
    for person in people:
        for game_id in {game_id for game_id, _ in person.answered}:
            log = await game_store.log_of(db, game_id)
            assert [action.seq for action in log] == list(range(1, len(log) + 1))
            stored = {(game_id, action.seq): action.kind for action in log if action.kind != "enter"}
            answered = {key: kind for key, kind in person.answered.items() if key[0] == game_id}
            assert stored == answered
            assert Game((await game_store.header(db, game_id)).info, log).elapsed_ms(0) >= 0


async def check_leaderboards_and_streaks(people):
    """Each day's leaderboard is exactly the first finishes, hints and all, in the order of the rules."""
    played_days = sorted({day for person in people for day in person.first_finishes})
    assert len(played_days) >= 3
    for day in played_days:
        rows = (await people[0].wire.ask("leaderboard", day=day, limit=100))["rows"]
        shown = {row["player"]["id"]: [row[name] for name in ("moves", "pours", "hints", "time_ms")] for row in rows}
        assert shown == {p.wire.player["id"]: p.first_finishes[day] for p in people if day in p.first_finishes}
        figures = "moves", "pours", "counted_ms", "time_ms"
        order = [(row["mark"] == "held", row["hints"] > 0, *(row[name] for name in figures)) for row in rows]
        assert order == sorted(order)
        assert (await people[-1].wire.ask("leaderboard", day=day, limit=100))["rows"] == rows
    for person in people:
        # The run spans three days, so every streak is still alive.
        last, streak = max(person.days_sorted, default=played_days[0]), 0
        while days.shift(last, -streak) in person.days_sorted:
            streak += 1
        stats = await person.wire.ask("stats")
        assert (stats["solved"], stats["streak"]) == (len(person.days_sorted), streak)


async def check_races(db, people):
    """Finishers have distinct places, and each rating is the sum of one change for each rated race."""
    stored = [await race_store.load(db, row[0]) for row in await db.rows("SELECT code FROM races")]
    run = [race for race in stored if race.starts_at is not None]
    assert len(run) >= 3
    changes, counts = Counter(), Counter()
    for race in run:
        finishers = sorted(seat.place for seat in race.seats if seat.time_ms is not None)
        assert (race.state, finishers) == ("finished", list(range(1, len(finishers) + 1)))
        assert len({seat.player for seat in race.seats}) == len(race.seats) >= 2
        assert not race.rated or (race.quick and not race.friendly)
        for seat in race.seats if race.rated else ():
            changes[seat.player] += seat.rating_change
            if seat.rating_reason == "rival_left":
                # A walkover gives nothing, and is not one of the winner's rated races.
                (rival,) = (each for each in race.seats if each is not seat)
                assert (seat.rating_change, rival.final is None or rival.final.pours < 3) == (0, True)
            else:
                counts[seat.player] += 1
    for person in people:
        stats, player = await person.wire.ask("stats"), person.wire.player["id"]
        assert (stats["rating"], stats["rated_races"]) == (1500 + changes[player], counts[player])
