"""What a request costs, in seconds of work, and whether anybody still waits for it.

A meter counts its work's turns of the event loop. Whatever works for it elsewhere adds its own time: SQLite's threads,
PostgreSQL, the solver's processes, and batches. Tasks that the work starts are not its own, unless they `inherit` it.
"""

import threading
from collections.abc import Awaitable, Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from time import thread_time
from types import coroutine
from typing import Any, TypeVar

from prism_protocol import Refusal
from prism_server.platform.errors import BusyError

T = TypeVar("T")


class ClientGoneError(BusyError):
    """Raised only where the database or the solver could be busy, so whatever is fit for that is fit for this."""

    def __init__(self) -> None:
        super().__init__(Refusal.STORAGE_BUSY)


class Meter:
    """The seconds that some work has taken, on the event loop and elsewhere. It stops once `is_wanted` is false."""

    __slots__ = ("is_wanted", "loop_s", "other_s")

    def __init__(self, is_wanted: Callable[[], bool] | None = None) -> None:
        self.loop_s = self.other_s = 0.0
        self.is_wanted = is_wanted

    @property
    def is_abandoned(self) -> bool:
        return self.is_wanted is not None and not self.is_wanted()

    async def pay(self) -> None:
        """Settle what is owed so far, which may mean waiting."""

    @coroutine
    def run(self, work: Awaitable[T]) -> Generator[Any, Any, T]:
        """By the thread's own clock, which a busy machine does not make run faster."""
        steps = work.__await__()
        thrown: BaseException | None = None
        while True:
            _running.meter, began = self, thread_time()
            try:
                awaited = steps.send(None) if thrown is None else steps.throw(thrown)
            except StopIteration as done:
                result: T = done.value
                return result
            finally:
                self.loop_s += thread_time() - began
                _running.meter = thrown = None
            try:
                yield awaited
            except BaseException as error:
                thrown = error


class _Running(threading.local):
    meter: Meter | None = None


_running = _Running()


def current() -> Meter | None:
    return _running.meter


def add(seconds: float) -> None:
    """Of work that was done away from the event loop."""
    if meter := _running.meter:
        meter.other_s += seconds


def stop_if_abandoned() -> None:
    if (meter := _running.meter) and meter.is_abandoned:
        raise ClientGoneError


async def pay() -> None:
    """For work of no fixed length, between its slices. It must hold no lock."""
    if meter := _running.meter:
        await meter.pay()


@contextmanager
def to_the_end() -> Iterator[None]:
    """For a change to something that others follow, which must not stop halfway because one client has gone."""
    meter = _running.meter or Meter()
    is_wanted, meter.is_wanted = meter.is_wanted, None
    try:
        yield
    finally:
        meter.is_wanted = is_wanted


@contextmanager
def as_a_long_query() -> Iterator[None]:
    """For work in short turns that fills a cache for everybody. Its first asker pays as for the database's time."""
    meter = _running.meter or Meter()
    before = meter.loop_s
    try:
        yield
    finally:
        meter.loop_s, meter.other_s = before, meter.other_s + meter.loop_s - before


def inherit(work: Awaitable[T]) -> Awaitable[T]:
    """For work that is to be a task of its own."""
    return _run_on(meter, work) if (meter := _running.meter) else work


async def shared(work: Awaitable[T], payers: Sequence[Meter | None]) -> T:
    """Work for several at once, which none of them can stop. Each pays an equal part."""
    if not any(payers):
        return await work
    meter = Meter()
    try:
        return await meter.run(work)
    finally:
        for payer in filter(None, payers):
            payer.loop_s += meter.loop_s / len(payers)
            payer.other_s += meter.other_s / len(payers)


def timed(work: Callable[[], T]) -> tuple[T, float]:
    """For another thread to run. Its caller must `add` the seconds."""
    began = thread_time()
    return work(), thread_time() - began


async def _run_on(meter: Meter, work: Awaitable[T]) -> T:
    return await meter.run(work)
