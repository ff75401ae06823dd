"""What the screens on which one pours have in common: picking tubes by key, cursor and mouse."""

from textual.binding import Binding

from prism_cli.games.screens.board import TUBE_KEYS, BoardView
from prism_cli.games.screens.tube_picker import TubePicker
from prism_cli.platform.screens.page import Page

POURING_KEYS = [
    Binding("space", "tap_cursor", "Lift, pour", key_display="1-9 ←→ space"),
    *(Binding(key, f"tap({tube})", show=False) for tube, key in enumerate(TUBE_KEYS)),
    Binding("left", "move(-1)", show=False),
    Binding("right", "move(1)", show=False),
    Binding("enter", "tap_cursor", show=False),
]


class PouringPage(Page):
    """Its bindings begin with `POURING_KEYS`."""

    picker: TubePicker

    def remark_on(self, remark: str | None) -> None:
        """Show why a pick was refused, or nothing, and redraw."""
        raise NotImplementedError

    def on_board_view_tapped(self, event: BoardView.Tapped) -> None:
        if self.offers("tap"):
            self.action_tap(event.tube)

    def action_tap(self, tube: int) -> None:
        self.picker.cursor = None
        self.remark_on(self.picker.pick(tube))

    def action_move(self, step: int) -> None:
        self.picker.move_cursor(step)
        self.redraw()

    def action_tap_cursor(self) -> None:
        self.picker.cursor = self.picker.cursor or 0
        self.remark_on(self.picker.pick(self.picker.cursor))

    def action_back(self) -> None:
        if self.picker.lifted is None:
            super().action_back()
        else:
            self.picker.put_back()
            self.remark_on(None)
