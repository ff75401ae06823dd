"""Playing a board."""

from collections.abc import Iterable
from contextlib import suppress
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.client import ClientError, RefusedError
from prism_cli.games import destinations as to
from prism_cli.games import words as game_words
from prism_cli.games.mode import Offer, ask_modes
from prism_cli.games.saving.open_games import open_games
from prism_cli.games.saving.outbox import Kind
from prism_cli.games.saving.played_game import ANSWER_WAIT_S
from prism_cli.games.screens import game_notes
from prism_cli.games.screens.board import BoardView, Scene
from prism_cli.games.screens.figures import figures_line
from prism_cli.games.screens.pouring import POURING_KEYS, PouringPage
from prism_cli.games.screens.stars import Stars
from prism_cli.games.screens.tube_picker import TubePicker
from prism_cli.platform import words
from prism_cli.platform.errors import CommandError
from prism_cli.platform.links import destination_at
from prism_cli.platform.screens.dialogs import confirm
from prism_cli.platform.screens.figure import Figure
from prism_cli.platform.screens.page import BACK_AND_QUIT, REFRESH_S
from prism_cli.platform.screens.palette import ACCENT, BAD, WARN
from prism_cli.platform.screens.workers import start
from prism_protocol.replies import Game, Leaderboard

# In a smaller window the figures take one line.
LARGE_FIGURES_WIDTH, LARGE_FIGURES_HEIGHT = 64, 22
# The smallest tubes and all that is always around them. What is below them gets only what is left.
ESSENTIAL_ROWS = 13


FIRST_KEYS = [
    *POURING_KEYS,
    Binding("b", "way_back", "Way back"),
    Binding("z,backspace", "undo", "Undo"),
    Binding("h", "hint", "Hint"),
    Binding("c", "share", "Share"),
    Binding("n", "onward", "Next level"),
    Binding("enter", "onward", show=False),
    Binding("n", "new", "New board"),
    Binding("l", "challenge", "Link"),
    Binding("v", "review", "Review"),
    Binding("t", "top", "Top"),
    Binding("u", "take_offer", show=False),
    Binding("k", "clock", show=False),
]
RESET_KEY = Binding("r", "reset", "Reset")
LAST_KEYS = [Binding("question_mark", "app.help", show=False), *BACK_AND_QUIT]


