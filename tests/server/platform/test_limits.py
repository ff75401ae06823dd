"""Each limit at its edge and past it, with another player going on beside it."""

import asyncio
import json
import os
import random
import signal
import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode

from prism_server.daily import store as daily_store
from prism_server.games import limits as game_limits
from prism_server.groups import limits as group_limits
from prism_server.platform import ids, limits
from prism_server.platform.buckets import Bucket, Buckets
from prism_server.platform.limits import Rate
from prism_server.platform.net.addresses import Addresses
from prism_server.platform.networks import parse_networks
from prism_server.players import limits as player_limits
from prism_server.watching import limits as watching_limits
from prism_solver import Budget, OverBudgetError, format_board, shuffle_deal, solve
from tests.support import limits as all_limits
from tests.support.play import long_game, start_race
from tests.support.statements import transaction_held
from tests.support.wire import best_line, eventually

DEAL = "ABCA/BBCA/CABC/-/-"


async def plays_on(wire):
    return (await wire.finish(await wire.ask("play", size="easy")))["status"] == "won"


def count_pings(wire):
    pings, process = [], wire.socket.process_event

    def note(frame):
        if frame.opcode is Opcode.PING:
            pings.append(frame)
        process(frame)

    wire.socket.process_event = note
    return pings


def hard_deal():
    rng = random.Random(3)
    while True:
        board = shuffle_deal(15, rng)
        try:
            solve(board, Budget(max_bytes=game_limits.QUICK_SOLVE_BYTES))
        except OverBudgetError:
            if solve(board):
                return format_board(board)


def test_the_page_of_limits_is_the_one_that_the_code_gives():
    assert all_limits.PAGE.read_text("utf-8") == all_limits.page(), "run: make generate"


def test_a_bucket_passes_its_burst_then_its_rate():
    bucket = Bucket(Rate(per_second=20, burst=60), now=0)
    assert [bucket.take(0) for _ in range(61)] == [True] * 60 + [False]
    assert sum(bucket.take(1) for _ in range(30)) == 20
    assert sum(bucket.take(1000) for _ in range(100)) == 60


def test_only_so_many_buckets_are_remembered(tighten):
    tighten("REMEMBERED_BUCKETS", 2)
    buckets = Buckets(Rate(0, 1), enforced=True)
    assert [buckets.take(key, 0) for key in "aabca"] == [True, False, True, True, True]


async def test_a_frame_of_4_kib_is_read_and_a_larger_one_closes_the_connection(node, connect, ada):
    wire = await connect(node, codec="json")
    await wire.socket.send('{"t":"ping","id":1}'.ljust(4096))
    await wire.reply(1)
    await wire.socket.send('{"t":"ping","id":2}'.ljust(4097))
    assert await wire.closed() == 1009
    assert await plays_on(ada)


@pytest.mark.parametrize("enforced", [True, False])
async def test_a_burst_passes_and_a_flood_is_refused_in_order(make_node, guest, enforced):
    node = await make_node(rate_limits=enforced)
    flooder, other = await guest(node), await guest(node)
    numbers = [await flooder.send("unwatch") for _ in range(1000)]
    await flooder.reply(numbers[-1])
    answers = flooder.frames[1:]
    assert [answer["re"] for answer in answers] == numbers
    assert {answer["t"] for answer in answers[: int(limits.REQUESTS_PER_CONNECTION.burst) - 1]} == {"ok"}
    assert {answer.get("code") for answer in answers} == ({None, "rate_limited"} if enforced else {None})
    assert await plays_on(other)


async def test_a_connection_must_say_hello_in_time(make_node, connect, guest, tighten):
    tighten("HELLO_WITHIN_S", 1.0)
    node = await make_node()
    polite, silent = await guest(node), await connect(node)
    await silent.ask("ping")
    assert (await silent.closed(), "hello" in silent.socket.close_reason) == (1008, True)
    assert await plays_on(polite)


