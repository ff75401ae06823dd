"""The wait for a quick match."""

import time
from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Digits, Static

from prism_cli.client import Event, RefusedError
from prism_cli.platform import words
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import WARN
from prism_cli.races import bots, seating
from prism_cli.races import destinations as to
from prism_cli.races import words as race_words
from prism_cli.races.screens.lobby import LobbyPage
from prism_protocol.replies import Offer, Race, Unqueued


class QueuePage(Page):
    """Waiting for a quick match, with the offer of a ghost, a bot or a board on which somebody else waits."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("o,enter", "take_offer", "Take the offer"),
        Binding("y", "take_bot", show=False),
        Binding("m", "meet", "Meet them"),
        Binding("p", "meet_program", "Race the program"),
        *BACK_AND_QUIT,
    ]

    def __init__(self, wanted: to.QuickMatch) -> None:
        super().__init__()
        self._size_wanted = wanted.size
        self._since = time.monotonic()
        self._offer: Offer | None = None
        self._unqueued: Unqueued | None = None
        self._is_matched = False
        self._stakes = ""

    def heading(self) -> str:
        return f"Quick match: {self._size_wanted or 'today’s'} board"

    def body(self) -> Iterable[Widget]:
        yield Vertical(Static(id="above"), Digits(), Static(id="below"), classes="stage")

    def set_up(self) -> None:
        self.set_interval(0.5, self.redraw)

    async def load(self) -> None:
        self._stakes = race_words.stakes(await self.client.race_find(size=self._size_wanted))

    async def leave(self) -> None:
        # Once this search has ended, cancelling would end that of another device.
        if self._is_matched or self._unqueued is not None:
            return
        try:
            await self.client.race_cancel()
        except RefusedError:  # The match was made as the player left, and its clock will run.
            self.prism.warn("A rival had just been found. Choose Back to race.")

    def hear(self, event: Event) -> None:
        if isinstance(event, Offer):
            self._offer = event
        elif isinstance(event, Unqueued):
            self._unqueued, self._offer = event, None
        is_news = isinstance(event, Race | Unqueued) and not self._is_matched
        if is_news and (race := seating.match_found(self.client, self._unqueued)):
            self._is_matched = True
            self.prism.replace(self, LobbyPage(race))

    def draw(self) -> None:
        ending = seating.why_search_ended(self.client, self._unqueued)
        self.write("above", Text(ending or f"{race_words.LOOKING}. {self._stakes}", "bold"))
        digits = self.query_one(Digits)
        digits.display = ending is None
        digits.update(words.clock(round((time.monotonic() - self._since) * 1000)))
        offers = [] if self._offer is None else race_words.offers(self._offer, "press")
        self.write("below", Text("\n\n".join(offers), WARN))

    def offers(self, action: str) -> bool:
        offer = self._offer
        on_offer = {"take_offer": offer, "meet": offer and offer.meet_on, "meet_program": offer and offer.declared_bot}
        on_offer["take_bot"] = offer
        return bool(on_offer.get(action, True))

    def action_take_offer(self) -> None:
        if self._offer and self._offer.game:
            self._take(to.GhostRace(self._offer.game))
        else:
            self.action_take_bot()

    def action_take_bot(self) -> None:
        if self._offer:
            self._take(bots.on_offer(self._offer.house_bot, to.QuickMatch(self._size_wanted)))

    def _take(self, wanted: to.Seat) -> None:
        async def race() -> None:
            seat = await seating.take_seat(self.client, wanted)
            self._is_matched = True
            self.prism.replace(self, LobbyPage(seat))

        self._offer = None
        self.prism.attempt(race, on_failure=self._search_again)

    def action_meet(self) -> None:
        if self._offer is not None:
            self._size_wanted, self._offer = self._offer.meet_on, None
            self._search_again()

    def action_meet_program(self) -> None:
        self.prism.attempt(lambda: self.client.race_find(size=self._size_wanted, bots=True))

    def _search_again(self) -> None:
        if self.is_shown:
            self.prism.attempt(self.load, on_failure=self.action_back)
