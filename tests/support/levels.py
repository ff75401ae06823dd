"""Sorting levels, as steps for `level_sorted`."""

from itertools import count

from prism_server.levels.level_list import deal_of
from prism_solver import is_won, legal_pours, parse_board, pour, solve


def perfect(level):
    return solve(parse_board(deal_of(level).tubes))


def with_undo(level):
    return [perfect(level)[0], None, *perfect(level)]


async def sort_levels(wire, levels):
    for level in levels:
        await wire.ask("level_sorted", level=level, steps=perfect(level))


def dead_stop_line(first):
    """The first level from this one on which no pour may be left, and the fewest pours to that."""
    for level in count(first):
        frontier, seen = [(parse_board(deal_of(level).tubes), [])], set()
        for board, line in frontier:
            if not legal_pours(board) and not is_won(board):
                return level, line
            for move in legal_pours(board):
                if (key := tuple(sorted(after := pour(board, *move)))) not in seen:
                    seen.add(key)
                    frontier.append((after, [*line, move]))
    return None
