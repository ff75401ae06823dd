"""The seconds before a Rush."""

import asyncio
from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Digits, Static

from prism_cli.client import ClientError, Disconnected, Event, RefusedError
from prism_cli.platform import words
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import MUTED
from prism_cli.platform.screens.workers import start
from prism_cli.rush import words as rush_words
from prism_cli.rush.opening import BEAT_S, COUNTDOWN
from prism_cli.rush.screens.playing import page_of

KEYS = "Pick a tube by its number, then another. z is undo."


class CountdownPage(Page):
    """The server hears nothing until it ends, so Escape costs nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [*BACK_AND_QUIT]

    def heading(self) -> str:
        return "Rush"

    def is_timed(self) -> bool:
        return True

    def body(self) -> Iterable[Widget]:
        rules = Text("\n".join(rush_words.RULES))
        yield Vertical(Digits(str(COUNTDOWN)), Static(rules), Static(Text(KEYS, MUTED)), classes="stage")

    def set_up(self) -> None:
        start(self, self._count_and_begin)

    def hear(self, event: Event) -> None:
        # Or the Rush would begin at whatever moment the connection came back.
        if isinstance(event, Disconnected):
            self._give_up(words.OFFLINE)

    async def _count_and_begin(self) -> None:
        for number in range(COUNTDOWN, 0, -1):
            self.query_one(Digits).update(str(number))
            await asyncio.sleep(BEAT_S)
            if not self.is_shown:
                return
        try:
            self.prism.replace(self, await page_of(self.prism.session, await self.client.rush_start()))
        except (RefusedError, ClientError) as error:
            self._give_up(str(error))

    def _give_up(self, why: str) -> None:
        self.prism.warn(why)
        self.prism.close(self)
