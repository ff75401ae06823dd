"""`prism levels`."""

import typer

from prism_cli.levels import destinations as to
from prism_cli.platform.options import AsJson, Options, examples, with_options
from prism_cli.platform.running import go

LEVELS_EXAMPLES = examples("prism levels --local", "prism play --continue", "prism play --level 137")


@with_options
def levels(options: Options, as_json: AsJson = False) -> None:
    """Show the chapters of levels, and your stars."""
    go(options, to.Chapters(), as_json=as_json)


def register(app: typer.Typer) -> None:
    app.command(epilog=LEVELS_EXAMPLES)(levels)
