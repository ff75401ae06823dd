"""Lines in and lines out."""

import asyncio
import os
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import suppress

from rich.cells import cell_len

from prism_cli.platform.errors import CommandError
from prism_cli.platform.keyboard import latin_key
from prism_cli.platform.printable import printable
from prism_cli.platform.tables import Table

MAX_LINE_BYTES = 1024
# Ends a line that was too long to read whole, so that its beginning is never taken for a command.
CUT_SHORT = "\0"


def say(*lines: str | None) -> None:
    """Print each line that is not None, at once: a script may be waiting for it."""
    encoding = sys.stdout.encoding or "ascii"
    text = "".join(printable(line) + "\n" for line in lines if line is not None)
    try:
        print(text.encode(encoding, "replace").decode(encoding), end="", flush=True)
    except BrokenPipeError:  # The reader has all it wants; Typer ends quietly on this.
        raise
    except OSError as error:
        raise CommandError(f"Cannot write the output: {error.strerror}.") from None


def say_link(line: str, warning: str | None) -> None:
    """A line with a link in it. The warning goes to standard error, since scripts read the rest."""
    say(line)
    if warning is not None:
        print(f"prism: {printable(warning)}", file=sys.stderr, flush=True)


def say_table(table: Table) -> None:
    rows = [table.columns, *table.rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)).rstrip())


def ring() -> None:
    if sys.stdout.isatty():
        print("\a", end="", flush=True)


async def confirm(lines: AsyncIterator[str], question: str) -> bool:
    """Only a person is asked. A script's next line is not an answer, and what it says is taken as meant."""
    if not is_typed():
        return True
    say(f"{question} Type y to go on, or anything else to cancel.")
    is_sure = latin_key(await anext(lines, "")) in ("y", "yes")
    say(None if is_sure else "Cancelled.")
    return is_sure


def is_typed() -> bool:
    """Whether a person gives the lines, rather than a pipe or a file."""
    return os.isatty(0)


async def read_lines() -> AsyncIterator[str]:
    rest = b""
    while chunk := await _read_chunk():
        *lines, rest = (rest + chunk).replace(b"\r", b"\n").split(b"\n")
        rest = rest[:MAX_LINE_BYTES]
        for line in lines:
            yield _decode(line)
    if rest:
        yield _decode(rest)


def _decode(line: bytes) -> str:
    text = line[:MAX_LINE_BYTES].decode("utf-8-sig", "replace").strip()
    return text if len(line) < MAX_LINE_BYTES else text + CUT_SHORT


def _read_chunk() -> asyncio.Future[bytes]:
    """Read in a daemon thread: it works on files, pipes and terminals alike, and does not hold up the exit."""
    loop = asyncio.get_running_loop()
    chunk: asyncio.Future[bytes] = loop.create_future()

    def deliver(data: bytes) -> None:
        if not chunk.done():
            chunk.set_result(data)

    def read() -> None:
        data = b""
        with suppress(OSError):
            data = os.read(0, 65536)
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(deliver, data)

    threading.Thread(target=read, daemon=True).start()
    return chunk