async def test_a_quiet_connection_stays_while_it_answers_pings(make_node, guest, tighten):
    node = await make_node()
    tighten("HELLO_WITHIN_S", 1.0)
    tighten("QUIET_S", 1.0)
    quiet, dead = await guest(node), await guest(node)
    dead.socket.transport.pause_reading()
    await eventually(lambda: len(node.app.players.sessions.all()) == 1)
    dead.socket.transport.abort()
    assert await plays_on(quiet)


async def test_a_watcher_is_pinged_only_once_the_pushes_stop(make_node, guest, tighten):
    node = await make_node()
    tighten("HELLO_WITHIN_S", 1.0)
    tighten("QUIET_S", 1.0)
    player, watcher, quiet = [await guest(node) for _ in range(3)]
    pings = {wire: count_pings(wire) for wire in (watcher, quiet)}
    game = await player.ask("play", deal=DEAL)
    await watcher.ask("watch", game=game["game"])
    async with asyncio.timeout(20):
        while len(pings[quiet]) < 2:
            game = await player.act("undo", await player.pour(game, (0, 3)))
            await asyncio.sleep(0.1)
    assert pings[watcher] == []
    await eventually(lambda: pings[watcher])


async def test_watched_games_and_races_are_limited(node, guest, ada, bo):
    games = [(await ada.ask("play", deal=DEAL))["game"] for _ in range(watching_limits.WATCHED_GAMES + 1)]
    hosts = [await guest(node) for _ in range(watching_limits.WATCHED_RACES + 1)]
    races = [(await host.ask("race_create"))["race"] for host in hosts]
    for field, (*allowed, extra) in (("game", games), ("race", races)):
        for target in [*allowed, allowed[0]]:
            await bo.ask("watch", **{field: target})
        assert await bo.refusal("watch", **{field: extra}) == "rate_limited"
        await bo.ask("unwatch", **{field: allowed[0]})
        await bo.ask("watch", **{field: extra})
    await ada.finish(await ada.ask("resume", game=games[1]))
    await bo.ask("watch", game=games[0])
    await hosts[1].ask("race_leave", race=races[1])
    await bo.ask("watch", race=races[0])
    await bo.ask("unwatch")
    await eventually(
        lambda: (len(node.app.games.feeds), len(node.app.races.feeds)) == (game_limits.FOLLOWED_OWN_GAMES, 8)
    )
    assert (await ada.ask("pour", game=games[0], seq=1, src=0, dst=3))["moves"] == 1


async def test_open_games_are_limited_until_one_is_finished_or_an_hour_passes(node, ada, bo, clock):
    games = [await ada.ask("play", deal=DEAL) for _ in range(game_limits.OPEN_GAMES)]
    assert await ada.refusal("play", deal=DEAL) == "rate_limited"
    await ada.ask("play")
    await ada.finish(games[0])
    await ada.ask("play", deal=DEAL)
    assert await ada.refusal("play", day="2026-01-04") == "rate_limited"
    assert await daily_store.deal_of(node.db, "2026-01-04") is None
    assert await plays_on(bo)
    clock.advance(game_limits.GAME_COUNTS_AS_OPEN_MS + 1)
    assert await plays_on(ada)


async def test_opening_races_is_limited(make_node, guest, tighten):
    tighten("RACES_PER_PLAYER", Rate(0, 3))
    node = await make_node(rate_limits=True)
    ada = await guest(node)
    assert [(await ada.request("race_create")).get("code") for _ in range(4)] == [None] * 3 + ["rate_limited"]
    bo = await guest(node)
    race = await bo.ask("race_bot")
    for _ in range(3):
        await bo.ask("race_resign", race=race["race"])
        race = await bo.request("race_rematch", race=race["race"])
    assert race["code"] == "rate_limited"


