"""Runs a command against its server, in the client that suits the terminal."""

import os
import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import typer

from prism_cli.addresses import AddressError
from prism_cli.destinations import Destination
from prism_cli.errors import CommandError
from prism_cli.options import Options

if TYPE_CHECKING:
    from prism_cli.session import Session

# With nobody there to give up, a script must not wait for a lost server for ever.
UNATTENDED_PATIENCE_S = 120
INTERRUPTED = 130


def go(options: Options, destination: Destination, *, as_json: bool = False) -> None:
    async def in_lines(session: "Session") -> None:
        from prism_cli.plain import routes

        await routes.go(session, destination, as_json=as_json)

    async def in_full_screen(session: "Session") -> None:
        from prism_cli.tui.app import run_app

        await run_app(session, destination)

    run(options, in_full_screen if _has_terminal() and not (options.plain or as_json) else in_lines)


def run(
    options: Options,
    work: Callable[["Session"], Awaitable[None]],
    *,
    secret: str | None = None,
    despite_ban: bool = False,
) -> None:
    import asyncio

    from prism_cli.client import ClientError, RefusedError
    from prism_cli.session import open_session

    async def visit_and_work() -> None:
        async with open_session(
            options, patience_s=None if os.isatty(0) else UNATTENDED_PATIENCE_S, secret=secret
        ) as session:
            for notice in session.notices:
                warn(notice)
            if not despite_ban and (why := session.why_banned()):
                raise CommandError(why)
            try:
                await work(session)
            finally:
                if note := session.games.parting_note():
                    warn(note)

    try:
        asyncio.run(visit_and_work())
    except (CommandError, ClientError, RefusedError, AddressError) as error:
        warn(str(error))
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None


def warn(message: str) -> None:
    from prism_cli.printable import printable

    typer.echo(f"prism: {printable(message)}", err=True)


def _has_terminal() -> bool:
    return os.isatty(0) and sys.stdout.isatty() and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
