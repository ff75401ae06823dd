"""Large numbers with a caption, and the racers' progress."""

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Digits, Label

from prism_cli import words
from prism_cli.tui.palette import ACCENT, BAD, GOOD, MUTED, WARN
from prism_protocol.replies import Race, Racer

SIDE_BY_SIDE_FROM = 5


class Figure(Horizontal):
    def __init__(self, caption: str, value: str = "", *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._caption = caption
        self._digits = Digits(value)

    def compose(self) -> ComposeResult:
        yield Label(self._caption, markup=False)
        yield self._digits

    @property
    def value(self) -> str:
        return self._digits.value

    def show(self, value: str) -> None:
        if value != self.value:
            self._digits.update(value)


def fewest_colour(fewest: int | None, par: int | None) -> str:
    return BAD if fewest is None else GOOD if fewest == par else WARN


class Racers(Widget):
    """A line for each racer; two columns when there are many."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[tuple[Text, Text, Text]] = []

    def show(self, race: Race, racers: list[Racer], me: str) -> None:
        brief = len(racers) >= SIDE_BY_SIDE_FROM
        self._lines = [_line(race, racer, me, brief) for racer in racers]
        self.styles.height = -(-len(racers) // 2) if brief else len(racers)
        self.refresh()

    def render(self) -> Table:
        columns = 2 if len(self._lines) >= SIDE_BY_SIDE_FROM else 1
        grid = Table.grid(padding=(0, 1), expand=True)
        for _ in range(columns):
            grid.add_column(ratio=1, justify="right", no_wrap=True)
            grid.add_column(no_wrap=True)
            grid.add_column(no_wrap=True, min_width=9 if columns == 2 else 40)
        for first in range(0, len(self._lines), columns):
            grid.add_row(*(cell for line in self._lines[first : first + columns] for cell in line))
        return grid


def _line(race: Race, racer: Racer, me: str, brief: bool) -> tuple[Text, Text, Text]:
    name = Text(words.racer_name(racer, me), "bold")
    bar = Text.assemble(("●" * racer.sorted, ACCENT), ("○" * ((race.colours or 0) - racer.sorted), MUTED))
    fewest = (words.figure(racer.fewest), f"bold {fewest_colour(racer.fewest, race.par)}")
    if (result := words.racer_result(racer)) is not None:
        colour = GOOD if racer.time_ms is not None else MUTED
        return name, bar, Text(result.split(",")[0] if brief else result, colour)
    if brief:
        return name, bar, Text.assemble(str(racer.moves), (" → ", MUTED), fewest)
    return name, bar, Text.assemble(("Moves ", MUTED), str(racer.moves), ("  Fewest ", MUTED), fewest)