async def test_a_game_holds_ten_thousand_actions(node, ada):
    game = await long_game(node, ada, 9_999)
    await ada.ask("pour", game=game["game"], seq=10_000, src=0, dst=3)
    assert await ada.refusal("undo", game=game["game"], seq=10_001) == "forbidden"
    assert (await ada.ask("reset", game=game["game"], seq=1))["seq"] == 10_000


async def test_groups_and_their_members_are_limited(ada, bo, cy, tighten):
    tighten("MEMBERS_PER_GROUP", 2)
    groups = [await ada.ask("group_create", name="Club") for _ in range(group_limits.GROUPS_PER_PLAYER)]
    assert await ada.refusal("group_create", name="One more") == "forbidden"
    await bo.ask("group_join", group=groups[0]["group"])
    assert await cy.refusal("group_join", group=groups[0]["group"]) == "forbidden"


def via(address):
    return {"additional_headers": {"X-Forwarded-For": address}}


async def test_a_classroom_fits_behind_one_address(make_node, connect):
    node = await make_node(rate_limits=True)
    tabs = await asyncio.gather(*(connect(node) for _ in range(120)))
    await asyncio.gather(*(tab.hello() for tab in tabs))
    assert len({tab.player["name"] for tab in tabs}) == 120


@pytest.mark.parametrize("trusted", [True, False])
async def test_connections_are_limited_by_address_which_only_a_proxy_can_name(make_node, connect, tighten, trusted):
    tighten("CONNECTIONS_PER_ADDRESS", 3)
    tighten("CROWDED_PONG_S", 0.5)
    node = await make_node(rate_limits=True, trusted_proxies=("127.0.0.1",) if trusted else ())
    first, *_ = [await (await connect(node, **via("192.0.2.1"))).hello() for _ in range(3)]
    assert await (await connect(node, **via("192.0.2.1"))).closed() == 1008
    neighbour = await connect(node, **via("192.0.2.2"))
    assert await (neighbour.hello() if trusted else neighbour.closed()) == (neighbour if trusted else 1008)
    await first.close()
    await eventually(lambda: len(node.app.players.sessions.all()) == 2 + trusted)
    await (await connect(node, **via("192.0.2.1"))).hello()


async def test_new_guests_and_code_tries_are_limited_by_address(make_node, connect, tighten):
    tighten("GUESTS_PER_ADDRESS", Rate(0, 2))
    tighten("CODE_TRIES_PER_ADDRESS", Rate(0, 2))
    node = await make_node(rate_limits=True, trusted_proxies=("127.0.0.0/8",))
    wire, neighbour = await connect(node, **via("192.0.2.1")), await connect(node, **via("192.0.2.2"))
    await (await wire.hello()).hello()
    assert await wire.refusal("hello") == "rate_limited"
    await wire.hello(token=wire.token)
    code = (await wire.ask("device_code"))["code"]
    refusals = [await wire.refusal("hello", code=tried) for tried in ("A", "B", code)]
    assert refusals == ["bad_token", "bad_token", "rate_limited"]
    assert (await neighbour.hello(code=code)).player == wire.player


async def test_a_device_code_cannot_be_guessed_within_its_life(ada):
    rate = player_limits.CODE_TRIES_PER_ADDRESS
    tries = rate.burst + rate.per_second * player_limits.DEVICE_CODE_MS / 1000
    codes = [ids.as_typed((await ada.ask("device_code"))["code"]) for _ in range(500)]
    assert tries / len(set("".join(codes))) ** len(codes[0]) < 1e-9


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("192.0.2.9", ["198.51.100.1"], "192.0.2.9"),
        ("10.0.0.1", ["203.0.113.5, 198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", ["198.51.100.1", "10.0.0.2"], "198.51.100.1"),
        ("10.0.0.1", ["nonsense"], "10.0.0.1"),
        ("::ffff:10.0.0.1", ["2001:db8::7"], "2001:db8::/64"),
    ],
)
def test_the_client_is_the_nearest_hop_that_is_not_our_proxy(peer, forwarded, expected):
    addresses = Addresses(parse_networks(["10.0.0.0/8"]))
    assert addresses.client(addresses.peer(peer), forwarded) == expected


