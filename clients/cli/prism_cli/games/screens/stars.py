"""A result's stars, which land one by one."""

from rich.text import Text
from textual.widget import Widget

from prism_cli.games.words import MOST_STARS
from prism_cli.platform.screens.palette import MUTED, WARN

LANDING_S = 0.3
LARGE = "   ▄█▄   ", "▀▀█████▀▀", " ▄█▀▀▀█▄ "
LARGE_EMPTY = "         ", "    ☆    ", "         "


class Stars(Widget):
    """Large if it has the rows. With no stars it takes no room."""

    def __init__(self, stars: int) -> None:
        """Those of a game that was won before it was opened are there already."""
        super().__init__()
        self.landed = self._earned = stars

    def on_mount(self) -> None:
        self._landing = self.set_interval(LANDING_S, self._land, pause=True)

    def show(self, stars: int) -> None:
        self.display = stars > 0
        if stars != self._earned:
            self._earned = stars
            self.landed = stars if self.app.animation_level == "none" else min(stars, 1)
            self._landing.reset()
            self.refresh()

    def _land(self) -> None:
        if self.landed < self._earned:
            self.landed += 1
            self.refresh()
        else:
            self._landing.pause()

    def render(self) -> Text:
        full, empty = (LARGE, LARGE_EMPTY) if self.size.height >= len(LARGE) else (("★",), ("☆",))
        rows = (
            [Text(star, WARN)] * self.landed + [Text(gap, MUTED)] * (MOST_STARS - self.landed)
            for star, gap in zip(full, empty, strict=True)
        )
        return Text("\n").join(Text("  ").join(row) for row in rows)
