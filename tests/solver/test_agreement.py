"""Two backends and two algorithms, held against each other on seeded random boards."""

import random
from itertools import pairwise

import pytest

from prism_solver import Budget, legal_pours, pour, reference, shuffle_deal
from prism_solver.bound import bound
from prism_solver.routine import reference_chance
from tests.solver.boards import checked_length, disguise, random_board, wander


def test_all_four_searches_agree(native):
    rng = random.Random(1)
    seen = set()
    for _ in range(250):
        board = random_board(rng, 5)
        ours, theirs = native.survey(board, Budget()), reference.survey(board, Budget())
        assert (ours.positions, ours.finishable) == (theirs.positions, theirs.finishable), board
        for here in (board, wander(board, rng, 4)):
            fewest = theirs.fewest(here)
            assert ours.fewest(here) == fewest, here
            assert checked_length(here, native.solve(here, Budget())) == fewest, here
            assert checked_length(here, reference.solve(here, Budget())) == fewest, here
            seen.add(fewest)
    assert {None, 0, 15} <= seen


def test_both_backends_give_the_very_same_routine_chance(native):
    rng = random.Random(5)
    boards = [wander(random_board(rng, 6), rng, rng.randint(0, 3)) for _ in range(150)]
    chances = set()
    for board in boards + [shuffle_deal(colours, rng) for colours in (7, 8, 10, 12)]:
        on_par = len(native.solve(board, Budget()) or ()) - bound(board)
        for wastes in (on_par, on_par + 1):
            chances.add(chance := native.routine_chance(board, wastes, Budget()))
            assert chance == reference_chance(board, wastes), (board, wastes)
    assert {0, 1} <= chances
    assert len(chances) > 30


@pytest.mark.slow
def test_the_cores_pruning_never_costs_a_pour(native):
    """Survey prunes nothing, and one survey vouches for every position of a game."""
    rng = random.Random(2)
    for _ in range(2500):
        board = random_board(rng, 10)
        table = native.survey(board, Budget())
        for _ in range(8):
            assert checked_length(board, native.solve(board, Budget())) == table.fewest(board), board
            board = wander(board, rng, 2)


def test_order_and_colouring_do_not_change_the_answer(native):
    rng = random.Random(3)
    for _ in range(100):
        deal = shuffle_deal(rng.randint(11, 15), rng)
        twin = disguise(deal, rng)
        assert checked_length(deal, native.solve(deal, Budget())) == checked_length(twin, native.solve(twin, Budget()))


def test_a_gain_lowers_the_bound_by_one_and_a_waste_leaves_it():
    def bound(board):
        floors = [tube[0] for tube in board if tube]
        return sum(a != b for tube in board for a, b in pairwise(tube)) + len(floors) - len(set(floors))

    rng = random.Random(4)
    for _ in range(1000):
        board = random_board(rng, 8)
        for move in legal_pours(board):
            assert bound(board) - bound(pour(board, *move)) == reference.is_gain(board, *move), (board, move)
