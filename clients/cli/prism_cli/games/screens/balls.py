"""Each ball's colour, symbol and name."""

from dataclasses import dataclass
from functools import cached_property

from textual.color import BLACK, WHITE, Color

from prism_cli.platform.screens.palette import GOOD
from prism_reader.palette import COLOUR_NAMES


@dataclass(frozen=True)
class Ball:
    """How one colour is drawn, in full colour and in a terminal's own sixteen."""

    symbol: str
    colour: str
    ansi: str

    @cached_property
    def light(self) -> str:
        return Color.parse(self.colour).blend(WHITE, 0.1).hex

    @cached_property
    def shade(self) -> str:
        return Color.parse(self.colour).blend(BLACK, 0.14).hex


# The symbols alone tell the balls apart, and each is one cell wide.
BALLS = {
    "A": Ball("♥", "#ff5c6c", "bright_red"),
    "B": Ball("◆", "#4d9fff", "bright_blue"),
    "C": Ball("★", "#ffd84d", "bright_yellow"),
    "D": Ball("♣", "#3ed17e", "green"),
    "E": Ball("▲", "#b47cff", "magenta"),
    "F": Ball("◎", "#ff9a3d", "yellow"),
    "G": Ball("■", "#52e5ee", "bright_cyan"),
    "H": Ball("✚", "#ff9ed8", "bright_magenta"),
    "I": Ball("♠", "#f2f2f7", "bright_white"),
    "J": Ball("≡", "#b5835a", "red"),
    "K": Ball("♪", "#c3f25c", "bright_green"),
    "L": Ball("●", "#1fa39a", "cyan"),
    "M": Ball("▼", "#6f78e8", "blue"),
    "N": Ball("#", "#d948a0", "white"),
    "O": Ball("§", "#9aa0ad", "bright_black"),
}
COVERED, COVERED_AND_SORTED = "?", "!"
BALLS[COVERED] = Ball("?", "#566094", "bright_black")
BALLS[COVERED_AND_SORTED] = Ball("✓", GOOD, "green")
SPECTRUM = [BALLS[letter].colour for letter in "AFCDB"]


def ball_name(letter: str) -> str:
    """With its symbol, since a terminal may have few colours or none."""
    return f"{COLOUR_NAMES[letter]} {BALLS[letter].symbol}"
