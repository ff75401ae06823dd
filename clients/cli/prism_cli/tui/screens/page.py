"""What every screen has: a bar with the connection's state, a footer of keys, and the server's news."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from prism_cli.client import Client, ClientError, Event, RefusedError
from prism_cli.tui.palette import BAD, GOOD, MUTED

if TYPE_CHECKING:
    from prism_cli.tui.app import PrismApp

WAYS_OUT = [Binding("escape", "back", "Back"), Binding("q", "app.quit", "Quit")]


class Page(Screen[None]):
    """Widgets are given `Text`, never a string, which Textual would read as markup."""

    def __init__(self) -> None:
        super().__init__()
        self.is_shown = False
        self._written: dict[str, Text] = {}
        self._offered: list[bool] = []
        self._arriving = asyncio.Lock()

    @property
    def prism(self) -> "PrismApp":
        return cast("PrismApp", self.app)

    @property
    def client(self) -> Client:
        return self.prism.visit.client

    def heading(self) -> str:
        raise NotImplementedError

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def set_up(self) -> None:
        """Start timers and fill widgets, once the body is there."""

    def offers(self, action: str) -> bool:
        """Whether a key works, and is in the footer, just now."""
        return True

    def draw(self) -> None:
        """Bring the body up to date."""

    async def arrive(self) -> None:
        """Ask the server for what this screen shows. If it refuses, the screen closes."""

    async def leave(self) -> None:
        """Tell the server that this screen's pushes or seat are no longer wanted."""

    def hear(self, event: Event) -> None:
        """Take note of a push; `draw` follows."""

    def compose(self) -> ComposeResult:
        yield Horizontal(Static(id="heading"), Static(id="connection"), id="bar")
        yield from self.body()
        yield Footer(compact=True)

    def on_mount(self) -> None:
        if not (self.is_attached and self in self.app.screen_stack):  # It was closed before it could be shown.
            return
        self.is_shown = True
        self.set_up()
        self.redraw()
        self.prism.attempt(self._arrive_and_draw, on_failure=lambda: self.prism.close(self))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.is_shown and self.offers(action)

    def on_unmount(self) -> None:
        self.is_shown = False

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if not (self.is_shown and self.is_attached and self.app.is_running):
            return
        state = ("● online", GOOD) if self.client.connected else ("○ reconnecting…", f"bold {BAD}")
        self.write("heading", Text(self.heading(), "bold"))
        self.write("connection", Text.assemble((self.client.player.name, MUTED), "  ", state))
        self.draw()
        offered = [self.offers(key.action.partition("(")[0]) for key in self.BINDINGS if isinstance(key, Binding)]
        if offered != self._offered:
            self._offered = offered
            self.refresh_bindings()

    def write(self, name: str, text: Text | str) -> None:
        text = Text(text) if isinstance(text, str) else text
        former = self._written.get(name)
        if former is None or (former, former.style) != (text, text.style):
            self._written[name] = text
            self.query_one(f"#{name}", Static).update(text)

    def action_back(self) -> None:
        self.prism.close(self)

    async def take_leave(self) -> None:
        # What is still being asked for must be known before it can be given up.
        async with self._arriving:
            with suppress(RefusedError, ClientError):
                await self.leave()

    async def _arrive_and_draw(self) -> None:
        async with self._arriving:
            if self.is_shown:
                await self.arrive()
        self.redraw()
