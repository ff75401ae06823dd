"""The result of a survey: the least number of pours from every position that a board can reach."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from prism_solver.rules import Board, Pour, legal_pours, pour


class UnknownPositionError(LookupError):
    """The surveyed board cannot reach this one, so the table knows nothing about it."""

    def __init__(self, message: str = "This board cannot be reached from the one that was surveyed.") -> None:
        super().__init__(message)


@dataclass(frozen=True, eq=False)
class Survey(ABC):
    """Each backend keeps the table in its own form. Both pickle, and load without searching."""

    # Reachable positions, the surveyed one included, ignoring tube order.
    positions: int
    # Those of them that can still be sorted.
    finishable: int

    @property
    @abstractmethod
    def nbytes(self) -> int:
        """The memory that the table takes."""

    @abstractmethod
    def fewest(self, board: Board) -> int | None:
        """The least number of pours that sort this position, in any tube order; None if none do.

        Raises UnknownPositionError for a board that the surveyed one cannot reach.
        """

    def best_pour(self, board: Board) -> Pour | None:
        """The first pour of a shortest way to sort this position; None if it is won or cannot be sorted."""
        left = self.fewest(board)
        if not left:
            return None
        return next(move for move in legal_pours(board) if self.fewest(pour(board, *move)) == left - 1)
