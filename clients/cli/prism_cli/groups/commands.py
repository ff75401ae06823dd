"""`prism group`."""

from pathlib import Path
from typing import Annotated

import typer

from prism_cli.groups import destinations as to
from prism_cli.platform.options import AsJson, Options, examples, with_options
from prism_cli.platform.running import go, run

group_app = typer.Typer(
    epilog=examples("prism group create Friends", "prism group show Friends", "prism top --group Friends")
)

_OWNER = "For a group's owner"
_DAY = "YYYY-MM-DD"
MyGroup = Annotated[str, typer.Argument(metavar="GROUP", help="Its name or code.")]
AnyGroup = Annotated[
    str | None, typer.Argument(metavar="GROUP", help="Its name, code or link; not needed if you have only one.")
]
Who = Annotated[str, typer.Argument(metavar="PLAYER", help="Their name or id.")]
FirstDay = Annotated[str | None, typer.Option("--from", metavar=_DAY, help="The first day to count.")]
LastDay = Annotated[str | None, typer.Option("--to", metavar=_DAY, help="The last day to count.")]


def _name_or_link(options: Options, group: str | None) -> tuple[Options, str | None]:
    """A name may hold a slash or end in a full stop, so only what has a scheme is read as a link."""
    if group is not None and "://" not in group:
        return options, group
    options, link = options.following(group, "group")
    return options, link.target if link else None


@group_app.callback(invoke_without_command=True)
@with_options
def list_groups(options: Options) -> None:
    """Leaderboards and leagues among friends. Alone, it lists your groups."""
    from prism_cli.groups.plain import groups

    run(options, groups.list_groups)


@group_app.command()
@with_options
def create(options: Options, group_name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Create a group, and get the link that lets friends in."""
    from prism_cli.groups.plain import groups

    run(options, lambda session: groups.create(session, group_name))


@group_app.command()
@with_options
def join(options: Options, group: Annotated[str, typer.Argument(metavar="CODE|LINK")]) -> None:
    """Join a group."""
    from prism_cli.groups.plain import groups

    options, found = options.following(group, "group")
    wanted = to.JoinGroup(found.target, found.query.get("by")) if found else to.JoinGroup(group)
    run(options, lambda session: groups.join(session, wanted))


@group_app.command()
@with_options
def leave(options: Options, group: Annotated[str, typer.Argument(metavar="NAME|CODE")]) -> None:
    """Leave a group."""
    from prism_cli.groups.plain import groups

    run(options, lambda session: groups.leave(session, group))


@group_app.command()
@with_options
def show(
    options: Options,
    group: AnyGroup = None,
    first_day: FirstDay = None,
    last_day: LastDay = None,
    follow: Annotated[bool, typer.Option("--follow", help="Print it again when it changes, until Ctrl-C.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a group's league: its season table, and who has played today."""
    options, group = _name_or_link(options, group)
    go(options, to.League(group, first_day, last_day, follow), as_json=as_json)


@group_app.command()
@with_options
def csv(
    options: Options,
    group: AnyGroup = None,
    file: Annotated[Path | None, typer.Argument(help="A new file, or a folder; else the current folder.")] = None,
    first_day: FirstDay = None,
    last_day: LastDay = None,
) -> None:
    """Save a group's season table as CSV."""
    from prism_cli.groups.plain import groups

    options, group = _name_or_link(options, group)
    run(options, lambda session: groups.save_csv(session, to.League(group, first_day, last_day), file))


@group_app.command(rich_help_panel=_OWNER)
@with_options
def rename(options: Options, group: MyGroup, new_name: Annotated[str, typer.Argument(metavar="NAME")]) -> None:
    """Change its name."""
    from prism_cli.groups.plain import groups

    run(options, lambda session: groups.rename(session, group, new_name))


@group_app.command(rich_help_panel=_OWNER)
@with_options
def season(options: Options, group: MyGroup, first_day: FirstDay = None, last_day: LastDay = None) -> None:
    """Set the days that its table counts; with none, each calendar month."""
    from prism_cli.groups.plain import groups

    run(options, lambda session: groups.set_season(session, group, first_day, last_day))


@group_app.command(rich_help_panel=_OWNER)
@with_options
def replace_link(options: Options, group: MyGroup) -> None:
    """Get a new link, after which the old one leads nowhere."""
    from prism_cli.groups.plain import groups

    run(options, lambda session: groups.replace_link(session, group))


@group_app.command(rich_help_panel=_OWNER)
@with_options
def remove(options: Options, group: MyGroup, player: Who) -> None:
    """Put a member out, and keep them out."""
    from prism_cli.groups.plain import groups

    run(options, lambda session: groups.remove(session, group, player))


@group_app.command(rich_help_panel=_OWNER)
@with_options
def readmit(options: Options, group: MyGroup, player: Who) -> None:
    """Let a removed player use the link again."""
    from prism_cli.groups.plain import groups

    run(options, lambda session: groups.readmit(session, group, player))


@group_app.command(rich_help_panel=_OWNER)
@with_options
def hand_over(options: Options, group: MyGroup, player: Who) -> None:
    """Make another member the owner."""
    from prism_cli.groups.plain import groups

    run(options, lambda session: groups.hand_over(session, group, player))


def register(app: typer.Typer) -> None:
    app.add_typer(group_app, name="group")
