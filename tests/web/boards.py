"""Boards, and pours on them, that put the page in a known state."""

from collections import deque

from prism_solver import legal_pours, parse_board, pour, solve, survey

SMALL = {"deal": "ABCA/BBCA/CABC/-/-"}
# Four of its positions cannot be sorted.
TRAPPY = {"deal": "BCDA/DBCC/BDAB/DACA/-/-"}


def line_to(deal, wanted):
    """The fewest pours to a position for which `wanted(moves, pours still needed or None)` holds."""
    start = parse_board(deal)
    table = survey(start)
    queue, seen = deque([(start, [])]), {start}
    while queue:
        board, line = queue.popleft()
        if wanted(len(line), table.fewest(board)):
            return line
        for move in legal_pours(board):
            if (after := pour(board, *move)) not in seen:
                seen.add(after)
                queue.append((after, [*line, move]))
    raise AssertionError(f"{deal} has no such position")


def wasteful_line(deal):
    """Pours of which the last, and only the last, raises Fewest by one."""
    par = len(solve(parse_board(deal)))
    return line_to(deal, lambda moves, left: left is not None and moves + left == par + 1)


def fatal_line(deal):
    return line_to(deal, lambda moves, left: left is None)
