"""The largest replies that the limits allow, and those who read them slowly."""

import asyncio
import json
import random
import socket

import pytest

from prism_server.games import limits as game_limits
from prism_server.platform import limits
from prism_solver import format_board, shuffle_deal, solve
from tests.support.play import long_game


def json_bytes(frame):
    return len(json.dumps(frame, separators=(",", ":")))


async def longest_finished_game(node, wire, **choice):
    game = await wire.ask("play", **choice)
    await long_game(node, wire, game_limits.ACTIONS_PER_GAME - game["par"], game)
    return await wire.finish(await wire.ask("resume", game=game["game"]))


async def test_an_export_is_paged_by_actions_and_loses_none(node, ada, clock):
    lengths = {}
    for length in (10, 6_000, 10_000, 3_000, 3_000, 5_000, 0):
        clock.advance(1)
        lengths[(await long_game(node, ada, length))["game"]] = length
    pages = [await ada.ask("export")]
    while pages[-1]["next"]:
        pages.append(await ada.ask("export", after=pages[-1]["next"]))
    paged = [[len(game["actions"]) for game in page["games"]] for page in pages]
    assert paged == [[0, 5_000, 3_000], [3_000], [10_000], [6_000, 10]]
    exported = {game["summary"]["game"]: game["actions"] for page in pages for game in page["games"]}
    assert all([action["seq"] for action in exported[game]] == [*range(1, n + 1)] for game, n in lengths.items())
    assert max(map(json_bytes, pages)) < limits.REPLY_BYTES / 3


async def test_the_longest_review_of_the_widest_board_fits_a_reply(node, ada):
    rng = random.Random(1)
    board = next(board for _ in range(99) if solve(board := (*shuffle_deal(15, rng), "")))
    game = await longest_finished_game(node, ada, deal=format_board(board))
    review = await ada.ask("review", game=game["game"])
    assert len(review["steps"]) == game_limits.ACTIONS_PER_GAME
    # No step has longer figures or more fields than this one.
    figures = {"at_ms": 10**11, "moves": 10_000, "pours": 10_000, "fewest": 10_000, "sorted": 15, "cost": 10}
    widest = review["steps"][-1] | figures | {"pour": [17, 17], "best": [17, 17]}
    review |= {"steps": [widest] * game_limits.ACTIONS_PER_GAME, "line": [*range(game_limits.ACTIONS_PER_GAME)]}
    assert json_bytes(review) < limits.REPLY_BYTES


@pytest.mark.slow
async def test_a_slow_reader_gets_every_reply_that_it_asked_for(node, connect, ada, monkeypatch):
    game = await longest_finished_game(node, ada, size="expert")
    for name in ("STALLED_READER_S", "HELLO_WITHIN_S", "QUIET_S"):
        monkeypatch.setattr(limits, name, 2.0)
    sock = socket.socket()
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16_384)
    sock.connect(("127.0.0.1", node.port))
    reader = await (await connect(node, sock=sock, codec="json")).hello()
    ours, theirs = reader.socket.transport, node.app.players.sessions.all()[-1].outbox._transport
    numbers = [await reader.send("review", game=game["game"]) for _ in range(5)]
    unread = []
    # In sips, for several times as long as a reader may stay silent.
    for _ in range(60):
        ours.pause_reading()
        await asyncio.sleep(0.1)
        unread.append(theirs.get_write_buffer_size())
        ours.resume_reading()
        for _ in range(2):
            await asyncio.sleep(0)
    assert limits.MERGE_PUSHES_ABOVE_BYTES < max(unread) < limits.REPLY_BYTES
    assert [len((await reader.reply(number))["steps"]) for number in numbers] == [game_limits.ACTIONS_PER_GAME] * 5
