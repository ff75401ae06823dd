"""For a solver process: the mistakes in games' logs. It searches nothing, but there may be a great many pours."""

from prism_server.coach.rules import DEAD_END_COST, Mistake, Tally, tally, worth_returning
from prism_server.games.rules import Action, Deal, GameInfo
from prism_server.games.steps import Run
from prism_solver import format_board


def read_logs(games: list[tuple[Deal, list[Action]]]) -> list[tuple[Tally, list[Mistake]]]:
    """Of each game's first run: its tally, and the mistakes that are to return."""
    found = []
    for deal, log in games:
        run = Run(GameInfo("", "", "practice", deal, None, 0), 0, blind=False)
        run.walk(log)
        mistakes = [
            Mistake(format_board(board), step.why, step.cost or DEAD_END_COST)
            for board, steps in run.mistakes.items()
            for step in steps
            if step.why
        ]
        found.append((tally(mistakes), worth_returning(mistakes)))
    return found
