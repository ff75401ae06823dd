"""`prism account`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from prism_cli.platform.options import AsJson, Options, examples, with_options
from prism_cli.platform.running import run

account_app = typer.Typer(
    epilog=examples(
        "prism account rename Ada", "prism account code", "prism account link K7QD-29XM", "prism account key"
    )
)


@account_app.callback(invoke_without_command=True)
@with_options
def account(options: Options, as_json: AsJson = False) -> None:
    """Your name, privacy, devices and data."""
    from prism_cli.players.plain import account

    run(options, lambda session: account.show(session, as_json=as_json))


@account_app.command()
@with_options
def rename(options: Options, new_name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Change your name."""
    from prism_cli.players.plain import account

    run(options, lambda session: account.rename(session, new_name))


@account_app.command()
@with_options
def private(options: Options, switch: Annotated[Literal["on", "off"], typer.Argument()]) -> None:
    """Let nobody watch your games, or race their replays."""
    from prism_cli.players.plain import account

    run(options, lambda session: account.set_private(session, switch == "on"))


@account_app.command()
@with_options
def code(options: Options) -> None:
    """Make a one-use code with which a browser or another terminal becomes you."""
    from prism_cli.players.plain import account

    run(options, account.make_code)


@account_app.command()
@with_options
def link(options: Options, device_code: Annotated[str, typer.Argument(metavar="CODE")]) -> None:
    """Become the player who made a device code."""
    from prism_cli.players.plain import account

    run(options, lambda session: account.show(session, as_json=False), secret=device_code)


@account_app.command()
@with_options
def key(
    options: Options, yes: Annotated[bool, typer.Option("--yes", help="Replace one without asking.")] = False
) -> None:
    """Make a recovery key to write down, which signs you in on any device."""
    from prism_cli.players.plain import account

    run(options, lambda session: account.make_key(session, ask=not yes))


@account_app.command()
@with_options
def recover(
    options: Options,
    parts: Annotated[
        list[str] | None,
        typer.Argument(metavar="[KEY]", help="Asked for if left out, which keeps it from your history."),
    ] = None,
) -> None:
    """Become the player of a recovery key."""
    from prism_cli.players.plain import account

    typed = " ".join(parts) if parts else typer.prompt("Recovery key", err=True)
    run(options, lambda session: account.show(session, as_json=False), secret=typed)


@account_app.command()
@with_options
def devices(options: Options, as_json: AsJson = False) -> None:
    """List your devices and passkeys."""
    from prism_cli.players.plain import account

    run(options, lambda session: account.show_devices(session, as_json=as_json))


@account_app.command()
@with_options
def sign_out(options: Options, device: Annotated[str, typer.Argument(help="Its id, as `devices` shows it.")]) -> None:
    """Sign out one device."""
    from prism_cli.players.plain import account

    run(options, lambda session: account.sign_out(session, device))


@account_app.command()
@with_options
def appeal(
    options: Options,
    game: Annotated[str | None, typer.Argument(help="Your latest such result unless given.")] = None,
    note: Annotated[str | None, typer.Option(help="What the moderators should know.")] = None,
) -> None:
    """Ask a moderator to look at a result of yours that is held or removed."""
    from prism_cli.players.plain import account

    run(options, lambda session: account.appeal(session, game, note))


@account_app.command()
@with_options
def sign_out_others(options: Options) -> None:
    """Sign out every device but this one."""
    from prism_cli.players.plain import account

    run(options, account.sign_out_others)


@account_app.command()
@with_options
def export(
    options: Options, file: Annotated[Path | None, typer.Argument(help="A new file; else standard output.")] = None
) -> None:
    """Write everything the server stores about you, as JSON."""
    from prism_cli.players.plain import account

    run(options, lambda session: account.export(session, file), despite_ban=True)


@account_app.command()
@with_options
def delete(options: Options, yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False) -> None:
    """Erase your player, games and results, for good."""
    from prism_cli.players.plain import account

    run(options, lambda session: account.delete(session, ask=not yes), despite_ban=True)


def register(app: typer.Typer) -> None:
    app.add_typer(account_app, name="account")
