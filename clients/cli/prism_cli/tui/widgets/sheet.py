"""A table whose cells are always text, never markup."""

from rich.text import Text
from textual.widgets import DataTable

from prism_cli.tables import Table
from prism_cli.tui.palette import ACCENT


class Sheet(DataTable[Text]):
    def __init__(self, widest_cell: int = 30) -> None:
        self._widest_cell = widest_cell
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable")

    def show(self, table: Table, *, mine: int | None = None) -> None:
        cursor = self.cursor_row
        self.clear(columns=True)
        self.add_columns(*map(Text, table.columns))
        for index, row in enumerate(table.rows):
            cells = [Text(cell, f"bold {ACCENT}" if index == mine else "") for cell in row]
            for cell in cells:
                cell.truncate(self._widest_cell, overflow="ellipsis")
            self.add_row(*cells)
        self.move_cursor(row=cursor)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # Left and right belong to the screen.
        return action not in ("cursor_left", "cursor_right")
