"""The commands of `prism admin` that deal with players, results and names."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated

import typer

from prism_cli.admin.options import DEFAULT_DB, Db, run_or_exit

if TYPE_CHECKING:
    from prism_server.admin.moderation import Operator


moderation_app = typer.Typer()

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A player's id or name.")]
What = Annotated[str, typer.Argument(metavar="PLAYER|GAME", help="A player's id or name, or a game's id.")]
Day = Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Of the player's result; today by default.")]
Note = Annotated[str | None, typer.Option(help="Why, for the log. The player's export has it too.")]


def _operate(db: str, task: Callable[["Operator"], Awaitable[str]]) -> None:
    from prism_server.app import moderate

    typer.echo(run_or_exit(moderate(db, task)))


@moderation_app.command()
def queue(
    offset: Annotated[int, typer.Option(min=0, max=2**31, help="How many cases to skip.")] = 0, db: Db = DEFAULT_DB
) -> None:
    """List the held results and reports that wait for a moderator."""
    _operate(db, lambda operator: operator.queue(offset))


@moderation_app.command()
def flagged(db: Db = DEFAULT_DB) -> None:
    """List the ranked results that were too fast or too even for a person, newest first."""
    _operate(db, lambda operator: operator.flagged())


@moderation_app.command("player")
def look_up(player: Who, db: Db = DEFAULT_DB) -> None:
    """Describe a player and their latest results, or list those whose names or nicknames hold the text."""
    _operate(db, lambda operator: operator.player(player))


@moderation_app.command()
def hold(what: What, day: Day = None, note: Note = None, db: Db = DEFAULT_DB) -> None:
    """Label a result and rank it after all others, or uphold its hold."""
    _operate(db, lambda operator: operator.about_result("hold", what, day, note))


@moderation_app.command()
def release(what: What, day: Day = None, note: Note = None, db: Db = DEFAULT_DB) -> None:
    """Give a held result its place."""
    _operate(db, lambda operator: operator.about_result("release", what, day, note))


@moderation_app.command("remove-result")
def remove_result(
    what: What,
    day: Day = None,
    restore: Annotated[bool, typer.Option("--restore", help="Put it back.")] = False,
    note: Note = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Take a player's result off a day's and its week's leaderboards."""
    _operate(db, lambda operator: operator.about_result("restore" if restore else "remove", what, day, note))


@moderation_app.command()
def dismiss(what: What, note: Note = None, db: Db = DEFAULT_DB) -> None:
    """Close the reports about a player's name or a game's result, and change nothing else."""
    _operate(db, lambda operator: operator.dismiss(what, note))


@moderation_app.command()
def ban(
    player: Who,
    lift: Annotated[bool, typer.Option("--lift", help="End the ban.")] = False,
    note: Note = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Keep a player out and off every leaderboard, and give back the rating lost to them."""
    _operate(db, lambda operator: operator.about_player("unban" if lift else "ban", player, note))


@moderation_app.command()
def rename(
    player: Who,
    name: Annotated[str | None, typer.Argument(help="The new name; a made-up one by default.")] = None,
    note: Note = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Give a player another name, which they cannot change."""
    _operate(db, lambda operator: operator.about_player("rename", player, note, name))


@moderation_app.command("hide-nickname")
def hide_nickname(
    player: Who, code: Annotated[str, typer.Argument(help="The event's code.")], note: Note = None, db: Db = DEFAULT_DB
) -> None:
    """Put a made-up nickname in place of a player's own, in an event and those that follow it."""
    _operate(db, lambda operator: operator.hide_nickname(player, code, note))


@moderation_app.command("free-name")
def free_name(player: Who, note: Note = None, db: Db = DEFAULT_DB) -> None:
    """Let a player who was renamed choose their name again."""
    _operate(db, lambda operator: operator.about_player("free_name", player, note))


@moderation_app.command()
def log(
    player: Annotated[str | None, typer.Argument(help="Only about this player.")] = None,
    before: Annotated[str | None, typer.Option(metavar="ENTRY", help="Only older than this.")] = None,
    db: Db = DEFAULT_DB,
) -> None:
    """List what moderators and the operator have done, newest first."""
    _operate(db, lambda operator: operator.log(player, before))


@moderation_app.command()
def undo(entry: Annotated[str, typer.Argument(help="As the log shows it.")], db: Db = DEFAULT_DB) -> None:
    """Take back an entry of the log."""
    _operate(db, lambda operator: operator.undo(entry))


@moderation_app.command()
def moderator(
    player: Annotated[str | None, typer.Argument(help="A player's id or name. With none, list them.")] = None,
    retire: Annotated[bool, typer.Option("--retire", help="Take the right away.")] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Let a player moderate in the page."""
    if player is not None:
        _operate(db, lambda operator: operator.about_player("retire" if retire else "appoint", player, None))
    elif retire:
        raise typer.BadParameter("Name the moderator.", param_hint="--retire")
    else:
        _operate(db, lambda operator: operator.moderators())


@moderation_app.command()
def recover(
    player: Who,
    sign_out: Annotated[
        bool, typer.Option("--sign-out", help="Also void their devices and passkeys, as after a theft.")
    ] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Print a new recovery key for a player who has no way in. Whoever has it can be them."""
    _operate(db, lambda operator: operator.recover(player, sign_out=sign_out))


@moderation_app.command("blocked-words")
def blocked_words(
    file: Annotated[str | None, typer.Argument(help="Replaces your blocked words. A word on each line.")] = None,
    add: Annotated[list[str] | None, typer.Option(metavar="WORD", help="Block this too.")] = None,
    allow: Annotated[list[str] | None, typer.Option(metavar="WORD", help="Let this in, whatever list has it.")] = None,
    remove: Annotated[list[str] | None, typer.Option(metavar="WORD", help="Take back an --add or --allow.")] = None,
    default: Annotated[
        bool | None, typer.Option("--default/--no-default", help="Turn the default list of obscenities on or off.")
    ] = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Print or change the words that no new name, nickname, group or event may have."""
    from prism_server.admin.word_lists import WordEdit
    from prism_server.app import block_words

    typer.echo(run_or_exit(block_words(db, WordEdit(file, add or (), allow or (), remove or (), default))))
