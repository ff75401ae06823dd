"""The `prism` command as a process on pipes or on a terminal."""

import asyncio
import os
import re
import sys
import tty
from contextlib import suppress

from prism_solver import parse_board, solve
from tests.support.forked import AsyncProcess
from tests.support.wire import eventually

PATIENCE_S = 60
SMALL_DEAL = "ABAB/BABA/-/-"
SMALL_PAR = 7
# The second of these pours leaves the deal unsortable.
TIGHT_DEAL, FATAL_POURS = "CCBA/CBAB/AACB/-", [(0, 3), (2, 0)]


def best_pours(tubes):
    return solve(parse_board(tubes))


def best_lines(tubes):
    return [f"{src + 1} {dst + 1}" for src, dst in best_pours(tubes)]


class Command:
    def __init__(self, process, stdout=None):
        self.process = process
        self.output = self.errors = ""
        self._read_up_to = 0
        self._readers = asyncio.gather(
            self._read(stdout or process.stdout, "output"), self._read(process.stderr, "errors")
        )

    @classmethod
    async def start(cls, *arguments, program=None, env=None):
        env = os.environ | (env or {})
        if program is None:
            return cls(await AsyncProcess.start("prism_cli", *arguments, env=env))
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
        command = sys.executable, *program, *arguments
        return cls(await asyncio.create_subprocess_exec(*command, env=env, **pipes))

    async def _read(self, stream, name):
        async for line in stream:
            setattr(self, name, getattr(self, name) + line.decode())

    async def type(self, *lines):
        self.process.stdin.write(b"".join(line if isinstance(line, bytes) else f"{line}\n".encode() for line in lines))
        with suppress(ConnectionError):
            await self.process.stdin.drain()

    async def sees(self, pattern):
        """The next match, after the last one that was waited for."""
        try:
            found = await eventually(
                lambda: re.compile(pattern, re.M).search(self.output, self._read_up_to), PATIENCE_S
            )
        except TimeoutError:
            raise AssertionError(f"never saw {pattern!r} in:\n{self.output}{self.errors}") from None
        self._read_up_to = found.end()
        return found

    async def finish(self):
        self.process.stdin.close()
        return await self.exit_status()

    async def exit_status(self):
        await asyncio.wait_for(asyncio.shield(self._readers), PATIENCE_S)
        return await self.process.wait()

    async def stop(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.finish()


class TypedCommand(Command):
    """The plain client with a person at it. Its errors go to a pipe, so it does not open the full-screen game."""

    @classmethod
    async def start(cls, *arguments, env=None):
        ours, theirs = os.openpty()
        tty.setraw(theirs)
        env = os.environ | (env or {})
        process = await AsyncProcess.start("prism_cli", *arguments, stdin=theirs, stdout=theirs, env=env)
        os.close(theirs)
        screen = asyncio.StreamReader()
        typed = cls(process, screen)
        typed._keyboard = os.fdopen(ours, "r+b", buffering=0)
        typed._link, _ = await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(screen), typed._keyboard
        )
        return typed

    async def _read(self, stream, name):
        # A terminal whose program has ended gives an error, where a pipe gives the end of the file.
        with suppress(OSError):
            await super()._read(stream, name)

    async def type(self, *lines):
        self._keyboard.write("".join(f"{line}\n" for line in lines).encode())

    async def finish(self):
        status = await self.exit_status()
        self._link.close()
        return status
