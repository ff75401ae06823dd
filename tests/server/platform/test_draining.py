"""SIGTERM: /readyz turns first, writes finish, and clients are told to reconnect."""

import asyncio
import signal
import sqlite3
import urllib.error
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.processes import http_get
from tests.support.wire import best_line, eventually


def is_draining(server):
    try:
        http_get(f"{server.url}/readyz")
    except urllib.error.HTTPError as error:
        with error:
            return (error.code, error.read().strip()) == (503, b"draining")
    return False


async def test_readiness_fails_while_play_goes_on_and_a_second_signal_cuts_the_wait_short(make_server, guest, connect):
    server = make_server("--drain-seconds", "600").start()
    ada = await guest(server)
    assert not is_draining(server)
    server.process.terminate()
    await eventually(lambda: is_draining(server))
    assert http_get(f"{server.url}/healthz").strip() == b"ok"
    with pytest.raises(InvalidStatus, match="503"):
        await connect(server)
    assert (await ada.finish(await ada.ask("play", size="easy")))["status"] == "won"
    server.process.send_signal(signal.SIGINT)
    assert await ada.closed() == 1012
    assert await asyncio.to_thread(server.process.wait, 20) == 0


async def test_what_was_received_is_stored_and_answered_before_the_client_is_sent_away(server, guest):
    ada = await guest(server)
    game = await ada.ask("play")
    with closing(sqlite3.connect(server.db, timeout=20)) as other:
        # The lock keeps the pours waiting until the node has begun to stop.
        other.execute("BEGIN IMMEDIATE")
        sent = [
            await ada.send("pour", game=game["game"], seq=seq, src=src, dst=dst)
            for seq, (src, dst) in enumerate(best_line(game), 1)
        ]
        await ada.ask("ping")
        server.process.terminate()
        await eventually(lambda: is_draining(server))
    assert await ada.closed() == 1012
    assert [(await ada.reply(number))["seq"] for number in sent] == list(range(1, len(sent) + 1))
    assert await asyncio.to_thread(server.process.wait, 20) == 0
    assert (await (await guest(server.start(), token=ada.token)).ask("leaderboard"))["me"]["rank"] == 1
