"""`prism friends` and `prism duel`."""

from typing import Annotated

import typer

from prism_cli.friends import destinations as to
from prism_cli.platform.options import AsJson, Options, Size, examples, with_options
from prism_cli.platform.running import go, run
from prism_cli.races import destinations as to_races

friends_app = typer.Typer(epilog=examples("prism friends link", "prism friends add Bo", "prism friends invite Bo"))
DUEL_EXAMPLES = examples("prism duel Bo", "prism duel Bo --size hard")

Who = Annotated[str, typer.Argument(metavar="NAME|LINK", help="Their name, id or link.")]


def _name_or_link(options: Options, who: str) -> tuple[Options, str]:
    if not to.is_link(who):
        return options, who
    options, link = options.following(who, "friend", "player")
    return options, link.target if link else who


@friends_app.callback(invoke_without_command=True)
@with_options
def list_friends(options: Options, as_json: AsJson = False) -> None:
    """Your friends and notices: who is online, the score, and whose turn it is."""
    go(options, to.Friends(), as_json=as_json)


@friends_app.command()
@with_options
def link(options: Options) -> None:
    """Show your link and its QR code, for others to add you by."""
    from prism_cli.friends.plain import friends

    run(options, friends.say_my_link)


@friends_app.command()
@with_options
def add(options: Options, who: Who) -> None:
    """Ask a player to be your friend, or accept if they have asked."""
    from prism_cli.friends.plain import friends

    options, who = _name_or_link(options, who)
    run(options, lambda session: friends.add(session, who))


@friends_app.command()
@with_options
def invite(options: Options, who: Who) -> None:
    """Open a race on a fresh board, and invite a friend to it."""
    options, who = _name_or_link(options, who)
    go(options, to.RaceFriend(who))


@friends_app.command()
@with_options
def decline(options: Options, who: Who) -> None:
    """Decline a player's request, invitation or duel."""
    from prism_cli.friends.plain import friends

    options, who = _name_or_link(options, who)
    run(options, lambda session: friends.decline(session, who))


@friends_app.command()
@with_options
def remove(options: Options, who: Who) -> None:
    """End a friendship, or take back your request."""
    from prism_cli.friends.plain import friends

    options, who = _name_or_link(options, who)
    run(options, lambda session: friends.remove(session, who))


@friends_app.command()
@with_options
def block(options: Options, who: Who) -> None:
    """Let nothing of a player's reach you. They are not told."""
    from prism_cli.friends.plain import friends

    options, who = _name_or_link(options, who)
    run(options, lambda session: friends.block(session, who))


@friends_app.command()
@with_options
def unblock(options: Options, who: Who) -> None:
    """End a block."""
    from prism_cli.friends.plain import friends

    options, who = _name_or_link(options, who)
    run(options, lambda session: friends.unblock(session, who))


@with_options
def duel(
    options: Options,
    who: Who,
    size: Annotated[Size | None, typer.Option(help="Of a new duel's board; medium unless given.")] = None,
) -> None:
    """Race a friend by turns: answer their duel, or finish or begin your own."""
    options, who = _name_or_link(options, who)
    go(options, to_races.Duel(who, size))


def register(app: typer.Typer) -> None:
    app.add_typer(friends_app, name="friends")
    app.command(epilog=DUEL_EXAMPLES)(duel)
