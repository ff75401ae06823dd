"""A finished run, step by step."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from prism_protocol.replies import Step
from prism_server.games.rules import Action, Game, GameInfo, pour_cost
from prism_solver import Board, format_board, sorted_tubes


@dataclass
class Run:
    """What a review shows of one run."""

    steps: list[Step] = field(default_factory=list)
    # The index in `steps` of each pour that stands.
    line: list[int] = field(default_factory=list)
    # The board before each pour that cost something, by its index in `steps`.
    mistakes: dict[int, Board] = field(default_factory=dict)
    hints: int = 0


def finished_runs(log: Iterable[Action]) -> int:
    return sum(action.wins for action in log)


def walk_run(info: GameInfo, log: Iterable[Action], number: int, *, blind: bool) -> Run:
    """The steps of a run that was finished. `best` is left for the solver to fill in."""
    game, run = Game(info), Run()
    for action in log:
        before, in_run = game.line[-1], game.run == number
        game.apply(action)
        if not in_run:
            continue
        step = Step(
            action.kind, game.elapsed_ms(action.at), game.moves, game.pours, game.fewest, sorted_tubes(game.board)
        )
        if action.kind == "pour":
            step.cost = pour_cost(before.remaining, action.remaining) or None
            step.fatal = before.remaining is not None and action.remaining is None
            run.line.append(len(run.steps))
        if not blind:
            step.tubes = format_board(game.board)
            step.pour = action.pour if action.kind == "pour" else None
            if step.cost or step.fatal:
                run.mistakes[len(run.steps)] = before.board
        del run.line[game.moves :]
        run.steps.append(step)
        if game.won:
            break
    run.hints = game.hints
    return run
