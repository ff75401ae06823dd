"""Another player's profile."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.client import RefusedError
from prism_cli.games import destinations as to_games
from prism_cli.games import words as game_words
from prism_cli.games.mode import whole_of
from prism_cli.platform import words
from prism_cli.platform.screens.page import BACK_AND_QUIT, REFRESH_S, Page
from prism_cli.platform.screens.palette import GOOD, MUTED, WARN
from prism_cli.platform.screens.text_table import TextTable
from prism_cli.watching import destinations as to
from prism_cli.watching import finding, profile_words
from prism_protocol import Player
from prism_protocol.replies import Profile


class PlayerPage(Page):
    """Their bests, streak, rating and recent results, and what they are playing."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "watch", "Watch"),
        Binding("enter", "open", "Open result", priority=True),
        *BACK_AND_QUIT,
    ]

    def __init__(self, profile: Profile, playing: Callable[[int], str]) -> None:
        super().__init__()
        self._profile, self._playing = profile, playing
        self._listed: Profile | None = None

    def heading(self) -> str:
        return " · ".join(filter(None, [words.named(self._profile.player), profile_words.score(self._profile)]))

    def people(self) -> list[Player]:
        return [self._profile.player]

    def body(self) -> Iterable[Widget]:
        yield Static(id="bests", classes="centred")
        yield Static(id="player-totals", classes="centred")
        yield Static(id="playing", classes="centred")
        yield TextTable()

    def set_up(self) -> None:
        self.set_interval(REFRESH_S, self.reload)
        self.set_interval(1, self.redraw)

    def on_screen_resume(self) -> None:
        self.reload()

    async def load(self) -> None:
        try:
            profile = await self.client.profile(self._profile.player.id)
            self._profile, self._playing = profile, await finding.now_playing(self.client, profile)
        except RefusedError as refusal:
            if refusal.code == "not_found":
                self.prism.close(self)
            raise

    def draw(self) -> None:
        profile, text_table = self._profile, self.query_one(TextTable)
        totals = profile_words.PRIVATE if profile.totals is None else profile_words.totals(profile.totals)
        self.write("bests", Text(game_words.bests(profile) or "", f"bold {WARN}"))
        self.write("player-totals", Text(totals, "bold"))
        playing = self._playing(self.client.now()) if profile.totals else ""
        if profile.totals and not profile.playing and profile.player.id != self.client.player.id:
            playing += " Press w to wait for their next game."
        self.write("playing", Text(playing, GOOD if profile.playing else MUTED))
        text_table.display = bool(profile.results)
        if profile != self._listed:
            self._listed = profile
            text_table.show(profile_words.results(profile))

    def offers(self, action: str) -> bool:
        return {"watch": not self._profile.private, "open": bool(self._profile.results)}.get(action, True)

    def action_watch(self) -> None:
        self.prism.go(to.Watch(player=self._profile.player.id))

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        result = self._profile.results[self.query_one(TextTable).cursor_row]
        if whole := whole_of(result):
            self.prism.go(whole)
        else:
            self.prism.go(to.Watch(result.race) if result.moves is None else to_games.Review(result.game, result.run))
