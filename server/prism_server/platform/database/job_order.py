"""The order in which waiting jobs are done: their kinds take turns, so no kind can hold up the others for long."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, NamedTuple

from prism_server.platform.costs import Meter
from prism_server.platform.pacing import chunks


class Kind(NamedTuple):
    """A job that takes `most` items at a time."""

    job: Callable[[Any, list[Any]], Awaitable[Any]]
    most: int
    goes_first: bool = False


class Entry(NamedTuple):
    """An item that waits. A batch has items of only one group, and only one for each key."""

    item: object
    waiter: asyncio.Future[Any]
    key: Hashable = None
    group: Hashable = None
    payer: Meter | None = None


class Batch(NamedTuple):
    """Items for one run of a job, and who waits for each."""

    job: Callable[[Any, list[Any]], Awaitable[Any]]
    items: list[Any]
    waiters: list[asyncio.Future[Any]]
    payers: list[Meter | None]


class _Line:
    """The entries of one kind. Its groups take turns, and so do the keys in each."""

    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.groups: OrderedDict[Hashable, OrderedDict[Hashable, deque[Entry]]] = OrderedDict()

    def add(self, entry: Entry) -> None:
        self.groups.setdefault(entry.group, OrderedDict()).setdefault(entry.key, deque()).append(entry)

    def take(self) -> list[Batch]:
        """One batch. If the kind goes first, as many as it takes for an entry of every key."""
        group, by_key = self.groups.popitem(last=False)
        taken = []
        for _ in range(len(by_key) if self.kind.goes_first else min(len(by_key), self.kind.most)):
            key, entries = by_key.popitem(last=False)
            taken.append(entries.popleft())
            if entries:
                by_key[key] = entries
        if by_key:
            self.groups[group] = by_key
        return [
            Batch(self.kind.job, [one.item for one in some], [one.waiter for one in some], [one.payer for one in some])
            for some in chunks(taken, self.kind.most)
        ]


class JobOrder:
    """Each round has the kinds that go first, and then one batch of the next other kind."""

    def __init__(self) -> None:
        self._lines: dict[Hashable, _Line] = {}
        self._round: deque[Batch] = deque()

    def add(self, name: Hashable, kind: Kind, entry: Entry) -> None:
        if name not in self._lines:
            self._lines[name] = _Line(kind)
        self._lines[name].add(entry)

    def take(self) -> Batch:
        if not self._round:
            first = [name for name, line in self._lines.items() if line.kind.goes_first]
            others = [name for name in self._lines if name not in first]
            for name in first + others[:1]:
                line = self._lines.pop(name)
                self._round += line.take()
                # To the back of the order.
                if line.groups:
                    self._lines[name] = line
        return self._round.popleft()
