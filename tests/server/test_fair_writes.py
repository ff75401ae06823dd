"""A crowd sends every type of request, and each time a stranger finishes a game behind it.

On a distant database a statement is a round trip, so waits are counted in statements.
"""

import asyncio
import math
from collections import Counter
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from prism_protocol.codec import REQUESTS
from prism_server.platform.database import jobs
from prism_server.platform.database.transaction import Tx
from prism_server.platform.days import DAY_MS
from prism_solver import legal_pours, parse_board
from tests.support import rush
from tests.support.events import board_of, entrant_id
from tests.support.friends import notices
from tests.support.levels import perfect
from tests.support.passkeys import Authenticator, on_localhost
from tests.support.play import THINKING_MS, own_game
from tests.support.statements import queued_for, transaction_held
from tests.support.wire import PATIENCE_S, best_line

PARTIES = 4
ONE_POUR_DEAL = "AAA/BBBB/A"
# In times its quiet time. A finish waits for at most one other job.
SLOWEST_FINISH = 10
# To begin, take the lock and commit.
TRIPS_OF_A_TRANSACTION = 3


class JobRun(NamedTuple):
    name: str
    items: int
    statements: Counter

    @property
    def round_trips(self):
        return self.statements.total() + TRIPS_OF_A_TRANSACTION


@pytest.fixture
def jobs_run(monkeypatch):
    noted, run_batch, rows = [], jobs._run_batch, Tx.rows

    def note_job(tx, job, items):
        noted.append(JobRun(repr(jobs._kind_of(items[0]) if job is jobs._run_alone else job), len(items), Counter()))
        return run_batch(tx, job, items)

    def note_statement(tx, sql, *params):
        if noted:
            noted[-1].statements[sql] += 1
        return rows(tx, sql, *params)

    monkeypatch.setattr(jobs, "_run_batch", note_job)
    monkeypatch.setattr(Tx, "rows", note_statement)
    return noted


class Crowd:
    """Parties of three players, `a`, `b` and `c`. Each party keeps the replies that it needs later."""

    def __init__(self, node, parties, stranger, jobs_run):
        self.node, self.parties, self.sent = node, parties, set()
        self._stranger, self._jobs_run = stranger, jobs_run
        # The round trips of the shortest finish.
        self._finish = math.inf

    async def send(self, t, who="a", keep=None, **fields):
        """All at once. A field may be a function of the party."""
        game = await self._stranger.ask("play", deal=ONE_POUR_DEAL)
        async with transaction_held(self.node):
            asking = [asyncio.create_task(getattr(each, who).ask(t, **_filled(fields, each))) for each in self.parties]
            queues = self.node.db.jobs, self.node.db._appends
            await _soon(lambda: sum(task.done() for task in asking) + sum(each._queued for each in queues) >= PARTIES)
            wins = queued_for(self.node, "store_wins")
            finishing = asyncio.create_task(self._stranger.finish(game))
            await _soon(lambda: queued_for(self.node, "store_wins") > wins)
            other_write = self.node.db.write(_another_kind_of_write)
            self._jobs_run.clear()
        *replies, _, _ = await asyncio.gather(*asking, finishing, other_write)
        self._check(t)
        self._keep(keep, replies)

    async def each(self, keep, work):
        self._keep(keep, await asyncio.gather(*map(work, self.parties)))

    def _keep(self, name, results):
        for party, result in zip(self.parties, results, strict=True):
            setattr(party, name or "last", result)

    def _check(self, t):
        names = [job.name for job in self._jobs_run]
        assert "store_wins" in names[0], t
        before = names[: next(number for number, name in enumerate(names) if "_another_kind" in name)]
        assert max(Counter(name for name in before if "store_wins" not in name).values(), default=0) <= 1, t
        self._finish = min(self._finish, self._jobs_run[0].round_trips)
        for job in self._jobs_run:
            assert job.round_trips + self._finish <= SLOWEST_FINISH * self._finish, (t, job)
            if job.items >= PARTIES:
                assert max(job.statements.values()) < PARTIES, f"{t}: {job} has a statement for each of its items"
        self.sent.add(t)


async def _another_kind_of_write(_tx):
    pass


async def _soon(condition):
    async with asyncio.timeout(PATIENCE_S):
        while not condition():
            await asyncio.sleep(0.001)


def _filled(fields, party):
    return {name: value(party) if callable(value) else value for name, value in fields.items()}


def kept(reply, field):
    return lambda party: getattr(party, reply)[field]


def id_of(who):
    return lambda party: getattr(party, who).player["id"]


def next_action(reply="game"):
    return {"game": kept(reply, "game"), "seq": lambda party: getattr(party, reply)["seq"] + 1}


