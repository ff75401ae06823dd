"""Imports our programs once, and then starts each by forking. `forked.py` is the other end."""

import asyncio
import atexit
import gc
import importlib
import os
import pickle
import runpy
import signal
import socket
import sys
import time
from contextlib import suppress

from prism_cli.home import features
from prism_cli.main import app
from prism_server.platform.lookalikes import look_key
from prism_server.players.default_words import default_words

PRELOADED = (
    "prism_cli.home.plain.routes",
    "prism_cli.games.saving.open_games",
    "prism_server.app",
    "prism_server.platform.event_loop",
    "prism_server.platform.net.server",
    "prism_server.platform.database.postgres",
    "redis.asyncio",
)


def become(streams, module, arguments, env):
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(streams[number], number)
        os.close(streams[number])
        old, buffering = getattr(sys, name), 1 if name == "stderr" else -1
        new = os.fdopen(number, old.mode, buffering, old.encoding, old.errors, closefd=False)
        setattr(sys, name, new)
        setattr(sys, f"__{name}__", new)
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    sys.argv[1:] = arguments
    sys.modules.pop(module, None)
    run_without_teardown(module)


def run_without_teardown(module):
    """Freeing every module at the end would copy most of the memory that the fork shares, and takes 40 ms."""
    status = None

    @atexit.register
    def leave():
        if isinstance(status, int):
            # A task that failed unseen says so only as it is freed.
            for thing in gc.get_objects():
                if issubclass(type(thing), asyncio.Future):
                    thing.__del__()
            # If the reader has gone, Python's own ending decides what is said of it.
            with suppress(OSError, ValueError):
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(status)

    try:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
        status = 0
    except SystemExit as ending:
        status = 0 if ending.code is None else ending.code
        raise


def next_request(requests):
    """Returns in a new process for each request."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while files := socket.recv_fds(requests, 1, 4)[1]:
        if os.fork() == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            requests.detach()
            return files
        for file in files:
            os.close(file)
    os._exit(0)


def warm_up():
    for module in PRELOADED:
        importlib.import_module(module)
    features.load("plain.routes")
    default_words()
    look_key("Ada")
    # Most of a short command's time goes on what Typer imports when it first reads arguments.
    app(["solve", "AAAB/BBBA/-/-"], standalone_mode=False)
    gc.freeze()


def main():
    warm_up()
    link, *streams = next_request(socket.socket(fileno=0))
    with open(link, "rb", closefd=False) as reader:
        program = pickle.load(reader)
    # This process stays, to tell the program's id and then its exit status.
    if pid := os.fork():
        for stream in streams:
            os.close(stream)
        try:
            os.write(link, pid.to_bytes(4))
            os.write(link, os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]).to_bytes(4, signed=True))
        finally:
            os._exit(0)
    os.close(link)
    become(streams, *program)


if __name__ == "__main__":
    main()
