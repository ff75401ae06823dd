"""My past games."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.client import Event, Reconnected
from prism_cli.games import destinations as to
from prism_cli.games import tables
from prism_cli.games import words as game_words
from prism_cli.platform.destinations import Destination
from prism_cli.platform.links import destination_at
from prism_cli.platform.screens.dialogs import choose
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.text_table import TextTable
from prism_protocol.replies import Outdated, PastGame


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
        yield Static(id="note", classes="centred")

    def on_screen_resume(self) -> None:
        # A game that was opened from here may have been finished since.
        self.reload()

    async def load(self) -> None:
        await self._read(None)

    def hear(self, event: Event) -> None:
        if isinstance(event, Outdated | Reconnected):
            self.prism.attempt(self._read_again)

    async def _read_again(self) -> None:
        shown = len(self._games)
        await self._read(None)
        while self._next is not None and len(self._games) < shown:
            await self._read(self._next)

    async def _read(self, before: str | None) -> None:
        page = await self.client.history(before=before, follow=True)
        self._games = page.games if before is None else self._games + page.games
        self._next = page.next
        if self.is_shown:
            self.query_one(TextTable).show(tables.brief_history(self._games))
            self.write("note", "" if self._games else "No games yet. Press Enter to play today's board.")
            self.query_one("#note").display = not self._games
            self.redraw()

    def offers(self, action: str) -> bool:
        return action != "older" or self._next is not None

    def action_older(self) -> None:
        before, self._next = self._next, None
        self.prism.attempt(lambda: self._read(before))

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        game = self._games[self.query_one(TextTable).cursor_row] if self._games else None
        if game is None:
            self.prism.go(destination_at(f"/day/{self.prism.session.today()}"))
        elif game.game is None:
            self.prism.go(destination_at(f"/watch/{game.race}"))
        elif game.moves is None:
            self.prism.go(to.Resume(game.game))
        else:
            ways: dict[str, Destination] = {
                "Review it": to.Review(game.game, game.run),
                "Open the board": to.Resume(game.game),
            }
            if game_words.has_ghost(game):
                ways["Race its replay"] = destination_at(f"/challenge/{to.with_run(game.game, game.run)}")
            self.prism.go_to_chosen(lambda: choose(self.app, "Finished game", ways))
