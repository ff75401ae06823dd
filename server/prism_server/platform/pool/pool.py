"""Sends jobs to the solver processes, in batches, and replaces a process that dies or freezes.

It is our own, since one dead worker breaks a whole `ProcessPoolExecutor`; here its batch is sent again. A batch crosses
a pipe once each way. Each kind of job has a lane, so a pour never queues behind a survey.
"""

import asyncio
import logging
import os
import pickle
import sys
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeVar, TypeVarTuple

from prism_protocol import Refusal
from prism_server.platform import costs, limits, metrics
from prism_server.platform.errors import BusyError
from prism_server.platform.pacing import settle
from prism_server.platform.pool.lane import Lane
from prism_server.platform.pool.worker import LENGTH_BYTES, framed

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_TRIES = 4
_RESTART_S = 0.05
# A new process has this long to load Python before its silence counts.
_STARTING_S = 5


@dataclass(slots=True)
class _Job:
    call: tuple[Callable[..., object], tuple[object, ...]]
    done: asyncio.Future[Any]
    meter: costs.Meter | None
    tries: int = 0


class Pool:
    """The lanes take turns. Given two workers or more, long jobs never go to the first."""

    def __init__(self, workers: int) -> None:
        self._queues: dict[Lane, deque[_Job]] = defaultdict(deque)
        self._loop = asyncio.get_running_loop()
        self._idle: dict[int, asyncio.Future[None]] = {}
        self._processes: dict[int, asyncio.subprocess.Process] = {}
        self._workers = workers
        self._tasks = [asyncio.create_task(self._keep_worker(number)) for number in range(workers)]

    @property
    def queued(self) -> int:
        return sum(map(len, self._queues.values()))

    @property
    def pids(self) -> list[int]:
        return [self._processes[number].pid for number in sorted(self._processes)]

    def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments, lane: Lane) -> Awaitable[T]:
        """`job` is a top-level function. A worker imports its module on first use, so that module should be light."""
        costs.stop_if_abandoned()
        queue = self._queues[lane]
        if len(queue) >= lane.most_queued:
            raise BusyError(Refusal.SOLVER_BUSY)
        queue.append(_Job((job, arguments), self._loop.create_future(), costs.current()))
        # One worker is woken for each batch, not for each job, so that a turn's jobs travel together.
        if self._idle and (len(queue) - 1) % lane.jobs_per_batch == 0:
            self._wake(min(self._idle) if lane.is_urgent else max(self._idle))
        return queue[-1].done

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        for job in chain.from_iterable(self._queues.values()):
            settle(job.done, BusyError(Refusal.SOLVER_BUSY))

    def _wake(self, number: int) -> None:
        if (idle := self._idle.pop(number, None)) and not idle.done():
            idle.set_result(None)

    async def _keep_worker(self, number: int) -> None:
        while True:
            try:
                process = await start_worker("prism_server.platform.pool.worker", str(os.getpid()))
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
                _end(process)
                await ended
            log.warning("a solver process ended with status %s; starting another", process.returncode)
            await asyncio.sleep(_RESTART_S)

    async def _feed(self, number: int, process: asyncio.subprocess.Process) -> None:
        started_by = self._loop.time() + _STARTING_S
        takes_all = number > 0 or self._workers == 1
        while process.returncode is None:
            waiting = (lane for lane, queue in self._queues.items() if queue and (takes_all or lane.jobs_per_batch > 1))
            if (lane := next(waiting, None)) is None:
                self._idle[number] = self._loop.create_future()
                await self._idle[number]
                continue
            # To the back of the order.
            queue = self._queues[lane] = self._queues.pop(lane)
            if not (batch := _take_wanted(queue, lane.jobs_per_batch)):
                continue
            self._wake_all_if(self.queued > 0)
            # Doubled for each try, in case it is the machine that is slow.
            seconds = (limits.WORKER_SILENT_S + len(batch) * lane.seconds_per_job) * 2 ** batch[0].tries
            try:
                async with asyncio.timeout_at(max(self._loop.time(), started_by) + seconds):
                    await _exchange(process, batch, lane)
            except BaseException:
                self._send_again(batch, queue)
                raise
            started_by = 0

    def _wake_all_if(self, needed: bool) -> None:
        for number in list(self._idle) if needed else ():
            self._wake(number)

    def _send_again(self, batch: list[_Job], queue: deque[_Job]) -> None:
        for job in reversed(batch):
            job.tries += 1
            if job.tries < _TRIES:
                queue.appendleft(job)
            else:
                settle(job.done, BusyError(Refusal.SOLVER_BUSY))
        self._wake_all_if(True)


def _take_wanted(queue: deque[_Job], most: int) -> list[_Job]:
    batch: list[_Job] = []
    while queue and len(batch) < most:
        if (job := queue.popleft()).meter is not None and job.meter.is_abandoned:
            settle(job.done, costs.ClientGoneError())
        else:
            batch.append(job)
    return batch


async def start_worker(*module_and_arguments: str) -> asyncio.subprocess.Process:
    # -P: a folder of the same name in the working directory must not stand in for our packages.
    command, pipe = (sys.executable, "-P", "-m", *module_and_arguments), asyncio.subprocess.PIPE
    return await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, limit=limits.MIB)


def _end(process: asyncio.subprocess.Process) -> None:
    """Windows' launcher takes its child with it. Behind any other, the worker ends when its input does."""
    assert process.stdin is not None
    process.stdin.close()
    with suppress(ProcessLookupError):
        process.kill()


async def _exchange(process: asyncio.subprocess.Process, batch: list[_Job], lane: Lane) -> None:
    assert process.stdin is not None
    assert process.stdout is not None
    process.stdin.write(framed([job.call for job in batch]))
    length = int.from_bytes(await process.stdout.readexactly(LENGTH_BYTES))
    outcomes, seconds = pickle.loads(await process.stdout.readexactly(length))
    metrics.SOLVER_SECONDS.observe(seconds)
    for job, (result, error, cpu_s) in zip(batch, outcomes, strict=True):
        if job.meter is not None and lane.is_charged:
            job.meter.other_s += cpu_s
        settle(job.done, error or result)