class GamePage(PouringPage):
    """My board and its figures.

    All that can appear around the board has its rows from the start, so that the tubes never move.
    """

    BINDINGS: ClassVar[list[BindingType]] = [*FIRST_KEYS, RESET_KEY, *LAST_KEYS]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.played = open_games(self.prism.session).open(game)
        self.picker = TubePicker(lambda: self.played.board, lambda tubes: self.played.act("pour", tubes))
        # The answer to the last key, which the next one clears.
        self._remark: Text | None = None
        self._ranking: Leaderboard | None = None
        self._friends: Leaderboard | None = None
        self._has_asked_rank = False
        self._undo_explained = game.pours > game.moves

    @property
    def stars(self) -> int:
        return (self.played.saved.stars or 0) if self.played.is_win_saved else self.played.unsaved_stars

    @property
    def fewest(self) -> str:
        """It is the server's to say, so without the server the last one would be a guess."""
        return "" if self.played.unsaved and not self.client.connected else words.figure(self.played.saved.fewest)

    @property
    def has_clock(self) -> bool:
        is_hidden = self.played.may_hide_clock and not self.prism.session.profile.practice_clock
        return game_words.shows_time(self.played.saved) and not is_hidden

    def heading(self) -> str:
        return game_words.game_title(self.played.saved)

    def is_timed(self) -> bool:
        return self.played.is_against_clock

    def body(self) -> Iterable[Widget]:
        yield Static(id="standing", classes="one-row")
        yield from self.figures()
        yield Stars(self.stars)
        yield BoardView()
        yield Static(id="note", classes="two-rows")
        yield from self.below()

    def below(self) -> Iterable[Widget]:
        yield Static(id="share")

    def figures(self) -> Iterable[Widget]:
        figures = (Figure(caption, id=caption.lower()) for caption in ("Moves", "Par", "Fewest"))
        yield Horizontal(*figures, Static(id="clock"), classes="figures")
        yield Static(id="small-figures", classes="one-row")

    def set_up(self) -> None:
        self.set_interval(0.5, self.redraw)
        self.set_interval(REFRESH_S, self._ask_rank)

    def draw(self) -> None:
        played, picker = self.played, self.picker
        played.catch_up()
        hint = played.hint
        arrows = None if hint is None or hint.src is None or hint.dst is None else (hint.src, hint.dst)
        self.query_one(BoardView).show(Scene(played.board, picker.lifted, picker.cursor, arrows, keyed=True))
        self.write("standing", self.standing())
        self.write("note", self._remark or self.news())
        self.draw_figures()
        self.draw_below(max(0, self.size.height - ESSENTIAL_ROWS))
        if not self._has_asked_rank:
            self._ask_rank()

    def draw_figures(self) -> None:
        played, game = self.played, self.played.saved
        self.set_class(self.size.width < LARGE_FIGURES_WIDTH or self.size.height < LARGE_FIGURES_HEIGHT, "small")
        fewest = self.fewest
        for name, value in (("moves", str(played.moves)), ("par", str(game.par)), ("fewest", fewest)):
            self.query_one(f"#{name}", Figure).show(value)
        self.query_one("#fewest").set_class(game.fewest is None, "dead").set_class(
            (game.fewest or 0) > game.par, "over"
        )
        clock = game_notes.clock(played, is_shown=self.has_clock)
        self.query_one("#clock").display = bool(clock)
        self.write("clock", Text("\n").join(clock))
        self.write("small-figures", Text("  ").join([figures_line(game, played.moves, fewest), *clock]))
        self.set_class(self.stars > 0, "won")
        self.query_one(Stars).show(self.stars)

    def draw_below(self, spare_rows: int) -> None:
        self.query_one("#share").display = self.played.saved.day is not None and spare_rows >= game_notes.SHARE_ROWS
        self.write("share", game_notes.share(self.played))

    def standing(self) -> Text:
        return game_notes.standing(self.played, self.prism, self._ranking, self._friends)

    def news(self) -> Text:
        news = game_notes.board_news(self.played, with_time=self.has_clock)
        if offer := self._offer():
            return Text.assemble(news, (f"\n{offer.words} Press u to play one.", ACCENT))
        is_offered = self.played.is_win_saved and self.offers("onward")
        if is_offered and (board := self._onward_board()) != game_words.board_of(self.played.saved):
            return Text.assemble(news, (f"\nPress Enter for {board}.", ACCENT))
        return news

    def _onward_board(self) -> str | None:
        return ask_modes(lambda mode: mode.onward_board(self.client))

    def _offer(self) -> Offer | None:
        if (ranking := self._ranking) is None or not self.played.is_win_saved:
            return None
        return ask_modes(lambda mode: mode.offer_after(ranking, self.prism.session.today().isoformat()))

    def on_screen_resume(self) -> None:
        # What was offered may have lifted my rank meanwhile.
        if self._has_asked_rank:
            self._ask_rank()

    def _ask_rank(self) -> None:
        async def read() -> None:
            with suppress(RefusedError, ClientError):
                day = self.played.saved.day
                self._ranking = await self.client.leaderboard(day=day, limit=1)
                if self._friends is None or self._friends.members != 1:
                    self._friends = await self.client.leaderboard(day=day, friends=True, limit=game_words.FRIENDS_NAMED)
                self.redraw()

        if self.played.share is not None and self.client.connected:
            self._has_asked_rank = True
            start(self, read, replacing="rank")

    def offers(self, action: str) -> bool:
        played, game = self.played, self.played.saved
        is_win_saved = played.is_win_saved
        has_more_like_it = game.size is not None and game.kind != "daily"
        return {
            "tap_cursor": not played.is_won and game.status != "dead_stop",
            "way_back": played.undos_to_sortable > 0,
            "undo": not played.is_won,
            "hint": not played.is_won,
            "share": played.share is not None,
            "challenge": is_win_saved and game_words.has_ghost(game) and not self.prism.session.is_local,
            "review": is_win_saved,
            "top": played.share is not None and game.kind == "daily",
            "take_offer": self._offer() is not None,
            "new": is_win_saved and has_more_like_it,
            "onward": played.is_won and not has_more_like_it and self.client.connected and bool(self._onward_board()),
            "clock": played.may_hide_clock,
        }.get(action, True)

    def remark_on(self, remark: str | None, colour: str = WARN) -> None:
        self._remark = None if remark is None else Text(remark, colour)
        self.redraw()

    def _act(self, kind: Kind) -> None:
        self.picker.put_back()
        try:
            self.played.act(kind)
        except RefusedError as refusal:
            self.remark_on(str(refusal), BAD)
        else:
            self.remark_on(None)

    def action_undo(self) -> None:
        self._act("undo")
        if self._remark is None and not self._undo_explained:
            self._undo_explained = True
            self.remark_on(game_words.first_undo(self.played.saved))

    def action_way_back(self) -> None:
        for _ in range(self.played.undos_to_sortable):
            self._act("undo")

    def action_hint(self) -> None:
        async def hint() -> None:
            # Only the answer to the last pour tells whether the board is dead.
            await played.wait_for_answers(ANSWER_WAIT_S if self.client.connected else 0)
            if undos := played.undos_to_sortable:
                self.remark_on(f"{game_words.way_back(undos)} {game_notes.WAY_BACK_KEY}")
            elif played.is_hinted:
                self.remark_on(None)
            elif played.unsaved or not self.client.connected:
                self.remark_on(game_words.HINT_OFFLINE)
            elif not played.hint_costs_rank or await confirm(self.app, "Take a hint?", game_words.HINT_COST):
                self._act("hint")

        played = self.played
        start(self, hint)

    def action_reset(self) -> None:
        async def reset_if_sure() -> None:
            if await confirm(self.app, "Start again?", game_words.reset_cost(self.played.moves)):
                self._act("reset")

        if self.played.reset_loses_progress:
            start(self, reset_if_sure)
        else:
            self._act("reset")

    def action_share(self) -> None:
        session = self.prism.session
        copy = self.prism.copy if session.is_local else self.prism.copy_link
        copy(session.with_link(self.played.share or ""), "Share text copied")

    def action_challenge(self) -> None:
        target = to.with_run(self.played.saved.game, self.played.saved.run)
        self.prism.copy_link(self.prism.session.share_link("challenge", target), "Challenge link copied")

    def action_review(self) -> None:
        self.prism.go(to.Review(self.played.saved.game, self.played.saved.run))

    def action_top(self) -> None:
        self.prism.go(destination_at(f"/leaderboard?day={self.played.saved.day}&around=me"))

    def action_take_offer(self) -> None:
        if offer := self._offer():
            self.prism.go(offer.destination)

    def action_clock(self) -> None:
        try:
            self.prism.session.profile.toggle_practice_clock()
        except CommandError as error:
            self.prism.warn(str(error))
        self.redraw()

    def action_onward(self) -> None:
        async def once_saved() -> to.ModeGame | None:
            # Which game is next depends on this win.
            self.prism.session.check_online()
            await self.played.wait_for_answers()
            return ask_modes(lambda mode: mode.onward)

        self.prism.go_to_chosen(once_saved, instead_of=self)

    def action_new(self) -> None:
        self.prism.go(to.Play(size=self.played.saved.size), instead_of=self)
