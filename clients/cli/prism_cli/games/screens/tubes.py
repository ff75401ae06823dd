"""Draws one tube as rows of styled text, in each of several styles."""

from collections.abc import Callable
from dataclasses import dataclass

from rich.segment import Segment
from rich.style import Style

from prism_cli.games.screens.balls import BALLS, COVERED, Ball
from prism_cli.platform.screens.palette import GLASS, LIT_GLASS, NIGHT, SEALED_GLASS
from prism_solver import CAPACITY

Row = list[Segment]


@dataclass(frozen=True)
class Tube:
    """One tube's balls, floor first, and how it is marked."""

    balls: str
    lifted: bool = False
    lit: bool = False

    @property
    def is_sorted(self) -> bool:
        return self.balls == self.balls[:1] * CAPACITY and self.balls[:1] not in ("", COVERED)

    @property
    def glass(self) -> str:
        return LIT_GLASS if self.lit or self.lifted else SEALED_GLASS if self.is_sorted else GLASS

    def places(self) -> list[Ball | None]:
        """Top down, from the place above the rim. A lifted run stands one place higher."""
        resting = self.balls.rstrip(self.balls[-1:]) if self.lifted else self.balls
        letters = f"{resting} {self.balls[len(resting) :]}".ljust(CAPACITY + 1)[: CAPACITY + 1]
        return [None if letter == " " else BALLS.get(letter, BALLS[COVERED]) for letter in reversed(letters)]


@dataclass(frozen=True)
class TubeStyle:
    """One way to draw a tube, and the cells that it takes."""

    width: int
    gap: int
    height: int
    draw: Callable[[Tube], list[Row]]


def _paint(text: str, ink: str | None, paper: str | None = None) -> Segment:
    return Segment(text, Style(color=ink, bgcolor=paper))


def _face(ball: Ball, width: int) -> Segment:
    return Segment(ball.symbol.center(width), Style(color=NIGHT, bgcolor=ball.colour, bold=True))


def _large(tube: Tube) -> list[Row]:
    rows: list[Row] = []
    for index, ball in enumerate(tube.places()):
        glass = tube.glass if index else None
        if ball is None:
            rows += [[_paint(" " * 7, None, glass)]] * 3
        else:
            corner, base = _paint(" ▄", ball.colour, glass), _paint(" ▀", ball.colour, glass)
            rows.append([corner, _paint("▀▀▀", ball.light, ball.colour), _paint("▄ ", ball.colour, glass)])
            rows.append([_paint("▐", ball.colour, glass), _face(ball, 5), _paint("▌", ball.colour, glass)])
            rows.append([base, _paint("▀▀▀", ball.colour, ball.shade), _paint("▀ ", ball.colour, glass)])
    return [*rows, [_paint("▝▀▀▀▀▀▘", tube.glass)]]


def _medium(tube: Tube) -> list[Row]:
    """A ball is two rows high: its face, and half of each seam that it shares with its neighbours."""
    places = tube.places()
    rows: list[Row] = []
    for index, (upper, lower) in enumerate(zip([None, *places], [*places, None], strict=True)):
        glass = tube.glass if index else None
        side = _paint(" ", None, glass)
        if upper is not None:
            seam = _paint("▀▀▀", upper.shade, lower.light if lower else glass)
        else:
            seam = _paint("▄▄▄", lower.light, glass) if lower else _paint("   ", None, glass)
        if index > CAPACITY:
            rows.append([_paint("▜", glass), seam, _paint("▛", glass)])
        elif lower is None:
            rows += [[side, seam, side], [_paint(" " * 5, None, glass)]]
        else:
            face = [_paint("▐", lower.colour, glass), _face(lower, 3), _paint("▌", lower.colour, glass)]
            rows += [[side, seam, side], face]
    return rows


def _lines(inside: int, gap: int, face: Callable[[Ball, int], Segment]) -> TubeStyle:
    def draw(tube: Tube) -> list[Row]:
        wall, floor = ("┃", "┗━┛") if tube.lit or tube.lifted else ("║", "╚═╝") if tube.is_sorted else ("│", "╰─╯")
        rows: list[Row] = []
        for index, ball in enumerate(tube.places()):
            side = Segment(wall if index else " ", Style(dim=wall == "│"))
            rows.append([side, face(ball, inside) if ball else Segment(" " * inside), side])
        return [*rows, [Segment(floor[0] + floor[1] * inside + floor[2], Style(dim=wall == "│"))]]

    return TubeStyle(inside + 2, gap, CAPACITY + 2, draw)


def _ansi_face(ball: Ball, width: int) -> Segment:
    is_dark = ball.ansi in ("red", "blue", "magenta", "bright_blue", "bright_black")
    return Segment(ball.symbol.center(width), Style(color="bright_white" if is_dark else "black", bgcolor=ball.ansi))


# Each list runs from the largest style to the smallest.
IN_FULL_COLOUR = [TubeStyle(7, 2, 16, _large), TubeStyle(5, 2, 11, _medium), TubeStyle(5, 1, 11, _medium)]
IN_FULL_COLOUR += [_lines(3, 1, _face), _lines(3, 0, _face), _lines(1, 0, _face)]
IN_FEW_COLOURS = [_lines(3, 1, _ansi_face), _lines(3, 0, _ansi_face), _lines(1, 0, _ansi_face)]
