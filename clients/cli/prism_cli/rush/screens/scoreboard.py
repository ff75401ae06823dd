"""A Rush's clock and score, for its player and for watchers."""

import time
from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from prism_cli.games.screens.game import LARGE_FIGURES_HEIGHT, LARGE_FIGURES_WIDTH
from prism_cli.games.screens.mode_panel import ModePanel
from prism_cli.platform.screens.figure import Figure
from prism_cli.platform.screens.palette import ACCENT, BAD, GLASS, GOOD, MUTED
from prism_cli.rush import words as rush_words
from prism_cli.rush.attempt import HURRY_MS, RUSH_MS
from prism_protocol.replies import Game, RushFigures

TICK_S = 0.1
PENALTY_SHOWN_S = 1.5


class Scoreboard(ModePanel):
    """It ticks by itself, which spares the rest of the screen. With no Rush it takes no room."""

    def __init__(self, now: Callable[[], int]) -> None:
        super().__init__()
        self._now = now
        self._figures: RushFigures | None = None
        self._penalty, self._penalty_until = "", 0.0
        self._time, self._score = Figure("Time", id="time-left"), Figure("Score", id="score")
        self._badge, self._bar = Static(id="penalty"), Static(id="time-bar")
        self._line = Static(id="in-a-line", classes="one-row")

    def compose(self) -> ComposeResult:
        yield Horizontal(self._time, self._badge, self._score)
        yield self._line
        yield self._bar

    def on_mount(self) -> None:
        self.set_interval(TICK_S, self._draw)

    def show_game(self, game: Game | None) -> None:
        self.show(game.rush if game else None)

    def show(self, figures: RushFigures | None) -> None:
        before, self._figures = self._figures, figures
        if figures and before and figures.rush == before.rush and figures.mistakes > before.mistakes:
            self._penalty = rush_words.penalty(figures.mistakes - before.mistakes)
            self._penalty_until = time.monotonic() + PENALTY_SHOWN_S
        self.display = figures is not None
        self._draw()

    def _draw(self) -> None:
        if (figures := self._figures) is None or not self.is_attached:
            return
        now, (width, height) = self._now(), self.app.size
        left_ms = 0 if figures.finished else max(0, figures.ends_at - now)
        is_late, is_hit = left_ms < HURRY_MS, time.monotonic() < self._penalty_until
        clock = f"{left_ms // 100 / 10}" if is_late else rush_words.time_left(figures, now)
        colour = BAD if is_late or is_hit else ACCENT
        badge = Text.assemble(" ", (f" {self._penalty} ", f"bold reverse {BAD}") if is_hit else "")
        self.set_class(is_late or is_hit, "hurry")
        self.set_class(width < LARGE_FIGURES_WIDTH or height < LARGE_FIGURES_HEIGHT, "small")
        self._time.show(clock)
        self._score.show(str(figures.score))
        line = (
            ("Time ", MUTED),
            (clock, f"bold {colour}"),
            badge,
            (" Score ", MUTED),
            (str(figures.score), f"bold {GOOD}"),
        )
        # The last seconds get the whole width, so that the bar is seen to run.
        filled = min(width, -(-width * left_ms // (HURRY_MS if is_late else RUSH_MS)))
        bar = Text.assemble(("━" * filled, colour), ("─" * (width - filled), GLASS))
        for widget, text in ((self._badge, badge), (self._line, Text.assemble(*line)), (self._bar, bar)):
            if widget.content != text:
                widget.update(text, layout=False)
