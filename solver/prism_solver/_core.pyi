from prism_solver.rules import Board, Pour

# Status, the pours, and the number of positions expanded.
def solve(board: Board, max_bytes: float, max_seconds: float, /) -> tuple[int, list[Pour] | None, int]: ...

# Status, positions, finishable and the table.
def survey(board: Board, max_bytes: float, max_seconds: float, /) -> tuple[int, int, int, bytes]: ...

# Pours left, None for a position that cannot be sorted, or -1 for anything that is not in the table.
def look_up(table: bytes, board: Board, /) -> int | None: ...
