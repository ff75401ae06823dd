import random
from functools import cache
from itertools import pairwise
from statistics import median, pstdev

import pytest

from prism_server.games.rules import Deal, Game, GameInfo
from prism_server.games.solver_jobs import fresh_deal, pours_left
from prism_server.players.names import is_like_a_label
from prism_server.races.bots.playing import play
from prism_server.races.bots.roster import BOTS, nearest_bot
from prism_server.races.rules import LONGEST_MS
from prism_solver import SIZES, format_board
from prism_solver.routine import routine_pours
from tests.bench.bots import count, seconds_a_pour, simulate, win_rate


def test_the_ladder_is_calibrated_and_each_bot_has_its_way():
    games = simulate(boards=120, tries=2)
    for weaker, stronger in pairwise(BOTS.values()):
        assert 0.7 <= win_rate(games[stronger.name], games[weaker.name]) <= 0.85, stronger.name
    assert win_rate(games["beginner"], games["Dodo"]) > 0.65
    assert 0.55 < seconds_a_pour(games["Vega"]) < 0.65

    def usual(name, figure):
        return median(figure(script) for tries in games[name] for script in tries)

    def unevenness(script):
        pauses = [later.at - earlier.at for earlier, later in pairwise(script)]
        return pstdev(pauses) / median(pauses)

    assert usual("Zuzu", lambda script: count(script, "undo")) >= 6
    assert usual("Tiko", unevenness) < 0.1 < 1 < usual("Lumo", unevenness)
    assert usual("Orbi", lambda script: script[0].at / script[-1].at) > 0.5


@pytest.mark.parametrize("size", SIZES)
def test_every_script_is_a_legal_game_that_is_won_within_a_race(size):
    rng = random.Random(size)
    for _ in range(3):
        board, par = fresh_deal(size, rng)
        deal, left = Deal(format_board(board), par, size), cache(pours_left)
        for bot in BOTS.values():
            game = Game(GameInfo("", "", "race", deal, None, 0))
            for action in play(deal, bot.style, left, rng):
                assert not game.won
                was_tempting, fewest = action.pour in routine_pours(game.board), game.fewest
                game.preview(action.seq, action.kind, action.pour)
                game.apply(action)
                assert action.remaining == left(game.board)
                if action.kind == "pour" and game.fewest != fewest and not bot.style.habits:
                    assert was_tempting
            assert game.won
            assert game.last_at < LONGEST_MS


def test_the_nearest_bot():
    assert [nearest_bot(rating).strength for rating in (0, 1350, 1351, 1500, 9000)] == [1, 2, 3, 3, 6]


def test_no_player_can_take_a_bot_s_name():
    for bot in BOTS.values():
        assert all(is_like_a_label(name) for name in (bot.name, bot.name.upper(), f"{bot.name} (bot)"))
    assert not is_like_a_label("Ana Vega")
