"""`prism admin`. What it changes about a player, running servers notice within a second."""

from typing import Annotated

import typer

from prism_cli.admin.moderation import moderation_app
from prism_cli.admin.options import DEFAULT_DB, Db, run_or_exit
from prism_cli.admin.public_events import events_app

admin_app = typer.Typer(help="Look after a server's players and data.", no_args_is_help=True)
admin_app.add_typer(events_app, name="event")
admin_app.add_typer(moderation_app)


@admin_app.command()
def backup(
    file: Annotated[str, typer.Argument(help="A new file; with --keep, a folder.")],
    keep: Annotated[
        int | None, typer.Option(min=1, help="Name the backup by its time, and keep only the last so many.")
    ] = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Copy the database to one SQLite file. Servers may go on running."""
    from prism_server.admin import backups

    typer.echo(run_or_exit(backups.backup(db, file) if keep is None else backups.backup_and_keep(db, file, keep)))


@admin_app.command()
def restore(
    file: Annotated[str, typer.Argument(help="A file made by backup.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Set an existing SQLite database aside, under another name.")
    ] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Make a backup the database. Stop the servers first."""
    from prism_server.admin import backups

    typer.echo(run_or_exit(backups.restore(db, file, replace=replace)))


@admin_app.command()
def move(
    url: Annotated[str, typer.Argument(help="An empty PostgreSQL database: postgresql://…")], db: Db = DEFAULT_DB
) -> None:
    """Copy everything in the SQLite database to PostgreSQL. Stop the servers first."""
    from prism_server.admin import backups

    typer.echo(run_or_exit(backups.move(db, url)))


@admin_app.command()
def compact(db: Db = DEFAULT_DB) -> None:
    """Pack old games and leaderboards now. Servers may go on running; if none does, the database also shrinks."""
    from prism_server import app

    typer.echo(run_or_exit(app.compact(db)))
