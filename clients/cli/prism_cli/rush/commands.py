"""`prism rush`."""

from typing import Annotated

import typer

from prism_cli.platform.options import Options, examples, with_options
from prism_cli.platform.running import go
from prism_cli.rush import destinations as to

RUSH_EXAMPLES = examples("prism rush", "prism rush --local", "prism rush ID", "prism top rush_best --friends")


@with_options
def rush(
    options: Options,
    which: Annotated[str | None, typer.Argument(metavar="ID|LINK", help="Show this one, or watch it.")] = None,
) -> None:
    """Sort as many fresh boards as you can in three minutes, or go on with the Rush that you have running."""
    options, link = options.following(which, "rush", "new_rush")
    go(options, link.destination() if link else to.Rush())


def register(app: typer.Typer) -> None:
    app.command(epilog=RUSH_EXAMPLES)(rush)
