"""A table whose cells are always text, never markup."""

import re

from rich.cells import cell_len
from rich.text import Text
from textual.widgets import DataTable

from prism_cli.platform.screens.palette import ACCENT
from prism_cli.platform.tables import Table

_LABEL = re.compile(r" \([a-z, ]+\)$")


class TextTable(DataTable[Text]):
    """Shows a `Table`."""

    def __init__(self, widest_cell: int = 30) -> None:
        self._widest_cell = widest_cell
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable")

    def show(self, table: Table, *, mine: int | None = None) -> None:
        cursor = self.cursor_row
        self.clear(columns=True)
        # Left to itself Textual measures columns later, and may meanwhile draw, and keep, cells that are cut short.
        for heading, *texts in zip(table.columns, *table.rows, strict=True):
            self.add_column(Text(heading), width=min(max(map(cell_len, [heading, *texts])), self._widest_cell))
        for index, row in enumerate(table.rows):
            self.add_row(*(self._fitted(cell, f"bold {ACCENT}" if index == mine else "") for cell in row))
        self.move_cursor(row=cursor)

    def _fitted(self, cell: str, style: str) -> Text:
        """A long name is cut, and not the label in brackets after it, which may say that it is a bot's."""
        label = found[0] if (found := _LABEL.search(cell)) else ""
        text = Text(cell.removesuffix(label), style)
        text.truncate(max(1, self._widest_cell - len(label)), overflow="ellipsis")
        return text.append(label)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # Left and right belong to the screen.
        return action not in ("cursor_left", "cursor_right")
