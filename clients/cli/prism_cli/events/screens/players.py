"""Everyone in an event, a page at a time. A host removes, readmits and renames them here."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.client.states import entrant_id
from prism_cli.events import tables, visiting
from prism_cli.events import words as event_words
from prism_cli.platform.screens.dialogs import ask, confirm
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import MUTED
from prism_cli.platform.screens.text_table import TextTable
from prism_cli.platform.tables import Table
from prism_protocol import Player
from prism_protocol.replies import Event, EventEntrants

PAGE = 100
REFRESH_S = 2
# The longest nickname in characters of double width, with its label.
WIDEST_NAME = 60


class PlayersPage(Page):
    """The cursor stays with its player when the order changes, so that a host never removes the wrong one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("x", "remove", "Remove"),
        Binding("u", "readmit", "Readmit"),
        Binding("n", "rename", "Rename"),
        Binding("t", "points", "Points"),
        Binding("t", "names", "Names"),
        Binding("f,slash", "search", "Find"),
        Binding("left", "turn(-1)", show=False),
        Binding("right", "turn(1)", "Page", key_display="←→"),
        *BACK_AND_QUIT,
    ]

    def __init__(self, event: Event) -> None:
        super().__init__()
        self._first = event
        self._shows_names = event.hosting
        self._entrants: EventEntrants | None = None
        self._players: list[Player] = []
        self._drawn: Table | None = None
        self._offset = self._total = 0
        self._search: str | None = None

    @property
    def event(self) -> Event:
        return self.client.latest_event(self._first.event) or self._first

    def heading(self) -> str:
        return f"{self.event.name} · Players"

    def body(self) -> Iterable[Widget]:
        yield TextTable(widest_cell=WIDEST_NAME)
        yield Static(id="count", classes="one-row")

    def set_up(self) -> None:
        self.set_interval(REFRESH_S, self.reload)

    async def load(self) -> None:
        while True:
            wanted = self._offset, self._search, self._shows_names
            players, table = await (self._read_names() if self._shows_names else self._read_points())
            if self._offset and not players:
                self._offset = 0
            if wanted == (self._offset, self._search, self._shows_names):
                break
        if not self.is_shown or (players, table) == (self._players, self._drawn):
            return
        chosen, self._players, self._drawn = self._chosen(), players, table
        places = {player.id: index for index, player in enumerate(players)}
        widget = self.query_one(TextTable)
        widget.show(table, mine=places.get(entrant_id(self.event)))
        widget.move_cursor(row=places.get(chosen.id if chosen else "", 0))

    async def _read_points(self) -> tuple[list[Player], Table]:
        page = await self.client.event_standings(self.event.event, offset=self._offset, limit=PAGE, search=self._search)
        self._total = page.total
        return [row.player for row in page.rows], tables.standings(page.rows, entrant_id(self.event))

    async def _read_names(self) -> tuple[list[Player], Table]:
        if self._entrants is None or self._entrants.version < self.event.version:
            self._entrants = await self.client.event_entrants(self.event.event)
        part = (self._search or "").casefold()
        found = [
            each for each in self._entrants.entrants if part in f"{each.player.name}\n{each.chosen or ''}".casefold()
        ]
        self._total, page = len(found), found[self._offset : self._offset + PAGE]
        return [each.player for each in page], tables.entrants(page, entrant_id(self.event))

    def draw(self) -> None:
        count = event_words.players(self._total) + (f" with “{self._search}”" if self._search else "")
        if self._total > PAGE:
            count = f"{self._offset + 1} to {self._offset + len(self._players)} of {count}"
        self.write("count", Text(count + ", the latest nickname first" * self._shows_names, MUTED))

    def offers(self, action: str) -> bool:
        is_host, chosen = self.event.hosting, self._chosen()
        people = self._entrants.entrants if self._entrants and self._shows_names else []
        is_removed = any(each.removed and each.player == chosen for each in people)
        return {
            "remove": is_host and chosen is not None and not is_removed,
            "readmit": is_removed,
            "rename": is_host and chosen is not None,
            "points": self._shows_names,
            "names": is_host and not self._shows_names,
            "turn": self._total > PAGE,
        }.get(action, True)

    def _chosen(self) -> Player | None:
        cursor = self.query_one(TextTable).cursor_row
        return self._players[cursor] if cursor < len(self._players) else None

    def on_data_table_row_highlighted(self) -> None:
        self.redraw()

    def action_points(self) -> None:
        self._shows_names, self._offset = not self._shows_names, 0
        self.reload()

    def action_names(self) -> None:
        self.action_points()

    def action_turn(self, step: int) -> None:
        if 0 <= self._offset + step * PAGE < self._total:
            self._offset += step * PAGE
            self.reload()

    def action_search(self) -> None:
        async def search() -> None:
            text = await ask(self.app, "Find", "Part of a nickname, or nothing for everyone.", self._search or "")
            self._offset, self._search = 0, text and text[: visiting.LONGEST_SEARCH]
            self.reload()

        self.prism.attempt(search)

    def action_remove(self) -> None:
        async def remove(player: Player) -> None:
            if await confirm(self.app, f"Remove {player.name}?", event_words.REMOVING):
                self.prism.session.check_online()
                await self.client.event_remove(self.event.event, player.id)
                self.reload()

        if chosen := self._chosen():
            self.prism.attempt(lambda: remove(chosen))

    def action_readmit(self) -> None:
        async def readmit(player: Player) -> None:
            self.prism.session.check_online()
            await self.client.event_readmit(self.event.event, player.id)
            self.reload()

        if chosen := self._chosen():
            self.prism.attempt(lambda: readmit(chosen))

    def action_rename(self) -> None:
        async def rename(player: Player) -> None:
            if name := await ask(self.app, f"Rename {player.name}", "They cannot change it back.", player.name):
                self.prism.session.check_online()
                await self.client.event_rename(self.event.event, player.id, name)
                self.reload()

        if chosen := self._chosen():
            self.prism.attempt(lambda: rename(chosen))
