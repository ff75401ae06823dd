"""Before a race: the queue for a quick match, the lobby and the countdown."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Digits, Static

from prism_cli import destinations as to
from prism_cli import operations, words
from prism_cli.client import Event, RefusedError
from prism_cli.client.states import racer_of
from prism_cli.tui.palette import ACCENT, GOOD, MUTED, WARN
from prism_cli.tui.screens.game import GamePage
from prism_cli.tui.screens.page import BACK_AND_QUIT, Page
from prism_protocol.replies import Offer, Race


def _stage() -> Vertical:
    return Vertical(Static(id="above"), Digits(), Static(id="seats"), Static(id="below"), classes="stage")


class QueuePage(Page):
    """Waiting for a quick match, with the offer of a ghost or a bot."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("o,enter", "take_offer", "Take the offer"), *BACK_AND_QUIT]

    def __init__(self, wanted: to.QuickMatch) -> None:
        super().__init__()
        self._size_wanted = wanted.size
        self._since = self.client.now()
        self._offer: Offer | None = None
        self._is_matched = False

    def heading(self) -> str:
        return f"Quick match: {self._size_wanted or 'today’s'} board"

    def body(self) -> Iterable[Widget]:
        yield _stage()

    def set_up(self) -> None:
        self.set_interval(0.5, self.redraw)

    async def load(self) -> None:
        await self.client.race_find(size=self._size_wanted)

    async def leave(self) -> None:
        try:
            await self.client.race_cancel()
        except RefusedError:
            if not self._is_matched:  # The match was made as the player left, and its clock will run.
                self.prism.warn("A rival had just been found. Choose Back to race.")

    def hear(self, event: Event) -> None:
        if isinstance(event, Offer):
            self._offer = event
        elif isinstance(event, Race) and event.race == self.client.seat and event.state != "lobby":
            self._is_matched = True
            self.prism.replace(self, LobbyPage(event))

    def draw(self) -> None:
        self.write("above", Text("Looking for a rival", "bold"))
        self.query_one(Digits).update(words.clock(self.client.now() - self._since))
        if self._offer is not None:
            self.write(
                "below", Text(f"Nobody yet. Press o to race {words.offer(self._offer)}, or go on waiting.", WARN)
            )

    def offers(self, action: str) -> bool:
        return action != "take_offer" or self._offer is not None

    def action_take_offer(self) -> None:
        self._is_matched = True
        ghost = self._offer.game if self._offer else None
        self.prism.go(to.BotRace(self._size_wanted) if ghost is None else to.GhostRace(ghost), instead_of=self)


class LobbyPage(Page):
    """A race's seats, until its countdown ends."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,enter", "ready", "Ready or not"),
        Binding("s", "start", "Start now"),
        Binding("c", "copy", "Copy link"),
        *BACK_AND_QUIT,
    ]

    def __init__(self, race: Race) -> None:
        super().__init__()
        self._first = race

    @property
    def race(self) -> Race:
        return self.client.latest_race(self._first.race) or self._first

    def heading(self) -> str:
        return f"Race {self.race.race}"

    def body(self) -> Iterable[Widget]:
        yield _stage()

    def set_up(self) -> None:
        self.set_interval(0.2, self.redraw)

    async def leave(self) -> None:
        if self.race.state == "lobby":
            await self.client.race_leave(self.race.race)

    def draw(self) -> None:
        race = self.race
        if race.state in ("running", "finished") and (game := operations.my_game_in(self.client, race)):
            self.prism.replace(self, GamePage(game, race.race))
        elif race.state == "finished" or racer_of(race, self.client.player.id) is None:
            self.prism.warn("That race is over, or has started without you.")
            self.prism.close(self)
        else:
            self._draw_seats(race)

    def _draw_seats(self, race: Race) -> None:
        terms = words.race_terms(race)
        self.write("above", Text(terms[0].upper() + terms[1:], "bold"))
        digits = self.query_one(Digits)
        digits.display = race.starts_at is not None
        digits.update(str(max(1, -((self.client.now() - (race.starts_at or 0)) // 1000))))
        seats = [
            Text.assemble(
                ("● ", GOOD) if racer.ready else ("○ ", MUTED),
                words.racer_name(racer, self.client.player.id),
                ("" if racer.rating is None else f" {racer.rating}", ACCENT),
                (" · host" if racer.player.id == race.host else "", MUTED),
                (" · ready" if racer.ready else " · not ready", MUTED),
            )
            for racer in race.racers
        ]
        in_lobby = race.state == "lobby"
        seats += [Text("○ free seat", MUTED)] * (race.seats - len(seats) if in_lobby else 0)
        self.write("seats", Text("\n").join(seats))
        invite = Text.assemble(
            ("Send this link, or the code ", MUTED), (race.race, "bold"), "\n", (self._link(), ACCENT)
        )
        me = racer_of(race, self.client.player.id)
        nudge = Text("" if me and me.ready else "Press space when you are ready.", WARN)
        self.write("below", Text("\n").join([invite, nudge]) if in_lobby else "")

    def _link(self) -> str:
        return self.prism.session.address.link("race", self.race.race)

    def offers(self, action: str) -> bool:
        in_lobby = self.race.state == "lobby"
        is_host = self.race.host == self.client.player.id
        return {"ready": in_lobby, "copy": in_lobby, "start": in_lobby and is_host}.get(action, True)

    def action_ready(self) -> None:
        me = racer_of(self.race, self.client.player.id)
        self.prism.attempt(lambda: self.client.race_ready(self.race.race, ready=not (me and me.ready)))

    def action_start(self) -> None:
        self.prism.attempt(lambda: self.client.race_start(self.race.race))

    def action_copy(self) -> None:
        self.prism.copy(self._link(), "Link copied")
