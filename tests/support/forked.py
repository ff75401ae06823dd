"""`python -m MODULE` as a real process, but without the half second of imports. Tests start over a thousand."""

import asyncio
import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]


def _read_at_start(env):
    return {name: value for name, value in env.items() if name.startswith(("PYTHON", "LANG", "LC_", "PRISM_SOLVER"))}


_USUAL_ENV = dict(os.environ)


@cache
def _fork_server():
    ours, theirs = socket.socketpair()
    with theirs:
        command = sys.executable, "-m", "tests.support.fork_server"
        return ours, subprocess.Popen(command, stdin=theirs, stdout=subprocess.DEVNULL, cwd=ROOT, env=_USUAL_ENV)


def start(module, *arguments, streams, env=None, cwd=ROOT):
    """Like a `Popen`. `streams` are the numbers of its three standard files."""
    env, arguments = dict(env or os.environ), [os.fspath(each) for each in arguments]
    if cwd == ROOT and _read_at_start(env) == _read_at_start(_USUAL_ENV):
        return _Forked((module, arguments, env), streams)
    files = dict(zip(("stdin", "stdout", "stderr"), streams, strict=True))
    return subprocess.Popen([sys.executable, "-m", module, *arguments], env=env, cwd=cwd, **files)


class _Forked:
    def __init__(self, program, streams):
        self._link, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(_fork_server()[0], [b"!"], [theirs.fileno(), *streams])
        self._link.sendall(pickle.dumps(program))
        self.pid, self.returncode = self._number(), None
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def _number(self):
        data = self._link.recv(4, socket.MSG_WAITALL)
        assert len(data) == 4, "the fork server has ended"
        return int.from_bytes(data, signed=True)

    def _watch(self):
        with self._link:
            self.returncode = self._number()

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._watcher.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired(str(self.pid), timeout)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


class AsyncProcess:
    """Like asyncio's `Process`."""

    def __init__(self, process):
        self.pid, self.kill, self.send_signal = process.pid, process.kill, process.send_signal
        self.stdin = self.stdout = self.stderr = None
        self._process, self._ended = process, asyncio.Event()
        threading.Thread(target=self._watch, args=(asyncio.get_running_loop(),), daemon=True).start()

    def _watch(self, loop):
        self._process.wait()
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(self._ended.set)

    @property
    def returncode(self):
        return self._process.returncode

    async def wait(self):
        await self._ended.wait()
        return self.returncode

    @classmethod
    async def start(cls, module, *arguments, env=None, **given):
        """Each standard file is a pipe, unless its number is given."""
        pipes = {name: os.pipe() for name in ("stdin", "stdout", "stderr") if name not in given}
        theirs = {name: ends[name != "stdin"] for name, ends in pipes.items()}
        streams = [(theirs | given)[name] for name in ("stdin", "stdout", "stderr")]
        self = cls(start(module, *arguments, streams=streams, env=env, cwd=Path.cwd()))
        for name, (reading, writing) in pipes.items():
            os.close(theirs[name])
            setattr(self, name, await (_writer(writing) if name == "stdin" else _reader(reading)))
        return self


async def _reader(file):
    reader, pipe = asyncio.StreamReader(2**24), os.fdopen(file, "rb", 0)
    await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(reader), pipe)
    return reader


async def _writer(file):
    loop, pipe = asyncio.get_running_loop(), os.fdopen(file, "wb", 0)
    transport, protocol = await loop.connect_write_pipe(lambda: asyncio.StreamReaderProtocol(None), pipe)
    return asyncio.StreamWriter(transport, protocol, None, loop)
