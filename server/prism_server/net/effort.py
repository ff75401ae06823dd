"""How much of the loop's time one request takes, leaving out whatever runs while it waits."""

import time
from collections.abc import Awaitable, Generator
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Metered(Generic[T]):
    """Await this in place of `work`; afterwards `seconds` is the CPU time of its steps."""

    def __init__(self, work: Awaitable[T]) -> None:
        self._steps = work.__await__()
        self.seconds = 0.0

    def __await__(self) -> Generator[Any, None, T]:
        interruption: BaseException | None = None
        while True:
            began = time.thread_time()
            try:
                awaited = self._steps.throw(interruption) if interruption else next(self._steps)
            except StopIteration as done:
                result: T = done.value
                return result
            finally:
                self.seconds += time.thread_time() - began
            interruption = None
            try:
                yield awaited
            except BaseException as error:
                interruption = error