async def test_pages_of_another_origin_are_refused_unless_configured(make_node, connect):
    node = await make_node(origins=("https://friend.example/",))
    for origin in (node.url, "https://friend.example"):
        await (await connect(node, origin=origin)).hello()
    for origin in ("https://stranger.example", "null", "http://127.0.0.1:1", "http://["):
        with pytest.raises(InvalidStatus, match="403"):
            await connect(node, origin=origin)


async def test_hard_boards_have_their_own_lane_so_others_get_their_fewest(make_node, guest, tighten):
    tighten("QUEUED_SLOW_SOLVES", 1)
    node = await make_node(workers=2)
    pool, deal = node.node.pool, hard_deal()
    greedy, queued, turned_away, other = [await guest(node) for _ in range(4)]
    os.kill(slow_worker := pool.pids[1], signal.SIGSTOP)
    try:
        numbers = [await greedy.send("play", deal=deal)]
        await eventually(lambda: node.app.games.solver._in_slow_lane)
        numbers.append(await queued.send("play", deal=deal))
        await eventually(lambda: len(node.app.games.solver._in_slow_lane) == 2)
        assert await turned_away.refusal("play", deal=deal) == "busy"
        assert await (await guest(node, token=greedy.token)).refusal("play", deal=deal) == "rate_limited"
        assert await plays_on(other)
    finally:
        os.kill(slow_worker, signal.SIGCONT)
    assert [(await wire.reply(n))["t"] for wire, n in zip((greedy, queued), numbers, strict=True)] == ["game"] * 2


async def test_a_player_s_share_of_slow_solving_runs_out(make_node, guest, tighten):
    tighten("SLOW_SOLVER_SECONDS_PER_PLAYER", Rate(0, 1))
    node = await make_node(rate_limits=True)
    greedy, other, deal = await guest(node), await guest(node), hard_deal()
    await greedy.ask("play", deal=deal)
    assert await greedy.refusal("play", deal=deal) == "rate_limited"
    assert await plays_on(greedy)
    await other.ask("play", deal=deal)


async def test_a_board_past_the_budget_is_refused_and_never_called_dead(ada, tighten):
    tighten("SLOW_SOLVE_S", 0.0)
    refusal = await ada.request("play", deal=hard_deal())
    assert (refusal["code"], "too hard" in refusal["message"]) == ("too_hard", True)


async def test_a_pour_past_the_budget_is_refused_for_good_and_can_be_replaced(ada, tighten):
    game = await ada.ask("play", deal=hard_deal())
    src, dst = best_line(game)[0]
    tighten("QUICK_SOLVE_BYTES", 1)
    tighten("SLOW_SOLVE_S", 0.0)
    refusal = await ada.request("pour", game=game["game"], seq=1, src=src, dst=dst)
    assert (refusal["code"], refusal["reason"]) == ("too_hard", "too_hard")
    assert (await ada.act("reset", game))["seq"] == 1


async def test_when_the_pool_is_behind_the_answer_is_busy_and_nothing_is_lost(node, guest, tighten):
    tighten("QUEUED_SOLVES", 2)
    pool, wires = node.node.pool, [await guest(node) for _ in range(6)]
    games = [await wire.ask("play", deal=DEAL) for wire in wires]
    os.kill(pool.pids[0], signal.SIGSTOP)
    try:
        pours = [
            wire.request("pour", game=game["game"], seq=1, src=0, dst=3)
            for wire, game in zip(wires, games, strict=True)
        ]
        pouring = [asyncio.create_task(each) for each in pours]
        done, _ = await asyncio.wait(pouring, return_when=asyncio.FIRST_COMPLETED)
        assert ({task.result()["code"] for task in done}, pool.queued <= 2) == ({"busy"}, True)
    finally:
        os.kill(pool.pids[0], signal.SIGCONT)
    await asyncio.wait(pouring)
    assert [(await wire.pour(game, (0, 3)))["seq"] for wire, game in zip(wires, games, strict=True)] == [1] * 6


