"""Keeping each turn of the event loop short, so that a pour gets through in the middle of a crowd's work."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

_WAKE_UPS_PER_TURN = 24
_GIVE_WAY_S = 0.001


def chunks(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


async def in_turns(items: Sequence[T], size: int) -> AsyncIterator[Sequence[T]]:
    """Chunks, with a turn of the loop between them."""
    for number, chunk in enumerate(chunks(items, size)):
        if number:
            await asyncio.sleep(0)
        yield chunk


def settle(waiter: asyncio.Future[Any], outcome: object) -> None:
    """An outcome that is an exception is raised in the waiter."""
    if not waiter.done():
        waiter.set_exception(outcome) if isinstance(outcome, Exception) else waiter.set_result(outcome)


class Pacer:
    """Wakes the waiters of finished batches in order, a few each turn."""

    def __init__(self, give_way: Callable[[], bool] = lambda: False) -> None:
        """While `give_way` is true, the loop is left idle between the turns of a backlog."""
        self._give_way = give_way
        self._due: deque[tuple[Callable[..., object], tuple[object, ...]]] = deque()
        self._woken = 0

    def settle(self, waiter: asyncio.Future[Any], outcome: object) -> None:
        self.call(settle, waiter, outcome)

    def call(self, wake: Callable[..., object], *arguments: object) -> None:
        if self._woken == _WAKE_UPS_PER_TURN:
            self._due.append((wake, arguments))
            return
        if not self._woken:
            asyncio.get_running_loop().call_soon(self._end_turn)
        self._woken += 1
        wake(*arguments)

    def _end_turn(self) -> None:
        if self._due and self._give_way():
            asyncio.get_running_loop().call_later(_GIVE_WAY_S, self._next_turn)
        else:
            self._next_turn()

    def _next_turn(self) -> None:
        self._woken = 0
        while self._due and self._woken < _WAKE_UPS_PER_TURN:
            wake, arguments = self._due.popleft()
            self.call(wake, *arguments)
