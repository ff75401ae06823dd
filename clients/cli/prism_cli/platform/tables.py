"""Rows of text, for either client to draw."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    """Headings and rows of plain text."""

    columns: list[str]
    rows: list[list[str]]


def with_column(table: Table, name: str, cells: list[str]) -> Table:
    return Table([*table.columns, name], [[*row, cell] for row, cell in zip(table.rows, cells, strict=True)])
