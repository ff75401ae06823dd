"""Sends jobs to the solver processes, in batches, and replaces a process that dies."""

import asyncio
import logging
import os
import pickle
import sys
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar, TypeVarTuple

from prism_protocol import Refusal
from prism_server.platform import limits, metrics
from prism_server.platform.errors import BusyError
from prism_server.platform.pool.worker import LENGTH_BYTES, framed

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_JOBS_PER_BATCH = 64
_TRIES = 4
_RESTART_S = 0.05


@dataclass(slots=True)
class _Job:
    call: tuple[Callable[..., object], tuple[object, ...]]
    done: asyncio.Future[Any]
    tries: int = 0


class Pool:
    """Quick jobs go in batches. Slow ones go singly and, given two workers or more, never to the first."""

    def __init__(self, workers: int) -> None:
        self._quick: deque[_Job] = deque()
        self._slow: deque[_Job] = deque()
        self._loop = asyncio.get_running_loop()
        self._idle: dict[int, asyncio.Future[None]] = {}
        self._processes: dict[int, asyncio.subprocess.Process] = {}
        self._workers = workers
        self._tasks = [asyncio.create_task(self._keep_worker(number)) for number in range(workers)]

    @property
    def queued(self) -> int:
        return len(self._quick) + len(self._slow)

    @property
    def pids(self) -> list[int]:
        return [self._processes[number].pid for number in sorted(self._processes)]

    def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments, slow: bool = False) -> Awaitable[T]:
        """`job` is a top-level function. A worker imports its module on first use, so that module should be light."""
        queue, most = (self._slow, limits.QUEUED_SLOW_SOLVES) if slow else (self._quick, limits.QUEUED_SOLVES)
        if len(queue) >= most:
            raise BusyError(Refusal.SOLVER_BUSY)
        queue.append(_Job((job, arguments), self._loop.create_future()))
        # One worker is woken for each batch, not for each job, so that a turn's jobs travel together.
        if self._idle and (slow or len(queue) % _JOBS_PER_BATCH == 1):
            self._wake(max(self._idle) if slow else min(self._idle))
        return queue[-1].done

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        for job in (*self._quick, *self._slow):
            _settle(job, None, BusyError(Refusal.SOLVER_BUSY))

    def _wake(self, number: int) -> None:
        if (idle := self._idle.pop(number, None)) and not idle.done():
            idle.set_result(None)

    async def _keep_worker(self, number: int) -> None:
        # -P: a folder of the same name in the working directory must not stand in for our packages.
        command = sys.executable, "-P", "-m", "prism_server.platform.pool.worker", str(os.getpid())
        while True:
            try:
                pipe = asyncio.subprocess.PIPE
                process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, limit=limits.MIB)
            except OSError as error:
                log.error("cannot start a solver process: %s", error)
                await asyncio.sleep(1)
                continue
            self._processes[number] = process
            ended = asyncio.create_task(process.wait())
            ended.add_done_callback(lambda _: self._wake(number))
            try:
                with suppress(OSError, asyncio.IncompleteReadError):
                    await self._feed(number, process)
            finally:
                with suppress(ProcessLookupError):
                    process.kill()
                await ended
            log.warning("a solver process ended with status %s; starting another", process.returncode)
            await asyncio.sleep(_RESTART_S)

    async def _feed(self, number: int, process: asyncio.subprocess.Process) -> None:
        takes_slow = number > 0 or self._workers == 1
        queue = self._slow
        while process.returncode is None:
            # The lanes take turns, so neither starves the other.
            slow_next = takes_slow and self._slow and (queue is self._quick or not self._quick)
            queue = self._slow if slow_next else self._quick
            if not queue:
                self._idle[number] = self._loop.create_future()
                await self._idle[number]
                continue
            batch = [queue.popleft() for _ in range(1 if slow_next else min(len(queue), _JOBS_PER_BATCH))]
            self._wake_all_if(bool(self._quick))
            try:
                await _exchange(process, batch)
            except BaseException:
                self._send_again(batch, queue)
                raise

    def _wake_all_if(self, needed: bool) -> None:
        for number in list(self._idle) if needed else ():
            self._wake(number)

    def _send_again(self, batch: list[_Job], queue: deque[_Job]) -> None:
        for job in reversed(batch):
            job.tries += 1
            if job.tries < _TRIES:
                queue.appendleft(job)
            else:
                _settle(job, None, BusyError(Refusal.SOLVER_BUSY))
        self._wake_all_if(True)


async def _exchange(process: asyncio.subprocess.Process, batch: list[_Job]) -> None:
    assert process.stdin is not None
    assert process.stdout is not None
    process.stdin.write(framed([job.call for job in batch]))
    async with asyncio.timeout(limits.WORKER_SILENT_S):
        length = int.from_bytes(await process.stdout.readexactly(LENGTH_BYTES))
        outcomes, seconds = pickle.loads(await process.stdout.readexactly(length))
    metrics.SOLVER_SECONDS.observe(seconds)
    for job, (result, error) in zip(batch, outcomes, strict=True):
        _settle(job, result, error)


def _settle(job: _Job, result: object, error: Exception | None) -> None:
    if not job.done.done():
        job.done.set_exception(error) if error else job.done.set_result(result)