async def finish(crowd, who, reply):
    """The last pours arrive together."""

    def all_but_the_last(party):
        return getattr(party, who).pour(game := getattr(party, reply), *best_line(game)[:-1])

    await crowd.each(reply, all_but_the_last)
    src, dst = (lambda party, end=end: best_line(getattr(party, reply))[0][end] for end in (0, 1))
    await crowd.send("pour", who, reply, **next_action(reply), src=src, dst=dst)


async def accounts(crowd, origin):
    await crowd.send("hello", "c", "welcome")
    await crowd.send("rename", name=lambda party: f"Player {party.number}")
    for party in crowd.parties:
        party.a.player = party.last["player"]
    await crowd.send("rename_seen", name=lambda party: f"Player {party.number}")
    for t, field in (("set_private", "private"), ("set_away", "away")):
        await crowd.send(t, **{field: True})
        await crowd.send(t, **{field: False})
    for t in ("account", "devices", "device_code", "recovery_key", "sign_out_others", "ping", "passkey_challenge"):
        await crowd.send(t)
    for party in crowd.parties:
        party.passkey = Authenticator().create(party.last, origin)
    fields = {name: kept("passkey", name) for name in ("credential", "client_data", "attestation")}
    await crowd.send("passkey_add", **fields)
    await crowd.send("passkey_remove", passkey=lambda party: party.last["passkeys"][0]["id"])
    await crowd.send("qr", link=origin)


async def alone(crowd, clock):
    await crowd.send("play", keep="game")
    await crowd.each("game", lambda party: party.a.pour(party.game, best_line(party.game)[0]))
    for t in ("undo", "reset"):
        await crowd.send(t, keep="game", **next_action())
    clock.advance(THINKING_MS)
    await finish(crowd, "a", "game")
    for t in ("resume", "review", "challenge", "watch"):
        await crowd.send(t, game=kept("game", "game"))
    await crowd.send("try_again", game=kept("game", "game"), step=0)
    await crowd.send("hint", **next_action("last"))
    await crowd.send("play", size="easy")
    await crowd.send("play", level=1)
    await crowd.send("level_sorted", "b", level=1, steps=perfect(1))
    await crowd.send("drill")
    src, dst = (lambda party, end=end: legal_pours(parse_board(party.last["tubes"]))[0][end] for end in (0, 1))
    await crowd.send("drill_answer", drill=kept("last", "drill"), src=src, dst=dst)
    await crowd.send("read_board", text=ONE_POUR_DEAL)
    await crowd.send("solution", deal=ONE_POUR_DEAL)
    await crowd.send("profile", player=id_of("b"))
    await crowd.send("reveal", "c")
    for t in ("today", "levels", "progress", "leaderboard", "stats", "history", "export", "tv", "live", "unwatch"):
        await crowd.send(t)
    await crowd.send("rush_start", keep="rush")
    await crowd.each("board", lambda party: rush.board_of(party.a, party.rush))
    clock.advance(THINKING_MS)
    await finish(crowd, "a", "board")
    for t in ("rush", "rush_end"):
        await crowd.send(t, rush=kept("rush", "rush"))


async def friends(crowd, clock):
    await crowd.send("friend_add", "c", player=id_of("a"))
    await crowd.each("notice", lambda party: notices(party.a))
    await crowd.send("notices_read", notices=lambda party: [party.notice[0]["notice"]])
    await crowd.send("notice_dismiss", notice=lambda party: party.notice[0]["notice"])
    await crowd.send("friend_add", player=id_of("b"))
    await crowd.send("friend_add", "b", player=id_of("a"))
    await crowd.send("duel", keep="duel", player=id_of("b"), size="easy")
    clock.advance(THINKING_MS)
    await finish(crowd, "a", "duel")
    await crowd.send("race_ghost", "b", "race", game=kept("duel", "game"))
    await win_the_race(crowd, clock, "b")
    await crowd.send("head_to_head", player=id_of("b"))
    for t in ("friends", "friends_today", "notices"):
        await crowd.send(t)


