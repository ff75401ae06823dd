"""`prism top`, `stats`, `player`, `history`, `review` and `report`."""

from typing import Annotated, Literal

import typer

from prism_cli import destinations as to
from prism_cli.commands.running import go, run
from prism_cli.options import AsJson, Options, at_most_one, examples, with_options

TOP_EXAMPLES = examples("prism top", "prism top week --group Friends", "prism top --around --json")
STATS_EXAMPLES = examples("prism stats", "prism stats --local --json")
PLAYER_EXAMPLES = examples("prism player Ada", "prism player Ada --json")
HISTORY_EXAMPLES = examples("prism history --limit 100")
REPORT_EXAMPLES = examples("prism report Ada", "prism report --game GAME --note 'Far too fast'")
REVIEW_EXAMPLES = examples("prism review", "prism review GAME --plain --steps", "prism review --try-again 1")


@with_options
def top(
    options: Options,
    kind: Annotated[Literal["day", "week", "streak", "rating"], typer.Argument(help="Which leaderboard.")] = "day",
    day: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Another day, or its week.")] = None,
    group: Annotated[str | None, typer.Option(metavar="NAME|CODE", help="Only one of your groups.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=100, help="Rows on a page.")] = 20,
    page: Annotated[int, typer.Option(min=1, max=10**7, help="Which page.")] = 1,
    around: Annotated[bool, typer.Option("--around", help="Your row and those around it.")] = False,
    follow: Annotated[bool, typer.Option("--follow", help="Print it again when it changes, until Ctrl-C.")] = False,
    bots: Annotated[bool, typer.Option("--bots", help="The declared bots' own ranking.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a leaderboard."""
    options, link = options.following(group, "group")
    go(options, to.Top(kind, day, link.target if link else None, limit, page, around, follow, bots), as_json=as_json)


@with_options
def stats(options: Options, as_json: AsJson = False) -> None:
    """Show your streak, totals and personal bests."""
    go(options, to.Stats(), as_json=as_json)


@with_options
def player(
    options: Options,
    who: Annotated[str | None, typer.Argument(metavar="NAME|ID|LINK", help="Yourself unless given.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show a player's streak, rating and recent results, and what they are playing now."""
    # A name may have any punctuation, so it is not read as a code.
    if who is None or "/player/" in who:
        options, link = options.following(who, "player")
        who = link.target if link else None
    go(options, to.Player(who), as_json=as_json)


@with_options
def history(
    options: Options, limit: Annotated[int, typer.Option(min=1, help="How many games.")] = 20, as_json: AsJson = False
) -> None:
    """List your games, newest first."""
    go(options, to.History(limit), as_json=as_json)


@with_options
def review(
    options: Options,
    game: Annotated[str | None, typer.Argument(metavar="GAME|LINK", help="Your last finish unless given.")] = None,
    run: Annotated[int, typer.Option(min=1, max=10_000, help="Which finish of that game.")] = 1,
    steps: Annotated[bool, typer.Option("--steps", help="With --plain: draw every position.")] = False,
    as_json: AsJson = False,
    try_again: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Play on from before the run's Nth mistake.")
    ] = None,
) -> None:
    """Go over a finished game: what each pour cost and why, and a perfect line."""
    at_most_one(**{"try-again": try_again}, json=as_json)
    options, link = options.following(game, "review", "watch", "challenge", "game")
    go(options, to.Review(link.target if link else None, run - 1, steps, try_again), as_json=as_json)


@with_options
def report(
    options: Options,
    who: Annotated[str | None, typer.Argument(metavar="NAME|ID", help="The player whose name it is about.")] = None,
    game: Annotated[str | None, typer.Option(metavar="GAME|LINK", help="A result, in place of a name.")] = None,
    note: Annotated[str | None, typer.Option(help="What is wrong.")] = None,
) -> None:
    """Ask the moderators to look at a name or a result."""
    from prism_cli.plain import account

    if (who is None) == (game is None):
        raise typer.BadParameter("Give either a player or --game.")
    options, link = options.following(game, "review", "watch", "challenge", "game")
    run(options, lambda session: account.report(session, who, link.target if link else None, note))
