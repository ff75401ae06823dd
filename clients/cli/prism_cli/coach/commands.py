"""`prism drill`."""

from typing import Annotated, Literal

import typer

from prism_cli.coach import destinations as to
from prism_cli.platform.options import Options, examples, with_options
from prism_cli.platform.running import go

DRILL_EXAMPLES = examples("prism drill --local", "prism drill --why split")
KINDS = (
    "Only one kind of mistake: taking room that is needed later, splitting balls of one colour, starting a second tube "
    "for a colour, or leaving a colour's own tube."
)


@with_options
def drill(
    options: Options,
    why: Annotated[Literal["blocks", "split", "second_floor", "left_floor"] | None, typer.Option(help=KINDS)] = None,
) -> None:
    """Find the best move, in tricky positions and in your own mistakes of two or more days ago."""
    go(options, to.Drills(why))


def register(app: typer.Typer) -> None:
    app.command(epilog=DRILL_EXAMPLES)(drill)
