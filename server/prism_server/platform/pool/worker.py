"""A solver process: it reads batches of jobs from the server, and answers each batch in one message."""

import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import psutil

LENGTH_BYTES = 4
_SERVER_CHECK_S = 0.2


def framed(value: object) -> bytes:
    body = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return len(body).to_bytes(LENGTH_BYTES) + body


def _end_with(server_pid: int) -> None:
    """An idle worker ends when its pipe closes; this ends one that is deep in a search."""
    # The server need not be our parent: in a virtual environment on Windows, a launcher stands between.
    with suppress(psutil.NoSuchProcess):
        server = psutil.Process(server_pid)
        while server.is_running() and server.status() != psutil.STATUS_ZOMBIE:
            time.sleep(_SERVER_CHECK_S)
    os._exit(0)


def _outcome(job: Callable[..., object], arguments: tuple[object, ...]) -> tuple[object, Exception | None, float]:
    """With its seconds of CPU."""
    began = time.thread_time()
    try:
        return job(*arguments), None, time.thread_time() - began
    except Exception as error:
        return None, error, time.thread_time() - began


def main(server_pid: int) -> None:
    # Ctrl-C reaches the whole process group, and the server still needs answers while it drains.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(server_pid,), daemon=True).start()
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    try:
        while length := requests.read(LENGTH_BYTES):
            batch = pickle.loads(requests.read(int.from_bytes(length)))
            began = time.perf_counter()
            outcomes = [_outcome(job, arguments) for job, arguments in batch]
            answers.write(framed((outcomes, time.perf_counter() - began)))
            answers.flush()
    except (BrokenPipeError, EOFError, pickle.UnpicklingError):
        os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
