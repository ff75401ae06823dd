"""`prism serve`, noting the longest turn of its event loop: python -m tests.bench.timed_server FILE serve ...

A turn is timed by its thread's CPU, which other processes on the same cores do not lengthen.
"""

import asyncio
import mmap
import sys
import time
from pathlib import Path


def shared_number(path):
    """Item 0 is a float that all who open that file share."""
    with Path(path).open("a+b") as file:
        file.truncate(8)
        return memoryview(mmap.mmap(file.fileno(), 8)).cast("d")


def serve():
    from prism_cli.main import main

    longest_s, run_once = shared_number(sys.argv.pop(1)), asyncio.BaseEventLoop._run_once

    def timed_turn(loop):
        began = time.thread_time()
        run_once(loop)
        if (seconds := time.thread_time() - began) > longest_s[0]:
            longest_s[0] = seconds

    asyncio.BaseEventLoop._run_once = timed_turn
    main()


if __name__ == "__main__":
    serve()
