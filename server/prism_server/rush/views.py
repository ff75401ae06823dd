"""What is shown of a Rush."""

from collections.abc import Sequence

from prism_protocol import Player, replies
from prism_protocol.fields import Mark
from prism_server.games.rules import mark_of
from prism_server.games.views import colours_in
from prism_server.rush.rules import Board, Run


def mark_of_run(run: Run, player: Player) -> Mark | None:
    return "removed" if run.removed else mark_of(bot=player.bot, held=run.held is not None)


def rush_frame(run: Run, player: Player, boards: Sequence[Board] = ()) -> replies.Rush:
    """`run` counts all its boards."""
    return replies.Rush(
        run.id,
        "finished" if run.finished else "running",
        run.ends_at,
        run.score,
        player,
        run.day,
        run.game,
        run.board,
        run.mistakes,
        run.best_before,
        run.outage_ms,
        [
            replies.RushBoard(
                board.game, colours_in(board.tubes), board.par, board.points, board.mistakes, board.sorted
            )
            for board in boards
        ],
        run.is_ranked,
        mark_of_run(run, player),
    )


def history_row(run: Run) -> replies.PastGame:
    row = replies.PastGame(run.id, "rush", None, None, None, None, run.started_at, None, None, None, None)
    row.score, row.mistakes, row.mark = run.score, run.mistakes, "removed" if run.removed else None
    return row
