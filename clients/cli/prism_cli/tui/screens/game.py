"""Playing a board, alone or in a race."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Static

from prism_cli import destinations as to
from prism_cli import words
from prism_cli.client import Event
from prism_cli.client.states import is_racing, racer_of
from prism_cli.tui.own_game import OwnGame
from prism_cli.tui.palette import BAD, GOOD, MUTED, WARN
from prism_cli.tui.screens.dialogs import confirm
from prism_cli.tui.screens.page import BACK_AND_QUIT, Page
from prism_cli.tui.widgets.board import TUBE_KEYS, BoardView, Scene
from prism_cli.tui.widgets.figures import Figure, Racers
from prism_cli.tui.workers import start
from prism_protocol.replies import Game, Race

LAST_MINUTE_MS = 60_000


class GamePage(Page):
    """My board and its figures, with the racers if it is in a race."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "tap_cursor", "Lift, pour", key_display="1-9 ←→ space"),
        *(Binding(key, f"tap({tube})", show=False) for tube, key in enumerate(TUBE_KEYS)),
        Binding("left", "move(-1)", show=False),
        Binding("right", "move(1)", show=False),
        Binding("enter", "tap_cursor", show=False),
        Binding("z,Z", "undo", "Undo"),
        Binding("h,H", "hint", "Hint"),
        Binding("c", "share", "Share"),
        Binding("l", "challenge", "Link"),
        Binding("v", "review", "Review"),
        Binding("t", "top", "Top"),
        Binding("n", "new", "New"),
        Binding("a", "rematch", "Rematch"),
        Binding("w", "watch", "Watch"),
        Binding("r,R", "reset", "Reset"),
        Binding("g", "resign", "Resign"),
        Binding("question_mark", "app.help", show=False),
        *BACK_AND_QUIT,
    ]

    def __init__(self, game: Game, race: str | None = None) -> None:
        super().__init__()
        self.own_game = OwnGame(self.client, game, self.redraw)
        self._race_code = race
        self._cursor: int | None = None
        # The app owns the work, so that pours still on their way outlive this screen.
        start(self.app, self.own_game.run)

    @property
    def race(self) -> Race | None:
        return self.client.latest_race(self._race_code or "")

    def heading(self) -> str:
        race = self.race
        return words.game_title(self.own_game.game) if race is None else f"Race: {words.race_terms(race)}"

    def body(self) -> Iterable[Widget]:
        figures = (Figure(caption, id=caption.lower()) for caption in ("Moves", "Par", "Fewest"))
        yield Horizontal(*figures, Static(id="counts"), classes="figures")
        yield BoardView()
        yield Static(id="note", classes="centred")
        yield Static(id="share", classes="centred")
        yield Racers()

    def set_up(self) -> None:
        self.own_game.catch_up()
        self.set_interval(0.5, self.redraw)

    async def leave(self) -> None:
        await self.own_game.finish()
        self.prism.share_text = self.own_game.game.share or self.prism.share_text

    def hear(self, event: Event) -> None:
        self.own_game.catch_up()

    def draw(self) -> None:
        own_game, game, race = self.own_game, self.own_game.game, self.race
        self.query_one(BoardView).show(
            Scene(own_game.tubes, own_game.lifted, self._cursor, own_game.advice, keyed=True)
        )
        for name, value in (("moves", game.moves), ("par", game.par), ("fewest", game.fewest)):
            self.query_one(f"#{name}", Figure).show(words.figure(value))
        self.query_one("#fewest").set_class(game.fewest is None, "dead").set_class(
            (game.fewest or 0) > game.par, "over"
        )
        self.write("counts", self._counts())
        self.write("note", self._note())
        if game.share is not None:
            self.prism.share_text = game.share
        self.write("share", game.share or "")
        self.query_one("#share").display = game.share is not None and race is None
        racers = self.query_one(Racers)
        racers.display = race is not None
        if race is not None:
            me = self.client.player.id
            shown = [racer for racer in words.placed(race) if racer.player.id != me or words.racer_result(racer)]
            racers.show(race, shown, me, self.size.width)

    def _counts(self) -> Text:
        game = self.own_game.game
        counts = {"Time": words.clock(self.own_game.elapsed_ms)}
        counts |= {"Pours": str(game.pours)} if game.ranked else {}
        counts |= {"Hints": str(game.hints)} if game.hints else {}
        return Text("\n").join(Text.assemble((f"{name:6}", MUTED), value) for name, value in counts.items())

    def _note(self) -> Text:
        own_game, race = self.own_game, self.race
        if own_game.note is not None:
            return Text(own_game.note, BAD if own_game.is_warning else WARN)
        won = own_game.game.status == "won"
        news = [Text(outcome, f"bold {GOOD if won else BAD}")] if (outcome := words.outcome(own_game.game)) else []
        if race is not None and (remark := self._race_remark(race)):
            news.append(Text(remark, WARN))
        return Text(" ").join(news)

    def _race_remark(self, race: Race) -> str | None:
        if race.rematch is not None:
            return "A rematch is on offer."
        if race.state == "finished":
            return "Race over." if self.own_game.game.status == "won" else "Race over. You can finish the board alone."
        if (
            self._is_racing()
            and self.own_game.game.status == "won"
            and self.own_game.game.moves > self.own_game.game.par
        ):
            return "Only par wins: reset." if race.goal == "par" else None
        left_ms = (race.ends_at or 0) - self.client.now()
        return f"The race ends in {words.clock(left_ms)}." if left_ms <= LAST_MINUTE_MS else None

    def _is_racing(self) -> bool:
        return self.race is not None and is_racing(self.race, self.client.player.id)

    def offers(self, action: str) -> bool:
        game, race = self.own_game.game, self.race
        won = game.status == "won"
        running = race is not None and race.state != "finished"
        return {
            "tap_cursor": not won,
            "undo": not won,
            "hint": not won and not running,
            "share": game.share is not None,
            "challenge": won and not self.prism.session.is_local,
            "review": won,
            "top": won and game.kind == "daily",
            "new": won and race is None and game.size is not None,
            "rematch": race is not None and not running and racer_of(race, self.client.player.id) is not None,
            "watch": running and not self._is_racing(),
            "resign": self._is_racing(),
        }.get(action, True)

    def on_board_view_tapped(self, event: BoardView.Tapped) -> None:
        self.action_tap(event.tube)

    def action_tap(self, tube: int) -> None:
        self._cursor = None
        self.own_game.give(tube)

    def action_move(self, step: int) -> None:
        start = self._cursor if self._cursor is not None else self.own_game.lifted
        self._cursor = (min(step, 0) if start is None else start + step) % len(self.own_game.tubes)
        self.redraw()

    def action_tap_cursor(self) -> None:
        self._cursor = self._cursor or 0
        self.own_game.give(self._cursor)

    def action_undo(self) -> None:
        self.own_game.give("undo")

    def action_hint(self) -> None:
        self.own_game.give("hint")

    def action_reset(self) -> None:
        self.own_game.give("reset")

    def action_back(self) -> None:
        if self.own_game.lifted is None:
            super().action_back()
        else:
            self.own_game.put_back()

    def action_share(self) -> None:
        self.prism.copy(self.own_game.game.share or "", "Share text copied")

    def action_challenge(self) -> None:
        self.prism.copy(self.prism.session.address.link("challenge", self.own_game.game.game), "Challenge link copied")

    def action_review(self) -> None:
        self.prism.go(to.Review(self.own_game.game.game, self.own_game.game.run))

    def action_top(self) -> None:
        self.prism.go(to.Top(day=self.own_game.game.day, around=True))

    def action_new(self) -> None:
        self.prism.go(to.Play(size=self.own_game.game.size), instead_of=self)

    def action_watch(self) -> None:
        self.prism.go(to.Watch(self._race_code))

    def action_rematch(self) -> None:
        self.prism.go(to.Rematch(self._race_code or ""), instead_of=self)

    def action_resign(self) -> None:
        async def resign() -> None:
            if await confirm(self.app, "Resign?", "You lose the race, and can finish the board alone."):
                await self.client.race_resign(self._race_code or "")
                self.redraw()

        self.prism.attempt(resign)
