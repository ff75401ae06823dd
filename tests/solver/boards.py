"""Boards for the solver's tests: those with known answers, and seeded random ones."""

import csv
from pathlib import Path
from typing import NamedTuple

from prism_solver import CAPACITY, Board, is_won, legal_pours, parse_board, pour, shuffle_deal

SMALL = parse_board("ABCA/BBCA/CABC/-/-")


class Answer(NamedTuple):
    """A row of answers.tsv, found by listing every reachable position with no heuristic and no pruning."""

    kind: str
    board: Board
    fewest: int | None
    legal_pours: int
    positions: int
    finishable: int


def _read_answers():
    with (Path(__file__).parents[1] / "data" / "answers.tsv").open() as file:
        _header, *rows = csv.reader(file, delimiter="\t")
    return [
        Answer(kind, parse_board(board), None if fewest == "-" else int(fewest), *map(int, counts))
        for kind, board, fewest, *counts in rows
    ]


ANSWERS = _read_answers()
KINDS = sorted({answer.kind for answer in ANSWERS})


def answers_of(kind):
    return [answer for answer in ANSWERS if answer.kind == kind]


def scattered_board(rng, colours, spares):
    """Balls dropped into any tube with room, often on their own colour: shapes that play seldom reaches."""
    tubes = [""] * (colours + spares)
    balls = list("".join(shuffle_deal(colours, rng)))
    clumping = rng.random() * 0.7
    while balls:
        place = rng.choice([place for place, tube in enumerate(tubes) if len(tube) < CAPACITY])
        top = tubes[place][-1:]
        ball = top if top in balls and rng.random() < clumping else balls[-1]
        balls.remove(ball)
        tubes[place] += ball
    return tuple(tubes)


def wander(board, rng, pours):
    for _ in range(pours):
        if legal := legal_pours(board):
            board = pour(board, *rng.choice(legal))
    return board


def random_board(rng, most_colours):
    """A deal, a game in progress or a scattering, with one to three spare tubes."""
    colours, spares = rng.randint(2, most_colours), rng.choice([1, 2, 2, 2, 3])
    if spares == 3:
        colours = min(colours, max(2, most_colours // 2 + 1))
    if rng.random() < 0.5:
        return scattered_board(rng, colours, spares)
    deal = shuffle_deal(colours, rng)[:colours] + ("",) * spares
    return wander(deal, rng, rng.choice([0, 0, 3, 8, 15]))


def disguise(board, rng):
    """The same board in another tube order and colouring."""
    letters = "ABCDEFGHIJKLMNO"
    recolouring = str.maketrans(letters, "".join(rng.sample(letters, len(letters))))
    return tuple(tube.translate(recolouring) for tube in rng.sample(board, len(board)))


def checked_length(board, line):
    """The length of a solver's line, once playing it has been seen to win. None for no line."""
    if line is None:
        return None
    for move in line:
        board = pour(board, *move)
    assert is_won(board)
    return len(line)