async def win_the_race(crowd, clock, who):
    clock.advance(3000)
    await crowd.each("board", lambda party: own_game(getattr(party, who), party.race["race"]))
    clock.advance(THINKING_MS // 2)
    await finish(crowd, who, "board")


async def races(crowd, clock):
    race = {"race": kept("race", "race")}
    await crowd.send("race_create", keep="race", size="easy", seats=4)
    await crowd.send("invite", player=id_of("b"), **race)
    for t in ("race_join", "race_leave", "race_join"):
        await crowd.send(t, "b", **race)
    await crowd.send("race_free_seat", player=id_of("b"), **race)
    await crowd.send("race_add_bot", **race)
    await crowd.send("race_join", "b", **race)
    await crowd.send("race_ready", "b", **race)
    await crowd.send("race_start", **race)
    await win_the_race(crowd, clock, "a")
    await crowd.send("race_resign", "b", **race)
    await crowd.send("race_rematch", keep="race", **race)
    await crowd.send("race_decline", "b", **race)
    await crowd.send("race_bot", "b", "race", size="easy", strength=1)
    await crowd.send("race_resign", "b", **race)
    await crowd.send("ladder")
    await crowd.send("race_cancel", "b")
    await crowd.send("race_create", "b", size="easy")
    await crowd.send("race_find", "b", size="easy")


async def groups(crowd):
    group = {"group": kept("group", "group")}
    await crowd.send("group_create", keep="group", name="Chess club")
    await crowd.send("group_replace_link", keep="group", **group)
    await crowd.send("group_invitation", "b", **group)
    await crowd.send("group_join", "b", **group)
    await crowd.send("group_rename", name="Quiz club", **group)
    for t in ("group_set_season", "league", "league_csv"):
        await crowd.send(t, **group)
    for t in ("group_remove", "group_readmit"):
        await crowd.send(t, player=id_of("b"), **group)
    await crowd.send("group_join", "b", **group)


async def events(crowd, clock):
    event, group, start = {"event": kept("event", "event")}, kept("group", "group"), clock.now + DAY_MS
    settings = {"rounds": ["easy", "easy"], "starts_at": start, "repeat": "weekly", "time_zone": "UTC"}
    await crowd.send("event_create", keep="event", name="Friday quiz", group=group, **settings)
    await crowd.send("event_skip", starts_at=start, **event)
    await crowd.send("event_reschedule", starts_at=start, **event)
    await crowd.send("event_host_key", **event)
    await crowd.send("event_cohost", "b", key=kept("last", "key"), **event)
    for t, who in (("event_join", "b"), ("event_leave", "b"), ("event_join", "a")):
        await crowd.send(t, who, **event)
    await crowd.send("event_join", "c", nickname="Cy", **event)
    await crowd.each("entrant", lambda party: entrant_id(party.a, party.event["event"], "Cy"))
    await crowd.send("event_rename", player=lambda party: party.entrant, nickname="Sy", **event)
    for t in ("event_remove", "event_readmit"):
        await crowd.send(t, player=lambda party: party.entrant, **event)
    await crowd.send("event_unlist", group=group, **event)
    for t in ("event_calendar", "event_made_up_names", "event_lock", "event_entrants", "event_start"):
        await crowd.send(t, **event)
    clock.advance(3000)
    await crowd.each("board", lambda party: board_of(party.a, party.event["event"]))
    clock.advance(THINKING_MS)
    await finish(crowd, "a", "board")
    for t in ("event_end_round", "event_recap"):
        await crowd.send(t, round=1, **event)
    await crowd.send("event_pause", **event)
    await crowd.send("event_end_break", round=1, **event)
    for t in ("event_end", "event_standings", "event_csv", "event_again"):
        await crowd.send(t, **event)
    for t in ("events", "event_presets"):
        await crowd.send(t)


async def moderating(crowd):
    game = {"game": kept("game", "game")}
    for party in crowd.parties:
        sql, player = "UPDATE players SET moderator = 1 WHERE id = ?", party.b.player["id"]
        await crowd.node.db.write(lambda tx, sql=sql, player=player: tx.rows(sql, player))
    await crowd.send("report", "c", **game)
    await crowd.send("mod_act", "b", "entry", action="hold", **game)
    await crowd.send("appeal", **game)
    await crowd.send("mod_undo", "b", entry=kept("entry", "entry"))
    await crowd.send("mod_search", "b", text="Player")
    await crowd.send("mod_player", "b", player=id_of("a"))
    for t in ("mod_queue", "mod_log"):
        await crowd.send(t, "b")
    for action in ("ban", "unban"):
        await crowd.send("mod_act", "b", action=action, player=lambda party: party.welcome["player"]["id"])


async def parting(crowd):
    group = {"group": kept("group", "group")}
    await crowd.send("group_hand_over", player=id_of("b"), **group)
    await crowd.send("group_leave", **group)
    await crowd.send("friend_remove", player=id_of("b"))
    await crowd.send("block", player=id_of("b"))
    await crowd.send("devices", keep="devices")
    await crowd.send("delete_me", "b")
    await crowd.send("sign_out", device=lambda party: party.devices["devices"][0]["id"])


async def test_no_type_of_request_holds_up_a_stranger_s_writes(node, connect, guest, clock, jobs_run):
    page, parties = on_localhost(node), []
    for number in range(PARTIES):
        a, b = await (await connect(page, origin=page.url)).hello(), await guest(node)
        parties.append(SimpleNamespace(number=number, a=a, b=b, c=await connect(node)))
    crowd = Crowd(node, parties, await guest(node), jobs_run)
    await accounts(crowd, page.url)
    for part in (alone, friends, races):
        await part(crowd, clock)
    await groups(crowd)
    await events(crowd, clock)
    await moderating(crowd)
    await parting(crowd)
    assert crowd.sent == set(REQUESTS)
