"""`prism play`, `history` and `review`."""

import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from prism_cli.games import destinations as to
from prism_cli.platform.options import AsJson, Options, Size, at_most_one, examples, with_options
from prism_cli.platform.running import go, warn
from prism_cli.solving.options import Empty, Layout, Level, Spares, TopFirst

BAD_INPUT = 2

PLAY_EXAMPLES = examples(
    "prism play --local",
    "prism play --continue",
    "prism play --level 137",
    "prism play --size expert",
    "prism play --deal ABCA/BBCA/CABC/-/-",
    "printf '1 5\\nh\\n' | prism play --plain",
)


@with_options
def play(
    options: Options,
    go_on: Annotated[bool, typer.Option("--continue", help="Play your next level.")] = False,
    level: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Play this level; with --deal, that level of a pack.")
    ] = None,
    size: Annotated[Size | None, typer.Option(help="Practise on a fresh board.")] = None,
    day: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Practise on a past daily.")] = None,
    deal: Annotated[
        str | None, typer.Option(metavar="BOARD|FILE|-", help="Practise on your own board, as `prism solve` reads it.")
    ] = None,
    top_first: TopFirst = False,
    game: Annotated[str | None, typer.Option(metavar="ID", help="Go on with a game from `prism history`.")] = None,
    spares: Spares = None,
    empty: Empty = None,
    layout: Layout = None,
) -> None:
    """Play today's board or a level, or practise."""
    chosen = {"continue": go_on, "level": None if deal else level, "size": size, "day": day, "deal": deal, "game": game}
    at_most_one(**chosen)
    written = {"top-first": top_first or None, "spares": spares, "empty": empty, "layout": layout}
    for name, value in written.items():
        if value is not None and deal is None:
            raise typer.BadParameter(f"--{name} needs --deal.")
    if deal is not None:
        go(options, _read_deal(deal, top_first, spares, empty, layout, level))
    elif game is not None:
        go(options, to.Resume(game))
    elif not any(chosen.values()) and (link := options.link()) and link.kind in ("level", "levels"):
        go(options, None)
    elif go_on or level:
        go(options, to.NUMBERED_GAMES["level"](level))
    else:
        go(options, to.Play(size, day))


def _read_deal(argument: str, top_first: bool, spares: Spares, empty: Empty, layout: Layout, level: Level) -> to.Play:
    import prism_reader
    from prism_cli.games.own_deal import read_own_deal
    from prism_solver import BoardError

    try:
        practice = read_own_deal(argument, prism_reader.Options(top_first, spares, empty, layout, level))
    except BoardError as error:
        warn(" ".join(str(error).splitlines()))
        raise typer.Exit(BAD_INPUT) from None
    if argument == "-" and sys.stdout.isatty():
        # The board has used up standard input, so the moves come from the terminal itself.
        with suppress(OSError), open(_terminal_name(), "rb") as terminal:
            os.dup2(terminal.fileno(), 0)
    return practice


def _terminal_name() -> str:
    if sys.platform == "win32":
        return "CONIN$"
    return os.ttyname(sys.stdout.fileno())


HISTORY_EXAMPLES = examples("prism history --limit 100")
REVIEW_EXAMPLES = examples("prism review", "prism review GAME --plain --steps", "prism review --try-again 1")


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
    run: Annotated[int | None, typer.Option(min=1, max=10_000, help="Which finish of that game.")] = None,
    steps: Annotated[bool, typer.Option("--steps", help="With --plain: draw every position.")] = False,
    as_json: AsJson = False,
    try_again: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Play on from before its Nth mistake.")
    ] = None,
) -> None:
    """Go over a finished game: what each pour cost and why, and the shortest way."""
    at_most_one(**{"try-again": try_again}, json=as_json)
    options, link = options.following(game, "review", "watch", "challenge", "game")
    number = run - 1 if run else to.run_in(link) if link else 0
    go(options, to.Review(link.target if link else None, number, steps, try_again), as_json=as_json)


def register(app: typer.Typer) -> None:
    app.command(epilog=PLAY_EXAMPLES)(play)
    app.command(epilog=HISTORY_EXAMPLES)(history)
    app.command(epilog=REVIEW_EXAMPLES)(review)
