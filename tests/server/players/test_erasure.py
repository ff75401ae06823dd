"""After an erasure no row and no new frame has that player's id or name."""

import asyncio
import json
import random
import re

import pytest

from prism_server.platform.database import slices
from prism_server.platform.session import Session
from prism_server.previews import limits as preview_limits
from tests.support.dumps import dump
from tests.support.events import event_with, start_round
from tests.support.fetching import fetch
from tests.support.friends import befriend, race_ghost, send_duel
from tests.support.play import (
    count_down,
    finish_by_hand,
    finish_steadily,
    own_game,
    play_daily,
    quick_match,
    racer_of,
    start_race,
)
from tests.support.players import operator_of
from tests.support.rush import play_rush
from tests.support.statements import chores_held
from tests.support.wire import best_line, eventually

pytestmark = pytest.mark.both_engines

DAY_MS = 86_400_000
NAME = "Zoltán Erased"


def traces(player, things):
    return [thing for thing in things if player["id"] in str(thing) or player["name"].lower() in str(thing).lower()]


@pytest.fixture
async def leaver(node, guest):
    return await guest(node, name=NAME)


@pytest.mark.parametrize("request_", ["play", "practice", "pour", "win", "group_create", "device_code", "race_create"])
async def test_a_tab_that_has_not_heard_of_the_erasure_stores_nothing(make_node, guest, leaver, database, request_):
    # With no bus and no tick, this node never hears of it.
    tab = await guest(await make_node(tick_s=3600), token=leaver.token)
    game = await tab.ask("play", size="easy")
    line = best_line(game)
    if request_ == "win":
        game, line = await tab.pour(game, *line[:-1]), line[-1:]
    pour = {"t": "pour", "game": game["game"], "seq": game["seq"] + 1, "src": line[0][0], "dst": line[0][1]}
    special = {"practice": {"t": "play", "size": "easy"}, "pour": pour, "win": pour}
    await leaver.ask("delete_me")
    assert await tab.refusal(**special.get(request_, {"t": request_, "name": "Lonely club"})) == "not_found"
    stored = await dump(database)
    assert traces(leaver.player, stored) == []
    assert [row for row in stored if game["game"] in row or "Lonely club" in row] == []


async def test_a_finished_race_that_is_still_open_loses_the_name(node, leaver, bo, cy, clock):
    code, games = await start_race([leaver, bo], clock, size="easy")
    for racer, game in zip((leaver, bo), games, strict=True):
        await racer.finish(game)
    await bo.push("race", state="finished")
    await leaver.ask("delete_me")
    race = await cy.ask("watch", race=code)
    assert [(racer["player"]["name"], racer["place"]) for racer in race["racers"]] == [("Deleted player", 1), ("Bo", 2)]
    await bo.push("race", racers=race["racers"])
    await node.flush(cy)
    assert traces(leaver.player, cy.frames) == []


async def test_erasure_in_a_rated_countdown_gives_the_rival_the_win_as_a_resignation_does(leaver, bo):
    for racer in (leaver, bo):
        await racer.ask("race_find", size="easy")
    await bo.push("race", state="countdown")
    await leaver.ask("delete_me")
    winner = racer_of(await bo.push("race", state="finished"), bo)
    assert (winner["place"], winner["rating"], winner["rating_reason"]) == (1, 1500, "rival_left")


@pytest.mark.parametrize("erased_in_mid_race", [False, True])
async def test_a_ghost_s_pours_go_with_its_player_once_the_race_is_over(
    leaver, bo, cy, clock, database, erased_in_mid_race
):
    won = await finish_steadily(leaver, await leaver.ask("play", size="easy"), clock)
    code = (await bo.ask("race_ghost", game=won["game"]))["race"]
    clock.advance(3000)
    await own_game(bo, code)
    clock.advance(4000)
    steps = [(leaver, {"t": "delete_me"}), (bo, {"t": "race_resign", "race": code})]
    for wire, request in steps if erased_in_mid_race else reversed(steps):
        await wire.ask(**request)
    ghost = (await cy.ask("watch", race=code))["racers"][1]
    assert (ghost["player"]["name"], ghost["moves"]) == ("Deleted player", 2)
    assert [row for row in await dump(database) if '"script"' in row] == []


