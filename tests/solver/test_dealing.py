import itertools
import random

import pytest

from prism_solver import SIZES, format_board, is_same_deal, parse_board, sameness, shuffle_deal
from tests.solver.boards import SMALL, disguise, scattered_board

LETTERS = "ABCDEFGHIJKLMNO"


@pytest.mark.parametrize(("size", "tubes"), [("easy", 6), ("medium", 8), ("hard", 10), ("expert", 12)])
def test_a_deal_fills_all_tubes_but_two(size, tubes):
    deal = shuffle_deal(SIZES[size], random.Random(1))
    assert [len(tube) for tube in deal] == [4] * (tubes - 2) + [0, 0]
    assert parse_board(format_board(deal)) == deal


def test_a_deal_depends_on_its_generator_alone():
    first, again, other = (shuffle_deal(10, random.Random(seed)) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("colours", [-1, 0, 16])
def test_an_impossible_number_of_colours_is_refused(colours):
    with pytest.raises(ValueError, match="1 to 15 colours"):
        shuffle_deal(colours, random.Random(1))


def test_a_deal_is_known_in_any_order_and_colouring_and_with_any_spares():
    rng = random.Random(2)
    for colours in list(range(1, 16)) * 10:
        deal = shuffle_deal(colours, rng)
        assert is_same_deal(deal, disguise(deal[:colours] + ("",) * rng.randint(0, 3), rng))


def test_a_deal_turned_upside_down_is_another_deal():
    assert not is_same_deal(SMALL, tuple(tube[::-1] for tube in SMALL))


def test_sameness_agrees_with_trying_every_recolouring():
    def least_form(board):
        recolourings = (str.maketrans("ABC", "".join(order)) for order in itertools.permutations("ABC"))
        return min(sorted(tube.translate(table) for tube in board if tube) for table in recolourings)

    rng = random.Random(3)
    boards = [shuffle_deal(3, rng) for _ in range(400)] + [scattered_board(rng, 3, 1) for _ in range(200)]
    forms = {board: least_form(board) for board in boards}
    # Neighbours in this order have the same shapes of tube, so they are the pairs that are hard to tell apart.
    boards.sort(key=sameness._shapes)
    pairs = [(a, b) for i, a in enumerate(boards) for b in boards[i + 1 : i + 8]]
    verdicts = [is_same_deal(a, b) for a, b in pairs]
    assert verdicts == [forms[a] == forms[b] for a, b in pairs]
    assert 50 < sum(verdicts) < len(pairs) - 50


def rings(lengths, steps):
    """Boards on which every colour looks like every other: each tube is the last one, shifted round a ring."""
    tubes, start = [], 0
    for length in lengths:
        tubes += ["".join(LETTERS[start + (i + step) % length] for step in steps) for i in range(length)]
        start += length
    return tuple(tubes)


@pytest.mark.parametrize(
    ("board", "lookalike"),
    [
        (rings([15], [0, 1, 2, 3]), rings([15], [0, 1, 2, 4])),
        (rings([15], [0, 0, 1, 1]), rings([7, 8], [0, 0, 1, 1])),
        (rings([2] * 7, [0, 0, 1, 1]), rings([2] * 5 + [4], [0, 0, 1, 1])),
        (rings([3] * 5, [0, 1, 2, 0]), rings([3] * 3 + [6], [0, 1, 2, 0])),
        (rings([5] * 3, [0, 1, 2, 3]), rings([5] * 3, [0, 1, 3, 2])),
    ],
)
def test_symmetric_boards_are_told_apart_in_few_steps(board, lookalike, monkeypatch):
    steps = []
    extend = sameness.extend_recolouring
    monkeypatch.setattr(sameness, "extend_recolouring", lambda *args: steps.append(1) or extend(*args))
    rng = random.Random(4)
    assert is_same_deal(board, disguise(board, rng))
    assert not is_same_deal(board, disguise(lookalike, rng))
    assert 0 < len(steps) < 2000
