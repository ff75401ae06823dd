"""Telling a league by how it differs from the one before, and putting it together again."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from prism_protocol.replies import League, LeagueChange, Member, SeasonRow, Slice

R = TypeVar("R", Member, SeasonRow)


def change_between(before: League, after: League) -> LeagueChange | None:
    """None if more than its members and its table differ."""
    if replace(before, members=after.members, table=after.table) != after:
        return None
    return LeagueChange(
        members=_parts(before.members, after.members, lambda old, new: old == new),
        # One finish can move everybody else down a place.
        table=_parts(before.table, after.table, lambda old, new: replace(old, rank=new.rank) == new),
        ranks=[row.rank for row in after.table],
    )


def with_change(before: League, change: LeagueChange) -> League:
    table = [replace(row, rank=rank) for row, rank in zip(_rows(before.table, change.table), change.ranks, strict=True)]
    return replace(before, members=_rows(before.members, change.members), table=table)


def _parts(before: Sequence[R], after: Sequence[R], is_same: Callable[[R, R], bool]) -> list[R | Slice]:
    indexes = {row.player.id: index for index, row in enumerate(before)}
    parts: list[R | Slice] = []
    for row in after:
        if (index := indexes.get(row.player.id)) is None or not is_same(before[index], row):
            parts.append(row)
        elif parts and isinstance(last := parts[-1], tuple) and last[1] == index:
            parts[-1] = last[0], index + 1
        else:
            parts.append((index, index + 1))
    return parts


def _rows(before: Sequence[R], parts: Sequence[R | Slice]) -> list[R]:
    return [row for part in parts for row in (before[part[0] : part[1]] if isinstance(part, tuple) else [part])]
