"""`prism stats`."""

import typer

from prism_cli.daily import destinations as to
from prism_cli.platform.options import AsJson, Options, examples, with_options
from prism_cli.platform.running import go

STATS_EXAMPLES = examples("prism stats", "prism stats --local --json")


@with_options
def stats(options: Options, as_json: AsJson = False) -> None:
    """Show your level, stars, streak, totals and personal bests."""
    go(options, to.Stats(), as_json=as_json)


def register(app: typer.Typer) -> None:
    app.command(epilog=STATS_EXAMPLES)(stats)
