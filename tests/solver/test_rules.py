import itertools
import random

import pytest

from prism_solver import IllegalPourError, is_won, legal_pours, pour, sorted_tubes
from tests.solver.boards import ANSWERS, random_board


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("ABB", ""), ("A", "BB")),
        (("ABB", "CB"), ("A", "CBBB")),
        (("ABBB", "CCB"), ("ABB", "CCBB")),
        (("BB", "AB"), ("", "ABBB")),
        (("BAB", "B"), ("BA", "BB")),
    ],
)
def test_a_pour_moves_as_much_of_the_top_run_as_fits(before, after):
    assert pour(before, 0, 1) == after


@pytest.mark.parametrize(
    ("src", "dst", "reason"),
    [
        (0, 0, "Tube 1 cannot be poured into itself"),
        (4, 0, "Tube 5 is empty"),
        (0, 1, "Tube 2 is full"),
        (0, 2, "Tubes 1 and 3 have different colours"),
        (2, 4, "Tube 3 holds a single colour"),
        (3, 4, "Tube 4 holds a single colour"),
        (0, 5, "numbered 1 to 5"),
        (5, 0, "numbered 1 to 5"),
        (0, -1, "numbered 1 to 5"),
        (-5, 4, "numbered 1 to 5"),
    ],
)
def test_an_illegal_pour_is_refused_with_its_reason(src, dst, reason):
    with pytest.raises(IllegalPourError, match=reason):
        pour(("AB", "ABBB", "AA", "CCCC", ""), src, dst)


def test_legal_pours_are_exactly_those_that_pour_accepts():
    rng = random.Random(1)
    for _ in range(300):
        board = random_board(rng, 8)
        accepted = []
        for move in itertools.product(range(len(board)), repeat=2):
            try:
                pour(board, *move)
            except IllegalPourError:
                continue
            accepted.append(move)
        assert legal_pours(board) == accepted


def test_legal_pours_and_wins_match_the_known_answers():
    for answer in ANSWERS:
        assert len(legal_pours(answer.board)) == answer.legal_pours
        assert is_won(answer.board) == (answer.fewest == 0)


def test_only_a_full_tube_of_one_colour_is_sorted():
    board = ("AAAA", "BBB", "B", "CCCD", "DDDC", "")
    assert sorted_tubes(board) == 1
    assert not is_won(("AAAA", "BBB", "B"))
