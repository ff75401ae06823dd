"""`prism watch` and `player`."""

from typing import Annotated

import typer

from prism_cli.platform.links import destination_at
from prism_cli.platform.options import AsJson, Options, at_most_one, examples, with_options
from prism_cli.platform.running import go
from prism_cli.watching import destinations as to

WATCH_EXAMPLES = examples("prism watch", "prism watch --list", "prism watch K7QD", "prism watch --player Ada")


@with_options
def watch(
    options: Options,
    target: Annotated[str | None, typer.Argument(metavar="CODE|GAME|LINK", help="A race, a game or a Rush.")] = None,
    player: Annotated[str | None, typer.Option(metavar="NAME|ID", help="Follow a player from game to game.")] = None,
    live: Annotated[bool, typer.Option("--list", help="List the live games and races.")] = False,
    follow: Annotated[bool, typer.Option("--follow", help="With --list: print it again when it changes.")] = False,
    as_json: AsJson = False,
) -> None:
    """Watch a race, a game or a player. Alone, it turns on TV."""
    options, link = options.following(target, "watch", "race", "player", "game", "event", "chain")
    at_most_one(LINK=link, player=player, list=live)
    if (follow or as_json) and not live:
        raise typer.BadParameter("--follow and --json need --list.")
    if link is not None and link.kind == "event":
        go(options, destination_at(f"/e/{link.target}/screen"))
        return
    if link is not None and link.kind == "player":
        player, link = link.target, None
    go(options, to.Live(follow) if live else to.Watch(link.target if link else None, player), as_json=as_json)


PLAYER_EXAMPLES = examples("prism player Ada", "prism player Ada --json")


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


def register(app: typer.Typer) -> None:
    app.command(epilog=WATCH_EXAMPLES)(watch)
    app.command(epilog=PLAYER_EXAMPLES)(player)
