"""`prism report`."""

from typing import Annotated

import typer

from prism_cli.platform.options import Options, examples, with_options
from prism_cli.platform.running import run

REPORT_EXAMPLES = examples("prism report Ada", "prism report --game GAME --note 'Far too fast'")


@with_options
def report(
    options: Options,
    who: Annotated[str | None, typer.Argument(metavar="NAME|ID", help="The player whose name it is about.")] = None,
    game: Annotated[str | None, typer.Option(metavar="GAME|LINK", help="A result, in place of a name.")] = None,
    note: Annotated[str | None, typer.Option(help="What is wrong.")] = None,
) -> None:
    """Ask the moderators to look at a name or a result."""
    from prism_cli.moderation import reporting

    if (who is None) == (game is None):
        raise typer.BadParameter("Give either a player or --game.")
    options, link = options.following(game, "review", "watch", "challenge", "game", "chain")
    run(options, lambda session: reporting.report(session, who, link.target if link else None, note))


def register(app: typer.Typer) -> None:
    app.command(epilog=REPORT_EXAMPLES)(report)
