"""A part of the load in a process of its own, so that it neither delays the rest nor is delayed by it."""

import asyncio
import multiprocessing
import os
from contextlib import contextmanager

# For crowds of viewers, who would really bring their own processors.
LOWEST_PRIORITY = 19


def _serve(kind, arguments, niceness, pipe):
    async def answer_calls():
        part = kind(*arguments)
        while True:
            method, values, options = await asyncio.to_thread(pipe.recv)
            pipe.send(await getattr(part, method)(*values, **options))

    os.nice(niceness)
    asyncio.run(answer_calls())


class _Remote:
    def __init__(self, pipe):
        self._pipe = pipe

    def __getattr__(self, method):
        async def call(*values, **options):
            self._pipe.send((method, values, options))
            return await asyncio.to_thread(self._pipe.recv)

        return call


@contextmanager
def apart(kind, *arguments, niceness=0):
    """Stands for `kind(*arguments)` in another process. Its async methods can be called, one at a time."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_serve, args=(kind, arguments, niceness, theirs))
    process.start()
    # With no copy of that end here, a call fails if the process does.
    theirs.close()
    try:
        yield _Remote(ours)
    finally:
        process.kill()
        process.join()
