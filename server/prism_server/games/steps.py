"""A finished run, step by step."""

from collections.abc import Iterable

from prism_protocol.replies import Step
from prism_server.games.line import Position
from prism_server.games.rules import Action, Game, GameInfo
from prism_server.games.why import explain
from prism_solver import Board, format_board, sorted_tubes
from prism_solver.mistakes import pour_cost


def finished_runs(log: Iterable[Action]) -> int:
    """One that ran out of time is finished too."""
    return sum(action.wins or action.kind == "end" for action in log)


class Run:
    """What a review shows of one finished run. `best` is left for the solver to fill in."""

    def __init__(self, info: GameInfo, number: int, *, blind: bool) -> None:
        self._game, self._number, self.blind = Game(info), number, blind
        self.steps: list[Step] = []
        # The index in `steps` of each pour that stands.
        self.line: list[int] = []
        # The pours that cost something, by the board before them.
        self.mistakes: dict[Board, list[Step]] = {}

    @property
    def hints(self) -> int:
        return self._game.hints

    @property
    def head_start(self) -> int:
        return self._game.head_start

    @property
    def stars(self) -> int | None:
        return self._game.stars if self._game.won else None

    def walk(self, actions: Iterable[Action]) -> None:
        """Take in the next part of the game's log."""
        game = self._game
        for action in actions:
            before, in_run = game.line.here, game.run == self._number
            if in_run and before.remaining == 0:
                return
            game.apply(action)
            if in_run:
                self._add_step(action, before)

    def line_before(self, index: int) -> list[Action]:
        """The pours that stood before one of the steps, as a new game's log whose times are 0."""
        standing: list[Step] = []
        for step in self.steps[:index]:
            standing[step.moves - (step.kind == "pour") :] = [step] if step.kind == "pour" else []
        return [
            Action(step.moves, "pour", *step.pour, None if step.fewest is None else step.fewest - step.moves, 0)
            for step in standing
            if step.pour
        ]

    def _add_step(self, action: Action, before: Position) -> None:
        game, board = self._game, self._game.board
        step = Step(action.kind, game.elapsed_ms(action.at), game.moves, game.pours, game.fewest, sorted_tubes(board))
        if action.kind == "pour":
            step.cost = pour_cost(before.remaining, action.remaining) or None
            step.fatal = before.remaining is not None and action.remaining is None
            self.line.append(len(self.steps))
        else:
            del self.line[step.moves :]
        if not self.blind:
            step.tubes = format_board(board)
            step.pour = action.pour if action.kind == "pour" else None
            if step.cost or step.fatal:
                assert step.pour is not None
                assert before.remaining is not None
                step.why, step.why_values = explain(before.board, step.pour, before.remaining)
                self.mistakes.setdefault(before.board, []).append(step)
        self.steps.append(step)
