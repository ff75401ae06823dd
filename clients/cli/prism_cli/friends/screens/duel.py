"""Playing the first turn of a duel."""

from rich.text import Text

from prism_cli.friends import circle
from prism_cli.friends import words as friend_words
from prism_cli.games.screens.game import GamePage
from prism_cli.platform.screens.palette import ACCENT, MUTED
from prism_protocol import Player
from prism_protocol.replies import Game


class DuelPage(GamePage):
    """A game's frames do not name the rival, so the list of friends does."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._has_read_friends = False

    @property
    def _rival(self) -> Player | None:
        return circle.duel_rival(self.client, self.played.saved.game)

    async def load(self) -> None:
        await self.client.friends()
        self._has_read_friends = True

    def heading(self) -> str:
        rival = self._rival
        return super().heading() if rival is None else f"Duel with {rival.name}: {self.played.saved.size}"

    def standing(self) -> Text:
        if (rival := self._rival) is None:
            return Text(friend_words.DUEL_OVER * self._has_read_friends, MUTED)
        if self.played.is_win_saved or self.played.saved.run:
            return Text(friend_words.their_turn(rival), f"bold {ACCENT}")
        return Text(friend_words.duel_terms(rival), MUTED)

    def offers(self, action: str) -> bool:
        if action == "reset":
            return not self.played.is_won
        return action not in ("hint", "new", "onward") and super().offers(action)
