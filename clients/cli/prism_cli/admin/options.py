"""What `prism serve` and `prism admin` have in common."""

import asyncio
from collections.abc import Coroutine
from typing import Annotated, Any, TypeVar

import typer

T = TypeVar("T")

DEFAULT_DB = "prism.db"
Db = Annotated[
    str, typer.Option("--db", envvar="PRISM_DB", metavar="PATH|URL", help="A SQLite file, or postgresql://…")
]


def run_or_exit(work: Coroutine[Any, Any, T]) -> T:
    """Run server code, turning what an operator can mend into one line and exit status 1."""
    from prism_protocol import RefusedError
    from prism_server.platform.errors import OperatorError
    from prism_server.platform.event_loop import new_event_loop

    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            return runner.run(work)
    except (OperatorError, RefusedError) as error:
        typer.echo(f"prism: {error}", err=True)
        raise typer.Exit(1) from None
