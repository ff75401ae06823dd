"""Sorting levels, as steps for `level_sorted`."""

from prism_server.levels.level_list import deal_of
from prism_solver import parse_board, solve


def perfect(level):
    return solve(parse_board(deal_of(level).tubes))


def with_undo(level):
    return [perfect(level)[0], None, *perfect(level)]


async def sort_levels(wire, levels):
    for level in levels:
        await wire.ask("level_sorted", level=level, steps=perfect(level))
