"""Requests pay for their work, on whatever connection, and reads end with their client."""

import time

import pytest

from prism_protocol.codec import REQUESTS
from prism_server.coach import progress
from prism_server.games import lanes
from prism_server.games import store as game_store
from prism_server.platform import limits
from prism_server.platform.costs import ClientGoneError, Meter
from prism_server.platform.limits import Rate
from prism_solver import survey
from tests.bench import year
from tests.support.play import long_game, start_race
from tests.support.statements import reads_held, statements_of, transaction_held
from tests.support.wire import best_line, eventually

# Neither is refilled while a test runs.
PLENTY, NOTHING = Rate(1e-9, 1000), Rate(1e-12, 1e-9)
_LONG_SCAN = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000) SELECT COUNT(*) FROM n"


def allowance_of(node, wire):
    return node.node.allowances._players[wire.player["id"]]


async def cost_of(node, wire, request, **fields):
    before = allowance_of(node, wire).loop._tokens
    await wire.ask(request, **fields)
    return before - allowance_of(node, wire).loop._tokens


async def is_waiting(allowance, at_once):
    await eventually(lambda: allowance.turns._value < at_once and allowance.loop._tokens < 0)


async def has_gone(node, wire):
    """Closes it, and waits until the node knows."""
    (session,) = [each for each in node.app.players.sessions.all() if each.player == wire.player["id"]]
    await wire.close()
    await eventually(lambda: not session.outbox._socket.is_open)
    return session


async def test_whatever_reads_a_long_game_costs_many_light_requests(node, make_node, guest, ada, tighten):
    game = await long_game(node, ada, 9_900, await ada.ask("play", size="easy"))
    await ada.finish(await ada.ask("resume", game=game["game"]))
    tighten("LOOP_SECONDS_PER_PLAYER", PLENTY)
    limited = await make_node(rate_limits=True)
    asked = {request: {"game": game["game"]} for request in ("review", "watch", "resume", "challenge")}
    asked |= {"export": {}, "reset": {"game": game["game"], "seq": 9_901 + game["par"]}}
    for request, fields in [*asked.items(), ("watch", {"player": ada.player["id"]})]:
        wire = await guest(limited, token=ada.token)
        await wire.ask("unwatch")
        light = min([await cost_of(limited, wire, "unwatch") for _ in range(5)])
        assert await cost_of(limited, wire, request, **fields) > 20 * light > 0, request
        await wire.close()
        await eventually(lambda: not limited.app.games.feeds)


@pytest.mark.both_engines
async def test_work_that_is_done_elsewhere_is_charged_to_whoever_asked(node, ada):
    async def scan_in_a_job(tx):
        await tx.rows(_LONG_SCAN)

    async def seconds(work):
        async def begin():
            await work()

        await (meter := Meter()).run(begin())
        return meter.loop_s + meter.other_s

    # These also show each connection to PostgreSQL what is usual.
    light = min([await seconds(lambda: node.db.rows("SELECT 1")) for _ in range(30)])
    for work in (
        lambda: node.db.rows(_LONG_SCAN),
        lambda: node.db.look_up(f"SELECT id, ({_LONG_SCAN}) FROM players WHERE id IN ({{keys}})", [ada.player["id"]]),
        lambda: node.db.write(scan_in_a_job),
        lambda: node.node.pool.run(sum, range(5_000_000), lane=lanes.SURVEY),
    ):
        assert await seconds(work) > 20 * light


async def test_a_player_in_debt_waits_on_every_connection_and_still_pours(make_node, guest, tighten):
    tighten("LOOP_SECONDS_PER_PLAYER", NOTHING)
    node = await make_node(rate_limits=True)
    greedy, neighbour = await guest(node), await guest(node)
    game = await greedy.ask("play", size="easy")
    again = await guest(node, token=greedy.token)
    number = await again.send("stats")
    await is_waiting(allowance_of(node, greedy), limits.REQUESTS_AT_ONCE_PER_PLAYER)
    assert (await greedy.finish(game))["status"] == "won"
    await neighbour.ask("stats")
    await again.ask("ping")
    assert not any(frame.get("re") == number for frame in again.frames)
    allowance_of(node, greedy).loop._rate = Rate(1000, 1000)
    assert (await again.reply(number))["sizes"][0]["finished"] == 1


