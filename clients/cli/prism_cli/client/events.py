"""What a client hears without asking."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self, TypeAlias

from prism_cli.client.errors import ClientError
from prism_protocol.replies import Reply


@dataclass(frozen=True)
class Disconnected:
    """The connection broke, and the client is trying to mend it."""


@dataclass(frozen=True)
class Reconnected:
    """The connection is back, and games, watches and follows are as they were."""


Event: TypeAlias = Reply | Disconnected | Reconnected


class _Listener:
    def __init__(self) -> None:
        self.queue: asyncio.Queue[Event | ClientError | None] = asyncio.Queue()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Event:
        item = await self.queue.get()
        if item is None or isinstance(item, ClientError):
            self.queue.put_nowait(item)
            raise item or StopAsyncIteration
        return item


class Listeners:
    """Hands each event to everyone who is listening at the time."""

    def __init__(self) -> None:
        self._listeners: list[_Listener] = []
        self._ending: list[ClientError | None] = []

    @contextmanager
    def listen(self) -> Iterator[AsyncIterator[Event]]:
        listener = _Listener()
        for ending in self._ending:
            listener.queue.put_nowait(ending)
        self._listeners.append(listener)
        try:
            yield listener
        finally:
            self._listeners.remove(listener)

    def tell(self, event: Event) -> None:
        for listener in self._listeners:
            listener.queue.put_nowait(event)

    def end(self, error: ClientError | None) -> None:
        self._ending.append(error)
        for listener in self._listeners:
            listener.queue.put_nowait(error)
