"""Today's board, covered until the player chooses Daily or Race."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Button, Static

from prism_cli.client import ClientError, RefusedError
from prism_cli.daily import destinations as to_daily
from prism_cli.events import destinations as to_events
from prism_cli.events import visiting
from prism_cli.events import words as event_words
from prism_cli.friends import words as friend_words
from prism_cli.friends.screens.friends import FriendsPage
from prism_cli.games import destinations as to_games
from prism_cli.games import words as game_words
from prism_cli.games.mode import ask_each
from prism_cli.games.screens.balls import SPECTRUM
from prism_cli.games.screens.board import BoardView, Scene, covered
from prism_cli.groups.screens.account import GroupSection
from prism_cli.home.screens import menus
from prism_cli.leaderboards import destinations as to_leaderboards
from prism_cli.platform import words
from prism_cli.platform.screens.page import Page
from prism_cli.platform.screens.palette import INK, MUTED, WARN
from prism_cli.platform.screens.workers import start
from prism_cli.players import words as player_words
from prism_cli.players.screens.account import AccountPage
from prism_cli.races import destinations as to_races
from prism_cli.races import seating
from prism_cli.watching import destinations as to_watching
from prism_protocol.replies import FriendsToday, Today
from prism_solver import SIZES

LOGO = (
    "█▀▀▄ █▀▀▄ ▀█▀ ▄▀▀▀ █▄ ▄█   ▄▀▀▀ ▄▀▀▄ █▀▀▄ ▀▀█▀▀",
    "█▄▄▀ █▄▄▀  █  ▀▄▄  █ ▀ █   ▀▄▄  █  █ █▄▄▀   █  ",
    "█    █  █ ▄█▄ ▄▄▄▀ █   █   ▄▄▄▀ ▀▄▄▀ █  █   █  ",
)
PRISM_LETTERS = ((0, 4), (5, 9), (10, 13), (14, 18), (19, 24))
# Which friends have played is not pushed.
FRIENDS_REFRESH_S = 120


def _logo() -> Text:
    lines = [Text(line, INK, end="") for line in LOGO]
    for line in lines:
        for span, colour in zip(PRISM_LETTERS, SPECTRUM, strict=True):
            line.stylize(colour, *span)
    return Text("\n", no_wrap=True).join(lines)


class HomePage(Page):
    """The first page, which stays under all others."""

    AUTO_FOCUS = "#daily-button"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "daily", "Daily"),
        Binding("y", "catch_up", show=False),
        Binding("e", "events", show=False),
        Binding("r", "race", "Race"),
        Binding("p", "play", "Play"),
        Binding("w", "watch", "Watch"),
        Binding("t", "top", "Top"),
        Binding("s", "stats", "Stats"),
        Binding("h", "history", "History"),
        Binding("a", "account", "Me"),
        Binding("question_mark", "app.help", "Help"),
        Binding("q", "app.quit", "Quit"),
        Binding("left,up", "app.focus_previous", show=False),
        Binding("right,down", "app.focus_next", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._played: FriendsToday | None = None

    def heading(self) -> str:
        return "Local game" if self.prism.session.is_local else self.prism.session.address.page_url

    def body(self) -> Iterable[Widget]:
        yield Static(_logo(), id="logo")
        yield BoardView()
        yield Static(id="today", classes="centred")
        yield Static(id="streak", classes="centred")
        yield Static(id="news", classes="centred")
        yield Horizontal(
            Button("Daily", id="daily-button", action="screen.daily"),
            Button("Race", id="race", action="screen.race"),
            Button("Play", action="screen.play"),
            classes="buttons",
        )

    def set_up(self) -> None:
        self.set_interval(1, self.redraw)
        self.set_interval(FRIENDS_REFRESH_S, self._ask_who_played)

    def on_screen_resume(self) -> None:
        self.redraw()
        self._ask_who_played()

    def _ask_who_played(self) -> None:
        async def read() -> None:
            with suppress(RefusedError, ClientError):
                self._played = await self.client.friends_today()
                self.redraw()

        if self.is_current and not self.prism.session.is_local:
            start(self, read, replacing="friends")

    def draw(self) -> None:
        if (today := self.prism.today) is None or not self.is_current:
            return
        colours = SIZES.get(today.size, 0)
        # A later server may have a size whose rack is not known here.
        rack = covered(colours, colours if today.finished else 0) if colours else ()
        self.query_one(BoardView).show(Scene(rack, numbered=False))
        day = date.fromisoformat(today.day)
        state = (
            "sorted" if today.finished else "your clock is running" if today.game else "the clock starts when you do"
        )
        self.write(
            "today", Text.assemble((f"{day:%A} {day.day} {day:%B}", "bold"), (f" · {today.size} · {state}", MUTED))
        )
        streak = (f"Streak {today.streak}", WARN if today.streak else MUTED)
        wait = words.clock(today.next_day_at - self.client.now())
        figures = "".join(f"{each}  " for each in ask_each(lambda mode: mode.home_figures(self.client)))
        self.write("streak", Text.assemble((figures, WARN), streak, (f" · next board in {wait}", MUTED)))
        self.write("news", self._news(today))
        unread = notices.unread if (notices := self.client.latest_notices) else 0
        race = f"Race ({unread})" if unread else "Race"
        self.query_one("#race", Button).label = "Back to race" if self.client.seat else race

    def _news(self, today: Today) -> Text:
        """One line at most. Yesterday's board and a notice give way only to an event that is near."""
        now, notice = self.client.now(), None if self.client.seat else friend_words.news(self.client)
        if event := visiting.coming(self.prism.listed_events, now, is_urgent=bool(today.catch_up or notice)):
            return Text(f"{event_words.news(event, now)} Press e.", MUTED)
        if today.catch_up:
            return Text(f"{game_words.catch_up(today.catch_up)} Press y.", WARN)
        if pressing := f"{notice} Press r." if notice else player_words.held_news(today):
            return Text(pressing, WARN)
        return Text((self._played and friend_words.played_today(self._played, today)) or "", MUTED)

    def action_events(self) -> None:
        self.prism.go(to_events.EventList())

    def action_daily(self) -> None:
        self.prism.go(to_games.Play())

    def action_catch_up(self) -> None:
        if (today := self.prism.today) is not None and today.catch_up is not None:
            self.prism.go(to_games.Play(day=today.catch_up.day))

    def action_race(self) -> None:
        if (seat := self.client.seat) is not None:
            race = self.client.latest_race(seat)
            game = race and seating.my_game_in(self.client, race)
            # Going straight to the board needs no connection.
            self.prism.go(to_games.Resume(game.game) if game else to_races.JoinRace(seat))
        elif self.prism.session.is_local:
            # Nobody else can come to a game on this computer alone.
            self.prism.go(to_races.Bots())
        elif self.is_current:
            self.app.push_screen(FriendsPage())

    def action_play(self) -> None:
        self.prism.go_to_chosen(lambda: menus.choose_play(self.app, self.prism))

    def action_watch(self) -> None:
        self.prism.go(to_watching.Live())

    def action_top(self) -> None:
        self.prism.go(to_leaderboards.Top())

    def action_stats(self) -> None:
        self.prism.go(to_daily.Stats())

    def action_history(self) -> None:
        self.prism.go(to_games.History())

    def action_account(self) -> None:
        self.app.push_screen(AccountPage(GroupSection))
