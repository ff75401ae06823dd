"""A new player's whole visit, on the fixed daily."""

import asyncio

from prism_solver import legal_pours, pour, solve, survey
from tests.bench import fixed_daily
from tests.bench.crowd import Client

ACTIONS, AT_ONCE = 30, 100


def _script(board):
    """A perfect line, filled up with mistakes that are undone, so that the review has some to explain."""
    table, line, script = survey(board), solve(board), []
    slips = (ACTIONS - len(line)) // 2
    for move in line:
        mistakes = [each for each in legal_pours(board) if table.fewest(pour(board, *each)) != table.fewest(board) - 1]
        if slips and mistakes:
            slips -= 1
            script += [("pour", {"src": mistakes[0][0], "dst": mistakes[0][1]}), ("undo", {})]
        script.append(("pour", {"src": move[0], "dst": move[1]}))
        board = pour(board, *move)
    assert len(script) == ACTIONS
    return script


_SCRIPT = _script(fixed_daily.BOARD)


async def visit(port, *, bare):
    client = await Client.greet(port)
    await client.ask("today")
    game = (await client.ask("play")).get("game", "g" * 19)
    for seq, (kind, fields) in enumerate(_SCRIPT, 1):
        await client.ask(kind, game=game, seq=seq, **fields)
    leaderboard = await client.ask("leaderboard")
    review = await client.ask("review", game=game)
    assert bare or (leaderboard["me"]["game"], len(review["steps"])) == (game, ACTIONS)
    await client.close()


async def visit_in_crowds(port, count, *, bare=False, at_once=AT_ONCE):
    """Each visitor who leaves makes way for the next."""

    async def one_after_another():
        for _ in range(count // at_once):
            await visit(port, bare=bare)

    await asyncio.gather(*(one_after_another() for _ in range(at_once)))
