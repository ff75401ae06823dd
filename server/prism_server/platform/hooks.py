"""How a feature lets higher features take part in its work without naming them."""

from collections.abc import Awaitable, Callable
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class Hook(Generic[P, R]):
    """Functions that are awaited in turn, the lowest feature's first unless `highest_first`."""

    def __init__(self, *, highest_first: bool = False) -> None:
        self._highest_first = highest_first
        self._functions: list[Callable[P, Awaitable[R]]] = []

    def add(self, function: Callable[P, Awaitable[R]]) -> None:
        self._functions.insert(0 if self._highest_first else len(self._functions), function)

    async def run(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        return [await function(*args, **kwargs) for function in self._functions]