class Life:
    """Things that one player does with others, each of which leaves their id somewhere."""

    def __init__(self, leaver, friend, clock):
        self.leaver, self.friend, self.clock = leaver, friend, clock
        self.games, self.races, self.groups, self.events, self.finished = [], [], [], [], None

    async def begin(self):
        self.finished = (await play_daily(self.leaver, self.clock))["game"]
        self.games.append(self.finished)

    async def next_day(self):
        self.clock.advance(DAY_MS)

    async def group(self):
        self.groups.append((await self.leaver.ask("group_create", name="Club"))["group"])
        await self.friend.ask("group_join", group=self.groups[-1])

    async def rated_race(self):
        code, games = await quick_match([self.leaver, self.friend], self.clock, size="easy")
        for racer, game in zip((self.leaver, self.friend), games, strict=True):
            self.games.append((await finish_steadily(racer, game, self.clock, pace_ms=500))["game"])
        self.races.append(code)

    async def resigned_countdown_and_rematch(self):
        self.races.append(code := await count_down([self.leaver, self.friend], size="easy"))
        await self.leaver.ask("race_resign", race=code)
        self.races.append((await self.friend.ask("race_rematch", race=code))["race"])

    async def abandoned_lobby(self):
        self.races.append(code := (await self.leaver.ask("race_create"))["race"])
        await self.leaver.ask("race_leave", race=code)

    async def raced_as_a_ghost(self):
        await self.friend.ask("race_resign", race=await self.ghost_racing())

    async def ghost_racing(self):
        self.races.append(code := (await self.friend.ask("race_ghost", game=self.finished))["race"])
        self.clock.advance(3000)
        await own_game(self.friend, code)
        return code

    async def in_an_event(self):
        self.events.append(code := await event_with(self.leaver, self.leaver, self.friend, round_s=600))
        return await start_round(self.leaver, code, [self.leaver, self.friend], self.clock)

    async def won_an_event(self):
        for player, game in zip((self.leaver, self.friend), await self.in_an_event(), strict=True):
            await player.finish(game)
        await self.leaver.told("event", event=self.events[-1], state="finished")
        self.events.append((await self.leaver.ask("event_again", event=self.events[-1]))["event"])

    async def practising(self):
        self.games.append((await self.leaver.ask("play", size="easy"))["game"])

    async def racing(self):
        code, games = await start_race([self.leaver, self.friend], self.clock, size="easy")
        self.races.append(code)
        self.games += [game["game"] for game in games]

    async def hosting(self):
        self.races.append(code := (await self.leaver.ask("race_create", seats=3))["race"])
        await self.friend.ask("race_join", race=code)

    def looks(self):
        return [
            *({"t": t, "game": game} for game in self.games for t in ("watch", "review", "challenge")),
            *({"t": "watch", "race": code} for code in self.races),
            *({"t": "leaderboard", "board": kind, "follow": True} for kind in ("day", "week", "streak", "rating")),
            *({"t": "leaderboard", "board": "week", "group": code} for code in self.groups),
            *(
                {"t": t, "event": code, "screen": True, "round": 1}
                for code in self.events
                for t in ("watch", "event_standings", "event_recap", "event_csv")
            ),
            {"t": "leaderboard", "day": "2027-01-04"},
            {"t": "live", "follow": True},
            {"t": "export"},
        ]


@pytest.mark.parametrize("seed", range(6))
async def test_whatever_a_player_did_nothing_names_them_afterwards(
    node, make_node, guest, leaver, clock, database, seed
):
    rng, nodes = random.Random(seed), [node, await make_node()]
    life = Life(leaver, await guest(node), clock)
    past = [life.next_day, life.group, life.rated_race, life.resigned_countdown_and_rematch, life.abandoned_lobby]
    present = [life.practising, life.racing, life.hosting, life.ghost_racing, life.next_day, life.in_an_event][seed]
    for step in [life.begin, *rng.sample([*past, life.raced_as_a_ghost], 4), life.won_an_event, present]:
        await step()

    async def look(wire, channel):
        for request in [*life.looks(), channel]:
            await wire.request(**request)

    channels = [{"t": "tv"}, {"t": "watch", "player": leaver.player["id"]}]
    viewers = [(await guest(each), channel) for each in nodes for channel in channels] + [(life.friend, channels[0])]
    for wire, channel in viewers:
        await look(wire, channel)
        assert traces(leaver.player, wire.frames)

    tab = await guest(rng.choice(nodes), token=leaver.token)
    meddling = [
        tab.request(t, name="Club") for t in rng.sample(["play", "group_create", "device_code", "race_find"], 4)
    ]
    await asyncio.gather(leaver.ask("delete_me"), *meddling, return_exceptions=True)
    # Newcomers come at once, before the other node can have heard.
    newcomers = [(await guest(each), channel) for each in reversed(nodes) for channel in channels]
    for wire, channel in newcomers:
        await look(wire, channel)
    for each in nodes:
        await each.flush(*(wire for wire, _ in viewers))
    for wire, _ in viewers:
        wire.frames.clear()

    for wait_ms in (5_000, 700_000):
        clock.advance(wait_ms)
        for each in nodes:
            await each.flush(*(wire for wire, _ in viewers + newcomers))
        for wire, channel in viewers:
            await look(wire, channel)
    assert traces(leaver.player, [frame for wire, _ in viewers + newcomers for frame in wire.frames]) == []
    assert traces(leaver.player, await dump(database)) == []


