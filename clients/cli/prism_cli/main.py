"""The `prism` command."""

from typing import Annotated

import typer

from prism_cli.commands import games, results
from prism_cli.commands.account import account_app
from prism_cli.commands.events import event_app
from prism_cli.commands.groups import group_app
from prism_cli.commands.running import go
from prism_cli.destinations import Home, destination_of
from prism_cli.operating.admin import admin_app
from prism_cli.operating.serve import serve_command
from prism_cli.options import Options, examples, with_options
from prism_cli.solving.command import solve_command

EXAMPLES = examples(
    "prism play --local", "prism --server games.example:8765", "prism race --quick", "prism solve ABCA/BBCA/CABC/-/-"
)

# A traceback's locals could show a token.
app = typer.Typer(
    epilog=EXAMPLES, pretty_exceptions_show_locals=False, context_settings={"help_option_names": ["-h", "--help"]}
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"prism {version('prism-sort')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
@with_options
def home(
    options: Options,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Prism Sort: a ball-sort puzzle with a proven par. Alone, it opens on today's board, still covered."""
    link = options.link()
    go(options, Home() if link is None else destination_of(link))


app.command(epilog=games.PLAY_EXAMPLES)(games.play)
app.command(epilog=games.DRILL_EXAMPLES)(games.drill)
app.command(epilog=games.RACE_EXAMPLES)(games.race)
app.command(epilog=games.WATCH_EXAMPLES)(games.watch)
app.command(epilog=results.TOP_EXAMPLES)(results.top)
app.command(epilog=results.STATS_EXAMPLES)(results.stats)
app.command(epilog=results.PLAYER_EXAMPLES)(results.player)
app.command(epilog=results.HISTORY_EXAMPLES)(results.history)
app.command(epilog=results.REVIEW_EXAMPLES)(results.review)
app.command(epilog=results.REPORT_EXAMPLES)(results.report)
# A board may begin with `-`, its empty tube, which must not be read as options.
app.command("solve", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})(solve_command)
app.command("serve")(serve_command)
app.add_typer(event_app, name="event")
app.add_typer(account_app, name="account")
app.add_typer(group_app, name="group")
app.add_typer(admin_app, name="admin")


def main() -> None:
    app(prog_name="prism")
