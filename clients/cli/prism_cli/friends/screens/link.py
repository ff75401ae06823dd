"""My friend link."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.friends import circle
from prism_cli.friends import words as friend_words
from prism_cli.platform.qr import NO_ROOM_FOR_QR, qr_lines
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import ACCENT, MUTED, WARN
from prism_protocol import Player

# The heading and the keys.
_LINES_AROUND = 2


class LinkPage(Page):
    """The link and its QR code. Whoever has just used it can be accepted from here."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "copy", "Copy link"), *BACK_AND_QUIT]

    def heading(self) -> str:
        return friend_words.LINK_USE

    def body(self) -> Iterable[Widget]:
        yield Vertical(Static(id="above"), Static(id="qr"), classes="stage")

    def people(self) -> list[Player]:
        return [each.by for each in circle.notices(self.client) if each.kind == "friend" and not each.accepted]

    def draw(self) -> None:
        link, warning = circle.my_link(self.prism.session), self.prism.session.link_warning
        above = Text("\n").join([Text(link, ACCENT), *([Text(warning, MUTED)] if warning else [])])
        self.write("above", above)
        lines, room = qr_lines(link), self.size.height - _LINES_AROUND
        fits = len(lines) + len(above.wrap(self.app.console, max(1, self.size.width))) <= room
        fits &= len(lines[0]) <= self.size.width
        self.write("qr", Text("\n").join(lines) if fits else Text(NO_ROOM_FOR_QR, WARN))

    def action_copy(self) -> None:
        self.prism.copy_link(circle.my_link(self.prism.session), "Link copied")
