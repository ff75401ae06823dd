"""Serving those who ask the same kind of question at the same time with one piece of work."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Generic, TypeVar

from prism_server.platform import costs
from prism_server.platform.errors import BusyError
from prism_server.platform.pacing import Pacer

K = TypeVar("K", bound=Hashable)
Q = TypeVar("Q")
A = TypeVar("A")

# After a batch that several shared, more are likely to come, and a fuller batch costs each of them less.
_GATHER_S = 0.004


def one_for_each(asked: Sequence[object], answers: Sequence[object] | None) -> list[object]:
    """Work that gave nothing has answered each with None."""
    if answers is not None and len(answers) != len(asked):
        raise ValueError(f"{len(answers)} answers for a batch of {len(asked)}")
    return [None] * len(asked) if answers is None else list(answers)


class Batcher(Generic[K, Q, A]):
    """One batch of each kind runs at a time. It begins after its questions were asked, so no answer is stale."""

    def __init__(self, work: Callable[[K, list[Q]], Awaitable[Sequence[A] | None]], pacer: Pacer, *, most: int) -> None:
        """`work` gets `most` questions at a time, and gives an answer for each, or nothing."""
        self._work, self._pacer, self._most = work, pacer, most
        self._waiting: dict[K, list[tuple[Q, asyncio.Future[A], costs.Meter | None]]] = {}
        self._tasks: dict[K, asyncio.Task[None]] = {}

    def ask(self, kind: K, question: Q) -> Awaitable[A]:
        loop = asyncio.get_running_loop()
        if kind not in self._waiting:
            self._waiting[kind] = []
            self._tasks[kind] = loop.create_task(self._serve(kind))
        answer: asyncio.Future[A] = loop.create_future()
        self._waiting[kind].append((question, answer, costs.current()))
        return answer

    async def close(self) -> None:
        for task in (tasks := list(self._tasks.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _serve(self, kind: K) -> None:
        waiting = self._waiting[kind]
        batch: list[tuple[Q, asyncio.Future[A], costs.Meter | None]] = []
        try:
            while waiting:
                batch = [entry for entry in waiting[: self._most] if not entry[1].cancelled()]
                del waiting[: self._most]
                await self._answer(kind, batch)
                if len(batch) > 1 and len(waiting) < self._most // 4:
                    await asyncio.sleep(_GATHER_S)
        except asyncio.CancelledError:
            for _, answer, _ in batch + waiting:
                answer.cancel()
            raise
        finally:
            del self._waiting[kind], self._tasks[kind]

    async def _answer(self, kind: K, batch: list[tuple[Q, asyncio.Future[A], costs.Meter | None]]) -> None:
        try:
            questions, payers = [entry[0] for entry in batch], [entry[2] for entry in batch]
            answers = await costs.shared(self._work(kind, questions), payers) if batch else []
            for (_, waiter, _), answer in zip(batch, one_for_each(batch, answers), strict=True):
                self._pacer.settle(waiter, answer)
        except Exception as error:
            if isinstance(error, BusyError):
                # Whoever queued up meanwhile would only wait as long again.
                batch += self._waiting[kind]
                self._waiting[kind].clear()
            for _, waiter, _ in batch:
                self._pacer.settle(waiter, error)
