"""Both backends against boards whose answers were found by other means."""

import pytest

from prism_solver import Budget, reference
from tests.solver.boards import KINDS, answers_of, checked_length


def within_reach(backend, kind, most_positions):
    """All the boards of a kind for the core. The reference would take minutes, so it gets the smallest ones."""
    answers = sorted(answers_of(kind), key=lambda answer: answer.positions)
    if backend is not reference:
        return answers
    chosen = [answers.pop(0)]
    while answers and sum(answer.positions for answer in chosen) + answers[0].positions <= most_positions:
        chosen.append(answers.pop(0))
    return chosen


@pytest.mark.parametrize("kind", KINDS)
def test_solve_finds_a_line_of_the_known_length(backend, kind):
    for answer in within_reach(backend, kind, 400_000):
        assert checked_length(answer.board, backend.solve(answer.board, Budget())) == answer.fewest, answer


@pytest.mark.parametrize("kind", KINDS)
def test_survey_finds_the_known_counts(backend, kind):
    for answer in within_reach(backend, kind, 15_000):
        table = backend.survey(answer.board, Budget())
        found = table.fewest(answer.board), table.positions, table.finishable
        assert found == (answer.fewest, answer.positions, answer.finishable), answer
