"""Background work that no request waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from prism_server.platform.errors import BusyError
from prism_server.platform.pacing import Pacer

log = logging.getLogger(__name__)

Work = Callable[[], Awaitable[object]]


class BackgroundTasks:
    """Runs work outside any request, logs its failures, and cancels it all on closing."""

    def __init__(self, retry_s: float, pacer: Pacer | None = None) -> None:
        self._retry_s, self._pacer = retry_s, pacer or Pacer()
        self._wanted: dict[Hashable, Work] = {}
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}
        self._closed = False

    def soon(self, work: Work, key: Hashable = None) -> None:
        """Run `work` after now, and again while the server is busy. Calls with one key merge and never overlap."""
        key = work if key is None else key
        is_new = key not in self._wanted and key not in self._tasks
        self._wanted[key] = work
        if is_new:
            self._pacer.call(self._start, key)

    def every(self, seconds: float, work: Work) -> None:
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                await _attempt(work)

        self.soon(repeat)

    def _start(self, key: Hashable) -> None:
        if not self._closed:
            self._tasks[key] = asyncio.create_task(self._run(key))

    async def _run(self, key: Hashable) -> None:
        try:
            while work := self._wanted.pop(key, None):
                if not await _attempt(work):
                    self._wanted.setdefault(key, work)
                    await asyncio.sleep(self._retry_s)
        finally:
            del self._tasks[key]

    async def close(self) -> None:
        self._closed = True
        # A library's timeout can swallow a cancellation that arrives with its result, so cancel until they have ended.
        while tasks := [task for task in self._tasks.values() if not task.done()]:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=0.1)


async def _attempt(work: Work) -> bool:
    """False if it is worth trying again."""
    try:
        await work()
    except BusyError:
        return False
    except Exception:
        log.exception("a background task failed")
    return True
