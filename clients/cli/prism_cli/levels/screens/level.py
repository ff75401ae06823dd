"""Playing a level."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.games.screens.balls import SPECTRUM
from prism_cli.games.screens.game import FIRST_KEYS, LAST_KEYS, RESET_KEY, GamePage
from prism_cli.games.words import star_marks
from prism_cli.levels import destinations as to
from prism_cli.levels import words as level_words
from prism_cli.levels.chapters import Chapter, finished_by
from prism_cli.levels.keeping import needs_key
from prism_cli.levels.screens.chapters import ChaptersPage
from prism_cli.platform.screens.dialogs import choose
from prism_cli.platform.screens.palette import GOOD, MUTED, WARN
from prism_cli.players.words import KEY_USE
from prism_protocol.replies import Game

ROWS_BELOW = 3


class LevelPage(GamePage, inherit_bindings=False):
    """My board, with its chapter's lesson below it, and after a win what that has earned."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *FIRST_KEYS,
        Binding("k", "keep", "Keep my stars"),
        Binding("l", "chapters", "Levels"),
        RESET_KEY,
        *LAST_KEYS,
    ]

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._has_celebrated = self._needs_key = False

    @property
    def finished_chapter(self) -> Chapter | None:
        levels = self.client.latest_levels
        return finished_by(self.played.saved, levels) if levels and self.played.is_win_saved else None

    def heading(self) -> str:
        return f"{super().heading()} · {level_words.place(self.played.saved)}"

    def below(self) -> Iterable[Widget]:
        yield Static(id="earned", classes="three-rows")

    def standing(self) -> Text:
        game = self.played.saved
        if self.stars and (news := level_words.new_best(game)):
            return Text(f" {news} ", f"bold reverse {WARN}")
        if game.best_stars and not (self.stars or game.head_start):
            return Text.assemble(("Your best ", MUTED), (star_marks(game.best_stars), WARN))
        return super().standing()

    def draw_below(self, spare_rows: int) -> None:
        game, chapter = self.played.saved, self.finished_chapter
        self.query_one("#earned").display = spare_rows >= ROWS_BELOW
        if chapter is None:
            advice = level_words.next_star(game) if self.stars else level_words.lesson(game.lesson).tip
            self.write("earned", Text(f"\n{advice or ''}", MUTED))
            return
        confetti = Text(" ").join(Text("★", colour) for colour in SPECTRUM)
        banner = Text("  ").join(
            [confetti, Text(f" {level_words.finished(chapter)} ", f"bold reverse {GOOD}"), confetti]
        )
        offer = f"{level_words.ONLY_HERE} Press k." if self._needs_key else ""
        self.write("earned", Text.assemble("\n", banner, "\n", (offer, MUTED)))
        if not self._has_celebrated:
            self._has_celebrated = True
            self.prism.attempt(self._offer_key)

    async def _offer_key(self) -> None:
        self._needs_key = await needs_key(self.prism.session)
        self.redraw()

    def offers(self, action: str) -> bool:
        return self._needs_key and self.stars > 0 if action == "keep" else super().offers(action)

    def action_chapters(self) -> None:
        if isinstance(self.app.screen_stack[-2], ChaptersPage):
            self.prism.close(self)
        else:
            self.prism.go(to.Chapters(self.played.saved.level), instead_of=self)

    def action_keep(self) -> None:
        async def make_key() -> None:
            self.prism.session.check_online()
            # One that was made elsewhere meanwhile must not be replaced.
            if await needs_key(self.prism.session):
                key = (await self.client.recovery_key()).key
                if await choose(self.app, "Your recovery key", {"Done": False, "Copy it": True}, f"{key}\n\n{KEY_USE}"):
                    self.prism.copy(key, "Key copied")

        self._needs_key = False
        self.redraw()
        self.prism.attempt(make_key, on_failure=lambda: self.prism.attempt(self._offer_key))
