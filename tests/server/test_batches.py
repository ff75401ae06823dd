"""Those who start or finish together share their statements, and each gets what they would have got alone."""

import asyncio
from collections import Counter
from unittest.mock import patch

import pytest

from prism_server.players import store as player_store
from prism_server.races import store as race_store
from prism_server.races.rules import LONGEST_MS
from tests.support.events import event_with
from tests.support.play import costly_pour, count_down, names, own_game, racer_of, start_race
from tests.support.statements import queued_for, statements_of, transaction_held
from tests.support.wire import best_line, eventually

pytestmark = pytest.mark.both_engines

CROWD = 12


async def together(node, job_name, requests, items=CROWD):
    """The replies, and how often each table was inserted into."""
    with statements_of(node) as seen:
        async with transaction_held(node):
            asking = asyncio.gather(*requests)
            await eventually(lambda: queued_for(node, job_name) == items)
            seen.clear()
        replies = await asking
    return replies, Counter(sql.split()[2] for sql in seen if sql.split()[:2] == ["INSERT", "INTO"])


async def all_but_the_last_pour(wire, game):
    return await wire.pour(game, *best_line(game)[:-1])


@pytest.fixture
async def crowd(node, guest):
    return [await guest(node, name=f"P{number}") for number in range(CROWD)]


async def test_guests_are_made_together_and_a_taken_name_refuses_only_its_asker(node, connect, ada):
    wires = [await connect(node) for _ in range(CROWD)]
    asked = [{"name": "ada"}, {"name": "Twin"}, {"name": "twin"}] + [{}] * (CROWD - 3)
    hellos = (wire.request("hello", **hello) for wire, hello in zip(wires, asked, strict=True))
    replies, inserts = await together(node, "_create_guests", hellos)
    assert Counter(reply.get("reason") for reply in replies) == {"name_taken": 2, None: CROWD - 2}
    assert (replies[0]["reason"], inserts["tokens"]) == ("name_taken", 1)
    for wire, reply in zip(wires[3:], replies[3:], strict=True):
        assert (await wire.hello(token=reply["token"])).player == reply["player"]


@pytest.mark.parametrize(("job_name", "choice"), [("_begin_dailies", {}), ("_begin_practice", {"size": "easy"})])
async def test_games_begin_together(node, crowd, job_name, choice):
    games, inserts = await together(node, job_name, (wire.ask("play", **choice) for wire in crowd))
    assert ([game["player"] for game in games], inserts["games"]) == ([wire.player for wire in crowd], 1)


async def test_two_tabs_that_begin_the_daily_together_get_one_game(node, guest, ada):
    tabs = ada, await guest(node, token=ada.token)
    (one, other), _ = await together(node, "_begin_dailies", (tab.ask("play") for tab in tabs), items=2)
    assert one["game"] == other["game"]


async def test_a_player_who_is_erased_meanwhile_does_not_spoil_the_batch(node, crowd):
    async with transaction_held(node):
        erasing = node.db.write(lambda tx: player_store.delete(tx, crowd[5].player["id"]))
        asking = asyncio.gather(*(wire.request("play") for wire in crowd), return_exceptions=True)
        await eventually(lambda: queued_for(node, "_begin_dailies") == CROWD)
    await erasing
    began = [isinstance(reply, dict) and reply["t"] == "game" for reply in await asking]
    assert began == [wire is not crowd[5] for wire in crowd]


async def test_ranked_finishes_are_stored_together(node, crowd, clock):
    games = [await wire.ask("play") for wire in crowd]
    slip = costly_pour(games[0])
    games[:5] = [await wire.pour(game, *slip) for wire, game in zip(crowd[:5], games, strict=False)]
    games = await asyncio.gather(*map(all_but_the_last_pour, crowd, games))
    clock.advance(60_000)
    won, inserts = await together(node, "store_wins", map(lambda wire, game: wire.finish(game), crowd, games))
    assert all(game["ranked"] and game["share"] for game in won)
    assert [inserts[table] for table in ("actions", "results", "standings", "departures", "finishes")] == [1] * 5
    for board in ("day", "week"):
        page = await crowd[0].ask("leaderboard", board=board)
        assert (page["total"], set(names(page)[-5:])) == (CROWD, {f"P{number}" for number in range(5)})
    assert [row["streak"] for row in (await crowd[0].ask("leaderboard", board="streak"))["rows"]] == [1] * CROWD
    assert [row[0] for row in await node.db.rows("SELECT serial FROM results ORDER BY 1")] == list(range(1, CROWD + 1))
    assert (await crowd[0].ask("review", game=won[0]["game"]))["daily"]["departure"]["players"] == 5


