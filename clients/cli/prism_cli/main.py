"""The `prism` command."""

import typer

from prism_cli.operating.admin import admin_app
from prism_cli.operating.serve import serve_command

app = typer.Typer(help="Prism Sort: a ball-sort puzzle with a proven par.", no_args_is_help=True)
app.command("serve")(serve_command)
app.add_typer(admin_app, name="admin")


def main() -> None:
    app(prog_name="prism")
