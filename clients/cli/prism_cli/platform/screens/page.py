"""What every screen has: a bar with the connection's state, a footer of keys, and the server's news."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Protocol, cast

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from prism_cli.client import Client, ClientError, Event, RefusedError
from prism_cli.platform.destinations import Destination
from prism_cli.platform.screens.palette import BAD, GOOD, MUTED, WARN
from prism_cli.platform.session import Session
from prism_protocol import Player
from prism_protocol.replies import ListedEvent, Today

BACK_AND_QUIT = [Binding("escape", "back", "Back"), Binding("q", "app.quit", "Quit")]
# How often a page asks again for what the server does not push.
REFRESH_S = 10
# A smaller window has the class `narrow` or `short`, for which the style sheet leaves out what is only ornament.
FULL_WIDTH, FULL_HEIGHT = 60, 20


class PageHost(Protocol):
    """What a page may ask of the app that shows it."""

    session: Session
    today: Today | None
    listed_events: list[ListedEvent]
    # Printed on exit, since some terminals ignore what is copied.
    parting_text: str | None

    def listen(self) -> None:
        """Pass on the events of the session's present client."""

    def banner(self, page: "Page") -> Text | None:
        """A line that takes the place of the page's heading, so that nothing moves."""

    def attempt(self, work: Callable[[], Awaitable[object]], on_failure: Callable[[], None] | None = None) -> None: ...

    def go(self, destination: Destination, *, instead_of: "Page | None" = None) -> None: ...

    def go_to_chosen(
        self, choose: Callable[[], Awaitable[Destination | None]], *, instead_of: "Page | None" = None
    ) -> None: ...

    def replace(self, old: "Page", new: "Page") -> None: ...

    def close(self, page: "Page") -> None: ...

    def copy_link(self, link: str, title: str) -> None: ...

    def warn(self, message: str) -> None: ...

    def copy(self, text: str, title: str) -> None: ...


class Page(Screen[None]):
    """The base of every full screen. Widgets are given `Text`, since Textual would read a string as markup."""

    def __init__(self) -> None:
        super().__init__()
        self.is_open = False
        self._written: dict[str, Text] = {}
        self._offered: list[str] = []
        self._loading = asyncio.Lock()

    @property
    def is_shown(self) -> bool:
        """Whether its widgets are there. On quitting, Textual removes them before it unmounts the page."""
        return self.is_open and self.is_attached and self.app.is_running

    @property
    def prism(self) -> PageHost:
        return cast("PageHost", self.app)

    @property
    def client(self) -> Client:
        return self.prism.session.client

    def heading(self) -> str:
        raise NotImplementedError

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def set_up(self) -> None:
        """Start timers and fill widgets, once the body is there."""

    def offers(self, action: str) -> bool:
        """Whether a key works, and is in the footer, just now."""
        return True

    def people(self) -> list[Player]:
        """Those whom the page is about just now, by their accounts, for a higher feature to act on."""
        return []

    def is_timed(self) -> bool:
        """Whether the player is against the clock here, and must be left in peace."""
        return False

    def draw(self) -> None:
        """Bring the body up to date."""

    async def load(self) -> None:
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
        self.is_open = True
        self.set_up()
        self.redraw()
        self.prism.attempt(self._load_and_draw, on_failure=lambda: self.prism.close(self))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.is_shown and self.offers(action)

    def on_unmount(self) -> None:
        self.is_open = False

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if not self.is_shown:
            return
        self.set_class(self.size.width < FULL_WIDTH, "narrow").set_class(self.size.height < FULL_HEIGHT, "short")
        state = ("● online", GOOD) if self.client.connected else ("○ reconnecting…", f"bold {BAD}")
        banner = self.prism.banner(self)
        self.write("heading", banner or Text(self.heading(), "bold"))
        unsaved = None if self.client.connected else self.prism.session.unsent.unsaved_note()
        name = self.client.player.name if self.size.width >= FULL_WIDTH and not banner else ""
        self.write("connection", Text.assemble((unsaved, WARN) if unsaved else (name, MUTED), "  ", state))
        self.draw()
        offered = [key.binding.action for key in self.active_bindings.values()]
        if offered != self._offered:
            self._offered = offered
            self.refresh_bindings()

    def write(self, name: str, text: Text | str) -> None:
        text = Text(text) if isinstance(text, str) else text
        former = self._written.get(name)
        if former is None or (former, former.style) != (text, text.style):
            self._written[name] = text
            self.query_one(f"#{name}", Static).update(text)

    def reload(self) -> None:
        if self.is_shown and self.client.connected and not self._loading.locked():
            self.prism.attempt(self._load_and_draw)

    def action_back(self) -> None:
        self.prism.close(self)

    async def leave_quietly(self) -> None:
        # Wait for `load`, or a watch or seat that it is still asking for would be left behind.
        async with self._loading:
            with suppress(RefusedError, ClientError):
                await self.leave()

    async def _load_and_draw(self) -> None:
        async with self._loading:
            if self.is_shown:
                await self.load()
        self.redraw()