async def test_quick_matches_are_queued_begun_and_rated_together(node, crowd, clock):
    await together(node, "_queue_up", (wire.ask("race_find", size="easy") for wire in crowd))
    codes = [(await wire.push("race", state="countdown"))["race"] for wire in crowd]
    assert set(Counter(codes).values()) == {2}

    async def begin(wire, code):
        clock.advance(3000 * (wire is crowd[0]))
        return await own_game(wire, code)

    games, inserts = await together(node, "_advance_together", map(begin, crowd, codes), items=CROWD // 2)
    assert [inserts[table] for table in ("games", "seats", "rated_pairs", "races")] == [1] * 4
    assert len({(game["race"], game["tubes"]) for game in games}) == CROWD // 2

    games = await asyncio.gather(*map(all_but_the_last_pour, crowd, games))
    clock.advance(20_000)
    _, inserts = await together(node, "store_wins", map(lambda wire, game: wire.finish(game), crowd, games))
    assert [inserts[table] for table in ("finishes", "racers", "standings", "races")] == [1] * 4
    racers = [racer_of(await wire.push("race", state="finished"), wire) for wire in crowd]
    assert Counter((racer["place"], racer["rating_change"] > 0) for racer in racers) == {(1, True): 6, (2, False): 6}
    assert [(await wire.ask("account"))["rating"] for wire in crowd] == [racer["rating"] for racer in racers]


async def test_races_that_run_out_of_time_together_keep_each_racer_s_figures(node, crowd, clock):
    codes = [await count_down(crowd[first : first + 2], size="easy") for first in range(0, CROWD, 2)]
    clock.advance(3000)
    for number, wire in enumerate(crowd):
        game = await own_game(wire, codes[number // 2])
        await wire.pour(game, *best_line(game)[: number % 4])

    async def end(wire):
        clock.advance(LONGEST_MS * (wire is crowd[0]))
        return racer_of(await wire.push("race", state="finished"), wire)["moves"]

    moves, inserts = await together(node, "_advance_together", map(end, crowd), items=CROWD // 2)
    assert (moves, inserts["races"]) == ([number % 4 for number in range(CROWD)], 1)


async def test_a_deadline_does_not_overtake_a_win_by_joining_an_earlier_batch(node, crowd, clock):
    await start_race(crowd[:2], clock, size="easy")
    code, (game, _) = await start_race(crowd[2:4], clock, size="easy")
    game = await all_but_the_last_pour(crowd[2], game)
    async with transaction_held(node):
        clock.advance(LONGEST_MS - 100)
        await eventually(lambda: queued_for(node, "_advance_together") == 1)
        winning = asyncio.create_task(crowd[2].finish(game))
        await eventually(lambda: queued_for(node, "store_wins") == 1)
        clock.advance(200)
        await eventually(lambda: queued_for(node, "_advance_together") == 2)
    await winning
    racer = racer_of(await crowd[2].push("race", race=code, state="finished"), crowd[2])
    assert (racer["place"], racer["time_ms"]) == (1, LONGEST_MS - 100)


async def test_a_crowd_fills_a_lobby_together_and_whoever_is_refused_keeps_their_old_seat(node, crowd, ada):
    code = (await ada.ask("race_create", size="easy", seats=4))["race"]
    own, inserts = await together(node, "_change_seats", (wire.ask("race_create", size="easy") for wire in crowd))
    assert (len({race["race"] for race in own}), inserts["races"]) == (CROWD, 1)
    replies, inserts = await together(node, "_change_seats", (wire.request("race_join", race=code) for wire in crowd))
    assert (Counter(reply.get("reason") for reply in replies), inserts["races"]) == ({None: 3, "race_full": 9}, 1)
    for wire, reply, old in zip(crowd, replies, own, strict=True):
        is_in = reply["t"] == "race"
        assert (await race_store.racer(node.db, wire.player["id"])).race == (code if is_in else old["race"])
        assert (await race_store.load(node.db, old["race"])).state == ("finished" if is_in else "lobby")


async def test_a_seat_that_is_refused_halfway_is_free_for_the_next_in_its_batch(node, crowd, clock, ada):
    await start_race(crowd[:2], clock, size="easy")
    code = (await ada.ask("race_create", size="easy"))["race"]
    async with transaction_held(node):
        racing = asyncio.create_task(crowd[0].reason("race_join", race=code))
        await eventually(lambda: queued_for(node, "_change_seats") == 1)
        free = asyncio.create_task(crowd[2].ask("race_join", race=code))
        await eventually(lambda: queued_for(node, "_change_seats") == 2)
    assert await racing == "still_racing"
    assert [racer["player"] for racer in (await free)["racers"]] == [ada.player, crowd[2].player]


async def test_rivals_who_resign_or_rematch_together_are_taken_one_after_the_other(node, crowd, clock):
    pair = crowd[:2]
    code, _ = await start_race(pair, clock, size="easy")
    resigning = (wire.reason("race_resign", race=code) for wire in pair)
    assert set((await together(node, "_change_seats", resigning, items=2))[0]) == {None, "your_race_over"}
    rematching = (wire.ask("race_rematch", race=code) for wire in pair)
    (one, other), _ = await together(node, "_change_seats", rematching, items=2)
    assert (one["race"], one["state"]) == (other["race"], "countdown")


async def test_one_player_s_many_tabs_do_not_hold_up_another_s_write_of_the_same_kind(node):
    batches = []

    async def note(_tx, players):
        batches.append(players)

    await asyncio.gather(*(node.db.write_in_batch(note, player, key=player) for player in ["Ada"] * 3 + ["Bo"]))
    assert batches == [["Ada", "Bo"], ["Ada"], ["Ada"]]


@pytest.mark.parametrize("work", ["ban", "erase"])
async def test_a_ban_or_an_erasure_has_no_statement_for_each_group_or_event(node, ada, bo, work):
    for _ in range(6):
        await bo.ask("group_join", group=(await ada.ask("group_create", name="Chess club"))["group"])
        await event_with(bo, ada)
    players, player = node.app.players, ada.player["id"]

    async def count_statements(tx):
        with patch.object(tx, "rows", wraps=tx.rows) as rows:
            if work == "ban":
                await players.changes.change(tx, player, node.node.now(), banned=True)
            else:
                await players.erasure.erase(tx, player, node.node.now())
        return Counter(call.args[0] for call in rows.call_args_list)

    assert max((await node.db.write(count_statements)).values()) < 6
    assert [group["owner"] for group in (await bo.ask("account"))["groups"]] == [bo.player["id"]] * 6
