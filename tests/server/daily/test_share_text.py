"""Share text tells the story of a run, and nothing of its board."""

import pytest

from prism_server.daily.share import share_of, story_of
from prism_server.games.rules import Action, Deal, Game, GameInfo
from prism_solver import parse_board, pour, solve
from tests.support.mistakes import EVERY_MISTAKE, pours_to

DEAL = Deal(EVERY_MISTAKE, len(solve(parse_board(EVERY_MISTAKE))), "medium", "2027-01-06")
SPLIT, FATAL = (pours_to({"tubes": EVERY_MISTAKE}, kind, fatal=kind == "blocks") for kind in ("split", "blocks"))


def story(*steps):
    """The figures and the marks of a game that is finished perfectly after these steps."""
    game = Game(GameInfo("", "", "daily", DEAL, None, 0))

    def action(step):
        if isinstance(step, str):
            return Action(game.seq + 1, step, None, None, game.preview(game.seq + 1, step, None).remaining, 0)
        line = solve(pour(game.board, *step))
        return Action(game.seq + 1, "pour", *step, None if line is None else len(line), 0)

    for step in steps:
        for each in solve(game.board) if step == "win" else [step]:
            game.apply(action(each))
    *line, last = solve(game.board)
    for move in line:
        game.apply(action(move))
    _, figures, *marks = share_of(DEAL, story_of(game.finish_by(action(last)), 1), 0, 0, 0).text.splitlines()
    return figures.split(" · ")[2:-2], "".join(marks).rstrip("🟩")


@pytest.mark.parametrize(
    ("steps", "words", "marks"),
    [
        ([], [], ""),
        ([SPLIT[0], "undo"], [], ""),
        (SPLIT, [], "🟩🟥"),
        ([*SPLIT, "undo"], ["1 mistake undone"], "🟩🟨"),
        ([*SPLIT, "undo", SPLIT[-1]], ["1 mistake undone"], "🟩🟥"),
        ([*FATAL, "reset", *SPLIT, "undo"], ["2 mistakes undone"], "🟩🟨🟨"),
        ([*SPLIT, "undo", "win", "reset"], [], ""),
    ],
)
def test_the_marks_are_clean_undone_or_kept(steps, words, marks):
    assert story(*steps) == (words, marks)
