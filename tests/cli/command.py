"""The `prism` command as a process on pipes."""

import asyncio
import os
import re
import sys
from contextlib import suppress

from prism_solver import parse_board, solve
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
    def __init__(self, process):
        self.process = process
        self.output = self.errors = ""
        self._read_up_to = 0
        self._readers = asyncio.gather(self._read(process.stdout, "output"), self._read(process.stderr, "errors"))

    @classmethod
    async def start(cls, *arguments, program=("-m", "prism_cli"), env=None):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
        command = sys.executable, *program, *arguments
        return cls(await asyncio.create_subprocess_exec(*command, limit=2**24, env=os.environ | (env or {}), **pipes))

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
