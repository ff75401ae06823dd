"""Runs a command against its server, in the client that suits the terminal."""

import os
import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import typer

from prism_cli.addresses import AddressError
from prism_cli.commands.options import Options
from prism_cli.destinations import Destination
from prism_cli.errors import CommandError

if TYPE_CHECKING:
    from prism_cli.visit import Visit

# With nobody there to give up, a script must not wait for a lost server for ever.
UNATTENDED_PATIENCE_S = 120
INTERRUPTED = 130


def go(options: Options, destination: Destination, *, as_json: bool = False) -> None:
    async def in_lines(visit: "Visit") -> None:
        from prism_cli.plain import routes

        await routes.go(visit, destination, as_json=as_json)

    async def in_full_screen(visit: "Visit") -> None:
        from prism_cli.tui.app import run_app

        await run_app(visit, destination)

    run(options, in_full_screen if _has_terminal() and not (options.plain or as_json) else in_lines)


def run(options: Options, work: Callable[["Visit"], Awaitable[None]], *, code: str | None = None) -> None:
    import asyncio

    from prism_cli.client import ClientError, RefusedError
    from prism_cli.visit import visiting

    async def visit_and_work() -> None:
        async with visiting(options, patience_s=None if os.isatty(0) else UNATTENDED_PATIENCE_S, code=code) as visit:
            if visit.notice:
                complain(visit.notice)
            await work(visit)

    try:
        asyncio.run(visit_and_work())
    except (CommandError, ClientError, RefusedError, AddressError) as error:
        complain(str(error))
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None


def complain(message: str) -> None:
    from prism_cli.printable import printable

    typer.echo(f"prism: {printable(message)}", err=True)


def _has_terminal() -> bool:
    return os.isatty(0) and sys.stdout.isatty() and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
