"""A finished Rush."""

import time
from collections.abc import Iterable
from contextlib import suppress
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Digits, Static

from prism_cli.client import ClientError, RefusedError
from prism_cli.games import outages
from prism_cli.games.destinations import Review
from prism_cli.platform.links import destination_at
from prism_cli.platform.screens.page import BACK_AND_QUIT, REFRESH_S, Page
from prism_cli.platform.screens.palette import ACCENT, GOOD, MUTED, WARN
from prism_cli.platform.screens.text_table import TextTable
from prism_cli.platform.screens.workers import start
from prism_cli.rush import destinations as to
from prism_cli.rush import opening, tables
from prism_cli.rush import words as rush_words
from prism_protocol import Player
from prism_protocol.replies import Rush

# For so long after the buzzer, keys were still meant for the board.
BUZZER_S = 0.8


class ResultPage(Page):
    """Its score and places, and its boards, each of which can be reviewed."""

    # No key that pours begins another.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "again", "Again"),
        Binding("enter,v", "review", "Review", key_display="↑↓ enter"),
        Binding("up", "choose(-1)", show=False),
        Binding("down", "choose(1)", show=False),
        Binding("c", "share", "Share"),
        Binding("t", "top", "Top"),
        *BACK_AND_QUIT,
    ]
    AUTO_FOCUS = ""

    def __init__(self, rush: Rush, *, has_just_ended: bool = False) -> None:
        super().__init__()
        self.rush = rush
        self.listens_from = time.monotonic() + BUZZER_S * has_just_ended
        self._is_mine = rush.player.id == self.client.player.id
        self._places: str | None = None
        self._share = rush_words.share(self.prism.session, rush)
        if has_just_ended and self._share:
            self.prism.parting_text = self._share

    def heading(self) -> str:
        return rush_words.title(self.rush)

    def people(self) -> list[Player]:
        return [] if self._is_mine else [self.rush.player]

    def body(self) -> Iterable[Widget]:
        yield Digits(str(self.rush.score))
        yield Static(id="verdict", classes="centred")
        yield Horizontal(TextTable(), id="boards")
        yield Static(id="share-line", classes="one-row")
        yield Static(id="again", classes="one-row")

    def set_up(self) -> None:
        text_table = self.query_one(TextTable)
        # With the focus it would take Enter before the page could ignore it.
        text_table.can_focus = False
        text_table.show(tables.boards(self.rush))
        self._ask_places()
        self.set_interval(REFRESH_S, self._ask_places)

    def _ask_places(self) -> None:
        async def read() -> None:
            with suppress(RefusedError, ClientError):
                self._places = await opening.read_places(self.client, self.rush)
                self.redraw()

        if self.is_current:
            start(self, read, replacing="places")

    def draw(self) -> None:
        rush, is_mine = self.rush, self._is_mine
        lines = [
            (f"Score {rush.score}: {rush_words.tally(rush)}", MUTED),
            (
                rush_words.against_best(rush, is_mine=is_mine),
                f"bold {GOOD}" if rush_words.is_new_best(rush) else "bold",
            ),
            (self._places, ACCENT),
            (rush_words.lifted(rush), GOOD),
            (rush_words.why_unranked(rush, is_mine=is_mine), WARN),
            (outages.news(rush), WARN),
        ]
        self.write("verdict", Text("\n").join(Text(line, style) for line, style in lines if line))
        self.write("share-line", Text("  ".join((rush.share or "").split("\n")), MUTED))
        self.write("again", Text(f"Press a to {'go again' if is_mine else 'play a Rush yourself'}.", f"bold {ACCENT}"))

    def offers(self, action: str) -> bool:
        return action != "share" or self._share is not None

    def on_key(self, event: events.Key) -> None:
        if event.time < self.listens_from:
            event.stop()

    def on_data_table_row_selected(self, event: TextTable.RowSelected) -> None:
        if event.time >= self.listens_from:
            self.action_review()

    def action_choose(self, step: int) -> None:
        text_table = self.query_one(TextTable)
        text_table.move_cursor(row=max(0, text_table.cursor_row + step))

    def action_review(self) -> None:
        self.prism.go(Review(self.rush.boards[self.query_one(TextTable).cursor_row].game))

    def action_again(self) -> None:
        self.prism.go(to.Rush(), instead_of=self)

    def action_share(self) -> None:
        copy = self.prism.copy if self.prism.session.is_local else self.prism.copy_link
        copy(self._share or "", "Share text copied")

    def action_top(self) -> None:
        self.prism.go(destination_at(f"/leaderboard?board=rush&day={self.rush.day}&around=me"))
