"""Feeds the parser and the C core good, damaged and senseless input. test_sanitizers.py runs it under ASan and UBSan.

Usage: python -m tests.solver.fuzz SEED ROUNDS
"""

import contextlib
import ctypes
import gc
import random
import sys

from prism_solver import BoardError, Budget, OverBudgetError, _core, format_board, parse_board, solve, survey
from prism_solver.notation import check_board
from tests.solver.boards import checked_length, random_board, scattered_board, wander

NOT_A_BOARD = 3
CHARACTERS = "ABCDO//--P@a \n\0\x1b\x7fé€🔴\ud800"
JUNK = [None, 7, 1.5, b"AAAA", ["A"], (), "A" * 5, "A" * 1000, "", "AAAA", *CHARACTERS]


def damage(sequence, parts, rng):
    items = list(sequence)
    for _ in range(rng.randint(0, 3)):
        at = rng.randint(0, len(items))
        items[at : at + rng.randint(0, 2)] = rng.choices(parts, k=rng.choice([0, 1, 1, 2, 20]))
    return items


def any_board(rng):
    if rng.random() < 0.7:
        return random_board(rng, 7)
    colours = rng.randint(1, 15)
    return scattered_board(rng, colours, rng.randint(0, 18 - colours))


def fuzz_parser(board, rng):
    text = "".join(damage(format_board(board), CHARACTERS, rng))
    try:
        parsed = parse_board(text)
    except BoardError as error:
        message = str(error)
    else:
        assert format_board(parsed) == text
        assert _core.solve(parsed, 50_000, 60)[0] != NOT_A_BOARD, text
        return
    assert message.isprintable(), text


def fuzz_checks(board, rng):
    """The core's own check must refuse exactly what Python's does."""
    tubes = tuple(damage(board, JUNK + list(board), rng))
    valid = False
    with contextlib.suppress(BoardError):
        check_board(tubes)
        valid = True
    limit = rng.choice([-1, 0, 20_000, float("nan")]), rng.choice([-1, 60, float("nan")])
    assert (_core.solve(tubes, *limit)[0] != NOT_A_BOARD) == valid, tubes
    assert (_core.survey(tubes, *limit)[0] != NOT_A_BOARD) == valid, tubes
    wastes = rng.choice([-(2**31), 0, 2, 254, 2**31 - 1])
    assert (_core.routine_chance(tubes, *limit, wastes)[0] != NOT_A_BOARD) == valid, tubes


def fuzz_searches(board, rng):
    """Budgets of every size make each allocation the one that fails. Returns whether both searches finished."""
    budget = Budget(max_bytes=int(2 ** rng.uniform(10, 21)), max_seconds=rng.choice([60, 60, 60, 1e-5]))
    try:
        fewest = checked_length(board, solve(board, budget))
        table = survey(board, budget)
    except OverBudgetError:
        return False
    assert table.fewest(board) == fewest, board
    fuzz_table(table._table, board, rng)
    return True


def fuzz_table(table, board, rng):
    """Tables arrive in pickles, so a look-up must stay inside one that is cut short or overwritten."""
    for _ in range(8):
        damaged = bytearray(table[: rng.choice([len(table), rng.randint(0, len(table)), rng.randint(0, 16)])])
        for _ in range(rng.choice([0, 1, len(damaged) // 16]) if damaged else 0):
            damaged[rng.randrange(min(len(damaged), rng.choice([16, len(damaged)])))] = rng.randrange(256)
        for asked in (wander(board, rng, 2), tuple(damage(board, JUNK, rng))):
            assert _core.look_up(bytes(damaged), asked) in (None, *range(-1, 255))


def fuzz(seed, rounds):
    rng = random.Random(seed)
    finished = 0
    for _ in range(rounds):
        board = any_board(rng)
        fuzz_parser(board, rng)
        fuzz_checks(board, rng)
        finished += fuzz_searches(board, rng)
    return finished


def allocated_bytes():
    """Python leaves memory behind at exit, which drowns LeakSanitizer's report, so ASan's running total is used."""
    gc.collect()
    count = getattr(ctypes.CDLL(None), "__sanitizer_get_current_allocated_bytes")
    count.restype = ctypes.c_size_t
    return count()


if __name__ == "__main__":
    seed, rounds = map(int, sys.argv[1:])
    fuzz(seed, rounds // 10)
    before = allocated_bytes()
    finished = fuzz(seed + 1, rounds)
    print(_core.__file__, finished, allocated_bytes() - before, sep="\n")
