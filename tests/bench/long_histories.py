"""Players whose games are as long as the limits allow, written straight into SQLite's tables."""

import itertools
import random
import sqlite3
import time
from contextlib import closing
from typing import NamedTuple

from prism_server.platform import days, ids
from prism_solver import SIZES, format_board, legal_pours, pour, shuffle_deal, solve, survey
from tests.bench.tables import insert_players

LONGEST_GAME, LONG_GAMES = 10_000, 20

_BOARD = shuffle_deal(SIZES["expert"], random.Random(1))
_DEAL, _LINE, _TABLE = format_board(_BOARD), solve(_BOARD), survey(_BOARD)
_PAR, _PACE_MS = len(_LINE), 1_000
# An action here is its kind, its two tubes, and the pours that remain after it.
_RESET = "reset", None, None, _PAR
_PERFECT = [("pour", *move, _PAR - made) for made, move in enumerate(_LINE, 1)]


class History(NamedTuple):
    """A player's name is also their id and their token."""

    player: str
    games: list[str]
    actions: int


def _undos_and_resets():
    return itertools.cycle([*_PERFECT[:2], ("undo", None, None, _PAR - 1), _RESET])


def _mistakes():
    """Random pours, each undone if it loses the board, so that the mistakes are made in many different positions."""
    rng = random.Random(1)
    while True:
        board = _BOARD
        for _ in range(40):
            after = pour(board, *(move := rng.choice(legal_pours(board))))
            if (remaining := _TABLE.fewest(after)) == 0:
                break
            yield "pour", *move, remaining
            if remaining is None:
                yield "undo", None, None, _TABLE.fewest(board)
            else:
                board = after
        yield _RESET


def _won_with_the_last_action(wandering):
    return [*itertools.islice(wandering, LONGEST_GAME - _PAR - 1), _RESET, *_PERFECT]


def _insert_game(db, player, log, day, *, on_daily):
    at = days.start_of(day)
    game, board_day, time_ms = ids.timed_id(at), day if on_daily else None, len(log) * _PACE_MS
    pours = sum(action[0] == "pour" for action in log)
    db.execute(
        "INSERT INTO games (id, player, kind, deal, par, size, day, started_at, first_look, finished)"
        " VALUES (?, ?, 'practice', ?, ?, 'expert', ?, ?, 1, 1)",
        (game, player, _DEAL, _PAR, board_day, at),
    )
    db.executemany(
        "INSERT INTO actions (game, seq, kind, src, dst, remaining, at) VALUES (?, ?, ?, ?, ?, ?, ?)",
        ((game, seq, *action, at + seq * _PACE_MS) for seq, action in enumerate(log, 1)),
    )
    db.execute(
        "INSERT INTO finishes (game, run, player, size, day, par, moves, pours, hints, time_ms, finished_at)"
        " VALUES (?, 0, ?, 'expert', ?, ?, ?, ?, 0, ?, ?)",
        (game, player, board_day, _PAR, _PAR, pours, time_ms, at + time_ms),
    )
    return game


def fill(path):
    now = time.time_ns() // 10**6
    # From before yesterday, whose board is not yet open to all.
    past = [days.shift(days.day_of(now), -2 - ago) for ago in range(LONG_GAMES)]
    # A daily's mistakes are looked up in the node, and other boards' are searched in a solver process.
    styles = {"undos": (_undos_and_resets, False), "mistakes": (_mistakes, False), "daily mistakes": (_mistakes, True)}
    histories = []
    with closing(sqlite3.connect(path)) as db, db:
        insert_players(db, list(styles))
        db.executemany(
            "INSERT OR REPLACE INTO dailies (day, size, deal, par) VALUES (?, 'expert', ?, ?)",
            ((day, _DEAL, _PAR) for day in past),
        )
        for player, (wandering, on_daily) in styles.items():
            log = _won_with_the_last_action(wandering())
            games = [_insert_game(db, player, log, day, on_daily=on_daily) for day in past]
            histories.append(History(player, games, LONG_GAMES * LONGEST_GAME))
    return histories
