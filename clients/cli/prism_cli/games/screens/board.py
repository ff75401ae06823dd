"""A board, drawn in the largest style that fits."""

from dataclasses import dataclass

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from prism_cli.games.screens.balls import COVERED, COVERED_AND_SORTED
from prism_cli.games.screens.tubes import IN_FEW_COLOURS, IN_FULL_COLOUR, Row, Tube, TubeStyle
from prism_cli.platform.screens.palette import GOOD, MUTED, WARN
from prism_solver import CAPACITY, Board, Pour

TUBE_KEYS = "1234567890-=[]"


@dataclass(frozen=True)
class Scene:
    """All that a `BoardView` draws."""

    tubes: Board = ()
    lifted: int | None = None
    cursor: int | None = None
    arrows: Pour | None = None
    numbered: bool = True
    keyed: bool = False


def read_tubes(text: str) -> Board:
    return tuple(tube.strip("-") for tube in text.split("/"))


def covered(colours: int, sorted_tubes: int = 0, *, tubes: int | None = None) -> Board:
    hidden = (COVERED * CAPACITY,) * (colours - sorted_tubes)
    return (COVERED_AND_SORTED * CAPACITY,) * sorted_tubes + hidden + ("",) * (2 if tubes is None else tubes - colours)


class BoardView(Widget):
    """Draws a scene, and reports clicks on its tubes."""

    ALLOW_SELECT = False

    @dataclass
    class Tapped(Message):
        """A tube was clicked."""

        tube: int

    def __init__(self) -> None:
        super().__init__()
        self.scene = Scene()

    def show(self, scene: Scene) -> None:
        if scene != self.scene:
            self.scene = scene
            self.refresh()

    def regions(self) -> list[Region]:
        """Where each tube stands, with its number."""
        return self._arrange()[1]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        for tube, region in enumerate(self.regions()):
            if event.button == 1 and region.contains(event.x, event.y):
                self.post_message(self.Tapped(tube))

    def render_lines(self, crop: Region) -> list[Strip]:
        self._rows = self._draw()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        row = self._rows.get(y, [])
        return Strip(row).adjust_cell_length(self.size.width, Style()).apply_style(self.rich_style)

    def _arrange(self) -> tuple[TubeStyle, list[Region]]:
        count, (width, height) = len(self.scene.tubes), self.size
        tube_styles = IN_FEW_COLOURS if self.app.native_ansi_color else IN_FULL_COLOUR
        # One row of small tubes reads better than two of large ones.
        for shelves, tube_style in [(shelves, tube_style) for shelves in (1, 2, 3) for tube_style in tube_styles]:
            across, tall = -(-count // shelves), tube_style.height + self.scene.numbered
            if across * (tube_style.width + tube_style.gap) - tube_style.gap <= width and shelves * tall <= height:
                break
        else:
            across, shelves = count, 1
        pitch = tube_style.width + tube_style.gap
        left = max(0, (width - across * pitch + tube_style.gap) // 2)
        top = max(0, (height - shelves * tall) // 2)
        places = [divmod(tube, across) for tube in range(count)]
        return tube_style, [
            Region(left + column * pitch, top + shelf * tall, tube_style.width, tall) for shelf, column in places
        ]

    def _draw(self) -> dict[int, Row]:
        tube_style, regions = self._arrange()
        scene = self.scene
        rows: dict[int, Row] = {}
        for index, (balls, region) in enumerate(zip(scene.tubes, regions, strict=True)):
            tube = Tube(balls, index == scene.lifted, index == scene.cursor)
            drawing = tube_style.draw(tube)
            if scene.arrows is not None and index in scene.arrows and not tube.lifted:
                arrow = "↑" if index == scene.arrows[0] else "↓"
                above_rim = (tube_style.height - 1) // (CAPACITY + 1) - 1
                drawing[above_rim] = [Segment((arrow * 3).center(tube_style.width), Style(color=WARN, bold=True))]
            if scene.numbered:
                drawing.append([self._label(index, tube, tube_style)])
            for y, segments in enumerate(drawing, region.y):
                row = rows.setdefault(y, [])
                row += [Segment(" " * (region.x - Segment.get_line_length(row)), Style()), *segments]
        return rows

    def _label(self, index: int, tube: Tube, tube_style: TubeStyle) -> Segment:
        label, width = str(index + 1), tube_style.width
        if self.scene.keyed and 9 <= index < len(TUBE_KEYS) and width >= 5:
            label += f"({TUBE_KEYS[index]})" if tube_style.gap else f":{TUBE_KEYS[index]}"
        if tube.lit:
            return Segment(label.center(width), Style(reverse=True, bold=True))
        return Segment(label.center(width), Style(color=GOOD if tube.is_sorted else MUTED))
