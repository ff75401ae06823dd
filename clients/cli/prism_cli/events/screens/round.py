"""Playing the board of an event's round."""

from collections.abc import Iterable

from rich.text import Text
from textual.widget import Widget

from prism_cli.events import visiting
from prism_cli.events import words as event_words
from prism_cli.games import outages
from prism_cli.games.screens import game_notes
from prism_cli.games.screens.game import GamePage
from prism_cli.platform.screens.palette import ACCENT, BAD, GOOD, WARN
from prism_protocol.replies import Event, Game

HURRY_MS = 10_000


class RoundPage(GamePage):
    """My board, with one line for the time left and my place. The event's page lies under it, and closes it."""

    def __init__(self, game: Game, event: Event) -> None:
        super().__init__(game)
        self._first = event

    @property
    def event(self) -> Event:
        return visiting.latest(self.client, self._first)

    def heading(self) -> str:
        return f"{self.event.name} · {event_words.round_and_board(self.event)}"

    def below(self) -> Iterable[Widget]:
        return ()

    def standing(self) -> Text:
        event, now = self.event, self.client.now()
        if event.state != "running":
            return Text()
        is_late = (event.ends_at or 0) - now <= HURRY_MS and not self.played.is_won
        return Text(event_words.round_status(event, now), f"bold {BAD if is_late else ACCENT}")

    def news(self) -> Text:
        if self.event.score is None or (score := event_words.my_score(self.event)) is None:
            news = game_notes.board_news(self.played), Text(outages.news(self.event) or "", WARN)
            return Text(" ").join(each for each in news if each)
        return Text.assemble((score, f"bold {GOOD}"), "\nPress esc to watch the others.")

    def draw_below(self, spare_rows: int) -> None:
        """The board has the whole window."""

    def offers(self, action: str) -> bool:
        if action == "reset":
            return not self.played.is_won
        return action not in ("hint", "challenge", "review", "top", "new", "onward") and super().offers(action)
