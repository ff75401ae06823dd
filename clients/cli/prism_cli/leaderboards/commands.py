"""`prism top`."""

from typing import Annotated

import typer

from prism_cli.leaderboards import destinations as to
from prism_cli.platform.options import AsJson, Options, at_most_one, examples, with_options
from prism_cli.platform.running import go
from prism_protocol.fields import LeaderboardKind

TOP_EXAMPLES = examples(
    "prism top", "prism top week --group Friends", "prism top streak --friends", "prism top --around --json"
)


@with_options
def top(
    options: Options,
    kind: Annotated[LeaderboardKind, typer.Argument(help="Which leaderboard.")] = "day",
    day: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Another day, or its week.")] = None,
    group: Annotated[str | None, typer.Option(metavar="NAME|CODE", help="Only one of your groups.")] = None,
    friends: Annotated[bool, typer.Option("--friends", help="Only you and your friends.")] = False,
    limit: Annotated[int, typer.Option(min=1, max=100, help="Rows on a page.")] = 20,
    page: Annotated[int, typer.Option(min=1, max=10**7, help="Which page.")] = 1,
    around: Annotated[bool, typer.Option("--around", help="Your row and those around it.")] = False,
    follow: Annotated[bool, typer.Option("--follow", help="Print it again when it changes, until Ctrl-C.")] = False,
    bots: Annotated[bool, typer.Option("--bots", help="The declared bots' own ranking.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a leaderboard."""
    at_most_one(group=group, friends=friends)
    options, link = options.following(group, "group")
    wanted = to.Top(kind, day, link.target if link else None, limit, page, around, follow, bots, friends)
    go(options, wanted, as_json=as_json)


def register(app: typer.Typer) -> None:
    app.command(epilog=TOP_EXAMPLES)(top)
