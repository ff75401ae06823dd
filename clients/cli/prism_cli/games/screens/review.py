"""A finished game step by step, its replay, and the shortest way beside it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.client import Event, Reconnected
from prism_cli.games import destinations as to
from prism_cli.games import why
from prism_cli.games import words as game_words
from prism_cli.games.mode import ask_modes
from prism_cli.games.screens.balls import ball_name
from prism_cli.games.screens.board import BoardView, Scene, covered, read_tubes
from prism_cli.games.screens.figures import fewest_colour
from prism_cli.games.screens.graph import fewest_graph
from prism_cli.platform import words
from prism_cli.platform.screens.page import BACK_AND_QUIT, Page
from prism_cli.platform.screens.palette import BAD, MUTED, WARN
from prism_protocol.replies import Outdated, Review
from prism_solver import Board, Pour, pour

SHORTEST_WAY_PACE_MS = 700
SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS = 150, 3000


@dataclass(frozen=True)
class ReviewStep:
    """One board of a replay, and what is said about it."""

    tubes: Board
    caption: str
    moves: int
    fewest: int | None
    at_ms: int
    pour: Pour | None = None
    verdict: str = ""
    reason: str = ""


def as_played(review: Review) -> list[ReviewStep]:
    def tubes(text: str | None, sorted_tubes: int) -> Board:
        return covered(review.colours, sorted_tubes) if text is None else read_tubes(text)

    moments = [ReviewStep(tubes(review.deal, 0), "the start", 0, review.par, 0)]
    reasons = why.reasons(review, ball_name)
    for index, step in enumerate(review.steps):
        caption = game_words.step(step) + f" at {words.clock(step.at_ms)}" * game_words.shows_time(review)
        board = tubes(step.tubes, step.sorted)
        said = game_words.verdict(step), reasons.get(index, "")
        moments.append(ReviewStep(board, caption, step.moves, step.fewest, step.at_ms, step.pour, *said))
    return moments


def shortest_way(review: Review) -> list[ReviewStep]:
    moments = as_played(review)[:1]
    for move, tubes in enumerate(review.perfect or [], 1):
        board = pour(moments[-1].tubes, *tubes)
        moments.append(ReviewStep(board, game_words.pour(tubes), move, review.par, move * SHORTEST_WAY_PACE_MS, tubes))
    return moments


class ReviewPage(Page):
    """Steps through a run, or through the shortest way."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", "Step", key_display="←→"),
        Binding("home", "step(-100000)", show=False),
        Binding("end", "step(100000)", show=False),
        Binding("space", "replay", "Replay"),
        Binding("m", "mistake", "Mistake"),
        Binding("t", "try_again", "Retry"),
        Binding("p", "shortest", "Best"),
        Binding("n", "next_run", "Next"),
        Binding("a", "play", "Play it"),
        Binding("l", "link", "Link"),
        *BACK_AND_QUIT,
    ]

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review = review
        self.moments = as_played(review)
        self.index = 0
        self._is_shortest = self._is_gone = False
        self._replay: Timer | None = None

    def heading(self) -> str:
        review = self.review
        run = f", attempt {review.run + 1} of {review.runs}" if review.runs > 1 else ""
        board = game_words.board_of(review)
        return f"Review: {words.named(review.player, review.mark)}, {board}{run}"

    def body(self) -> Iterable[Widget]:
        yield Static(id="summary", classes="two-rows")
        yield BoardView()
        yield Static(id="note", classes="two-rows")
        yield Static(id="graph", classes="centred")
        yield Static(id="daily", classes="three-rows")

    def hear(self, event: Event) -> None:
        if isinstance(event, Outdated | Reconnected):
            self.prism.attempt(self._read_again, on_failure=self._give_up)

    def _give_up(self) -> None:
        """A game that was begun from here stays open."""
        self._is_gone = True
        if self.is_active:
            self.prism.close(self)

    def on_screen_resume(self) -> None:
        if self._is_gone:
            self.prism.close(self)

    async def _read_again(self) -> None:
        latest = await self.client.review(self.review.game, run=self.review.run, follow=True)
        self.review.player, self.review.mark = latest.player, latest.mark
        self.redraw()

    def draw(self) -> None:
        review, moment = self.review, self.moments[self.index]
        summary = f"The shortest way: {review.par} moves" if self._is_shortest else game_words.review_summary(review)
        mistakes = "" if self._is_shortest else game_words.review_mistakes(review)
        self.write("summary", Text.assemble((summary, "bold"), "\n", (mistakes, MUTED)))
        self.query_one(BoardView).show(Scene(moment.tubes, arrows=moment.pour))
        fewest = (words.figure(moment.fewest), f"bold {fewest_colour(moment.fewest, review.par)}")
        figures = Text.assemble(("Moves ", MUTED), str(moment.moves), ("  Fewest ", MUTED), fewest)
        self.write("note", Text.assemble(figures, f"  {moment.caption}  ", (moment.verdict, BAD)))
        graph = [moment.fewest for moment in self.moments]
        self.write("graph", fewest_graph(graph, review.par, self.index, self.size.width - 4))
        remarks = (
            game_words.daily_review(review.daily) if review.daily else [] if review.deal else [game_words.blind(review)]
        )
        self.write("daily", Text(moment.reason, WARN) if moment.reason else Text(" ".join(remarks), MUTED))

    def offers(self, action: str) -> bool:
        return {
            "mistake": any(moment.verdict for moment in self.moments),
            "try_again": bool(self.moments[self.index].reason),
            "shortest": self.review.perfect is not None,
            "next_run": self.review.runs > 1,
            # On a mistake, trying again takes its place in the footer.
            "play": self.review.deal is not None and not self.moments[self.index].reason,
            "link": not self.prism.session.is_local,
        }.get(action, True)

    def _go_to(self, index: int) -> None:
        if self._replay is not None:
            self._replay.stop()
            self._replay = None
        self.index = max(0, min(index, len(self.moments) - 1))
        self.redraw()

    def _play_from(self, index: int) -> None:
        self._go_to(index)
        if index + 1 < len(self.moments):
            pause_ms = self.moments[index + 1].at_ms - self.moments[index].at_ms
            pause_s = max(SHORTEST_PAUSE_MS, min(pause_ms, LONGEST_PAUSE_MS)) / 1000
            self._replay = self.set_timer(pause_s, lambda: self._play_from(index + 1))

    def action_step(self, step: int) -> None:
        self._go_to(self.index + step)

    def action_replay(self) -> None:
        if self._replay is not None:
            self._go_to(self.index)
        else:
            self._play_from(self.index if self.index + 1 < len(self.moments) else 0)

    def action_mistake(self) -> None:
        mistakes = [index for index, moment in enumerate(self.moments) if moment.verdict]
        self._go_to(next((index for index in mistakes if index > self.index), mistakes[0]))

    def action_try_again(self) -> None:
        self.prism.go(to.TryAgain(self.review.game, self.review.run, self.index - 1))

    def action_shortest(self) -> None:
        self._is_shortest = not self._is_shortest
        self.moments = shortest_way(self.review) if self._is_shortest else as_played(self.review)
        self._go_to(0)

    def action_next_run(self) -> None:
        self.prism.go(to.Review(self.review.game, (self.review.run + 1) % self.review.runs), instead_of=self)

    def action_play(self) -> None:
        day = self.review.day
        is_past_daily = day is not None and day < self.prism.session.today().isoformat()
        other = ask_modes(lambda mode: mode.replay_of(self.review)) or to.Play(deal=self.review.deal)
        self.prism.go(to.Play(day=day) if is_past_daily else other)

    def action_link(self) -> None:
        target = to.with_run(self.review.game, self.review.run)
        self.prism.copy_link(self.prism.session.share_link("review", target), "Link copied")
