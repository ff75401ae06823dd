"""The `prism` command."""

from typing import TYPE_CHECKING, Annotated

import typer

from prism_cli.admin.commands import admin_app
from prism_cli.admin.serve import serve_command
from prism_cli.home import features
from prism_cli.platform import running
from prism_cli.platform.destinations import Destination
from prism_cli.platform.options import Options, examples, with_options
from prism_cli.solving.command import solve_command

if TYPE_CHECKING:
    from prism_cli.platform.session import Session
    from prism_cli.platform.unsent import Unsent

EXAMPLES = examples(
    "prism play --local",
    "prism play --continue",
    "prism --server games.example:8765",
    "prism race --quick",
    "prism solve ABCA/BBCA/CABC/-/-",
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
    """Prism Sort: a ball-sort puzzle with a proven par. Alone, it opens the first screen."""
    running.go(options, None)


class _Wiring:
    """`--help` and `solve` start quickly, since they import none of these."""

    def unsent_kind(self) -> "type[Unsent]":
        from prism_cli.games.saving.open_games import OpenGames

        # Every command that opens a session passes here, and any may name a mode's game or result.
        features.load("mode")
        return OpenGames

    async def in_lines(self, session: "Session", destination: Destination, *, as_json: bool) -> None:
        from prism_cli.home.plain.routes import run_lines

        await run_lines(session, destination, as_json=as_json)

    async def in_full_screen(self, session: "Session", destination: Destination) -> None:
        from prism_cli.home.screens.app import run_app

        await run_app(session, destination)


running.wiring = _Wiring()
for commands in features.load("commands"):
    commands.register(app)
# A board may begin with `-`, its empty tube, which must not be read as options.
app.command("solve", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})(solve_command)
app.command("serve")(serve_command)
app.add_typer(admin_app, name="admin")


def main() -> None:
    app(prog_name="prism")
