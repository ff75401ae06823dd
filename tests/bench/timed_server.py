"""`prism serve`, noting the longest turn of its event loop: python -m tests.bench.timed_server FILE serve ...

A turn is timed by the thread's CPU between two calls of a timer, so other processes do not lengthen it. The figure may
be too long by the timer's millisecond.
"""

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
    from prism_server.platform import event_loop

    longest_s, new_event_loop = shared_number(sys.argv.pop(1)), event_loop.new_event_loop

    def note_turn(loop, before):
        now = time.thread_time()
        longest_s[0] = max(longest_s[0], now - before)
        loop.call_later(0.001, note_turn, loop, now)

    def new_timed_loop():
        note_turn(loop := new_event_loop(), time.thread_time())
        return loop

    event_loop.new_event_loop = new_timed_loop
    main()


if __name__ == "__main__":
    serve()
