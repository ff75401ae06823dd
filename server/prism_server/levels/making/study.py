"""What the routine player meets on a deal, up to the first mistake."""

from collections.abc import Callable

from prism_solver import Board, Pour, is_won, pour, survey
from prism_solver.routine import routine_pours


class Study:
    """A deal with its survey. Only a survey is asked, since the backends may choose different shortest lines."""

    def __init__(self, deal: Board) -> None:
        self.deal = deal
        self.table = survey(deal)
        # From each position, the routine pours and where they lead; None after a mistake.
        self._steps: dict[Board, list[tuple[Pour, Board | None]]] = {}

    def pours_left(self, board: Board) -> int:
        """0 on a dead board too."""
        return self.table.fewest(board) or 0

    def is_mistake(self, board: Board, move: Pour) -> bool:
        return self.table.fewest(pour(board, *move)) != self.pours_left(board) - 1

    def routine_chance(self) -> float:
        return self.chance_of_meeting(is_won)

    def chance_of_meeting(self, position: Callable[[Board], bool]) -> float:
        """That the player comes to such a position while still on par."""
        return self._chance(self.deal, position, lambda board, move: False, {})

    def chance_of_slipping(self, slip: Callable[[Board, Pour], bool]) -> float:
        """That the player's first mistake is such a pour."""
        return self._chance(self.deal, lambda board: False, slip, {})

    def _chance(
        self,
        board: Board,
        position: Callable[[Board], bool],
        slip: Callable[[Board, Pour], bool],
        known: dict[Board, float],
    ) -> float:
        if board not in known:
            if position(board):
                known[board] = 1
            else:
                outcomes = [
                    self._chance(after, position, slip, known) if after else slip(board, move)
                    for move, after in self._steps_from(board)
                ]
                known[board] = sum(outcomes) / len(outcomes) if outcomes else 0
        return known[board]

    def _steps_from(self, board: Board) -> list[tuple[Pour, Board | None]]:
        if board not in self._steps:
            self._steps[board] = [
                (move, None if self.is_mistake(board, move) else tuple(sorted(pour(board, *move))))
                for move in routine_pours(board)
            ]
        return self._steps[board]
