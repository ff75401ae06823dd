"""The `prism solve` command."""

import json
from typing import Annotated

import typer

from prism_cli.solving.reading import read_board_argument
from prism_solver import BoardError, OverBudgetError, solve


def solve_command(
    board: Annotated[str, typer.Argument(metavar="BOARD|FILE|-", help="The board, a file, or - for standard input.")],
    top_first: Annotated[bool, typer.Option("--top-first", help="Each tube is written from its top down.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")] = False,
) -> None:
    """Find the fewest pours that sort a board."""
    try:
        pours = solve(read_board_argument(board, top_first=top_first))
    except (BoardError, OverBudgetError) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(2 if isinstance(error, BoardError) else 3) from None
    if as_json:
        typer.echo(json.dumps({"fewest": None if pours is None else len(pours), "pours": pours or []}))
    elif pours is None:
        typer.echo("This board cannot be sorted.")
    else:
        typer.echo(f"Fewest: {len(pours)}")
        for number, (src, dst) in enumerate(pours, 1):
            typer.echo(f"{number}. {src + 1} -> {dst + 1}")
    raise typer.Exit(1 if pours is None else 0)
