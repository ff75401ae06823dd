"""The full-screen game's colours."""

from dataclasses import replace

from textual.theme import BUILTIN_THEMES, Theme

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
