"""Turns choices of tubes into pours."""

from collections.abc import Callable

from prism_cli.client import RefusedError
from prism_solver import Board, IllegalPourError, Pour, is_won


class TubePicker:
    """The run that is lifted, and the cursor."""

    def __init__(self, board: Callable[[], Board], pour: Callable[[Pour], None]) -> None:
        """`pour` refuses by raising."""
        self.cursor: int | None = None
        self._board, self._pour = board, pour
        self._lifted: tuple[Board, int] | None = None

    @property
    def lifted(self) -> int | None:
        """A run drops back when the board changes under it, as by a pour on another device."""
        return self._lifted[1] if self._lifted and self._lifted[0] == self._board() else None

    def pick(self, tube: int) -> str | None:
        """Lift, pour or put back. A tube that cannot take the run is lifted instead, and the reason is returned."""
        board, source, refusal = self._board(), self.lifted, None
        if tube >= len(board) or is_won(board):
            return None
        self.put_back()
        if source == tube:
            return None
        if source is not None:
            try:
                self._pour((source, tube))
            except (RefusedError, IllegalPourError) as error:
                refusal = str(error)
            else:
                return None
        self._lifted = (board, tube) if board[tube] else None
        return refusal

    def put_back(self) -> None:
        self._lifted = None

    def move_cursor(self, step: int) -> None:
        start = self.cursor if self.cursor is not None else self.lifted
        self.cursor = (min(step, 0) if start is None else start + step) % len(self._board())
