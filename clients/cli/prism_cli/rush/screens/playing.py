"""Playing a Rush."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.client import Event
from prism_cli.games import outages
from prism_cli.games.screens import game_notes
from prism_cli.games.screens.board import TUBE_KEYS, BoardView
from prism_cli.games.screens.figures import figures_line
from prism_cli.games.screens.game import FIRST_KEYS, LAST_KEYS, RESET_KEY, GamePage
from prism_cli.platform.screens.dialogs import confirm
from prism_cli.platform.screens.page import Page
from prism_cli.platform.screens.palette import BAD, GOOD, MUTED, WARN
from prism_cli.platform.session import Session
from prism_cli.rush import words as rush_words
from prism_cli.rush.attempt import Attempt
from prism_cli.rush.screens.result import ResultPage
from prism_cli.rush.screens.scoreboard import Scoreboard
from prism_protocol.replies import Rush

# Nobody reads a board as fast as this, not even one of three colours.
TOO_SOON_S = 0.25


async def page_of(session: Session, rush: Rush) -> Page:
    """Of a finished one, or of mine that is followed."""
    if attempt := await Attempt.of(session, rush):
        return RushPage(attempt)
    return ResultPage(await session.client.rush(rush.rush) if rush.state == "running" else rush)


class RushPage(GamePage, inherit_bindings=False):
    """One screen for all its boards, so that the next is there as soon as it comes."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *FIRST_KEYS,
        RESET_KEY,
        Binding("g", "give_up", "Give up"),
        Binding("h", "no_hint", show=False),
        *LAST_KEYS,
    ]

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt.played.saved)
        self.attempt = attempt
        self._scoreboard = Scoreboard(self.client.now)
        # The mistakes so far, and the step at which the latest was heard of.
        self._mistakes, self._mistake_seq = attempt.answered.mistakes, -1

    @property
    def stars(self) -> int:
        return 0

    def heading(self) -> str:
        return f"Rush · board {self.attempt.figures.board}"

    def is_timed(self) -> bool:
        return True

    def figures(self) -> Iterable[Widget]:
        yield self._scoreboard

    def below(self) -> Iterable[Widget]:
        yield Static(id="board-figures", classes="one-row")

    def hear(self, event: Event) -> None:
        if self.attempt.is_overtaken_by(event):
            self.prism.attempt(lambda: self.client.rush(self.attempt.rush.rush))

    def draw(self) -> None:
        if self.attempt.is_over:
            self.prism.replace(self, ResultPage(self.attempt.rush, has_just_ended=True))
            return
        if self.attempt.move_on():
            self.played, self._remark, self.picker.cursor = self.attempt.played, None, None
            self._mistakes, self._mistake_seq = self.attempt.answered.mistakes, -1
        self.played.catch_up()
        if (mistakes := self.attempt.answered.mistakes) != self._mistakes:
            self._mistakes, self._mistake_seq = mistakes, self.played.saved.seq
        super().draw()

    def draw_figures(self) -> None:
        self._scoreboard.show(self.attempt.figures)

    def draw_below(self, spare_rows: int) -> None:
        played = self.played
        self.query_one("#board-figures").display = spare_rows > 1
        self.write("board-figures", figures_line(played.saved, played.moves, self.fewest))

    def standing(self) -> Text:
        best = self.attempt.rush.best
        if best and self.attempt.figures.score > best:
            return Text(f"Past your best, {best}!", f"bold {GOOD}")
        return Text(f"Your best {best}" if best else "", MUTED)

    def news(self) -> Text:
        played = self.played
        if not self.client.connected:
            offline = Text(rush_words.OFFLINE, f"bold {WARN}")
            return Text("\n").join(
                [offline, Text(rush_words.NEXT_BOARD_OFFLINE) if played.is_won else game_notes.board_news(played)]
            )
        news = Text() if played.is_won else game_notes.board_news(played)
        if not (news or played.unsaved) and played.saved.seq == self._mistake_seq:
            news = Text(f"That was a mistake: {rush_words.penalty(1)}. Press z to undo.", BAD)
        return Text.assemble(news, "\n", (outages.news(self.attempt.rush) or "", WARN))

    def offers(self, action: str) -> bool:
        if action in ("tap_cursor", "undo", "reset"):
            # The footer holds still between boards.
            return True
        return action not in ("hint", "review", "onward") and super().offers(action)

    def on_key(self, event: events.Key) -> None:
        if (event.character or "x") in f"{TUBE_KEYS} \r" and self.attempt.is_too_soon(event.time, TOO_SOON_S):
            event.stop()

    def on_board_view_tapped(self, event: BoardView.Tapped) -> None:
        if self.attempt.is_too_soon(event.time, TOO_SOON_S):
            event.prevent_default()

    def action_undo(self) -> None:
        if not self.played.is_won:
            super().action_undo()

    def action_reset(self) -> None:
        if not self.played.is_won:
            super().action_reset()

    def action_no_hint(self) -> None:
        self.remark_on(rush_words.NO_HINTS)

    def action_give_up(self) -> None:
        async def give_up() -> None:
            if await confirm(self.app, "Give up?", rush_words.give_up_cost(self.attempt.figures)):
                self.prism.session.check_online()
                await self.attempt.give_up()

        self.prism.attempt(give_up)

    def action_back(self) -> None:
        if self.picker.lifted is None:
            self.prism.warn(f"{rush_words.RUNS_ON} Play, on the first screen, takes it up.")
        super().action_back()
