"""All the chapters, and the levels of one."""

from collections.abc import Iterable
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.client import Event
from prism_cli.games.words import star_marks
from prism_cli.levels import words as level_words
from prism_cli.levels.chapters import LEVELS_IN_A_CHAPTER, STARS_IN_A_CHAPTER, Chapter, chapters, number_of_chapter
from prism_cli.levels.destinations import Level, level_named
from prism_cli.platform.screens.dialogs import ask
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import ACCENT, GOOD, INK, MUTED, WARN
from prism_protocol.replies import Levels

COLUMNS = 5
CELL_WIDTH, TITLE_WIDTH = 7, 21
# The bar, the totals with their margins, a margin below, and the footer.
ROWS_AROUND_THE_LIST = 6


class ChaptersPage(Page):
    """One cursor goes through all the levels, and the list of chapters follows it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play", "Play"),
        Binding("right", "move(1)", "Level", key_display="←↑↓→"),
        Binding("left", "move(-1)", show=False),
        Binding("up", f"move({-COLUMNS})", show=False),
        Binding("down", f"move({COLUMNS})", show=False),
        Binding("pagedown,n", f"move({LEVELS_IN_A_CHAPTER})", "Chapter", key_display="p n"),
        Binding("pageup,p", f"move({-LEVELS_IN_A_CHAPTER})", show=False),
        Binding("g", "ask_number", "Go to"),
        *BACK_AND_QUIT,
    ]

    def __init__(self, levels: Levels, level: int | None) -> None:
        super().__init__()
        self._levels = levels
        self._cursor = level or levels.next or 1

    def heading(self) -> str:
        return "Levels"

    def body(self) -> Iterable[Widget]:
        yield Static(id="level-totals", classes="one-row")
        chapter = Vertical(Static(id="chapter-title"), Static(id="chapter-levels"), Static(id="chapter-tip"))
        yield Horizontal(Static(id="chapters"), chapter, id="level-map")

    def hear(self, event: Event) -> None:
        if isinstance(event, Levels):
            if self._levels.stars[self._cursor - 1] == "0" != event.stars[self._cursor - 1]:
                self._cursor = event.next or self._cursor
            self._levels = event

    def draw(self) -> None:
        every = chapters(self._levels)
        chosen = every[number_of_chapter(self._cursor) - 1]
        rows = max(1, self.size.height - ROWS_AROUND_THE_LIST)
        first = max(0, min(chosen.number - 1 - rows // 2, len(every) - rows))
        self.write("level-totals", Text(level_words.totals(self._levels), f"bold {WARN}"))
        self.write("chapters", Text("\n").join(_row(each, each is chosen) for each in every[first : first + rows]))
        self.write("chapter-title", Text(level_words.chapter_title(chosen.number, chosen.lesson), "bold"))
        self.write("chapter-levels", self._grid(chosen))
        self.write("chapter-tip", Text(level_words.lesson(chosen.lesson).tip, MUTED))

    def _grid(self, chapter: Chapter) -> Text:
        cells = [self._cell(level, stars) for level, stars in chapter.best.items()]
        rows = (zip(*cells[start : start + COLUMNS], strict=True) for start in range(0, len(cells), COLUMNS))
        gap = "\n" if self.has_class("short") else "\n\n"
        return Text(gap).join(Text("\n").join(Text(" ").join(line) for line in row) for row in rows)

    def _cell(self, level: int, stars: int) -> tuple[Text, Text]:
        style = Style(reverse=level == self._cursor, meta={"level": level})
        is_next = level == self._levels.next
        colour = ACCENT if is_next or level == self._cursor else None
        marks = "next" if is_next else star_marks(stars)
        return (
            Text.assemble((f"{level:^{CELL_WIDTH}}", style + Style(color=colour or INK, bold=True))),
            Text.assemble((f"{marks:^{CELL_WIDTH}}", style + Style(color=colour or (WARN if stars else MUTED)))),
        )

    def on_click(self, event: events.Click) -> None:
        if level := event.style.meta.get("level"):
            self._cursor = level
            self.action_play()
        elif first_level := event.style.meta.get("first_level"):
            self.action_move(first_level - self._cursor)

    def on_mouse_scroll_down(self) -> None:
        self.action_move(LEVELS_IN_A_CHAPTER)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-LEVELS_IN_A_CHAPTER)

    def action_move(self, step: int) -> None:
        if 1 <= self._cursor + step <= len(self._levels.stars):
            self._cursor += step
            self.redraw()

    def action_play(self) -> None:
        self.prism.go(Level(self._cursor))

    def action_ask_number(self) -> None:
        async def asked() -> Level | None:
            text = await ask(self.app, "Go to a level", f"Which one, from 1 to {len(self._levels.stars)}?")
            return None if text is None else level_named(text)

        self.prism.go_to_chosen(asked)


def _row(chapter: Chapter, is_chosen: bool) -> Text:
    title = level_words.lesson(chapter.lesson).title
    done = "✓" if chapter.is_finished else " "
    line = f" {chapter.number:2} {title:{TITLE_WIDTH}}★ {chapter.stars:2}/{STARS_IN_A_CHAPTER} {done}"
    colour = ACCENT if is_chosen else GOOD if chapter.is_finished else INK if chapter.stars else MUTED
    return Text.assemble((line, Style(color=colour, reverse=is_chosen, meta={"first_level": min(chapter.best)})))