async def _live_a_full_life(node, life, mod, clock):
    """Gives the requests and the links that lead to it."""
    leaver, friend, me = life.leaver, life.friend, {"player": life.leaver.player["id"]}
    await life.begin()
    await play_daily(friend, clock, seconds=90)
    life.games.append(rush := (await play_rush(leaver, clock))["rush"])
    clock.advance(15 * DAY_MS)
    await node.node.compaction.run(rest=0)
    await befriend(leaver, friend)
    await finish_by_hand(friend, (await race_ghost(friend, await send_duel(leaver, friend, clock), clock))[1], clock)
    for step in (life.begin, life.group, life.raced_as_a_ghost, life.won_an_event):
        await step()
    # The friend wins, since the points that a ban gives back come with its slices.
    await (other_way := Life(friend, leaver, clock)).rated_race()
    life.races += other_way.races
    for name in (NAME, "Mod"):
        await operator_of(node).about_player("appoint", name, None)
    await leaver.ask("mod_act", action="rename", player=friend.player["id"], name="Renamed", note=f"By {NAME}")
    await leaver.ask("report", player=friend.player["id"], note=f"From {NAME}")
    await friend.ask("report", game=life.finished)
    await operator_of(node).about_player("retire", NAME, None)
    await node.flush(mod)
    boards = "day", "week", "streak", "rating", "rush", "rush_best"
    requests = [
        *({"t": "leaderboard", "board": kind, **day} for kind in boards for day in ({}, {"day": "2027-01-04"})),
        *({"t": t, **me} for t in ("profile", "head_to_head", "mod_player", "mod_log")),
        *({"t": t} for t in ("friends", "notices", "history", "events", "account", "mod_queue", "mod_log")),
        *({"t": "mod_search", "text": text} for text in ("Zolt", "quiz", me["player"])),
        *({"t": "league", "group": link} for link in life.groups),
        {"t": "leaderboard", "friends": True},
        {"t": "events", "past": True},
        {"t": "profile", "name": NAME},
        {"t": "rush", "rush": rush},
        *life.looks(),
    ]
    links = [f"/rush/{rush}", f"/friend/{me['player']}", f"/review/{life.finished}", f"/challenge/{life.finished}"]
    return requests, links + [f"/race/{code}" for code in life.races] + [f"/e/{code}" for code in life.events]


@pytest.mark.parametrize("is_erased", [True, False])
async def test_before_any_row_is_cleared_others_are_told_just_what_they_are_afterwards(
    node, guest, connect, leaver, clock, database, monkeypatch, is_erased
):
    monkeypatch.setattr(preview_limits, "PREVIEW_WITHIN_S", 30)
    life, mod = Life(leaver, await guest(node), clock), await guest(node, name="Mod")
    requests, links = await _live_a_full_life(node, life, mod, clock)

    async def told():
        await node.flush()
        answers = [await wire.request(**request) for wire in (life.friend, mod) for request in requests]
        answers += [re.findall('og:title" content="(.*?)"', (await fetch(node, link))[2].decode()) for link in links]
        for wire in (life.friend, mod):
            await wire.ask("unwatch")
        # Stand-ins are random, a stored change takes a version, and who is there is noted on a timer.
        texts = [json.dumps(answer, ensure_ascii=False, default=str) for answer in answers]
        return [re.sub(r'deleted-\w+|"(re|version|watchers)": \d+|"away": true, ', "", text) for text in texts]

    before = await told()
    monkeypatch.setattr(slices, "_ROWS_PER_SLICE", 10)
    with chores_held(node):
        await (leaver.ask("delete_me") if is_erased else operator_of(node).about_player("ban", NAME, None))
        if is_erased:
            assert await (await connect(node)).refusal("hello", token=leaver.token) == "bad_token"
            await (await guest(node, name=NAME)).ask("rename", name="Namesake")
        at_once = await told()
        assert len(await node.db.rows("SELECT 1 FROM games WHERE player = ?", leaver.player["id"])) > 5
    await node.node.chores.finish()
    await node.flush()
    assert await node.db.rows("SELECT * FROM chores") == []
    afterwards = await told()
    assert at_once != before
    for early, late in zip(at_once, afterwards, strict=True):
        assert early == late
    if is_erased:
        assert traces(leaver.player, at_once) == traces(leaver.player, await dump(database)) == []


async def test_what_is_written_while_an_erasure_is_under_way_goes_too(
    node, make_node, guest, leaver, bo, clock, database
):
    code, games = await start_race([leaver, bo], clock, size="easy")
    for racer, game in zip((leaver, bo), games, strict=True):
        await racer.finish(game)
    await bo.push("race", state="finished")
    # With no bus and no tick, these nodes hear of it only by what each tab then writes.
    tabs = {}
    for t in ("group_create", "race_create", "event_create"):
        tabs[t] = await guest(deaf := await make_node(tick_s=3600), token=leaver.token)
        tasks = deaf.node.tasks
        await eventually(lambda t=tasks: not any(isinstance(key, Session) for key in (*t._tasks, *t._wanted)))
    with chores_held(node):
        await leaver.ask("delete_me")
        rematch = await bo.ask("race_rematch", race=code)
        assert (rematch["state"], traces(leaver.player, [rematch])) == ("countdown", [])
        for t, tab in tabs.items():
            await tab.send(t, name="Lonely club", rounds=["easy"])
            await tab.closed()
    await node.node.chores.finish()
    await node.flush()
    stored = await dump(database)
    assert traces(leaver.player, stored) == [row for row in stored if "Lonely club" in row] == []