async def test_the_solver_s_time_has_an_allowance_of_its_own(make_node, guest, tighten):
    tighten("OTHER_SECONDS_PER_PLAYER", NOTHING)
    node = await make_node(rate_limits=True)
    wire = await guest(node)
    await wire.ask("solution", deal="ABCA/BBCA/CABC/-/-")
    assert allowance_of(node, wire).debt_s() > 1000


async def test_new_players_do_not_get_round_their_address_s_debt(make_node, guest, connect, tighten):
    tighten("LOOP_SECONDS_PER_ADDRESS", NOTHING)
    node = await make_node(rate_limits=True)
    await guest(node)
    second = await connect(node)
    number = await second.send("hello")
    (address,) = node.node.allowances._addresses.values()
    await is_waiting(address, limits.REQUESTS_AT_ONCE_PER_ADDRESS)
    assert len(node.app.players.sessions.all()) == 1
    address.loop._rate = Rate(1000, 1000)
    assert (await second.reply(number))["t"] == "welcome"


async def test_reads_of_a_client_that_has_gone_are_dropped_and_its_writes_applied(node, ada):
    game = await ada.ask("play", size="easy")
    with statements_of(node) as seen:
        async with transaction_held(node):
            await ada.send("rename", name="Gone")
            for seq, (src, dst) in enumerate(best_line(game), 1):
                await ada.send("history")
                await ada.send("pour", game=game["game"], seq=seq, src=src, dst=dst)
            await ada.send("set_private", private=True)
            session = await has_gone(node, ada)
        await eventually(lambda: session.ended)
    header = await game_store.header(node.db, game["game"])
    assert (header.is_finished, header.player.name, header.private) == (True, "Gone", True)
    assert [sql for sql in seen if "history_key" in sql] == []


async def test_progress_stops_with_its_client_and_goes_on_from_there(make_node, database, guest, clock):
    played = await year.fill(database, keen=1, days=10)
    clock.now = time.time_ns() // 10**6
    node = await make_node()
    wire = await guest(node, token=played.keen[0])
    async with transaction_held(node):
        await wire.send("progress")
        await eventually(lambda: progress._keep.__code__ in node.db.jobs._order._lines)
        session = await has_gone(node, wire)
    await eventually(lambda: session.ended)
    ((tallied,),) = await node.db.rows("SELECT COUNT(*) FROM tallies")
    assert 0 < tallied < played.games / 2
    weeks = (await (await guest(node, token=played.keen[0])).ask("progress"))["weeks"]
    assert sum(week["games"] for week in weeks) == played.games


async def test_a_queued_solver_job_is_not_run_once_nobody_waits(node):
    is_wanted = True

    async def ask():
        job = node.node.pool.run(survey, None, lane=lanes.SURVEY)
        nonlocal is_wanted
        is_wanted = False
        await job

    # Had it run, it would have failed on that board.
    with pytest.raises(ClientGoneError):
        await Meter(lambda: is_wanted).run(ask())


async def test_a_watcher_who_goes_while_a_race_loads_leaves_it_whole_for_the_next(make_node, guest, ada, bo, clock):
    code, games = await start_race([ada, bo], clock, size="easy")
    other = await make_node()
    leaver, stayer = await guest(other), await guest(other)
    async with reads_held(other, "p.private + p.banned") as is_held:
        await leaver.send("watch", race=code)
        await eventually(is_held)
        number = await stayer.send("watch", race=code)
        session = await has_gone(other, leaver)
    assert len((await stayer.reply(number))["racers"]) == 2
    await eventually(lambda: session.ended)
    await ada.pour(games[0], best_line(games[0])[0])
    await stayer.push("race", lambda race: race["racers"][0]["pours"] == 1)
    await stayer.close()
    await eventually(lambda: not (other.app.races.feeds or other.app.games.feeds))


def test_each_request_that_gets_something_says_whether_that_is_all_it_does():
    also_write = {"recovery_key", "passkey_challenge", "drill", "event_host_key", "hint", "device_code"}
    gets = {tag for tag, kind in REQUESTS.items() if kind.__name__.startswith("Get")}
    reads = {tag for tag, kind in REQUESTS.items() if kind.only_reads}
    assert reads == gets - also_write | {"read_board", "mod_search", "watch", "tv"}
