"""My streak, totals and calendar."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Grid, VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.daily import tables
from prism_cli.daily.screens.calendar import calendar
from prism_cli.daily.sections import sections
from prism_cli.games import destinations as to_games
from prism_cli.games import words as game_words
from prism_cli.platform.screens.figure import Figure
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import ACCENT, WARN
from prism_cli.platform.screens.text_table import TextTable
from prism_protocol.replies import Stats

WEEKS_IN_A_YEAR = 53
# The columns of the calendar's margins, the names of the days and a scroll bar.
BESIDE_THE_WEEKS = 11


class StatsPage(Page):
    """My streak, totals and calendar."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("h", "history", "History"), *BACK_AND_QUIT]

    def __init__(self, stats: Stats) -> None:
        super().__init__()
        self._stats = stats

    def heading(self) -> str:
        return "Stats"

    def body(self) -> Iterable[Widget]:
        totals = (Figure(caption) for caption, _ in tables.totals(self._stats))
        yield Static(id="bests", classes="centred")
        yield VerticalScroll(Grid(*totals, id="totals"), Static(id="calendar"), Static(id="sections"), TextTable())

    def set_up(self) -> None:
        text_table = self.query_one(TextTable)
        text_table.show_cursor = text_table.can_focus = False

    def on_screen_resume(self) -> None:
        self.reload()

    async def load(self) -> None:
        self._stats = await self.client.stats()

    def draw(self) -> None:
        self.write("bests", Text(game_words.bests(self._stats) or "", f"bold {WARN}"))
        for figure, (_, value) in zip(self.query(Figure), tables.totals(self._stats), strict=True):
            figure.show(str(value))
        text_table = self.query_one(TextTable)
        text_table.display = bool(self._stats.sizes)
        text_table.show(tables.sizes(self._stats))
        weeks = max(1, min(WEEKS_IN_A_YEAR, (self.size.width - BESIDE_THE_WEEKS) // 2))
        self.write("calendar", calendar(tables.calendar(self._stats), self.prism.session.today(), weeks))
        more = sections(self._stats, self.size.width - BESIDE_THE_WEEKS)
        parts = [Text.assemble(heading, "\n", ("\n".join(lines), ACCENT)) for heading, *lines in more]
        self.query_one("#sections").display = bool(parts)
        self.write("sections", Text("\n\n").join(parts))

    def action_history(self) -> None:
        self.prism.go(to_games.History())
