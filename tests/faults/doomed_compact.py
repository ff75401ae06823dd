"""`prism admin compact` at the moment NOW, in small steps. It kills itself in the second transaction to run DOOM."""

import asyncio
import os
import signal
import sys

from prism_server import app
from prism_server.games import packing as log_packing
from prism_server.leaderboards import packing as week_packing
from prism_server.platform import node
from prism_server.platform.database.transaction import Tx


def doom(words):
    rows, times = Tx.rows, 0

    async def run_and_maybe_die(tx, sql, *params):
        nonlocal times
        found = await rows(tx, sql, *params)
        if (times := times + (words in sql)) == 2:
            os.kill(os.getpid(), signal.SIGKILL)
        return found

    Tx.rows = run_and_maybe_die


if __name__ == "__main__":
    location, now, words = sys.argv[1:]
    node.wall_ms = lambda: int(now)
    log_packing._GAMES_PER_LOOK, week_packing._PLAYERS_PER_TRANSACTION = 3, 1
    doom(words)
    asyncio.run(app.compact(location))
