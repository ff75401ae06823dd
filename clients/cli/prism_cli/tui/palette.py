"""Colours, symbols and themes."""

from dataclasses import dataclass, replace
from functools import cached_property

from textual.color import BLACK, WHITE, Color
from textual.theme import BUILTIN_THEMES, Theme

from prism_reader.palette import COLOUR_NAMES

NIGHT = "#0f1220"
PANEL = "#1a1f36"
GLASS = "#262c49"
LIT_GLASS = "#434d80"
SEALED_GLASS = "#1d4440"
INK = "#e8ebff"
MUTED = "#8e96c2"
ACCENT = "#a996ff"
GOOD = "#52dba0"
WARN = "#ffc857"
BAD = "#ff7383"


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

PRISM = Theme(
    name="prism",
    primary=ACCENT,
    secondary=MUTED,
    accent=WARN,
    warning=WARN,
    error=BAD,
    success=GOOD,
    foreground=INK,
    background=NIGHT,
    surface=NIGHT,
    panel=PANEL,
    variables={
        "footer-background": PANEL,
        "footer-key-foreground": ACCENT,
        "block-cursor-background": LIT_GLASS,
        "block-cursor-foreground": INK,
        "block-cursor-text-style": "bold",
    },
)

# For NO_COLOR and 16 colours: the terminal's own colours, and cursors that show without any.
_ANSI = BUILTIN_THEMES["ansi-dark"]
FEW_COLOURS = replace(
    _ANSI,
    name="prism-spare",
    primary="ansi_cyan",
    secondary="ansi_default",
    variables=_ANSI.variables
    | {
        "footer-key-foreground": "ansi_cyan",
        "block-cursor-background": "ansi_default",
        "block-cursor-foreground": "ansi_default",
        "block-cursor-text-style": "reverse",
        "input-cursor-background": "ansi_default",
        "input-cursor-foreground": "ansi_default",
        "input-cursor-text-style": "reverse",
    },
)


def ball_name(letter: str) -> str:
    """With its symbol, since a terminal may have few colours or none."""
    return f"{COLOUR_NAMES[letter]} {BALLS[letter].symbol}"
