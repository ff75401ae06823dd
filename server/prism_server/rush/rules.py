"""A Rush's boards, clock and score."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol.fields import HoldReason
from prism_server.games.kinds import TRAITS, Traits
from prism_server.games.rules import Game

TRAITS["rush"] = Traits(played_once=True, deals_own_boards=True, has_own_rows=True)

RUSH_MS = 180_000
MISTAKE_MS = 5_000
# The last goes on for good.
_COLOURS = 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 10


class Run(NamedTuple):
    """One Rush. Until it is `finished`, its clock and figures leave out the board in play, whose log has the rest."""

    # That of its first game, by which it is also reported and held.
    id: str
    player: str
    # Among its player's, from 1. Ids would lose that order if the clock were set back.
    number: int
    day: str
    started_at: int
    ends_at: int
    best_before: int
    game: str
    board: int = 1
    score: int = 0
    mistakes: int = 0
    outage_ms: int = 0
    finished: int = 0
    removed: int = 0
    # The daily whose counted time it lowered.
    lifted_day: str | None = None
    lifted_from_ms: int | None = None
    lifted_to_ms: int | None = None
    held: HoldReason | None = None

    @property
    def is_ranked(self) -> bool:
        return bool(self.finished and self.score)

    def deadline(self, board: Game) -> int:
        return self.ends_at - MISTAKE_MS * board.mistakes

    def counting(self, board: Game) -> "Run":
        """With the board in play."""
        return self.plus(points(board), board.mistakes)

    def plus(self, points: int, mistakes: int) -> "Run":
        return self._replace(
            ends_at=self.ends_at - MISTAKE_MS * mistakes, score=self.score + points, mistakes=self.mistakes + mistakes
        )


class Board(NamedTuple):
    """A board of a Rush. Its points and mistakes are 0 while it is in play."""

    game: str
    tubes: str
    par: int
    started_at: int
    points: int
    mistakes: int
    sorted: bool


def colours_of(board: int) -> int:
    return _COLOURS[min(board, len(_COLOURS)) - 1]


def points(board: Game) -> int:
    return 0 if board.remaining is None else max(0, board.info.deal.par - board.remaining)


def share_text(run: Run, boards: Sequence[Board]) -> str:
    squares = "".join("⬜" if not board.sorted else "🟨" if board.mistakes else "🟩" for board in boards)
    return f"Prism Sort Rush {run.day}\nScore {run.score}\n{squares}"
