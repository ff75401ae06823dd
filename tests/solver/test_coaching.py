"""The routine chance, why a pour costs, traps and continuations: each against its definition, on the known boards."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise

import pytest

from prism_solver import is_won, legal_pours, parse_board, pour, shuffle_deal, solve, survey
from prism_solver.bound import bound
from prism_solver.mistakes import costs, is_trap, where_room_runs_out, why
from prism_solver.reaching import as_position_of, gives_away
from prism_solver.routine import routine_chance
from tests.solver.boards import ANSWERS, answers_of, disguise, wander

SORTABLE = [answer for answer in ANSWERS if answer.fewest and answer.positions < 30_000]
SAMPLES = [pytest.param(SORTABLE[::8], id="some"), pytest.param(SORTABLE, id="all", marks=pytest.mark.slow)]


def defined_bound(board):
    floors = Counter(tube[0] for tube in board if tube)
    return sum(a != b for tube in board for a, b in pairwise(tube)) + sum(count - 1 for count in floors.values())


def lowers(board, move):
    return defined_bound(pour(board, *move)) < defined_bound(board)


def defined_chance(deal, table):
    @cache
    def chance(board):
        if is_won(board):
            return Fraction(1)
        legal = legal_pours(board)
        onto = [move for move in legal if board[move[1]] and lowers(board, move)]
        choices = onto or [move for move in legal if not board[move[1]] and lowers(board, move)] or legal
        after = [tuple(sorted(pour(board, *move))) for move in choices]
        return sum((chance(each) for each in after if table.fewest(each) == table.fewest(board) - 1), Fraction()) / len(
            after
        )

    return chance(deal)


def perfect_line(board):
    for move in solve(board):
        yield board
        board = pour(board, *move)


@pytest.mark.parametrize("answers", SAMPLES)
def test_the_routine_chance_is_that_of_its_definition(answers):
    chances = []
    for answer in answers:
        chances.append(expected := defined_chance(answer.board, survey(answer.board)))
        assert routine_chance(answer.board, answer.fewest) == pytest.approx(float(expected), rel=1e-12, abs=0)
        assert (routine_chance(answer.board, answer.fewest) < 1) == (expected < 1)
    assert min(chances) == 0
    assert max(chances) == 1


@pytest.mark.parametrize("answers", SAMPLES)
def test_each_costly_pour_is_exactly_what_its_why_says(answers):
    kinds = Counter()
    for answer in answers:
        table = survey(answer.board)
        for board in perfect_line(answer.board):
            assert bound(board) == defined_bound(board)
            left = table.fewest(board)
            for src, dst in legal_pours(board):
                after, colour = pour(board, src, dst), board[src][-1]
                if table.fewest(after) == table.fewest(board) - 1:
                    continue
                floors = [place for place, tube in enumerate(board) if tube.startswith(colour)]
                tests = {
                    "blocks": lowers(board, (src, dst)) or (not board[dst] and left > defined_bound(board)),
                    "split": after[src].endswith(colour),
                    "second_floor": not board[dst] and floors,
                    "left_floor": floors == [src] and not after[src] and len(set(board[dst])) > 1,
                }
                kinds[why(board, src, dst, left)] += 1
                assert why(board, src, dst, left) == next(kind for kind, holds in tests.items() if holds)
    assert len(kinds) == 4


@pytest.mark.parametrize(("kind", "least", "most"), [("easy", 0.2, 0.6), ("expert", 1.8, 3.0)])
def test_a_perfect_line_meets_about_as_many_traps_as_the_rules_say(kind, least, most):
    def pours_left(board):
        return None if (line := solve(board)) is None else len(line)

    deals = [answer.board for answer in answers_of(kind) if answer.fewest]
    positions = [board for deal in deals for board in perfect_line(deal)]
    traps = [board for board in positions if is_trap(board, pours_left(board), costs(board, pours_left))]
    assert least < len(traps) / len(deals) < most
    for board in traps:
        left = pours_left(board)
        holding = [(src, dst) for src, dst in legal_pours(board) if pours_left(pour(board, src, dst)) == left - 1]
        assert len({(src, dst if board[dst] else None) for src, dst in holding}) == 1
        assert any(lowers(board, move) for move in legal_pours(board) if move not in holding)


@pytest.mark.parametrize("answers", SAMPLES)
def test_a_continuation_is_a_shortest_one_that_ends_where_a_move_is_lost(answers):
    seen = Counter()
    for answer in answers:
        table = survey(answer.board)
        for board in perfect_line(answer.board):
            for move, cost in costs(board, table.fewest).items():
                if cost != 0 and why(board, *move, table.fewest(board)) == "blocks":
                    line, forced = where_room_runs_out(board, move, table.fewest)
                    check_continuation(table, pour(board, *move), cost, line, forced)
                    seen[cost is None, bool(line)] += 1
    assert len(seen) == 4


def check_continuation(table, board, cost, line, forced):
    def onward(here):
        if cost is None:
            return [move for move in legal_pours(here) if lowers(here, move)]
        return [move for move in legal_pours(here) if table.fewest(pour(here, *move)) == table.fewest(here) - 1]

    def is_the_end(here):
        is_owed = cost is None or table.fewest(here) - defined_bound(here) == cost
        return is_owed and not any(lowers(here, move) for move in onward(here))

    layer = {board}
    for move in line:
        assert move in onward(board)
        assert not any(map(is_the_end, layer))
        board = pour(board, *move)
        layer = {tuple(sorted(pour(here, *each))) for here in layer for each in onward(here)}
    assert is_the_end(board)
    assert forced is None if cost is None else forced in onward(board)


@pytest.mark.parametrize("colours", [4, 6, 8, 10])
def test_a_deal_s_positions_are_known_in_any_disguise_and_no_others(colours):
    rng = random.Random(colours)
    deal, other = shuffle_deal(colours, rng), shuffle_deal(colours, rng)
    for pours in [0, 1, 2, 3, 5, 8, 13, 21] * 3:
        position = wander(deal, rng, pours)
        assert as_position_of(deal, disguise(position, rng)), position
        assert as_position_of(deal, (*position, "", *["OOOO"] * (pours < 4)))
        assert as_position_of(deal, tuple(filter(None, position)))
        if pours < 4:
            assert not as_position_of(other, position)


def test_of_two_boards_whose_tubes_begin_as_dealt_only_the_reachable_one_is_a_position():
    deal = parse_board("ABCA/BBCA/CABD/DDDC/-/-")
    assert as_position_of(deal, parse_board("ABC/BBC/CABD/DDDC/AA/-"))
    # Three colours have been lifted, and there are spare tubes for two.
    assert not as_position_of(deal, parse_board("ABC/BBC/CAB/DDD/AA/D/C"))
    assert not as_position_of(parse_board("ABCD/BCDA/CDAB/DABC/-"), parse_board("AB/BCDA/CDAB/DABC/CD"))
    assert not as_position_of(deal, parse_board("AAAB/BBBA/-/-"))


def test_an_easy_deal_is_given_away_by_its_positions_that_help_and_by_hardly_any_other_board():
    rng = random.Random(4)
    deals = [deal for _ in range(205) if solve(deal := shuffle_deal(4, rng))]
    half_played = [wander(deal, rng, rng.randint(3, 10)) for deal in deals[5:]]
    pairs = [(deal, board) for deal in deals[:5] for board in half_played if not is_won(board)]
    assert sum(bool(as_position_of(*pair)) for pair in pairs) > len(pairs) * 0.08
    assert sum(gives_away(*pair) for pair in pairs) < len(pairs) * 0.015
    for deal in deals[:5]:
        table = survey(deal)
        for position in (wander(deal, rng, pours) for pours in [*range(12)] * 5):
            if table.fewest(position) is None or table.fewest(position) > 6 or defined_chance(position, table) < 1:
                assert gives_away(deal, disguise(position, rng)), position


def test_a_second_floor_is_never_blamed_where_a_best_pour_is_one_too():
    spared = 0
    for answer in SORTABLE[::4]:
        table = survey(answer.board)
        for board in perfect_line(answer.board):
            cost_of = costs(board, table.fewest)
            floors = [move for move in cost_of if not board[move[1]] and not lowers(board, move)]
            if any(cost_of[move] == 0 for move in floors):
                kinds = [why(board, *move, table.fewest(board)) for move in floors if cost_of[move] != 0]
                assert set(kinds) <= {"blocks"}
                spared += len(kinds)
    assert spared > 5
