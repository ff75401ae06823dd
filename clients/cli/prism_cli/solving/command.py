"""The `prism solve` command."""

import json
import sys
from collections.abc import Iterable
from typing import Annotated, NoReturn

import typer

from prism_cli.solving.options import Empty, Layout, Level, Spares, TopFirst
from prism_solver import BACKEND, Board, BoardError, Budget, OverBudgetError, format_board, solve
from prism_solver.notation import MAX_TUBES

UNSORTABLE, BAD_INPUT, OVER_BUDGET = 1, 2, 3
_DEFAULT_SECONDS = Budget().max_seconds


def solve_command(
    board: Annotated[str, typer.Argument(metavar="BOARD|FILE|-", help="The board, a file, or - for standard input.")],
    top_first: TopFirst = False,
    steps: Annotated[bool, typer.Option("--steps", help="Draw the board after every pour.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with tubes counted from 0.")] = False,
    max_seconds: Annotated[float, typer.Option(help="Give up a search after this long.")] = _DEFAULT_SECONDS,
    spares: Spares = None,
    empty: Empty = None,
    layout: Layout = None,
    level: Level = None,
) -> None:
    """Find the fewest pours for a level of any ball or water sort game.

    Write each tube from bottom to top, in letters, words, numbers or emoji, and - for an empty one.

    Examples:

    prism solve ABCA/BBCA/CABC/-/-

    prism solve "red blue red blue; blue red blue red; -" --steps

    prism solve level.txt --top-first

    Exit status: 0 solved, 1 cannot be sorted, 2 bad input, 3 over budget.
    """
    # Here, so that the other commands start without them.
    from prism_cli.solving.reading import read_typed_argument
    from prism_cli.solving.report import describe_board, describe_dead_board, describe_pours, notes
    from prism_reader import Options

    if not max_seconds >= 0:
        _fail("--max-seconds must be zero or more.", BAD_INPUT)
    try:
        typed = read_typed_argument(board, Options(top_first, spares, empty, layout, level))
    except BoardError as error:
        _fail(str(error), BAD_INPUT)
    if BACKEND != "native":
        _print(["The solver's C core is not in use, so this is the slow path."], err=True)
    if not as_json:
        _print([*describe_board(typed), ""])

    budget = Budget(max_seconds=max_seconds)
    try:
        pours = solve(typed.board, budget)
    except OverBudgetError as error:
        _fail(f"{error} It is not known whether this board can be sorted.", OVER_BUDGET)
    is_known, with_extra_tube = _try_extra_tube(typed.board, budget) if pours is None else (False, None)

    if as_json:
        answer = {
            "fewest": None if pours is None else len(pours),
            "pours": pours or [],
            "board": format_board(typed.board),
            "colours": typed.names,
            "notes": notes(typed),
            "spares_assumed": typed.spares_assumed,
            "extra_tube_helps": with_extra_tube is not None if is_known else None,
        }
        _print([json.dumps(answer)])
    elif pours is None:
        _print(describe_dead_board(typed, with_extra_tube, is_known=is_known))
    else:
        _print(describe_pours(typed, pours, steps=steps))
    if pours is None:
        raise typer.Exit(UNSORTABLE)


def _try_extra_tube(board: Board, budget: Budget) -> tuple[bool, int | None]:
    """Whether the solver could tell, and the fewest pours with one more empty tube."""
    if len(board) >= MAX_TUBES:
        return False, None
    try:
        pours = solve((*board, ""), budget)
    except OverBudgetError:
        return False, None
    return True, None if pours is None else len(pours)


def _print(lines: Iterable[str], *, err: bool = False) -> None:
    # A terminal that cannot show a colour's name still gets the answer.
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    typer.echo("\n".join(lines).encode(encoding, "backslashreplace").decode(encoding), err=err)


def _fail(message: str, status: int) -> NoReturn:
    _print([message], err=True)
    raise typer.Exit(status)
