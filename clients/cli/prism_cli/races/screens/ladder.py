"""The ladder of house bots."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.games.screens.balls import BALLS
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import ACCENT, GOOD, MUTED, NIGHT
from prism_cli.races import bots
from prism_cli.races import destinations as to
from prism_protocol.fields import Size
from prism_protocol.replies import HouseBot, Ladder

_BOARDS: tuple[Size | None, ...] = "medium", "hard", "expert", None, "easy"


class LadderPage(Page):
    """The bots, the strongest at the top. It opens on the next one to beat."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "race", "Race"),
        Binding("up,k", "climb(1)", "Stronger"),
        Binding("down,j", "climb(-1)", "Weaker"),
        Binding("b", "board", "Board"),
        *(Binding(str(strength), f"choose({strength})", show=False) for strength in range(1, to.HOUSE_BOTS + 1)),
        *BACK_AND_QUIT,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._ladder: Ladder | None = None
        self._chosen, self._board = 1, 0

    def heading(self) -> str:
        return "Bots"

    def body(self) -> Iterable[Widget]:
        yield Vertical(Static(id="seats"), Static(id="below"), classes="stage")

    async def load(self) -> None:
        self._ladder = await self.client.ladder()
        self._chosen = self._ladder.next

    def draw(self) -> None:
        if (ladder := self._ladder) is None:
            return
        bot, size = ladder.bots[self._chosen - 1], _BOARDS[self._board]
        terms = f"A fresh {size} board. {bots.RATED}" if size else "Today's board, unrated."
        self.write("seats", Text("\n").join(self._rung(ladder, each) for each in reversed(ladder.bots)))
        self.write("below", Text.assemble(bots.character(bot).way, "\n", (terms, MUTED)))

    def _rung(self, ladder: Ladder, bot: HouseBot) -> Text:
        character, is_chosen = bots.character(bot), bot.strength == self._chosen
        return Text.assemble(
            (f"{'>' if is_chosen else ' '} {bot.strength}  ", ACCENT),
            (f"({character.face})", f"bold {NIGHT} on {BALLS[character.ball].colour}"),
            (f"  {bots.titled(bot):<18}", "bold" if is_chosen else ""),
            (f"{bots.standing(ladder, bot):<6}", GOOD if bot.strength in ladder.beaten else ACCENT),
        )

    def offers(self, action: str) -> bool:
        return self._ladder is not None or action not in ("race", "climb", "choose")

    def action_choose(self, strength: int) -> None:
        self._chosen = max(1, min(to.HOUSE_BOTS, strength))
        self.redraw()

    def action_climb(self, rungs: int) -> None:
        self.action_choose(self._chosen + rungs)

    def action_board(self) -> None:
        self._board = (self._board + 1) % len(_BOARDS)
        self.redraw()

    def action_race(self) -> None:
        self.prism.go(to.BotRace(_BOARDS[self._board], self._chosen), instead_of=self)
