"""The player's own record: stats and history."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Grid, VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from prism_cli import destinations as to
from prism_cli import tables
from prism_cli.client.states import is_under_nickname
from prism_cli.tui.screens.dialogs import choose
from prism_cli.tui.screens.page import BACK_AND_QUIT, Page
from prism_cli.tui.widgets import charts
from prism_cli.tui.widgets.figures import Figure
from prism_cli.tui.widgets.text_table import TextTable
from prism_protocol.replies import PastGame, Stats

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
        yield VerticalScroll(Grid(*totals, id="totals"), Static(id="calendar"), TextTable())

    def set_up(self) -> None:
        text_table = self.query_one(TextTable)
        text_table.show_cursor = text_table.can_focus = False

    def on_screen_resume(self) -> None:
        self.reload()

    async def load(self) -> None:
        self._stats = await self.client.stats()

    def draw(self) -> None:
        for figure, (_, value) in zip(self.query(Figure), tables.totals(self._stats), strict=True):
            figure.show(str(value))
        text_table = self.query_one(TextTable)
        text_table.display = bool(self._stats.sizes)
        text_table.show(tables.sizes(self._stats))
        weeks = max(1, min(WEEKS_IN_A_YEAR, (self.size.width - BESIDE_THE_WEEKS) // 2))
        self.write("calendar", charts.calendar(tables.calendar(self._stats), self.prism.session.today(), weeks))

    def action_history(self) -> None:
        self.prism.go(to.History())


class HistoryPage(Page):
    """My games, each of which can be opened or reviewed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Open", priority=True),
        Binding("n", "older", "Older games"),
        *BACK_AND_QUIT,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._games: list[PastGame] = []
        self._next: str | None = None

    def heading(self) -> str:
        return "History"

    def body(self) -> Iterable[Widget]:
        yield TextTable(widest_cell=20)

    def on_screen_resume(self) -> None:
        # A game that was opened from here may have been finished since.
        self.reload()

    async def load(self) -> None:
        await self._read(None)

    async def _read(self, before: str | None) -> None:
        page = await self.client.history(before=before)
        self._games = page.games if before is None else self._games + page.games
        self._next = page.next
        if self.is_shown:
            self.query_one(TextTable).show(tables.brief_history(self._games))
            self.redraw()

    def offers(self, action: str) -> bool:
        return {"older": self._next is not None, "open": bool(self._games)}.get(action, True)

    def action_older(self) -> None:
        before, self._next = self._next, None
        self.prism.attempt(lambda: self._read(before))

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        game = self._games[self.query_one(TextTable).cursor_row]
        if game.moves is None:
            self.prism.go(to.Resume(game.game))
        else:
            ways: dict[str, to.Destination] = {
                "Review it": to.Review(game.game),
                "Open the board": to.Resume(game.game),
            }
            if game.mark is None and not is_under_nickname(game):
                ways["Race its ghost"] = to.GhostRace(game.game)
            self.prism.go_to_chosen(lambda: choose(self.app, "Finished game", ways))
