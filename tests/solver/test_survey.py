import pickle
import random

import pytest

from prism_solver import BoardError, Budget, UnknownPositionError, is_won, parse_board, pour
from tests.solver.boards import SMALL, answers_of, wander


def test_a_position_is_found_in_any_tube_order(backend):
    table = backend.survey(SMALL, Budget())
    assert table.fewest(SMALL) == table.fewest(SMALL[::-1]) == 10


@pytest.mark.parametrize(
    "stranger", ["ACBA/CCBA/BACB/-/-", "ABCA/BBCA/CABC/-", "ABCA/BBCA/CABC/-/-/-", "AAAA/BBBB/DDDD/-/-"]
)
def test_a_board_outside_the_table_never_reads_as_dead(backend, stranger):
    table = backend.survey(SMALL, Budget())
    for look_up in (table.fewest, table.best_pour):
        with pytest.raises(UnknownPositionError, match="cannot be reached"):
            look_up(parse_board(stranger))


@pytest.mark.parametrize(
    "junk", ["ABCA/BBCA/CABC/-/-", list(SMALL), (), (1, 2), ("ABCA", "ABCA", "CABC", "", ""), ("//ABCA/BBCA/CABC",)]
)
def test_looking_up_what_is_not_a_board_says_so(backend, junk):
    with pytest.raises(BoardError):
        backend.survey(SMALL, Budget()).fewest(junk)


def test_following_best_pours_wins_on_par(backend):
    for answer in answers_of("needs_split"):
        table, board = backend.survey(answer.board, Budget()), answer.board
        for _ in range(answer.fewest):
            board = pour(board, *table.best_pour(board))
        assert is_won(board)
        assert table.best_pour(board) is None


def test_a_dead_end_has_no_best_pour(backend):
    board = answers_of("dead_end")[0].board
    table = backend.survey(board, Budget())
    assert table.best_pour(board) is None


def test_a_pickled_survey_answers_as_before(backend):
    board = answers_of("medium")[0].board
    table = backend.survey(board, Budget())
    pickled = pickle.dumps(table)
    copy = pickle.loads(pickled)
    assert (copy.positions, copy.finishable) == (table.positions, table.finishable)
    rng = random.Random(2)
    for pours in range(30):
        here = wander(board, rng, pours)
        assert copy.fewest(here) == table.fewest(here)
    assert len(pickled) < table.nbytes + 256


def test_the_cores_table_takes_at_most_32_bytes_an_expert_position(native):
    for answer in answers_of("expert")[:10]:
        assert len(pickle.dumps(native.survey(answer.board, Budget()))) <= 32 * answer.positions