async def test_when_the_writer_is_behind_the_answer_is_busy_and_pings_still_pass(node, ada, bo, tighten):
    hers, his = await ada.ask("play"), await bo.ask("play")
    src, dst = best_line(hers)[0]
    async with transaction_held(node):
        tighten("QUEUED_WRITES", 1)
        number = await ada.send("pour", game=hers["game"], seq=1, src=src, dst=dst)
        await ada.ask("ping")
        await eventually(lambda: any(feed.lock.locked() for feed in node.app.games.feeds.all()))
        assert await bo.refusal("pour", game=his["game"], seq=1, src=src, dst=dst) == "busy"
        assert not any(frame.get("re") == number for frame in ada.frames), "nothing is answered before it is stored"
    assert (await ada.reply(number))["seq"] == (await bo.pour(his, (src, dst)))["seq"] == 1


async def stalled_watcher(node, connect, code):
    """A watcher who has stopped reading, behind small socket buffers; and the server's end of that socket."""
    sock = socket.socket()
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    sock.connect(("127.0.0.1", node.port))
    wire = await (await connect(node, sock=sock, codec="json")).hello()
    await wire.ask("watch", race=code)
    wire.socket.transport.pause_reading()
    transport = node.app.players.sessions.all()[-1].outbox._transport
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
    return wire, transport


async def pour_and_undo(wire, game, times):
    move = best_line(game)[0]
    for _ in range(times):
        game = await wire.act("undo", await wire.pour(game, move))
    return game


async def test_a_watcher_who_stops_reading_costs_bounded_memory_and_gets_merged_states(node, connect, ada, bo, clock):
    code, (hers, _) = await start_race([ada, bo], clock, size="expert")
    watcher, transport = await stalled_watcher(node, connect, code)
    hers = await pour_and_undo(ada, hers, 150)
    assert (
        limits.MERGE_PUSHES_ABOVE_BYTES // 4
        < transport.get_write_buffer_size()
        < limits.MERGE_PUSHES_ABOVE_BYTES + 4096
    )
    watcher.socket.transport.resume_reading()
    await watcher.push("game", game=hers["game"], seq=300)
    assert len(watcher.pushes("game")) < 150


async def test_a_watcher_who_never_reads_again_is_dropped(node, connect, ada, bo, clock, tighten):
    tighten("STALLED_READER_S", 0.3)
    code, (hers, _) = await start_race([ada, bo], clock, size="expert")
    watcher, _ = await stalled_watcher(node, connect, code)
    hers = await pour_and_undo(ada, hers, 100)
    await eventually(lambda: len(node.app.players.sessions.all()) == 2)
    await bo.push("race", lambda race: race["racers"][0]["pours"] == 100)
    watcher.socket.transport.resume_reading()
    assert await watcher.closed() == 1006


async def test_replies_that_are_never_read_cannot_pile_up(node, connect, ada, bo, clock, tighten):
    tighten("STALLED_READER_S", 0.3)
    code, _ = await start_race([ada, bo], clock, size="easy")
    watcher, transport = await stalled_watcher(node, connect, code)
    watcher.socket.transport.write(b"".join(masked({"t": "unknown", "id": number}) for number in range(3000)))
    unread = []
    await eventually(lambda: unread.append(transport.get_write_buffer_size()) or transport.is_closing())
    assert max(unread) < limits.MERGE_PUSHES_ABOVE_BYTES + 4096
    watcher.socket.transport.abort()
    assert await plays_on(ada)


def masked(fields):
    return Frame(Opcode.TEXT, json.dumps(fields).encode()).serialize(mask=True)
