"""The full-screen game: its stack of screens, and the server's news passed on to them."""

import asyncio
import os
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath
from typing import ClassVar

from rich.console import Console
from rich.text import Text
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.widgets import Input

from prism_cli.client import ClientError, Disconnected, Reconnected, RefusedError
from prism_cli.events.screens.page import EventPage
from prism_cli.friends.screens.everywhere import FRIEND_KEYS, FriendsEverywhere
from prism_cli.games.mode import MODES
from prism_cli.games.saving.open_games import open_games
from prism_cli.games.screens.help import HelpPage
from prism_cli.games.screens.routes import held_game
from prism_cli.home import features
from prism_cli.home.screens.home import HomePage
from prism_cli.platform import words
from prism_cli.platform.destinations import Destination, Home
from prism_cli.platform.errors import CommandError
from prism_cli.platform.keyboard import latin_key
from prism_cli.platform.plain.console import say
from prism_cli.platform.printable import printable
from prism_cli.platform.screens.dialogs import Dialog
from prism_cli.platform.screens.page import Page
from prism_cli.platform.screens.palette import FEW_COLOURS, PRISM
from prism_cli.platform.screens.routing import page_for
from prism_cli.platform.screens.workers import start
from prism_cli.platform.session import Session
from prism_cli.races.screens.lobby import LobbyPage
from prism_cli.races.screens.queue import QueuePage
from prism_protocol.replies import Account, Error, Events, ListedEvent, Today

LEAVE_TIMEOUT_S = 2
NOTICE_S = 15
OPENING = "opening a page"


_FOLDERS = [Path(features.__file__).parents[1] / name for name in ("platform", *features.FEATURES, "home")]
_SHEETS: list[str | PurePath] = [sheet for folder in _FOLDERS for sheet in folder.glob("styles.tcss")]


