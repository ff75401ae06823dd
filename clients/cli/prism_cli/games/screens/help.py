"""How to play."""

from collections.abc import Iterable
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import ACCENT

TOPICS = {
    "Goal": "Sort each colour into a tube of its own.",
    "Pour": "The top balls of one colour move together, into an empty tube or onto their own colour. What fits moves.",
    "Keys": "Pick one tube and then another: by number (0 - = [ ] are 10 to 14), by arrows and space, or by "
    "clicking. z or Backspace undoes, h hints, r resets, and b goes back from a dead end.",
    "Par": "No way of sorting the board is shorter. That is proven.",
    "Fewest": "The best total that you can still reach. It rises when a pour wastes a move, and is a dash when the "
    "board cannot be sorted.",
    "Stars": "One for sorting it, two on par, and three with no hint or undo too. On a level, a reset "
    "gives you a clean start.",
    "Daily": "Everybody on this server gets the same board until 00:00 UTC. Finishes without a hint rank first, then "
    "fewer moves, fewer pours (undone ones count), then time: at least 2 s a move, until you beat 60 in a Rush.",
}
LOCAL_TOPICS = TOPICS | {"Daily": "This computer makes its own board each day, at 00:00 UTC. Nobody else gets it."}


class HelpPage(Page):
    """The rules and the keys."""

    BINDINGS: ClassVar[list[BindingType]] = [*BACK_AND_QUIT]

    def heading(self) -> str:
        return "How to play"

    def body(self) -> Iterable[Widget]:
        topics = Table.grid(padding=(1, 2))
        for name, explanation in (LOCAL_TOPICS if self.prism.session.is_local else TOPICS).items():
            topics.add_row(Text(name, f"bold {ACCENT}"), Text(explanation))
        yield VerticalScroll(Static(topics, id="topics"))
