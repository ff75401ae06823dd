"""The answer as lines for a person. Tubes count from 1."""

from collections.abc import Iterator

from rich.cells import cell_len

from prism_reader import TypedBoard
from prism_solver import Board, Pour, pour


def describe_board(typed: TypedBoard) -> Iterator[str]:
    yield f"Read {_counted(len(typed.names), 'colour')} in {_counted(len(typed.board), 'tube')}, bottom first:"
    yield from _draw(typed.board, typed.names)
    yield from notes(typed)


def notes(typed: TypedBoard) -> list[str]:
    """What was skipped or assumed."""
    found = [f"Skipped {line}, which is not a tube." for line in typed.skipped]
    found += [f"Took {mark} for an empty place." for mark in typed.marks]
    if typed.top_row_assumed:
        found.append("Took the columns for tubes, top row first. Add --layout columns, or columns-floor-first.")
    if typed.spares_assumed:
        found.append("No empty tubes were given, so two are assumed. Write - for each, or add --spares N.")
    elif len(typed.board) == len(typed.names) + 1:
        found.append("This board has one spare tube, where most have two. Write - for any that is left out.")
    return found


def describe_pours(typed: TypedBoard, pours: list[Pour], *, steps: bool) -> Iterator[str]:
    if not pours:
        yield "This board is already sorted: 0 pours."
        return
    yield f"Fewest: {_counted(len(pours), 'pour')}, {_conditions(typed) or 'proven'}."
    board = typed.board
    for number, (src, dst) in enumerate(pours, 1):
        before, board = board, pour(board, src, dst)
        moved = len(before[src]) - len(board[src])
        balls = typed.names[before[src][-1]] + (f" ({moved} balls)" if moved > 1 else "")
        if steps:
            yield ""
        yield f"{number:>3}. {src + 1:>2} -> {dst + 1:<2}  {balls}"
        if steps:
            yield from _draw(board, typed.names)


def describe_dead_board(typed: TypedBoard, with_extra_tube: int | None, *, is_known: bool) -> Iterator[str]:
    condition = _conditions(typed)
    yield f"This board cannot be sorted, {condition}." if condition else "This board cannot be sorted."
    if not is_known:
        yield "Whether one more empty tube would do is beyond the solver's limits."
    elif with_extra_tube is None:
        yield "One more empty tube would not be enough."
    else:
        yield f"One more empty tube would do: it then takes {_counted(with_extra_tube, 'pour')}."


def _conditions(typed: TypedBoard) -> str:
    """What the answer rests on, if anything was assumed."""
    assumed = ["the first row is the top"] * typed.top_row_assumed
    assumed += ["there are two empty tubes"] * typed.spares_assumed
    return f"if {' and '.join(assumed)}" if assumed else ""


def _draw(board: Board, names: dict[str, str]) -> Iterator[str]:
    column = max(map(cell_len, names.values()))
    for number, tube in enumerate(board, 1):
        balls = "  ".join(names[ball] + " " * (column - cell_len(names[ball])) for ball in tube)
        yield f"{number:>7} | {balls or '-'}".rstrip()


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