class PrismApp(App[None]):
    """Opens and closes pages, and is their `PageHost`."""

    TITLE = "Prism Sort"
    CSS_PATH = _SHEETS
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True), *FRIEND_KEYS]

    def __init__(self, session: Session, destination: Destination) -> None:
        colours = Console(force_terminal=True).color_system
        has_few_colours = "NO_COLOR" in os.environ or colours not in ("256", "truecolor")
        super().__init__(ansi_color=has_few_colours)
        features.load("mode")
        features.load("screens.routes")
        self.session = session
        self.today: Today | None = None
        self.listed_events: list[ListedEvent] = []
        self.parting_text: str | None = None
        self.failure: ClientError | None = None
        self._friends = FriendsEverywhere(self, self)
        self._destination = destination
        self._is_opening_page = False
        self._last_rename = ""
        self._rung_for: int | None = None
        self._theme = FEW_COLOURS if has_few_colours else PRISM

    def on_mount(self) -> None:
        self.register_theme(self._theme)
        self.theme = self._theme.name
        self.screen_change_signal.subscribe(self, lambda _screen: self._redraw_pages())
        self.listen()
        self.push_screen(HomePage())
        self.go(self._destination)

    async def on_event(self, event: events.Event) -> None:
        """Outside a text field a letter stands for its key, whatever the layout and Caps Lock."""
        if isinstance(event, events.Key) and not event.is_forwarded and not isinstance(self.focused, Input):
            letter = latin_key(event.character or "")
            event = events.Key(letter, letter) if letter.isalpha() and letter != event.character else event
        await super().on_event(event)

    def listen(self) -> None:
        open_games(self.session).on_answer = self._redraw
        for notice in self.session.take_notices():
            self.notify(printable(notice), timeout=NOTICE_S, markup=False)
        start(self, self._pass_on_news, replacing="news")
        self.attempt(self._follow_today)
        for mode in MODES.values():
            self.attempt(partial(mode.follow, self.session.client))
        self.attempt(self._follow_events)
        self.attempt(self._friends.listen)

    async def _follow_today(self) -> None:
        self.today = await self.session.client.today(follow=True)
        self._redraw()

    async def _follow_events(self) -> None:
        self.listed_events = (await self.session.client.event_list(follow=True)).events
        self._redraw()

    def _take_events(self, events: list[ListedEvent]) -> None:
        waiting = {listed.event for listed in self.listed_events if listed.state == "lobby"}
        waiting -= {page.event.event for page in self._pages() if isinstance(page, EventPage)}
        self.listed_events = events
        for listed in events:
            if listed.joined and listed.state == "running" and listed.event in waiting:
                self.bell()
                self.warn(f"{listed.name} is starting. Press e on the first screen.")

    async def _pass_on_news(self) -> None:
        try:
            with self.session.client.events() as news:
                async for event in news:
                    if isinstance(event, Error):
                        self.warn(event.message)
                    elif isinstance(event, Today):
                        self.today = event
                    elif isinstance(event, Events):
                        self._take_events(event.events)
                    elif isinstance(event, Account | Reconnected) and self.session.client.renamed_from:
                        self.attempt(self._tell_of_rename)
                    elif isinstance(event, Disconnected):
                        self._give_up_opening()
                    for page in self._pages():
                        page.hear(event)
                    self._redraw()
        except ClientError as error:
            self.failure = error
            self.exit()

    async def _tell_of_rename(self) -> None:
        for news in await self.session.news_of_rename():
            # An account that is followed is pushed twice.
            if news != self._last_rename:
                self._last_rename = news
                self.notify(news, timeout=NOTICE_S, markup=False)

    def _give_up_opening(self) -> None:
        """A page that waits for a lost server would keep every other shut, the board included."""
        if self._is_opening_page and not isinstance(self.screen, Dialog):
            self.workers.cancel_group(self, OPENING)
            self._is_opening_page = False
            self.warn(words.OFFLINE)

    def _redraw(self) -> None:
        for refusal in open_games(self.session).take_refusals():
            self.warn(refusal)
        self._redraw_pages()
        client = self.session.client
        race = client.latest_race(client.seat or "")
        # The player may be in another window, sending the link.
        if race is not None and race.state == "countdown" and race.starts_at != self._rung_for:
            self._rung_for = race.starts_at
            self.bell()
            if not (self._is_opening_page or isinstance(self.screen, LobbyPage | QueuePage)):
                self.warn("Your race is starting. Choose Back to race on the first screen.")

    def _redraw_pages(self) -> None:
        if self.is_running and self.screen_stack:
            self._friends.keep_up()
        for page in self._pages():
            page.redraw()
        if isinstance(self.screen_stack[-1] if self.screen_stack else None, Dialog):
            self.refresh_bindings()

    def banner(self, page: Page) -> Text | None:
        return self._friends.banner(page)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "friends" or self._friends.offers(parameters[0])

    def action_friends(self, action: str) -> None:
        self._friends.act(action)

    def attempt(self, work: Callable[[], Awaitable[object]], on_failure: Callable[[], None] | None = None) -> None:
        """Do it in the background, and tell the player if it is refused."""

        async def work_and_show() -> None:
            await self._guarded(work, on_failure)
            self._redraw_pages()

        start(self, work_and_show)

    async def _guarded(self, work: Callable[[], Awaitable[object]], on_failure: Callable[[], None] | None) -> None:
        try:
            await work()
        except (RefusedError, ClientError, CommandError) as error:
            self.warn(str(error))
            if on_failure is not None:
                on_failure()

    def go(self, destination: Destination, *, instead_of: Page | None = None) -> None:
        async def known() -> Destination:
            return destination

        self.go_to_chosen(known, instead_of=instead_of)

    def go_to_chosen(
        self, choose: Callable[[], Awaitable[Destination | None]], *, instead_of: Page | None = None
    ) -> None:
        """One page is opened at a time, so that a key pressed twice opens one game."""

        async def travel() -> None:
            try:
                destination = await choose()
                page = None if destination is None else await self._page_for(destination)
            finally:
                self._is_opening_page = False
            if page is not None and instead_of is not None:
                self.replace(instead_of, page)
            elif page is not None:
                self.push_screen(page)

        if not self._is_opening_page:
            self._is_opening_page = True
            start(self, partial(self._guarded, travel, None), replacing=OPENING)

    async def _page_for(self, wanted: Destination) -> Page | None:
        if held_game(self, wanted) is None:
            self.session.check_online()
        return None if isinstance(wanted, Home) else await page_for(wanted, self, self)

    def replace(self, old: Page, new: Page) -> None:
        if self._uncover(old):
            self.switch_screen(new)

    def close(self, page: Page) -> None:
        if self._uncover(page):
            self.pop_screen()

    def _uncover(self, page: Page) -> bool:
        """Close whatever lies over a page, and let it leave. False if it has gone already."""
        if page not in self.screen_stack:
            return False
        for screen in reversed(self.screen_stack[self.screen_stack.index(page) :]):
            if isinstance(screen, Page):
                screen.is_open = False
                start(self, screen.leave_quietly)
            if screen is not page:
                screen.dismiss(None)
        return True

    def _pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    def warn(self, message: str) -> None:
        self.notify(printable(" ".join(message.splitlines())), severity="warning", markup=False)

    def copy(self, text: str, title: str) -> None:
        self.copy_to_clipboard(text)
        self.notify(text, title=title, markup=False)

    def copy_link(self, link: str, title: str) -> None:
        self.copy(link, title)
        if warning := self.session.link_warning:
            self.notify(warning, severity="warning", markup=False)

    def action_help(self) -> None:
        self.push_screen(HelpPage())

    async def action_quit(self) -> None:
        if self.session.client.connected:
            with suppress(TimeoutError):
                leaving = (page.leave_quietly() for page in self._pages())
                await asyncio.wait_for(
                    asyncio.gather(open_games(self.session).wait_for_answers(), *leaving), LEAVE_TIMEOUT_S
                )
        self.exit()


async def run_app(session: Session, destination: Destination) -> None:
    if os.environ.get("NO_COLOR") == "":  # By convention that is the same as unset; Textual takes it as set.
        del os.environ["NO_COLOR"]
    app = PrismApp(session, destination)
    # Dying by a signal would leave the terminal raw and on its other screen.
    with suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, app.exit)
    await app.run_async()
    if share_text := open_games(session).share_text():
        say(*session.with_link(share_text).split("\n"))
    if app.parting_text:
        say(*app.parting_text.split("\n"))
    if app.failure is not None:
        raise app.failure
    if app.return_code:
        raise CommandError("The game stopped on an error. Your moves are safe.")
