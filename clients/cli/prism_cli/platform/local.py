"""A private server for the length of one command."""

import asyncio
import os
import re
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from prism_cli.platform.errors import CommandError
from prism_cli.platform.profiles import data_folder
from prism_protocol.addresses import Address

START_TIMEOUT_S = 60
STOP_TIMEOUT_S = 10
# Windows has no sessions. There, a process group of its own keeps Ctrl-C from the server.
if sys.platform == "win32":
    _CREATION_FLAGS = subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _CREATION_FLAGS = 0


@asynccontextmanager
async def local_server() -> AsyncIterator[Address]:
    folder = data_folder()
    log_path = folder / "local.log"
    # -P keeps the working folder, which may hold anything, off the import path.
    command = ["-P", "-m", "prism_cli", "serve", "--host", "127.0.0.1", "--port", "0", "--workers", "1"]
    command += ["--db", str(folder / "local.db"), "--rate-limits", "off", "--until-stdin-closes"]
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with log_path.open("wb") as log:
            # It ends when its stdin does, however this process dies. Its own session keeps Ctrl-C from it.
            server = await asyncio.create_subprocess_exec(
                sys.executable,
                *command,
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
                env={name: value for name, value in os.environ.items() if not name.startswith("PRISM_")},
                start_new_session=True,
                creationflags=_CREATION_FLAGS,
            )
    except OSError as error:
        raise CommandError(f"Cannot keep local games in {folder}: {error.strerror}.") from None
    try:
        if (port := await _announced_port(server)) is None:
            raise CommandError(f"The local server did not start. {log_path} says why.")
        yield Address("127.0.0.1", port)
    finally:
        await _stop(server)


async def _announced_port(server: asyncio.subprocess.Process) -> int | None:
    assert server.stdout is not None
    with suppress(TimeoutError):
        async with asyncio.timeout(START_TIMEOUT_S):
            async for line in server.stdout:
                if found := re.search(rb"http://127\.0\.0\.1:(\d+)", line):
                    return int(found[1])
    return None


async def _stop(server: asyncio.subprocess.Process) -> None:
    assert server.stdin is not None
    server.stdin.close()
    try:
        await asyncio.wait_for(server.wait(), STOP_TIMEOUT_S)
    except TimeoutError:
        server.kill()
        await server.wait()
