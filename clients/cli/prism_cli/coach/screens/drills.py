"""A set of drills: a position, and one question."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from prism_cli.client import RefusedError
from prism_cli.coach import destinations as to
from prism_cli.coach import words as coach_words
from prism_cli.coach.words import DRILLS_IN_A_SET
from prism_cli.games import why
from prism_cli.games.screens.balls import ball_name
from prism_cli.games.screens.board import BoardView, Scene
from prism_cli.games.screens.pouring import POURING_KEYS, PouringPage
from prism_cli.games.screens.tube_picker import TubePicker
from prism_cli.platform.screens.page import BACK_AND_QUIT
from prism_cli.platform.screens.palette import BAD, GOOD, MUTED, WARN
from prism_protocol.replies import Drill, DrillResult
from prism_solver import Pour, parse_board, pour


class DrillPage(PouringPage):
    """One drill at a time. After its answer, the board points at the right pour."""

    BINDINGS: ClassVar[list[BindingType]] = [*POURING_KEYS, Binding("n", "next", "Next"), *BACK_AND_QUIT]

    def __init__(self, wanted: to.Drills, first: Drill) -> None:
        super().__init__()
        self.drill = first
        self.results: list[DrillResult] = []
        self.picker = TubePicker(lambda: parse_board(self.drill.tubes), self._answer)
        self._wanted = wanted
        self._remark: str | None = None
        self._is_waiting = False

    @property
    def result(self) -> DrillResult | None:
        return next((result for result in self.results if result.drill == self.drill.drill), None)

    def heading(self) -> str:
        return coach_words.drill_title(self.drill, len(self.results) + (self.result is None))

    def body(self) -> Iterable[Widget]:
        yield Static(id="summary", classes="two-rows")
        yield BoardView()
        yield Static(id="note", classes="two-rows")
        yield Static(id="why", classes="three-rows")

    def draw(self) -> None:
        drill, result, picker = self.drill, self.result, self.picker
        marks = [Text("✓", GOOD) if each.right else Text("✗", BAD) for each in self.results]
        marks += [Text("·", MUTED)] * (DRILLS_IN_A_SET - len(marks))
        is_over = len(self.results) == DRILLS_IN_A_SET
        headline = coach_words.set_summary(self.results) if is_over else coach_words.question(drill)
        self.write("summary", Text.assemble((headline, "bold"), "\n", Text(" ").join(marks)))
        scene = Scene(
            parse_board(drill.tubes), picker.lifted, picker.cursor, result.best if result else None, keyed=True
        )
        self.query_one(BoardView).show(scene)
        if result is None:
            self.write("note", Text(self._remark or "Checking…" * self._is_waiting, WARN))
        else:
            self.write("note", Text(coach_words.verdict(result), f"bold {GOOD if result.right else BAD}"))
        self.write("why", Text(why.lesson(result, ball_name) if result else "", WARN))

    def offers(self, action: str) -> bool:
        if action in ("tap", "tap_cursor", "move", "next"):
            return not self._is_waiting and (action == "next") == (self.result is not None)
        return True

    def remark_on(self, remark: str | None) -> None:
        self._remark = remark
        self.redraw()

    def action_next(self) -> None:
        self._is_waiting = True
        self.prism.attempt(self._ask_next, self._stop_waiting)

    def _answer(self, tubes: Pour) -> None:
        async def send() -> None:
            self.prism.session.check_online()
            try:
                self.results.append(await self.client.drill_answer(self.drill.drill, *tubes))
                if self.results[-1].pour != tubes:
                    self.prism.warn(coach_words.ANSWERED_ELSEWHERE)
            except RefusedError as refusal:
                if refusal.reason != "drill_gone":
                    raise
                self.prism.warn(str(refusal))
                await self._ask_next()
            self._stop_waiting()

        # An illegal pour raises here, for the picker to tell of.
        pour(parse_board(self.drill.tubes), *tubes)
        self._is_waiting = True
        self.prism.attempt(send, self._stop_waiting)

    async def _ask_next(self) -> None:
        self.prism.session.check_online()
        self.drill = await self.client.drill(why=self._wanted.why)
        if len(self.results) == DRILLS_IN_A_SET:
            self.results = []
        self.picker.cursor = None
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        self._is_waiting = False
        self.redraw()
