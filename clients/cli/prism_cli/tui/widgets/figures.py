"""Large numbers with a caption, and the racers' progress."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Digits, Label, Static

from prism_cli import words
from prism_cli.tui.palette import ACCENT, BAD, GOOD, MUTED, WARN
from prism_protocol.replies import Race, Racer

SIDE_BY_SIDE_FROM = 5


class Figure(Horizontal):
    """A large number with a caption."""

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


class Racers(Static):
    """A line for each racer; two columns when there are many."""

    def show(self, race: Race, racers: list[Racer], me: str, width: int) -> None:
        brief = len(racers) >= SIDE_BY_SIDE_FROM
        across = 2 if brief else 1
        bars = [_bar(racer.sorted, race.colours or 0) for racer in racers]
        news = [_news(race, racer, brief) for racer in racers]
        news_width = max([8 if brief else 19, *(each.cell_len for each in news)])
        room = width // across - (race.colours or 0) - news_width - 4
        names = [_name(racer, me, room) for racer in racers]
        name_width = max([0, *(name.cell_len for name in names)])
        for name, each in zip(names, news, strict=True):
            name.align("right", name_width)
            each.align("left", news_width)
        cells = [Text(" ").join(parts) for parts in zip(names, bars, news, strict=True)]
        lines = Text("\n").join(Text("  ").join(cells[at : at + across]) for at in range(0, len(cells), across))
        if lines != self.content:
            self.update(lines)


def _name(racer: Racer, me: str, room: int) -> Text:
    """A long name is cut, but never the label that marks a ghost or a bot."""
    label = words.racer_name(racer, me).removeprefix(racer.player.name)
    name = Text(racer.player.name, "bold")
    name.truncate(max(3, room - len(label)), overflow="ellipsis")
    return Text.assemble(name, (label, MUTED))


def _bar(sorted_tubes: int, colours: int) -> Text:
    return Text.assemble(("■" * sorted_tubes, ACCENT), ("·" * (colours - sorted_tubes), MUTED))


def _news(race: Race, racer: Racer, brief: bool) -> Text:
    if (result := words.racer_result(racer)) is not None:
        return Text.assemble((result.split(",")[0] if brief else result, MUTED if racer.time_ms is None else GOOD))
    fewest = (words.figure(racer.fewest), f"bold {fewest_colour(racer.fewest, race.par)}")
    if brief:
        return Text.assemble(str(racer.moves), (" → ", MUTED), fewest)
    return Text.assemble(("Moves ", MUTED), str(racer.moves), ("  Fewest ", MUTED), fewest)
