"""What the server asks of a bus. Methods that can fail raise BusyError."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

Listener = Callable[[bytes], None]


class Counts(NamedTuple):
    """A ranking's version and size."""

    version: int
    total: int
    # For each point asked about, how many entries sort before it.
    before: list[int]


class Rankings(Protocol):
    """Sorted indexes of leaderboards' entries. One that is unknown or lost is empty, at version 0."""

    async def count(self, ranking: str, points: Sequence[str]) -> Counts: ...

    async def page(self, ranking: str, offset: int, limit: int) -> list[str]: ...

    async def update(self, ranking: str, since: int, version: int, entries: Mapping[str, str | None]) -> int:
        """Replace each owner's entry (None removes), but only if the index is at `since`. Give its version."""

    async def forget(self, ranking: str) -> None: ...


class Bulletins(Protocol):
    """Each node's latest word on a subject, which lapses unless it is posted again."""

    async def exchange(self, subject: str, bulletin: bytes, lasts_ms: int) -> list[bytes]:
        """Post this node's bulletin, and read the other nodes'."""


class Bus(Protocol):
    """Pub/sub by topic, with the rankings and bulletins that go with it."""

    reaches_other_nodes: bool

    @property
    def rankings(self) -> Rankings: ...

    @property
    def bulletins(self) -> Bulletins: ...

    def subscribe(self, topic: str, listener: Listener) -> None: ...

    def unsubscribe(self, topic: str, listener: Listener) -> None: ...

    def publish(self, topic: str, payload: bytes = b"") -> None:
        """Send to listeners in order, after the caller's turn: surely on this node, and at most once on others."""

    def publish_to_others(self, topic: str, payload: bytes) -> None:
        """As `publish`, for news that this node already has."""

    def deliver(self, topic: str, payload: bytes = b"") -> None:
        """Call this node's listeners now."""

    def topics(self) -> list[str]: ...

    async def close(self) -> None: ...
