import random

import pytest

from prism_server.games import limits
from prism_solver import legal_pours, parse_board
from tests.support.play import costly_pour, start_race
from tests.support.watching import shows_play
from tests.support.wire import best_line


async def test_a_late_and_blind_watcher_gets_the_whole_graph_and_no_board(ada, bo, clock):
    clock.set("2027-01-10T12:00:00Z")
    game = await ada.ask("play")
    par, slip = game["par"], costly_pour(game)
    game = await ada.act("hint", await ada.act("undo", await ada.pour(game, *slip)))
    game = await ada.pour(game, slip[-1])
    assert "graph" not in game
    seen = await bo.ask("watch", game=game["game"])
    assert seen["graph"] == [par] * len(slip) + [par + 1, par, par + 1]
    assert (seen["mistakes"], seen["recoveries"]) == (2, 1)
    game = await ada.act("reset", game)
    await bo.push("game", graph=[*seen["graph"], par], mistakes=2, recoveries=2)
    assert not shows_play(bo.frames)


@pytest.mark.parametrize("seed", range(3))
async def test_the_graph_and_its_counts_agree_with_the_review(ada, bo, seed):
    rng, game = random.Random(seed), await ada.ask("play", size="expert")
    for _ in range(80):
        pours = legal_pours(parse_board(game["tubes"]))
        if game["moves"] and (not pours or game["moves"] > 15 or rng.random() < 0.3):
            game = await ada.act("reset" if rng.random() < 0.1 else "undo", game)
        else:
            game = await ada.pour(game, rng.choice(pours))
    while game["fewest"] is None:
        game = await ada.act("undo", game)
    await ada.finish(game)
    seen, review = await bo.ask("watch", game=game["game"]), await bo.ask("review", game=game["game"])
    mistakes = {index for index, step in enumerate(review["steps"]) if step.get("cost") or step.get("fatal")}
    assert seen["graph"] == [step["fewest"] for step in review["steps"]][-limits.GRAPH_POINTS :]
    assert (seen["mistakes"], seen["recoveries"]) == (len(mistakes), len(mistakes - set(review["line"])))


async def test_the_graph_begins_afresh_with_a_race_and_with_a_new_run(ada, bo, cy, clock):
    game = await ada.ask("play")
    await ada.pour(game, best_line(game)[0])
    _, (game, _) = await start_race([ada, bo], clock)
    assert "graph" not in await cy.ask("watch", game=game["game"])
    game = await ada.finish(game)
    await cy.push("game", graph=[game["par"]] * (game["par"] + 1))
    game = await ada.act("reset", game)
    assert "graph" not in await cy.push("game", run=1)
