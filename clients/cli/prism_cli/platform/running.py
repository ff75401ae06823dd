"""Runs a command against its server, in the client that suits the terminal."""

import os
import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Protocol, cast

import typer

from prism_cli.platform.destinations import Destination, Home
from prism_cli.platform.errors import CommandError
from prism_cli.platform.links import link_in
from prism_cli.platform.options import Options
from prism_protocol.addresses import AddressError

if TYPE_CHECKING:
    from prism_cli.platform.session import Session
    from prism_cli.platform.unsent import Unsent


# With nobody there to give up, a script must not wait for a lost server for ever.
UNATTENDED_PATIENCE_S = 120
INTERRUPTED = 130


class Wiring(Protocol):
    """What the entry point lends from above. Each imports what it needs only when it is called."""

    def unsent_kind(self) -> "type[Unsent]": ...

    async def in_lines(self, session: "Session", destination: Destination, *, as_json: bool) -> None: ...

    async def in_full_screen(self, session: "Session", destination: Destination) -> None: ...


# Set by the entry point.
wiring = cast(Wiring, None)


def go(options: Options, destination: Destination | None, *, as_json: bool = False) -> None:
    """With no destination, it is wherever the server's address leads."""

    async def travel(session: "Session") -> None:
        link = link_in(options.server, session.address.path) if options.server and session.came_by_link else None
        wanted = destination or (link.destination() if link else Home())
        if _has_terminal() and not (options.plain or as_json):
            await wiring.in_full_screen(session, wanted)
        else:
            await wiring.in_lines(session, wanted, as_json=as_json)

    run(options, travel)


def run(
    options: Options,
    work: Callable[["Session"], Awaitable[None]],
    *,
    secret: str | None = None,
    despite_ban: bool = False,
) -> None:
    import asyncio

    from prism_cli.client import ClientError, RefusedError
    from prism_cli.platform.session import open_session

    async def visit_and_work() -> None:
        async with open_session(
            options, wiring.unsent_kind(), patience_s=None if os.isatty(0) else UNATTENDED_PATIENCE_S, secret=secret
        ) as session:
            for notice in session.notices:
                warn(notice)
            if not despite_ban and (why := session.why_banned()):
                raise CommandError(why)
            try:
                await work(session)
            finally:
                if note := session.unsent.parting_note():
                    warn(note)

    try:
        asyncio.run(visit_and_work())
    except (CommandError, ClientError, RefusedError, AddressError) as error:
        warn(str(error))
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None


def warn(message: str) -> None:
    from prism_cli.platform.printable import printable

    typer.echo(f"prism: {printable(message)}", err=True)


def _has_terminal() -> bool:
    return os.isatty(0) and sys.stdout.isatty() and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
