"""Listening to topics that come and go with what was last read."""

from collections.abc import Callable

from prism_server.platform.bus.interface import Bus


class TopicSet:
    """Calls `on_change` when one of its topics is touched, and when it gains one, whose last touch it has missed."""

    def __init__(self, bus: Bus, on_change: Callable[[], None]) -> None:
        self._bus, self._on_change = bus, on_change
        self._topics: set[str] = set()

    def listen_to(self, topics: set[str]) -> None:
        gained, lost, self._topics = topics - self._topics, self._topics - topics, topics
        for topic in gained:
            self._bus.subscribe(topic, self._hear)
        for topic in lost:
            self._bus.unsubscribe(topic, self._hear)
        if gained:
            self._on_change()

    def close(self) -> None:
        """It lets go of `on_change`, which may lead back to it in a reference cycle."""
        self.listen_to(set())
        self._on_change = lambda: None

    def _hear(self, _payload: bytes) -> None:
        self._on_change()
