"""Playing a board in a race."""

from collections.abc import Iterable
from contextlib import suppress
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.client import Client, ClientError
from prism_cli.client.states import is_racing
from prism_cli.games import outages
from prism_cli.games.saving.played_game import PlayedGame
from prism_cli.games.screens.game import FIRST_KEYS, LAST_KEYS, RESET_KEY, GamePage
from prism_cli.platform import words
from prism_cli.platform.links import destination_at
from prism_cli.platform.screens.dialogs import Dialog, confirm
from prism_cli.platform.screens.palette import ACCENT, WARN
from prism_cli.platform.screens.workers import start
from prism_cli.races import bots, rivals, seating
from prism_cli.races import words as race_words
from prism_cli.races.screens.racers import Racers
from prism_protocol import Player
from prism_protocol.replies import Game, Race

LAST_MINUTE_MS = 60_000
# The cells that may be lost where a line breaks between words.
WRAPPING_SLACK = 12


def race_news(played: PlayedGame, race: Race, client: Client) -> Text:
    me, now = client.player.id, client.now()
    news = [] if played.moves and is_racing(race, me) else [race_words.rating_note(race, me)]
    if race.state == "finished":
        news.insert(0, race_words.ending(race, me))
        news += [] if played.is_won else [race_words.FINISH_ALONE]
    elif is_racing(race, me) and played.is_won and played.moves > played.saved.par and race.goal == "par":
        news += ["Only par wins: press r to try again."]
    elif (left_ms := (race.ends_at or 0) - now) <= LAST_MINUTE_MS:
        news += [f"The race ends in {words.clock(left_ms)}."]
    if seating.is_offered_rematch(client, race):
        news += [race_words.REMATCH_KEYS]
    return Text(" ".join(filter(None, [*news, outages.news(race)])), WARN)


class RacePage(GamePage, inherit_bindings=False):
    """My board, with the racers below it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *FIRST_KEYS,
        Binding("n,enter", "next_bot", "Next bot"),
        Binding("a", "rematch", "Rematch"),
        Binding("a", "next_duel", "Next duel"),
        Binding("enter", "go_on", show=False),
        Binding("d", "decline", show=False),
        Binding("w", "watch", "Watch"),
        RESET_KEY,
        Binding("g", "resign", "Resign"),
        *LAST_KEYS,
    ]

    def __init__(self, game: Game, race: str) -> None:
        super().__init__(game)
        self._race_code = race
        self._is_asking_to_resign = self._has_asked_score = False
        self._score: str | None = None

    @property
    def race(self) -> Race | None:
        return self.client.latest_race(self._race_code)

    def heading(self) -> str:
        return super().heading() if (race := self.race) is None else f"Race: {race_words.terms(race)}"

    def below(self) -> Iterable[Widget]:
        yield Racers()
        yield Static(id="score", classes="one-row")

    def people(self) -> list[Player]:
        return [] if (race := self.race) is None else rivals.people_raced(race, self.client.player.id)

    def is_timed(self) -> bool:
        return self._is_racing()

    def draw_below(self, spare_rows: int) -> None:
        if (race := self.race) is not None:
            racers = self.query_one(Racers)
            racers.styles.max_height = spare_rows
            racers.show(race, self.client.player.id, self.size.width)
            self._draw_score(race, spare_rows)
        if self._is_asking_to_resign and not self._is_racing() and isinstance(self.app.screen, Dialog):
            self.app.screen.action_answer(None)

    def _draw_score(self, race: Race, spare_rows: int) -> None:
        async def read() -> None:
            with suppress(ClientError):
                self._score = await rivals.read_score(self.client, race)
                self.redraw()

        if race.state == "finished" and not self._has_asked_score:
            self._has_asked_score = True
            start(self, read)
        self.query_one("#score").display = len(race.racers) == 2 and spare_rows > len(race.racers)
        # Until the board is sorted, Enter pours.
        offer = f"Press {'Enter' if self.played.is_won else 'a'} for {rivals.sequel_name(race, self.client.player.id)}."
        self.write("score", Text.assemble((f"{self._score} ", "bold"), (offer, ACCENT)) if self._score else "")

    def news(self) -> Text:
        mine = super().news()
        of_race = Text() if (race := self.race) is None else race_news(self.played, race, self.client)
        if self.stars and len(mine) + len(of_race) > 2 * self.size.width - WRAPPING_SLACK:
            # Both would not fit the two rows. The stars and the racers' rows tell the rest of the result.
            mine = Text(f"Sorted in {words.count(self.played.moves, 'move')}.", mine.style)
        return Text(" ").join(each for each in (mine, of_race) if each)

    def _is_racing(self) -> bool:
        return self.race is not None and is_racing(self.race, self.client.player.id)

    def offers(self, action: str) -> bool:
        race = self.race
        running = race is not None and race.state != "finished"
        can_go_on = race is not None and seating.can_ask_for_rematch(race, self.client.player.id)
        is_duel = race is not None and race.duel
        return super().offers(action) and {
            "hint": not running,
            "new": False,
            "onward": False,
            "next_bot": race is not None and bots.next_bot(race, self.client.player.id) is not None,
            "rematch": can_go_on and not is_duel,
            "next_duel": can_go_on and is_duel,
            "go_on": can_go_on and self.played.is_won and not running,
            "decline": race is not None and seating.is_offered_rematch(self.client, race),
            "watch": running and not self._is_racing(),
            "resign": self._is_racing(),
        }.get(action, True)

    def action_watch(self) -> None:
        self.prism.go(destination_at(f"/watch/{self._race_code}"))

    def action_next_bot(self) -> None:
        if self.race is not None and (wanted := bots.next_bot(self.race, self.client.player.id)):
            self.prism.go(wanted, instead_of=self)

    def action_rematch(self) -> None:
        if (race := self.race) is not None:
            self.prism.go(rivals.sequel(race, self.client.player.id), instead_of=self)

    action_next_duel = action_go_on = action_rematch

    def action_decline(self) -> None:
        if (race := self.race) is not None and (rematch := race.rematch) is not None:
            self.prism.attempt(lambda: self.client.race_decline(rematch))

    def action_resign(self) -> None:
        async def resign(race: Race) -> None:
            is_sure = await confirm(self.app, "Resign?", race_words.resigning(race))
            self._is_asking_to_resign = False
            if is_sure:
                self.prism.session.check_online()
                await self.client.race_resign(race.race)
                self.redraw()

        if (race := self.race) is not None and not self._is_asking_to_resign:
            self._is_asking_to_resign = True
            self.prism.attempt(lambda: resign(race))
