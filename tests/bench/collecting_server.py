"""`prism serve`, noting its longest garbage collection: python -m tests.bench.collecting_server FILE LOOP serve ...

A collection is timed by its thread's CPU. SIGUSR1 forces a full one, and prints how many objects that found.
"""

import asyncio
import gc
import signal
import sys
import time

from tests.bench.timed_server import shared_number


def serve():
    from prism_cli.main import main
    from prism_server.platform import event_loop

    longest_s, began = shared_number(sys.argv.pop(1)), 0
    if sys.argv.pop(1) == "asyncio":
        event_loop.new_event_loop = asyncio.new_event_loop

    def note(phase, _info):
        nonlocal began
        if phase == "start":
            began = time.thread_time()
        else:
            longest_s[0] = max(longest_s[0], time.thread_time() - began)

    gc.callbacks.append(note)
    signal.signal(signal.SIGUSR1, lambda *_: print(gc.collect(), flush=True))
    main()


if __name__ == "__main__":
    serve()
