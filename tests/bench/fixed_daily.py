"""The same daily on every run, whatever the weekday. It is put in the database, so the server does nothing extra."""

import random
import sqlite3
from contextlib import closing

from prism_server.platform.database.engine import marks
from prism_solver import SIZES, format_board, shuffle_deal, solve
from tests.bench import servers

# Friday's and Saturday's size.
SIZE = "hard"
BOARD = shuffle_deal(SIZES[SIZE], random.Random(3))
LINE = solve(BOARD)


def prepare(folder, more_columns=(), **settings):
    """Makes the database for `servers.prism(folder)`."""
    with servers.prism(folder, **settings):
        pass
    row = {"size": SIZE, "deal": format_board(BOARD), "par": len(LINE), **dict(more_columns)}
    with closing(sqlite3.connect(folder / "prism.db")) as db, db:
        sql = f"INSERT OR REPLACE INTO dailies (day, {', '.join(row)}) VALUES (date('now'), {marks(len(row))})"
        db.execute(sql, list(row.values()))
