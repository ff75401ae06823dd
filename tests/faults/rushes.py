"""A player of one Rush after another, and the recount of what that stores."""

import itertools
from itertools import pairwise

from prism_solver import parse_board, solve
from tests.faults.replays import least_human_ms
from tests.support.rush import costly_line

_BOARDS = 3
_COLOURS = 3, 3, 4, 4


class _TimeUpError(Exception):
    pass


async def rush_again_and_again(crowd, rng):
    """Every other one is given up. In the rest mistakes use up the clock, and no request of its player's ends it."""
    client = crowd.client(1)
    for gives_up in itertools.cycle((False, True)):
        rush = (await client.ask("rush_start"))["rush"]
        client.follow("rush", "rush", follow=True)
        try:
            for number in range(1, _BOARDS + 1):
                game = await _board(client, rush, number)
                for move in solve(parse_board(game["tubes"])):
                    game = await _act(crowd, client, game, "pour", move, rng)
            game = await _board(client, rush, _BOARDS + 1)
            *way, slip = costly_line(game)
            for move in way:
                game = await _act(crowd, client, game, "pour", move)
            while not gives_up:
                game = await _act(crowd, client, await _act(crowd, client, game, "pour", slip), "undo")
            await client.ask("rush_end", rush=rush)
        except _TimeUpError:
            pass
        await client.until(lambda rush=rush: client.rushes[rush]["state"] == "finished")
        crowd.notes.rushes[rush] = client.rushes[rush]
        if crowd.leaving.is_set():
            break


def _board(client, rush, number):
    def dealt():
        return (
            game for game in client.games.values() if (game["rush"]["rush"], game["rush"]["board"]) == (rush, number)
        )

    return client.until(lambda: next(dealt(), None))


async def _act(crowd, client, game, kind, move=None, rng=None):
    if rng is not None:
        await crowd.think(rng)
    seq, tubes = game["seq"] + 1, {} if move is None else {"src": move[0], "dst": move[1]}
    reply = await client.request(kind, game=game["game"], seq=seq, **tubes)
    if reply["t"] == "error":
        assert reply["reason"] == "time_up", reply
        raise _TimeUpError
    # If it was sent again, the end may have been logged after it.
    crowd.notes.answered[game["game"]][seq] = kind, move, reply | {"seq": seq}
    if reply["rush"]["mistakes"] * 5000 >= 180_000:
        raise _TimeUpError
    return reply | {"seq": seq}


def _pours_left(board):
    return None if (line := solve(board)) is None else len(line)


def _figures(game):
    """Its points, mistakes and pauses."""
    left = [game.par, *(_pours_left(step.board) for step in game.steps)]
    pours = [pair for pair, step in zip(pairwise(left), game.steps, strict=True) if step.kind == "pour"]
    mistakes = sum(before is not None and after != before - 1 for before, after in pours)
    times = [game.started_at, *(step.at for step in game.steps if step.kind != "end")]
    return 0 if left[-1] is None else max(0, game.par - left[-1]), mistakes, times[-1] - times[0]


async def audit_rushes(db, games, notes):
    """Gives the held ones, and each player's best with whether it is held."""
    runs = await db.rows("SELECT id, player, started_at, ends_at, outage_ms, score, mistakes, finished FROM rushes")
    stored = await db.rows("SELECT rush, number, game, points, mistakes FROM rush_boards ORDER BY rush, number")
    assert runs
    assert {row[0] for row in runs} == notes.rushes.keys(), "each was begun once"
    assert sorted(row[2] for row in stored) == sorted(key for key, game in games.items() if game.kind == "rush")
    held, entries = set(), {}
    for rush, player, started_at, ends_at, outage_ms, score, mistakes, finished in runs:
        rows = [row[1:] for row in stored if row[0] == rush]
        *earlier, last = boards = [games[game] for _, game, _, _ in rows]
        points, slips, spans_ms = zip(*map(_figures, boards), strict=True)
        assert [(row[0], *row[2:]) for row in rows] == list(zip(itertools.count(1), points, slips)), rush
        assert tuple(len(game.deal) - 2 for game in boards) == _COLOURS[: len(boards)]
        assert all(game.won_at is not None for game in earlier)
        assert (
            [step.kind for step in last.steps].count("end") == (last.won_at is None) <= (last.steps[-1].kind == "end")
        )
        told = notes.rushes[rush]
        assert (finished, score, mistakes) == (1, sum(points), sum(slips)) == (1, told["score"], told["mistakes"])
        last_action_at = last.started_at + spans_ms[-1]
        assert ends_at <= max(started_at + 180_000 + outage_ms - 5000 * mistakes, last_action_at)
        if sum(spans_ms) < least_human_ms(sum(game.pours for game in boards)):
            held.add(rush)
        entries.setdefault(player, []).append((rush in held, -score, mistakes))
    return held, {player: min(each) for player, each in entries.items()}
