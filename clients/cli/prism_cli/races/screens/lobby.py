"""Before a race: the lobby and the countdown."""

import textwrap
from collections.abc import Callable, Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Digits, Static

from prism_cli.client import Client
from prism_cli.client.states import racer_of
from prism_cli.games.screens.board import BoardView, Scene, covered
from prism_cli.platform.links import destination_at
from prism_cli.platform.qr import NO_ROOM_FOR_QR, qr_lines
from prism_cli.platform.screens.dialogs import choose, confirm
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import ACCENT, GOOD, MUTED, WARN
from prism_cli.platform.words import named
from prism_cli.races import bots, rivals, seating
from prism_cli.races import words as race_words
from prism_cli.races.screens.race import RacePage
from prism_protocol.replies import Race, Racer

# The heading, the link, the gap under it and the keys; a warning takes more.
_LINES_AROUND_QR = 4

# What higher features have to say under the seats of a lobby.
LOBBY_NOTES: list[Callable[[Client, Race], list[Text]]] = []


class LobbyPage(Page):
    """A race's seats until its countdown ends, or why the player will not race after all."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,enter", "ready", "Ready or not"),
        Binding("s", "start", "Start now"),
        Binding("b", "add_bot", "Add a bot"),
        Binding("f", "free", "Free a seat"),
        Binding("c", "copy", "Copy link"),
        Binding("i", "qr", "QR code"),
        Binding("w", "watch", "Watch"),
        Binding("a", "rematch", "Rematch"),
        Binding("d", "decline", show=False),
        *BACK_AND_QUIT,
    ]

    def __init__(self, race: Race) -> None:
        super().__init__()
        self._first = race
        self._has_counted_down = self._shows_qr = False

    @property
    def race(self) -> Race:
        return self.client.latest_race(self._first.race) or self._first

    def heading(self) -> str:
        return f"Race {self.race.race}"

    def body(self) -> Iterable[Widget]:
        yield Vertical(
            Static(id="above"), Digits(), BoardView(), Static(id="seats"), Static(id="below"), classes="stage"
        )

    def is_timed(self) -> bool:
        return self.race.state == "countdown"

    def set_up(self) -> None:
        self.set_interval(0.2, self.redraw)

    async def leave(self) -> None:
        if self._sits_in_lobby():
            await self.client.race_leave(self.race.race)

    def draw(self) -> None:
        race = self.race
        if race.state not in ("lobby", "countdown") and (game := seating.my_game_in(self.client, race)):
            self.prism.replace(self, RacePage(game, race.race))
            return
        ending, terms = self._ending(race), race_words.terms(race)
        is_counting = ending is None and race.starts_at is not None
        self._has_counted_down |= is_counting
        above = Text(ending or terms[0].upper() + terms[1:], "bold")
        digits, rack = self.query_one(Digits), self.query_one(BoardView)
        digits.display = is_counting
        digits.update(str(max(1, -((self.client.now() - (race.starts_at or 0)) // 1000))))
        rack.display = is_counting and race.colours is not None
        rack.show(Scene(covered(race.colours or 0, tubes=race.tube_count), numbered=False))
        seats = [] if ending else [self._seat(race, racer) for racer in race.racers]
        seats += [Text("○ free seat", MUTED)] * (race.seats - len(seats) if self._sits_in_lobby() else 0)
        below = [*self._invitation(race), *self._advice(race)] if self._sits_in_lobby() else []
        if self._shows_qr and self.offers("qr"):
            # What is below the code may be cut off, so the link and its warning go above it.
            above, seats, below = Text("\n").join(self._link_lines()), self._qr_code(), self._advice(race)
        self.write("above", above)
        self.write("seats", Text("\n").join(seats))
        self.write("below", Text("\n").join(below))

    def _ending(self, race: Race) -> str | None:
        me = self.client.player.id
        if seating.has_no_seat(race, me) or (mine := racer_of(race, me)) is None:
            return race_words.lost_seat(race, me)
        if race.state == "finished" and all(racer.game is None for racer in race.racers):
            ending = race_words.walkover(race, me) or "The race was decided by resignation before it began."
        elif race.state != "lobby" and mine.resigned and mine.game is None:
            ending = "You resigned before the race began."
        else:
            return None
        rating = "" if mine.rating_change is None else f" Rating {mine.rating_change:+}."
        rating += f" {note}" if (note := race_words.rating_note(race, me)) else ""
        return ending + rating + f"\n{race_words.REMATCH_KEYS}" * seating.is_offered_rematch(self.client, race)

    def _seat(self, race: Race, racer: Racer) -> Text:
        return Text.assemble(
            ("● ", GOOD) if racer.ready and not racer.away else ("○ ", MUTED),
            race_words.racer_name(racer, self.client.player.id),
            ("" if racer.rating is None else f" {racer.rating}", ACCENT),
            (" · host" if racer.player.id == race.host else "", MUTED),
            (" · ready" if racer.ready else " · not ready", MUTED),
            (" · away" if racer.away else "", WARN),
        )

    def _invitation(self, race: Race) -> list[Text]:
        if not race_words.is_open_to_all(race):
            return []
        return [Text.assemble(("Send this link, or the code ", MUTED), (race.race, "bold")), *self._link_lines()]

    def _link_lines(self) -> list[Text]:
        warning = self.prism.session.link_warning
        return [Text(self._link(), ACCENT), *([Text(warning, MUTED)] if warning else [])]

    def _advice(self, race: Race) -> list[Text]:
        lines = [line for notes in LOBBY_NOTES for line in notes(self.client, race)]
        if waiting := race_words.waiting_for(race, was_counting=self._has_counted_down):
            lines.append(Text(waiting, WARN))
        if not self._is_ready():
            lines.append(Text("Press space when you are ready.", WARN))
        return lines

    def _qr_code(self) -> list[Text]:
        lines = qr_lines(self._link())
        warning = textwrap.wrap(self.prism.session.link_warning or "", self.size.width)
        fits = len(lines) + len(warning) + _LINES_AROUND_QR <= self.size.height and len(lines[0]) <= self.size.width
        return lines if fits else [Text(NO_ROOM_FOR_QR, WARN)]

    def _link(self) -> str:
        return self.prism.session.share_link("race", self.race.race)

    def _sits_in_lobby(self) -> bool:
        return self.race.state == "lobby" and not seating.has_no_seat(self.race, self.client.player.id)

    def _is_ready(self) -> bool:
        me = racer_of(self.race, self.client.player.id)
        return me is not None and me.ready

    def offers(self, action: str) -> bool:
        race, me, in_lobby = self.race, self.client.player.id, self._sits_in_lobby()
        return {
            "ready": in_lobby,
            "copy": in_lobby and race_words.is_open_to_all(race),
            "qr": in_lobby and race_words.is_open_to_all(race),
            "start": in_lobby and race.host == me,
            "rematch": seating.can_ask_for_rematch(race, me),
            "decline": seating.is_offered_rematch(self.client, race),
            "add_bot": bots.can_add(race, me),
            "free": bool(seating.others_in_lobby(race, me)),
            "watch": me in (*race.left_out, *race.freed),
        }.get(action, True)

    def action_back(self) -> None:
        async def close_if_sure() -> None:
            if await confirm(self.app, "Close the lobby?", "You are alone in it, so its link will stop working."):
                self.prism.close(self)

        if self._sits_in_lobby() and race_words.is_alone(self.race) and race_words.is_open_to_all(self.race):
            self.prism.attempt(close_if_sure)
        else:
            super().action_back()

    def action_ready(self) -> None:
        self.prism.attempt(lambda: self.client.race_ready(self.race.race, ready=not self._is_ready()))

    def action_start(self) -> None:
        self.prism.attempt(lambda: self.client.race_start(self.race.race))

    def action_rematch(self) -> None:
        self.prism.go(rivals.sequel(self.race, self.client.player.id), instead_of=self)

    def action_decline(self) -> None:
        self.prism.attempt(lambda: self.client.race_decline(self.race.rematch or ""))

    def action_add_bot(self) -> None:
        async def add() -> None:
            seated = {racer.player.strength for racer in self.race.racers}
            free = [bot for bot in (await self.client.ladder()).bots if bot.strength not in seated]
            if strength := await choose(self.app, "Add which bot?", {bots.titled(bot): bot.strength for bot in free}):
                await self.client.race_add_bot(self.race.race, strength=strength)

        self.prism.attempt(add)

    def action_free(self) -> None:
        async def free() -> None:
            others = seating.others_in_lobby(self.race, self.client.player.id)
            names = {named(racer.player, "away" * racer.away): racer.player.id for racer in others}
            if player := await choose(self.app, "Free whose seat?", names):
                await self.client.race_free_seat(self.race.race, player)

        self.prism.attempt(free)

    def action_copy(self) -> None:
        self.prism.copy(self._link(), "Link copied")

    def action_qr(self) -> None:
        self._shows_qr = not self._shows_qr
        self.redraw()

    def action_watch(self) -> None:
        self.prism.go(destination_at(f"/watch/{self.race.race}"), instead_of=self)
