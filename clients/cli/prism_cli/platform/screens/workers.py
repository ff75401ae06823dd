from collections.abc import Awaitable, Callable
from typing import Any

from textual.dom import DOMNode


def start(owner: DOMNode, work: Callable[[], Awaitable[None]], *, replacing: str | None = None) -> None:
    """Run `work` for as long as its owner lives, in place of any earlier work of the name `replacing`."""
    # Passed uncalled, so that work cancelled before it starts leaves no coroutine unawaited.
    uncalled: Any = work
    owner.run_worker(uncalled, group=replacing or "default", exclusive=replacing is not None)
