"""The core's work on fixed boards. A change to these figures should be one that was meant."""

import pytest

from tests.solver.boards import answers_of


@pytest.mark.parametrize(
    ("kind", "expanded"),
    [("expert", 11_148), ("large", 10_536), ("midgame", 1755), ("dead_end", 1784), ("unsortable_deal", 41_329)],
)
def test_solve_expands_a_pinned_number_of_positions(native, kind, expanded):
    assert sum(native._core.solve(answer.board, 2**30, 60)[2] for answer in answers_of(kind)) == expanded
